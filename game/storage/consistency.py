"""Checks that a game from a stranger hangs together.

No rule of play is applied here, neither to a shot, nor to a score, nor to whose turn it is. The rules may
have been corrected since the game was played.
"""

import math
import re
from collections.abc import Iterable, Sequence
from datetime import datetime

import numpy as np

from game.model.errors import IllegalFlickError, RulesError
from game.model.flick import check_flick
from game.model.game import MAX_NAME_LENGTH, Concession, Ending, GameRecord, Player, RoundResult, Setup, Turn
from game.model.pose import Pose
from game.model.position import Disc, Position, Shooter, State
from game.model.ruleset import MAX_GOAL, RULE_SETS, RuleSet
from game.model.shot import SAMPLE, EventKind, ShotRecord, Track
from game.rules.match import standing
from game.storage.files import BadFileError

MAX_DISCS = 48
MAX_DISTANCE = 50_000.0
MAX_DURATION = 120.0
MAX_EVENTS = 20_000
MAX_TURNS = 10_000
MAX_SCORE = 10**6
MAX_SHOT_CLOCK = 24 * 3600
ID = re.compile(r"[\w-]{0,64}", re.ASCII)  # safe in a file name or an address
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
    for player in setup.players:
        _check_player(player)
    check_id(setup.id, "its id")
    _require(
        setup.shot_clock is None or 0 < setup.shot_clock <= MAX_SHOT_CLOCK,
        f"its shot clock is not from 1 to {MAX_SHOT_CLOCK} seconds",
    )
    _require(_is_date(setup.started), "its date is not a date")
    _require(
        all(0 <= total <= 20 * MAX_DISCS for totals in setup.earlier_rounds for total in totals),
        "an earlier round's total is out of range",
    )
    _require(
        all(len(totals) == rules.sides for totals in setup.earlier_rounds),
        "an earlier round does not fit its sides",
    )
    check_results(rules, [result for result in setup.earlier_results if result])
    if opening := setup.opening:
        _require(_playable(rules, opening), "its opening position is impossible")


def check_id(text: str, what: str) -> None:
    _require(bool(ID.fullmatch(text)), f"{what} is not up to 64 letters, digits, dashes and underscores")


def _check_player(player: Player) -> None:
    _require(len(player.name) <= MAX_NAME_LENGTH, f"a name is longer than {MAX_NAME_LENGTH} characters")
    check_id(player.id, "a player's id")
    _require(len(player.character) <= 64, "a player's character is longer than 64 characters")


def check_results(rules: RuleSet, results: Sequence[RoundResult]) -> None:
    for result in results:
        _require(
            len(result.totals) == len(result.points) == rules.sides
            and all(abs(number) <= MAX_SCORE for number in (*result.totals, *result.points))
            and result.winner in (None, *range(rules.sides * result.ends_game)),
            "a round's result is impossible",
        )
    _require(not any(result.ends_game for result in results[:-1]), "it goes on after the game ended")


def check_concession(rules: RuleSet, conceded: Concession) -> None:
    _require(0 <= conceded.player < rules.players, "the player who conceded does not exist")
    _require(conceded.how is not Ending.PLAYED_OUT, "it was both conceded and played out")
    others = [(side,) for side in range(rules.sides) if side != rules.shooter(conceded.player).side]
    possible = [None, *others] if rules.sides == 2 else [None, (), *others]
    _require(conceded.winners in possible, "its winner does not follow from who conceded")


def check_game(game: GameRecord) -> None:
    """The set-up must have passed `check_setup`."""
    check_turns(game.setup, game.turns)
    if game.conceded:
        check_concession(game.setup.rules, game.conceded)
    check_outcome(game)


def check_turns(setup: Setup, turns: Sequence[Turn]) -> None:
    for number, turn in enumerate(turns):
        _check_turn(setup, turns[number - 1] if number else None, turn, f"shot {number + 1}")


def check_outcome(game: GameRecord) -> None:
    """The turns must have passed `check_turns`."""
    try:
        played_out = standing(GameRecord(game.setup, game.turns)).over
    except RulesError as error:
        raise BadFileError(f"it is inconsistent: {error}") from error
    ended_there = bool(game.turns) and game.turns[-1].ends_round
    _require(ended_there or not played_out, "it goes on after the game ended")
    _require(not (played_out and game.conceded), "it was both conceded and played out")
    _require(all(0 <= star < len(game.turns) for star in game.starred), "a starred shot does not exist")


def check_next_turn(game: GameRecord, turn: Turn) -> None:
    """Raises `BadFileError` unless a file could hold this turn next. Earlier ones are not checked again."""
    _require(len(game.turns) < MAX_TURNS, f"it has more than the limit of {MAX_TURNS} shots")
    _require(not standing(game).over, "it goes on after the game ended")
    _check_turn(game.setup, game.turns[-1] if game.turns else None, turn, f"shot {len(game.turns) + 1}")


def _follows(setup: Setup, last: Turn | None, position: Position) -> bool:
    rules, shooter = setup.rules, position.shooter
    if last is None and setup.opening:
        return position == setup.opening
    if last is None and not setup.earlier_rounds and shooter.player != setup.first:
        return False
    if last is None or last.ends_round:
        discs, left = tuple[Disc, ...](), (rules.discs_a_side,) * rules.sides
    else:
        spent = last.before.shooter.side
        discs = last.verdict.discs
        left = tuple(count - (side == spent) for side, count in enumerate(last.before.left))
    return (
        (position.discs, position.left) == (discs, left)
        and _seated(rules, shooter)
        and left[shooter.side] > 0
    )


def _check_turn(setup: Setup, last: Turn | None, turn: Turn, shot: str) -> None:
    rules = setup.rules
    _require(_follows(setup, last, turn.before), f"{shot} does not start where the last one ended")
    if turn.result:
        _require(turn.ends_round, f"{shot} has a result, but does not end a round")
        check_results(rules, [turn.result])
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
    return (
        len(position.left) == rules.sides
        and _seated(rules, position.shooter)
        and all(0 <= count <= rules.discs_a_side for count in position.left)
        and position.left[position.shooter.side] > 0
        and len(position.discs) + sum(position.left) <= MAX_DISCS
        and _sound_discs(rules, position.discs)
    )


def _seated(rules: RuleSet, shooter: Shooter) -> bool:
    return 0 <= shooter.player < rules.players and shooter == rules.shooter(shooter.player)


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
