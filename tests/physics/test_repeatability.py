"""The board answers the same way every time, from every seat."""

import hashlib
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace
from panda3d.core import TransformState

from game.model.board import polar
from game.model.pose import Pose
from game.model.position import Position, Seat, Shooter
from game.model.shot import EventKind
from game.physics import simulate
from game.physics.scenes import full_board, over_the_hole, seven_discs
from tests.physics.laws import violations
from tests.physics.shots import lying, shot_at

SCENES = [*map(seven_discs, range(12)), *map(full_board, range(4)), *map(over_the_hole, (0, 600, 900, 4000))]


def fingerprint(scene):
    return hashlib.sha256(msgspec.msgpack.encode(simulate(*scene))).hexdigest()


def test_a_shot_repeats_bit_for_bit_in_a_new_process_and_in_any_order():
    program = f"from {__name__} import *; print(*[fingerprint(scene) for scene in SCENES[::-1]][::-1])"
    root = Path(__file__).parents[2]
    fresh = subprocess.run(
        [sys.executable, "-c", program], cwd=root, capture_output=True, text=True, check=True
    )
    assert fresh.stdout.split() == [fingerprint(scene) for scene in SCENES]


def test_threads_do_not_disturb_each_other():
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(fingerprint, SCENES)) == [fingerprint(scene) for scene in SCENES]


def test_shots_leave_no_transforms_behind():
    simulate(*SCENES[0])
    before = TransformState.get_num_states()
    for seed in range(100, 105):  # new shots, since Panda3D keeps one copy of a transform that is repeated
        simulate(*seven_discs(seed))
    assert TransformState.get_num_states() < before + 20


def from_seat(pose, seat):
    return Pose(*polar(pose.radius, pose.bearing - 90 * seat), pose.z)


@pytest.mark.parametrize("seat", [Seat.WEST, Seat.NORTH, Seat.EAST])
@pytest.mark.parametrize("scene", SCENES[::2])
def test_one_flick_from_each_seat_gives_rotated_copies(scene, seat):
    discs = tuple(replace(disc, pose=from_seat(disc.pose, seat)) for disc in scene.position.discs)
    turned = scene._replace(position=Position(discs, shooter=Shooter(seat=seat)))
    south, other = simulate(*scene), simulate(*turned)
    for mine, theirs in zip(south.rest, other.rest, strict=True):
        expected = from_seat(mine, seat)
        assert (theirs.x, theirs.y, theirs.z) == pytest.approx((expected.x, expected.y, mine.z), abs=1e-6)
    assert [event.kind for event in other.events] == [event.kind for event in south.events]


def test_events_from_another_seat_name_the_right_pegs_and_places():
    scene = next(s for s in SCENES if any(event.kind is EventKind.PEG for event in simulate(*s).events))
    discs = tuple(replace(disc, pose=from_seat(disc.pose, Seat.WEST)) for disc in scene.position.discs)
    turned = scene._replace(position=Position(discs, shooter=Shooter(seat=Seat.WEST)))
    assert not violations(turned, simulate(*turned))


def test_a_struck_disc_starts_with_its_grain_as_it_lay():
    board, position, flick = shot_at(lying((8, -200), (40, -140)), 0, -200, 1200)
    grain = (0.6, 0.0, 0.0, 0.8)
    discs = tuple(replace(disc, pose=replace(disc.pose, rotation=grain)) for disc in position.discs)
    record, plain = simulate(board, Position(discs), flick), simulate(board, position, flick)
    moved = [disc for disc in range(len(discs)) if record.moved(disc)]
    assert moved
    for disc in moved:
        assert record.pose_at(disc, 0).rotation == pytest.approx(grain)
        assert (record.rest[disc].x, record.rest[disc].y) == (plain.rest[disc].x, plain.rest[disc].y)
