"""The `crokinole shot` request: a position, and perhaps a shot. Practice positions use it too."""

import math
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.model.board import DISC_RADIUS, RAIL_RADIUS, SURFACE_RADIUS, Board, Pegs, Rail, Wax
from game.model.ditch import DITCH_Z, ditch_spot
from game.model.errors import CrokinoleError, IllegalPositionError, at_most, exact
from game.model.flick import Flick
from game.model.furniture import FLOOR_Z, TABLE_Z, WALL_DISTANCE
from game.model.game import Level
from game.model.pose import HOLE_PLAY, LEVEL_Z, SUNK_Z, UPRIGHT, Pose, Quaternion
from game.model.position import Disc, Position, State
from game.model.ruleset import RULE_SETS, Essential, RuleSet, rule_set
from game.physics import check_position
from game.physics.checks import HIGHEST_STACK
from game.physics.support import unsupported
from game.rules.clearing import clear_board, set_down
from game.storage.consistency import MAX_DISCS
from game.storage.files import BadFileError, check_version, failure, write_atomically
from game.storage.typed_json import (
    InputError,
    as_text,
    choice,
    convert,
    parse_object,
    plain_name,
    split_objects,
)

VERSION = 1
USUAL_LEFT = 4
IN_THE_HOLE = Pose(0, 0, SUNK_Z)
ROUNDED_HEIGHT = 0.3  # so that a flat disc's z may be typed as 5

Count = Annotated[int, Meta(ge=0, le=MAX_DISCS)]
Chooser = StrEnum("Chooser", [*(level.value for level in Level), "coach"])  # type: ignore[misc]


class DiscFields(Struct, frozen=True, omit_defaults=True):
    owner: int
    x: float
    y: float
    z: float | None = None
    rotation: Quaternion | None = None
    # With these, the discs of an answer can be sent back as they are.
    state: State = State.BOARD
    value: int = 0
    hop: float = 0.0


class ShotFields(Struct, frozen=True, omit_defaults=True):
    place: float | None = None
    back: float | None = None
    aim: float | None = None
    speed: float | None = None
    spin: float | None = None
    by: str | None = None
    seed: Annotated[int, Meta(ge=0)] = 0


class RequestFields(Struct, frozen=True, omit_defaults=True):
    version: int | None = None
    rules: str | None = None
    players: int | None = None
    essential: Essential | None = None
    player: int = 0
    pegs: Pegs | None = None
    wax: Wax = Wax.NORMAL
    discs: Annotated[tuple[DiscFields, ...], Meta(max_length=MAX_DISCS)] = ()
    twenties: tuple[Count, ...] | None = None
    left: tuple[Count, ...] | None = None
    shot: ShotFields | None = None
    rail: Rail = Rail.ROUND


class Delegated(Struct, frozen=True):
    """A shot that a computer level chooses; with no level, the coach."""

    level: Level | None
    seed: int


class ShotRequest(Struct, frozen=True):
    rules: RuleSet
    board: Board
    position: Position  # the listed discs come first, then one for each of `twenties`
    listed: tuple[Pose, ...]  # where the request put its discs, before any was removed
    shot: Flick | Delegated | None


def parse_request(text: str) -> ShotRequest:
    raw = parse_object(text)
    check_version(next((raw[name] for name in raw if plain_name(name) == "version"), VERSION), VERSION)
    return build_request(convert(raw, RequestFields))


def build_request(fields: RequestFields) -> ShotRequest:
    name = "classic" if fields.rules is None else fields.rules.strip().lower()
    rules = rule_set(name, fields.players, fields.essential)
    board = rules.board(fields.pegs, fields.wax, fields.rail)
    if not 0 <= fields.player < rules.players:
        raise InputError(
            f"player {fields.player} does not exist: {name} has players 0 to {rules.players - 1}"
        )
    listed = [_disc(rules, board, index, disc) for index, disc in enumerate(fields.discs)]
    twenties = _per_side(rules, "twenties", fields.twenties) or (0,) * rules.sides
    sunk = [
        Disc(side, IN_THE_HOLE, State.TWENTY) for side, count in enumerate(twenties) for _ in range(count)
    ]
    discs = _fitted_into_ditch(board.rail, [*_off_lost_props(board, listed), *sunk])
    shooter, left = rules.shooter(fields.player), _left(rules, discs, fields.left)
    check_position(board, Position(tuple(discs), left, shooter))
    if fields.shot and not left[shooter.side]:
        raise InputError(f"side {shooter.side} has no disc left to shoot")
    position = Position(clear_board(rules, board, discs), left, shooter)
    return ShotRequest(rules, board, position, tuple(disc.pose for disc in listed), _shot(fields.shot))


def read_request(path: Path) -> ShotRequest:
    """The first request in a file."""
    try:
        with path.open("rb") as file:
            _, text = next(split_objects(as_text(file)), (0, ""))
        return parse_request(text)
    except OSError as error:
        raise failure("read", path, error) from error
    except CrokinoleError as error:
        raise BadFileError(f"cannot open {path}: {error}") from error


def write_request(path: Path, rules: RuleSet, board: Board, position: Position) -> None:
    free_for_all = bool(RULE_SETS[rules.name].table_sizes)
    fields = RequestFields(
        version=VERSION,
        rules=rules.name,
        players=rules.players if free_for_all else None,
        essential=rules.essential if free_for_all else None,
        player=position.shooter.player,
        pegs=board.pegs,
        wax=board.wax,
        rail=board.rail,
        discs=tuple(_disc_fields(disc) for disc in position.in_play),
        twenties=position.twenties,
        left=position.left,
    )
    write_atomically(path, [msgspec.json.format(msgspec.json.encode(fields)), b"\n"])


def _disc_fields(disc: Disc) -> DiscFields:
    pose = disc.pose
    if pose.tilt < 0.1 and abs(pose.z - LEVEL_Z) < 0.05:
        return DiscFields(disc.owner, pose.x, pose.y)
    return DiscFields(disc.owner, pose.x, pose.y, pose.z, pose.rotation)


def _disc(rules: RuleSet, board: Board, index: int, disc: DiscFields) -> Disc:
    if not 0 <= disc.owner < rules.sides:
        raise InputError(f"disc {index} has owner {disc.owner}, but the sides are 0 to {rules.sides - 1}")
    if not all(map(math.isfinite, (disc.x, disc.y, disc.z or 0, *(disc.rotation or UPRIGHT)))):
        raise IllegalPositionError(f"disc {index} has a number that is not finite")
    radius = math.hypot(disc.x, disc.y)
    reach = board.rail.reach(disc.x, disc.y)
    if disc.state is State.DITCH and _flew_off(reach, disc):
        return Disc(disc.owner, Pose(disc.x, disc.y, disc.z or 0), State.DITCH)
    if reach > RAIL_RADIUS:
        raise IllegalPositionError(
            f"disc {index} is off the board, {exact(radius)} mm from the middle: "
            f"the rail is at {at_most(RAIL_RADIUS * (radius / reach))} mm"
        )
    if abs(disc.z or 0) > HIGHEST_STACK:
        raise IllegalPositionError(f"disc {index} is off the board, with z {exact(disc.z or 0)}")
    state = State.DITCH if radius > SURFACE_RADIUS else disc.state
    rotation = _unit_rotation(index, disc.rotation or UPRIGHT)
    if disc.z is not None and disc.rotation is not None:
        return Disc(disc.owner, Pose(disc.x, disc.y, disc.z, rotation), state)
    z = SUNK_Z if radius <= HOLE_PLAY else DITCH_Z if radius > SURFACE_RADIUS else LEVEL_Z
    if disc.z is not None and abs(disc.z - z) > ROUNDED_HEIGHT:
        raise IllegalPositionError(
            f"disc {index} has z {exact(disc.z)} but no 'rotation', and a flat disc there has z {z:g}"
        )
    if Pose(0, 0, rotation=rotation).tilt > 0.1:
        raise IllegalPositionError(f"disc {index} has a 'rotation' that tilts it, but no 'z'")
    return Disc(disc.owner, Pose(disc.x, disc.y, z), state)


def _flew_off(reach: float, disc: DiscFields) -> bool:
    """Whether an answer could list the disc here: on the rail, the table or the floor."""
    if disc.z is None or max(abs(disc.x), abs(disc.y)) > WALL_DISTANCE:
        return False
    return FLOOR_Z < disc.z < (HIGHEST_STACK if reach > RAIL_RADIUS else TABLE_Z)


def _unit_rotation(index: int, rotation: Quaternion) -> Quaternion:
    if not 0.9 < (length := math.hypot(*rotation)) < 1.1:
        raise IllegalPositionError(f"disc {index} has a rotation that is not a unit quaternion")
    w, x, y, z = rotation if abs(length - 1) < 1e-5 else (part / length for part in rotation)
    return w, x, y, z


def _off_lost_props(board: Board, listed: list[Disc]) -> list[Disc]:
    """An answer lists discs where they stopped, so one may lie on another that has since been taken away."""
    discs, everything = list(listed), [disc.pose for disc in listed]
    for index, disc in enumerate(listed):
        if disc.state is State.BOARD:
            staying = [other.pose for other in discs if other.state is State.BOARD and other is not disc]
            if unsupported(board, disc.pose, staying) and not unsupported(board, disc.pose, everything):
                discs[index] = Disc(disc.owner, set_down(board, disc.pose, staying))
    return discs


def _fitted_into_ditch(rail: Rail, discs: list[Disc]) -> list[Disc]:
    """A dead disc that is listed anywhere but squarely in the ditch goes where it fits there."""
    for index, disc in enumerate(discs):
        radius, reach = disc.pose.radius, rail.reach(disc.pose.x, disc.pose.y)
        fits = radius >= SURFACE_RADIUS + DISC_RADIUS and reach <= RAIL_RADIUS - DISC_RADIUS
        if disc.state is State.DITCH and not (fits and disc.pose.z > TABLE_Z):
            taken = (other.pose for other in discs if other is not disc)
            discs[index] = Disc(disc.owner, ditch_spot(disc.pose.bearing, taken, rail), State.DITCH)
    return discs


def _per_side(rules: RuleSet, name: str, counts: tuple[int, ...] | None) -> tuple[int, ...] | None:
    if counts is not None and len(counts) != rules.sides:
        raise InputError(f"'{name}' needs one number for each of {rules.sides} sides, not {len(counts)}")
    return counts


def _left(rules: RuleSet, discs: list[Disc], given: tuple[int, ...] | None) -> tuple[int, ...]:
    played = [sum(disc.owner == side for disc in discs) for side in range(rules.sides)]
    usual = tuple(max(0, min(USUAL_LEFT, rules.discs_a_side - count)) for count in played)
    left = _per_side(rules, "left", given) or usual
    for side, count in enumerate(played):
        if count + left[side] > rules.discs_a_side:
            raise InputError(
                f"side {side} has too many discs: {count} played and {left[side]} left, "
                f"but {rules.name} gives it {rules.discs_a_side}"
            )
    return left


def _shot(shot: ShotFields | None) -> Flick | Delegated | None:
    if shot is None:
        return None
    given = {name: value for name in Flick.__struct_fields__ if (value := getattr(shot, name)) is not None}
    if shot.by is None:
        if "speed" not in given:
            raise InputError("the shot needs a 'speed', or 'by' to let a computer choose")
        return Flick(**given)
    if given:
        raise InputError(f"the shot has both 'by' and '{next(iter(given))}': give one or the other")
    chooser = choice(Chooser, shot.by, "level").value
    return Delegated(None if chooser == "coach" else Level(chooser), shot.seed)
