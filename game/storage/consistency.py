"""Checks that a game from a stranger hangs together. It never judges a shot again: verdicts are final."""

import math
from collections.abc import Iterable
from datetime import datetime

import numpy as np

from game.model.errors import IllegalFlickError, RulesError
from game.model.flick import check_flick
from game.model.game import MAX_NAME_LENGTH, GameRecord, Setup, Turn
from game.model.pose import Pose
from game.model.position import Disc, Position, State
from game.model.ruleset import MAX_GOAL, RULE_SETS, RuleSet
from game.model.shot import SAMPLE, EventKind, ShotRecord, Track
from game.rules.match import current_position, tally
from game.rules.referee import position_after
from game.storage.files import BadFileError

MAX_DISCS = 48
MAX_DISTANCE = 50_000.0
MAX_DURATION = 120.0
MAX_EVENTS = 20_000
VALUES = {State.BOARD: (5, 10, 15), State.TWENTY: (20,), State.DITCH: (0,)}


def check_setup(setup: Setup) -> None:
    rules = setup.rules
    _require(rules.name in RULE_SETS, f"its rules, {rules.name[:20]!r}, are unknown")
    _require(
        2 <= rules.sides <= rules.players <= 4 and not rules.players % rules.sides, "its seats are wrong"
    )
    _require(0 < rules.discs_each * rules.players <= MAX_DISCS, f"a round takes 1 to {MAX_DISCS} discs")
    _require(
        0 < rules.rounds <= MAX_GOAL and 0 <= rules.tie_breaks <= MAX_GOAL, "its rounds are out of range"
    )
    _require(rules.goal is None or 0 < rules.goal <= MAX_GOAL, "its goal is out of range")
    _require(len(setup.players) == rules.players, "its players do not fill its seats")
    _require(0 <= setup.first < rules.players, "its first player does not exist")
    _require(0 <= setup.seed < 2**64, "its seed is out of range")
    _require(len(set(setup.colours[: rules.sides])) == rules.sides, "each side needs a colour of its own")
    _require(
        all(len(player.name) <= MAX_NAME_LENGTH for player in setup.players),
        f"a name is longer than {MAX_NAME_LENGTH} characters",
    )
    _require(_is_date(setup.started), "its date is not a date")
    _require(
        all(0 <= total <= 20 * MAX_DISCS for totals in setup.earlier_rounds for total in totals),
        "an earlier round's total is out of range",
    )
    if opening := setup.opening:
        _require(_playable(rules, opening), "its opening position is impossible")


def check_game(game: GameRecord) -> None:
    """The set-up must have passed `check_setup`."""
    setup, rules = game.setup, game.setup.rules
    rounds = list(setup.earlier_rounds)
    position = current_position(GameRecord(setup))
    for number, turn in enumerate(game.turns, 1):
        if position.round_over:
            position = rules.opening(setup.first + len(rounds))
        _require(turn.before == position, f"shot {number} does not start where the last one ended")
        _check_turn(rules, turn, f"shot {number}")
        position = position_after(rules, position, turn.verdict)
        if position.round_over:
            rounds.append(position.totals)
    try:
        over = tally(rules, rounds).over
    except RulesError as error:
        raise BadFileError(f"it is inconsistent: {error}") from error
    _require(position.round_over or not over, "it goes on after the game ended")
    _require(all(0 <= star < len(game.turns) for star in game.starred), "a starred shot does not exist")


def _check_turn(rules: RuleSet, turn: Turn, shot: str) -> None:
    record, verdict = turn.record, turn.verdict
    owners = [*(disc.owner for disc in turn.before.discs), turn.before.shooter.side]
    try:
        check_flick(Position(), turn.flick)
    except IllegalFlickError as error:
        raise BadFileError(f"it is inconsistent: in {shot}, {error}") from error
    _require(len(record.tracks) == len(record.rest) == len(owners), f"{shot} has the wrong number of discs")
    _require([disc.owner for disc in verdict.discs] == owners, f"{shot} changes whose discs are whose")
    _require(
        _sound_discs(rules, verdict.discs) and all(map(_real, record.rest)), f"{shot} has an impossible disc"
    )
    _require(all(0 <= index < len(owners) for index in verdict.forfeited), f"{shot} forfeits an unknown disc")
    _require(0 <= record.duration <= MAX_DURATION, f"{shot} has an impossible duration")
    _require(all(map(_sound_track, record.tracks)), f"{shot} has an impossible path")
    _require(_sound_events(record), f"{shot} has an impossible event")


def _playable(rules: RuleSet, position: Position) -> bool:
    shooter = position.shooter
    return (
        len(position.left) == rules.sides
        and 0 <= shooter.player < rules.players
        and shooter == rules.shooter(shooter.player)
        and all(0 <= count <= rules.discs_a_side for count in position.left)
        and position.left[shooter.side] > 0
        and len(position.discs) + sum(position.left) <= MAX_DISCS
        and _sound_discs(rules, position.discs)
    )


def _sound_discs(rules: RuleSet, discs: Iterable[Disc]) -> bool:
    return all(
        0 <= disc.owner < rules.sides and disc.value in VALUES[disc.state] and _real(disc.pose)
        for disc in discs
    )


def _real(pose: Pose) -> bool:
    return math.hypot(pose.x, pose.y, pose.z) < MAX_DISTANCE and 0.9 < math.hypot(*pose.rotation) < 1.1


def _sound_track(track: Track) -> bool:
    if not track.packed or len(track.packed) % SAMPLE.itemsize:
        return not track.packed
    samples = track.samples
    return bool(
        (np.abs(samples) < MAX_DISTANCE).all()
        and (np.diff(samples[:, 0]) >= 0).all()
        and (np.abs(np.linalg.norm(samples[:, 4:], axis=1) - 1) < 0.1).all()
    )


def _sound_events(record: ShotRecord) -> bool:
    discs = range(len(record.rest))
    return len(record.events) <= MAX_EVENTS and all(
        0 <= event.time <= MAX_DURATION
        and event.disc in discs
        and (event.kind is not EventKind.DISC or event.other in discs)
        and math.hypot(*event.place, event.strength) < MAX_DISTANCE
        for event in record.events
    )


def _is_date(text: str) -> bool:
    try:
        return not text or (len(text) <= 40 and datetime.fromisoformat(text).year >= 1971)
    except ValueError:
        return False


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise BadFileError(f"it is inconsistent: {otherwise}")
