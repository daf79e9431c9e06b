"""Each player's figures for a game."""

from msgspec import Struct

from game.analysis.naming import takeouts, twenties
from game.model.game import GameRecord
from game.rules.referee import targets


class Statistics(Struct, frozen=True):
    shots: int
    twenties: int
    open_shots: int
    open_twenties: int
    takeouts: int
    fouls: int


def statistics(game: GameRecord, player: int) -> Statistics:
    turns = [turn for turn in game.turns if turn.before.shooter.player == player]
    open_shots = [turn for turn in turns if not targets(game.setup.rules, turn.before)]
    return Statistics(
        shots=len(turns),
        twenties=sum(map(twenties, turns)),
        open_shots=len(open_shots),
        open_twenties=sum(twenties(turn) > 0 for turn in open_shots),
        takeouts=sum(map(takeouts, turns)),
        fouls=sum(turn.verdict.foul is not None for turn in turns),
    )
