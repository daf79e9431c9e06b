"""Names a shot from its events, as a commentator would."""

from collections import Counter
from enum import Enum

from game.model.game import GameRecord, Turn
from game.model.position import State
from game.model.ruleset import RuleSet
from game.model.shot import Event, EventKind
from game.rules.referee import targets

GREAT = 6  # the merit from which a shot deserves a replay
MOST_HIGHLIGHTS = 6
MOST_OF_A_KIND = 2  # among the highlights, unless they are great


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
    """The starred shots and a varied best of the rest, in the order they were played."""
    seen, interest, worthy = Counter[ShotName](), {}, set()
    # Between equals the later shot wins, as more hung on it. Each more of a kind is of less interest.
    for shot in reversed(range(len(game.turns))):
        name = name_shot(game.setup.rules, game.turns[shot])
        seen[name] += 1
        interest[shot] = name.merit / seen[name]
        if name.merit >= GREAT or (name.merit >= ShotName.TAKEOUT.merit and seen[name] <= MOST_OF_A_KIND):
            worthy.add(shot)
    ranked = sorted(interest, key=interest.__getitem__, reverse=True)
    best = [shot for shot in ranked if shot in worthy][:MOST_HIGHLIGHTS] or ranked[:1]
    return tuple(sorted({*game.starred, *best}))
