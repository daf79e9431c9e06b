"""The best few shots in a position, with honest odds for a given hand."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from game.analysis.odds import Odds, affordable, odds
from game.analysis.plan_words import plan_names
from game.analysis.plans import first_struck, plan_of
from game.analysis.shot_plan import ShotPlan
from game.model.board import Board
from game.model.flick import Flick
from game.model.game import Level, Turn
from game.model.position import Position
from game.model.ruleset import RuleSet
from game.model.shot import ShotRecord
from game.players.evaluation import Outlook
from game.players.hands import Hand, hand_of, seeded
from game.players.outcomes import as_played
from game.players.search import Search
from game.players.turns import take_turn

MOST_ADVICE = 3
LETDOWN = 0.3  # how much it counts against a shot that it fails with no error, since that is the one drawn
NOT_WORTH_SHOWING = 0.3  # this far below the best
SAME_SPOT = 12.0  # degrees along the line
SAME_END = 80.0  # mm between the places where two shooters stop


class Advice(Struct, frozen=True):
    flick: Flick
    name: str
    record: ShotRecord  # of the flick played with no error
    valid: float
    twenty: float
    win: float  # the round, outright
    tie: float = 0.0
    plan: ShotPlan | None = None  # which `name` puts into words; the coach always gives one

    @property
    def names(self) -> tuple[str, ...]:
        """The name, and then any shorter forms of it."""
        return tuple(dict.fromkeys((self.name, *(plan_names(self.plan) if self.plan else ()))))


def advise(
    rules: RuleSet,
    board: Board,
    position: Position,
    level: Level | Hand,
    seed: int = 0,
    points: Sequence[int] = (),
    rival: Level | Hand | None = None,
) -> tuple[Advice, ...]:
    """One to three different shots, best first. The other sides play as `rival`, or else as `level`."""
    levels = [level if side == position.shooter.side else rival or level for side in range(rules.sides)]
    outlook = Outlook.after_shot(rules, board, position, [hand_of(each) for each in levels], points)
    return advice_from(Search(rules, board, position, outlook, seeded(seed, 1)))


def advice_from(search: Search) -> tuple[Advice, ...]:
    finalists = search.finalists()
    shortlist = finalists.worth[: affordable(search.position, len(finalists.worth))]
    flicks = (finalists.flicks.flick(row) for row in range(len(shortlist)))
    turns = [take_turn(search.rules, search.board, search.position, flick) for flick in flicks]
    letdown = LETDOWN * np.maximum(shortlist - search.worth(as_played(turns)), 0)
    merit = shortlist - letdown
    chosen: dict[ShotPlan, int] = {}
    for row in np.argsort(-merit, kind="stable").tolist():
        if len(chosen) == MOST_ADVICE or merit[row] < merit.max() - NOT_WORTH_SHOWING:
            break
        if not chosen or not (
            _is_a_miss(turns[row]) or any(_alike(turns[row], turns[other]) for other in chosen.values())
        ):
            chosen.setdefault(plan_of(search.rules, search.board, turns[row]), row)

    measured = dict(zip(chosen, odds(search, finalists.flicks[np.array(list(chosen.values()))]), strict=True))
    plans = sorted(chosen, key=lambda plan: letdown[chosen[plan]] - measured[plan].worth)
    return tuple(_advice(plan, turns[chosen[plan]], measured[plan]) for plan in plans)


def _advice(plan: ShotPlan, turn: Turn, chances: Odds) -> Advice:
    name = plan_names(plan)[0]
    return Advice(
        turn.flick, name, turn.record, chances.valid, chances.twenty, chances.win, chances.tie, plan
    )


def _is_a_miss(turn: Turn) -> bool:
    return turn.verdict.foul is not None and first_struck(turn) is None


def _alike(one: Turn, other: Turn) -> bool:
    """Whether two shots differ by too little for a player to tell them apart."""
    end, other_end = one.record.rest[-1], other.record.rest[-1]
    ends_alike = end.gap_to(other_end.x, other_end.y) < SAME_END and end.sunk == other_end.sunk
    starts_alike = abs(one.flick.place - other.flick.place) < SAME_SPOT
    flicks_alike = (
        abs(one.flick.aim - other.flick.aim) < 2 and 0.8 < one.flick.speed / other.flick.speed < 1.25
    )
    return first_struck(one) == first_struck(other) and starts_alike and (ends_alike or flicks_alike)
