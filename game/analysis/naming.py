"""Names a shot from its events, as a commentator would."""

from enum import Enum

from game.model.game import GameRecord, Turn
from game.model.position import State
from game.model.ruleset import RuleSet
from game.model.shot import Event, EventKind
from game.rules.referee import targets

GREAT = 6  # the merit from which a shot deserves a replay
MOST_HIGHLIGHTS = 6


class ShotName(Enum):
    """Each has a label, and a merit by which highlights are chosen."""

    FOUL = "Foul", 0
    OPEN_SHOT = "In the 15", 0
    HIT = "Hit", 1
    TAKEOUT = "Takeout", 2
    LEANER = "Leaner", 3
    OPEN_TWENTY = "Open 20", 4
    COMBINATION = "Combination", 5
    DOUBLE = "Double takeout", 7
    RICOCHET_TWENTY = "Ricochet 20", 8
    TRIPLE = "Triple takeout", 10

    def __init__(self, label: str, merit: int) -> None:
        self.label, self.merit = label, merit


def _newly(turn: Turn, state: State) -> list[int]:
    was = [*(disc.state for disc in turn.before.discs), State.BOARD]
    return [index for index, disc in enumerate(turn.verdict.discs) if was[index] is not disc.state is state]


def takeouts(turn: Turn) -> int:
    """How many discs of other sides the shot put out."""
    side = turn.before.shooter.side
    return sum(turn.verdict.discs[index].owner != side for index in _newly(turn, State.DITCH))


def twenties(turn: Turn) -> int:
    """How many 20s the shot sank for its own side."""
    side = turn.before.shooter.side
    return sum(turn.verdict.discs[index].owner == side for index in _newly(turn, State.TWENTY))


def first_hit(rules: RuleSet, turn: Turn) -> Event | None:
    must_hit = targets(rules, turn.before)
    clacks = (event for event in turn.record.events if event.kind is EventKind.DISC)
    return next((event for event in clacks if must_hit & {event.disc, event.other}), None)


def name_shot(rules: RuleSet, turn: Turn) -> ShotName:
    if turn.verdict.foul:
        return ShotName.FOUL
    record, hit = turn.record, first_hit(rules, turn)
    shooter = turn.verdict.discs[record.shooter]
    fits = {
        ShotName.TRIPLE: takeouts(turn) >= 3,
        ShotName.RICOCHET_TWENTY: hit and twenties(turn),
        ShotName.DOUBLE: takeouts(turn) == 2,
        ShotName.COMBINATION: hit and record.shooter not in (hit.disc, hit.other),
        ShotName.OPEN_TWENTY: twenties(turn),
        ShotName.LEANER: shooter.state is State.BOARD and shooter.pose.leaning,
        ShotName.TAKEOUT: takeouts(turn),
        ShotName.HIT: hit,
    }
    return next((name for name, holds in fits.items() if holds), ShotName.OPEN_SHOT)


def highlights(game: GameRecord) -> tuple[int, ...]:
    """The starred shots and the best of the rest, in the order they were played."""
    merits = [name_shot(game.setup.rules, turn).merit for turn in game.turns]
    # Between equals the later shot wins, as more hung on it.
    best = sorted(range(len(merits)), key=lambda shot: (merits[shot], shot), reverse=True)[:MOST_HIGHLIGHTS]
    worthy = [shot for shot in best if merits[shot] >= ShotName.TAKEOUT.merit] or best[:1]
    return tuple(sorted({*game.starred, *worthy}))
