"""What one game adds to a player's page.

Each figure sorts some of the player's shots or rounds into outcomes. The page counts them, and a replay plays
them, so the two cannot disagree.
"""

from collections.abc import Iterator
from enum import StrEnum

import numpy as np
from msgspec import Struct

from game.analysis.naming import takeouts, twenties
from game.model.board import polar
from game.model.game import GameRecord, Turn
from game.model.position import Seat, State
from game.rules.match import standing
from game.rules.referee import position_after, targets

WON, LEVEL, LOST = range(3)
ZONES = (20, 15, 10, 5, 0)
GRAIN = 3.0  # millimetres to a step of a stored place, so that it fits a byte

Occasion = range  # the shot, or the shots of the round


class Figure(StrEnum):
    OPEN_TWENTIES = "open-twenties"  # open shots: sunk, missed
    TAKEOUTS = "takeouts"  # shots at a disc: put one out, did not
    FOULS = "fouls"  # all shots: foul, fair
    HAMMER = "hammer"  # rounds with the last shot: won, level, lost
    NO_HAMMER = "no-hammer"
    ENDS = "ends"  # all shots, by what the disc that was shot is worth: `ZONES`

    @property
    def outcomes(self) -> int:
        return {Figure.HAMMER: 3, Figure.NO_HAMMER: 3, Figure.ENDS: len(ZONES)}.get(self, 2)


class Figures(Struct, frozen=True, array_like=True):
    counts: dict[Figure, tuple[int, ...]]
    ends: bytes  # x and y of each shot that stayed on the board, in `GRAIN`s, as if shot from the south


def occasions(game: GameRecord, player: int) -> dict[Figure, list[list[Occasion]]]:
    """For each figure, what is behind each of its outcomes."""
    found = {figure: [list[Occasion]() for _ in range(figure.outcomes)] for figure in Figure}
    for figure, outcome, occasion in (*_shots(game, player), *_rounds(game, player)):
        found[figure][outcome].append(occasion)
    return found


def figures(game: GameRecord, player: int) -> Figures:
    counts = {figure: tuple(map(len, sorts)) for figure, sorts in occasions(game, player).items()}
    own = (turn for turn in game.turns if turn.before.shooter.player == player)
    ends = np.array([_end(turn) for turn in own if 0 < turn.verdict.discs[-1].value < ZONES[0]])
    return Figures(counts, np.clip(np.rint(ends / GRAIN), -127, 127).astype(np.int8).tobytes())


def outcome_against(game: GameRecord, player: int, rival: int) -> int:
    """Of a finished game. Where neither won it, the points decide, and whoever conceded is behind."""
    rules, score = game.setup.rules, standing(game)
    quitter = rules.shooter(game.conceded.player).side if game.conceded else None
    ours, theirs = (
        (side == score.winner, side != quitter, score.points[side])
        for side in (rules.shooter(player).side, rules.shooter(rival).side)
    )
    return WON if ours > theirs else LEVEL if ours == theirs else LOST


def _shots(game: GameRecord, player: int) -> Iterator[tuple[Figure, int, Occasion]]:
    for number, turn in enumerate(game.turns):
        if turn.before.shooter.player == player:
            shot = range(number, number + 1)
            if targets(game.setup.rules, turn.before):
                yield Figure.TAKEOUTS, not takeouts(turn), shot
            else:
                yield Figure.OPEN_TWENTIES, not twenties(turn), shot
            yield Figure.FOULS, turn.verdict.foul is None, shot
            disc = turn.verdict.discs[-1]
            worth = 0 if disc.state is State.DITCH else disc.value
            yield Figure.ENDS, next(zone for zone, least in enumerate(ZONES) if worth >= least), shot


def _rounds(game: GameRecord, player: int) -> Iterator[tuple[Figure, int, Occasion]]:
    rules, first = game.setup.rules, 0
    side = rules.shooter(player).side
    for number, turn in enumerate(game.turns):
        if turn.ends_round:
            totals = position_after(rules, turn.before, turn.verdict).totals
            outcome = LOST if totals[side] < max(totals) else LEVEL if totals.count(max(totals)) > 1 else WON
            figure = Figure.HAMMER if turn.before.shooter.side == side else Figure.NO_HAMMER
            yield figure, outcome, range(first, number + 1)
            first = number + 1


def _end(turn: Turn) -> tuple[float, float]:
    pose = turn.verdict.discs[-1].pose
    return polar(pose.radius, pose.bearing - turn.before.shooter.seat.bearing + Seat.SOUTH.bearing)
