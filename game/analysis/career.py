"""A player's finished games, added up."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.analysis.figures import GRAIN, LEVEL, LOST, WON, Figure, Figures, figures, outcome_against
from game.model.game import GameRecord
from game.players.characters import character_of
from game.rules.match import standing


class Rival(Struct, frozen=True, array_like=True):
    id: str
    name: str
    outcome: int  # for the player, against this rival


class Appearance(Struct, frozen=True, array_like=True):
    """One person in one finished game."""

    game: str
    player: int
    started: str
    rules: str
    rated: bool
    points: tuple[int, ...]  # their side's first
    outcome: int
    rivals: tuple[Rival, ...]
    figures: Figures


class Rivalry(NamedTuple):
    id: str
    name: str  # as it was in the latest game
    games: tuple[list[Appearance], ...]  # by outcome

    @property
    def played(self) -> int:
        return sum(map(len, self.games))


def appearance(game: GameRecord, player: int, ids: Sequence[str]) -> Appearance:
    """`ids` says who each player is."""
    setup, score = game.setup, standing(game)
    side = setup.rules.shooter(player).side
    rivals = tuple(
        Rival(ids[number], (character_of(each) or each).name, outcome_against(game, player, number))
        for number, each in enumerate(setup.players)
        if setup.rules.shooter(number).side != side
    )
    points = score.points[side:] + score.points[:side]
    outcome = max(rival.outcome for rival in rivals)
    return Appearance(
        game.id, player, setup.started, setup.rules.name, setup.rated, points, outcome, rivals,
        figures(game, player),
    )  # fmt: skip


class Career:
    def __init__(self, games: Iterable[Appearance]) -> None:
        """The latest game comes first."""
        self.games = list(games)
        self.by_outcome = tuple(
            [game for game in self.games if game.outcome == outcome] for outcome in (WON, LEVEL, LOST)
        )
        self.totals = {figure: self._total(figure) for figure in Figure}
        self.rivalries = self._rivalries()

    def behind(self, figure: Figure) -> tuple[list[Appearance], ...]:
        """For each of a figure's outcomes, the games that have one."""
        return tuple(
            [game for game in self.games if game.figures.counts[figure][outcome]]
            for outcome in range(figure.outcomes)
        )

    def ends(self) -> NDArray[np.float32]:
        """A row of x and y for each shot that stayed on the board, in millimetres."""
        packed = np.frombuffer(b"".join(game.figures.ends for game in self.games), np.int8)
        return packed.reshape(-1, 2).astype(np.float32) * np.float32(GRAIN)

    def _total(self, figure: Figure) -> tuple[int, ...]:
        counts = (game.figures.counts[figure] for game in self.games)
        return tuple(map(sum, zip((0,) * figure.outcomes, *counts, strict=True)))

    def _rivalries(self) -> list[Rivalry]:
        found: dict[str, Rivalry] = {}
        for game in self.games:
            # One computer may hold several seats. The game counts once against it, by its best seat.
            for rival in {each.id: each for each in sorted(game.rivals, key=lambda r: r.outcome)}.values():
                if rival.id not in found:
                    found[rival.id] = Rivalry(rival.id, rival.name, ([], [], []))
                found[rival.id].games[rival.outcome].append(game)
        return sorted(found.values(), key=lambda rivalry: -rivalry.played)
