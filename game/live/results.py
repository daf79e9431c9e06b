"""What the arena counts, and how sure each figure is."""

import math
from collections.abc import Sequence

from msgspec import Struct, field

from game.live.arena import Pairing
from game.model.game import GameRecord, Turn
from game.model.position import State
from game.players.characters import hands_by_side
from game.players.evaluation import round_chances
from game.rules.match import standing
from game.rules.referee import position_after

Z_95 = 1.96
FORECAST_BANDS = 10


class Rate(Struct):
    hits: float = 0
    tries: int = 0

    def count(self, hit: float) -> None:
        self.hits += hit
        self.tries += 1

    @property
    def share(self) -> float:
        return self.hits / self.tries if self.tries else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval."""
        if not self.tries:
            return 0.0, 1.0
        weight = self.tries + Z_95**2
        middle = (self.hits + Z_95**2 / 2) / weight
        margin = Z_95 * math.sqrt(self.hits * (1 - self.share) + Z_95**2 / 4) / weight
        return max(middle - margin, 0.0), min(middle + margin, 1.0)


class Form(Struct):
    """How one entrant played."""

    score: Rate = field(default_factory=Rate)  # games won, a draw being half
    rounds_won: Rate = field(default_factory=Rate)
    twenties: Rate = field(default_factory=Rate)  # shots that sank one of the shooter's colour
    open_twenties: Rate = field(default_factory=Rate)  # the same, on an empty board
    fouls: Rate = field(default_factory=Rate)


class Band(Struct):
    """The times that a side's chance of winning the round was put within one tenth, and what came of them."""

    forecast: Rate = field(default_factory=Rate)
    won: Rate = field(default_factory=Rate)


class Results(Struct):
    games: int = 0
    wins: list[int] = field(default_factory=lambda: [0, 0])
    draws: int = 0
    entrants: tuple[Form, Form] = field(default_factory=lambda: (Form(), Form()))
    rounds_tied: Rate = field(default_factory=Rate)
    hammer_won: Rate = field(default_factory=Rate)
    hammer_lost: Rate = field(default_factory=Rate)
    forecasts: list[Band] = field(default_factory=lambda: [Band() for _ in range(FORECAST_BANDS)])

    def add(self, pairing: Pairing, number: int, game: GameRecord) -> None:
        side = standing(game).winner
        winner = None if side is None else pairing.entrant(number, side)
        self.games += 1
        if winner is None:
            self.draws += 1
        else:
            self.wins[winner] += 1
        for entrant, form in enumerate(self.entrants):
            form.score.count(0.5 if winner is None else winner == entrant)
        round_start = 0
        for shots, turn in enumerate(game.turns, 1):
            _count_shot(self.entrants[pairing.entrant(number, turn.before.shooter.side)], turn)
            if sum(turn.before.left) == 1:
                self._count_round(pairing, number, game.turns[round_start:shots])
                round_start = shots

    def _count_round(self, pairing: Pairing, number: int, turns: Sequence[Turn]) -> None:
        last = turns[-1]
        totals = position_after(pairing.rules, last.before, last.verdict).totals
        side = totals.index(max(totals)) if totals.count(max(totals)) == 1 else None
        self.rounds_tied.count(side is None)
        self.hammer_won.count(side == last.before.shooter.side)
        self.hammer_lost.count(side not in (None, last.before.shooter.side))
        for entrant, form in enumerate(self.entrants):
            form.rounds_won.count(side is not None and pairing.entrant(number, side) == entrant)
        setup = pairing.setup(number)
        for turn in turns:
            for each, chance in enumerate(
                round_chances(setup.rules, setup.board, turn.before, hands_by_side(setup))
            ):
                band = self.forecasts[min(int(chance * FORECAST_BANDS), FORECAST_BANDS - 1)]
                band.forecast.count(round(chance * 1024) / 1024)  # so that the sum is exact in any order
                band.won.count(each == side)


def _count_shot(form: Form, turn: Turn) -> None:
    side = turn.before.shooter.side
    twenties = sum(disc.owner == side and disc.state is State.TWENTY for disc in turn.verdict.discs)
    sank = twenties > turn.before.twenties[side]
    form.twenties.count(sank)
    form.fouls.count(turn.verdict.foul is not None)
    if not turn.before.in_play:
        form.open_twenties.count(sank)
