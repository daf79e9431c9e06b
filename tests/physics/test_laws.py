"""A short run of the soak, and proof that its laws can fail."""

from collections import Counter

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from game.model.board import DISC_RADIUS, Board
from game.model.shot import Event, EventKind, Track
from game.physics import materials, simulate
from game.physics.scenes import full_board, seven_discs, tight_pack
from tests.physics import laws
from tests.physics.shots import lying, shot_at
from tests.physics.soak import check_round, random_round


@pytest.mark.slow
@pytest.mark.parametrize("seed", [*range(12), 459, 475])  # those two strike the octagon hard, in the air
def test_random_rounds_keep_the_laws(seed):
    assert not list(check_round(seed, Counter()))


@pytest.mark.parametrize("seed", range(5))
def test_a_board_of_48_discs_keeps_the_laws(seed):
    scene = full_board(seed)
    assert not laws.violations(scene, simulate(*scene))


@pytest.mark.parametrize("speed", [300, 2000])
def test_a_pack_of_47_touching_discs_keeps_the_laws(speed):
    across, up = 2 * DISC_RADIUS, 3**0.5 * DISC_RADIUS
    pack = [((column + row % 2 / 2) * across, row * up - 262) for row in range(6) for column in range(-4, 4)]
    scene = shot_at(lying(*pack[:47]), 5, -262, speed)
    assert not laws.violations(scene, simulate(*scene))


@pytest.mark.parametrize("seed", range(6))
def test_full_strength_into_a_tight_pack_keeps_the_laws(seed):
    scene = tight_pack(seed)
    assert not laws.violations(scene, simulate(*scene))


def test_64_rough_shots_take_well_under_a_megabyte():
    records = [record for seed in range(4) for _, record, _, _ in random_round(seed)][:64]
    assert len(msgspec.msgpack.encode(records)) < 500_000


def test_the_laws_notice_a_disc_that_passes_through_another():
    scene = shot_at(lying((0, -200)), 0, 0, 600)
    alone = simulate(*scene._replace(position=lying((100, 200))))
    record = replace(alone, rest=(scene.position.discs[0].pose, alone.rest[1]))
    assert "into each other" in " ".join(laws.nothing_passes_through(scene, record))


def test_the_laws_notice_a_disc_in_the_wood():
    scene = seven_discs(1)
    record = simulate(*scene)
    lowered = Track.of(record.tracks[-1].samples - np.identity(8)[3] * 2)
    record = replace(record, tracks=(*record.tracks[:-1], lowered))
    assert "into the surface" in " ".join(laws.nothing_passes_through(scene, record))


def test_the_laws_notice_an_invented_contact_and_a_missing_one():
    scene = shot_at(lying((0, -200)), 0, 0, 600)
    record = simulate(*scene)
    invented = replace(record, events=(Event(0.01, EventKind.DISC, 1, (0, 0, 0), 1, 0),))
    assert list(laws.events_are_true(scene, invented))
    assert list(laws.only_touched_discs_move(scene, replace(record, events=())))


def test_the_laws_notice_energy_from_nowhere(monkeypatch):
    monkeypatch.setattr(materials, "PEG", materials.Material(0.3, 1.1))
    assert list(laws.energy_never_rises(shot_at(lying(), 0, 0, 2000, board=Board())))
