"""What to take from a finished game: the shot on which it turned, and the weakness that cost the most."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from itertools import combinations
from statistics import fmean

from msgspec import Struct

from game.analysis.naming import takeouts
from game.analysis.review import NOTICEABLE_POINTS, Swing, one_sided, shots_by, swings_of
from game.model.board import FIFTEEN_LINE
from game.model.game import GameRecord, Level
from game.model.position import State
from game.model.ruleset import Award, RuleSet
from game.players.characters import hands_by_side
from game.players.hands import Hand, hand_of
from game.rules.match import standing, tally
from game.rules.referee import targets

BY_THE_HOLE = 0.7 * FIFTEEN_LINE  # mm; from here a glance goes in
A_PAIR = 90.0  # mm apart
LOOKS_AHEAD = 4  # rounds; in a longer race, whoever then leads is taken to win
WON, TIED, LOST = (5, 0), (0, 0), (0, 5)  # totals that stand for a round's three endings


class Weakness(StrEnum):
    """Each is the key of the drill that works on it."""

    OPEN_TWENTIES = "open-20s"
    TAKEOUTS = "takeout-and-stay"
    RICOCHETS = "ricochet-20s"
    DOUBLES = "doubles"
    HIDING = "hiding"


class Debrief(Struct, frozen=True):
    turning_point: int | None = None  # an index into the game's turns
    weakness: Weakness | None = None
    shots: int = 0  # of that kind, which fell short
    points: float = 0.0  # what they were expected to be worth, and were not


def debrief(game: GameRecord, player: int, level: Level | Hand = Level.CLUB) -> Debrief:
    """People are taken to have that level's hand, or that hand."""
    swings = swings_of(game, hands_by_side(game.setup, hand_of(level)))
    costs, shots = dict.fromkeys(Weakness, 0.0), Counter[Weakness]()
    for swing in shots_by(game, swings, [player]):
        if swing.points_cost > NOTICEABLE_POINTS:
            kind = _kind_of(game, swing.shot)
            costs[kind] += swing.points_cost
            shots[kind] += 1
    worst = max(shots, key=costs.__getitem__, default=None)
    turned = _turning_point(game, swings, game.setup.rules.shooter(player).side)
    return Debrief(turned, worst, shots[worst], costs[worst]) if worst else Debrief(turned)


def _turning_point(game: GameRecord, swings: Sequence[Swing], own_side: int) -> int | None:
    """The shot that did the most for the winner, whoever played it. In a draw, the most for anybody."""
    rules, score = game.setup.rules, standing(game)
    side = own_side if score.winner is None else score.winner
    if rules.award is Award.LEAD or one_sided(swings):
        gains = [swing.lead_after[side] - swing.lead_before[side] for swing in swings]
    else:
        gains = [_game_gain(rules, score.rounds[: swing.round], swing, side) for swing in swings]
    sizes = list(map(abs, gains)) if score.winner is None else gains
    return swings[sizes.index(max(sizes))].shot if swings else None


def _game_gain(rules: RuleSet, rounds: Sequence[Sequence[int]], swing: Swing, side: int) -> float:
    """A swing counts for as much as its round could change the game."""
    won, tied, lost = (_game_chance(rules, (*rounds, ending)) for ending in (WON, TIED, LOST))
    first, second = (after - before for before, after in zip(swing.before, swing.after, strict=True))
    gain = first * (won - tied) + second * (lost - tied)
    return -gain if side else gain


def _game_chance(rules: RuleSet, rounds: Sequence[Sequence[int]], ahead: int = LOOKS_AHEAD) -> float:
    """The first side's, if later rounds are even. A draw is half."""
    score = tally(rules, rounds)
    if score.over or not ahead:
        lead = score.points[0] - score.points[1]
        return 0.5 + ((lead > 0) - (lead < 0)) / 2
    return fmean(_game_chance(rules, (*rounds, ending), ahead - 1) for ending in (WON, LOST))


def _kind_of(game: GameRecord, shot: int) -> Weakness:
    """By what the position asked for."""
    turn = game.turns[shot]
    poses = [turn.before.discs[index].pose for index in targets(game.setup.rules, turn.before)]
    if not poses:
        return Weakness.OPEN_TWENTIES
    if not turn.verdict.foul:
        if any(one.gap_to(other.x, other.y) < A_PAIR for one, other in combinations(poses, 2)):
            return Weakness.DOUBLES
        if any(pose.gap_to(0, 0) < BY_THE_HOLE for pose in poses):
            return Weakness.RICOCHETS
        if takeouts(turn) and turn.verdict.discs[turn.record.shooter].state is State.BOARD:
            return Weakness.HIDING
    return Weakness.TAKEOUTS
