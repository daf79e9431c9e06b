"""The referee's verdict on many shots at once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from game.model.board import FIFTEEN_LINE, LINE_WIDTH, Board
from game.model.game import Turn
from game.model.position import Disc, Position, State
from game.model.ruleset import RuleSet
from game.players.arrays import Flags, Indices, Points, Reals
from game.players.flicks import Flicks
from game.players.lookahead import look_ahead
from game.rules.rings import RINGS, TWENTY


@dataclass(frozen=True)
class Outcomes:
    """A row for each shot, and a column for each disc that was in play, with the shooter last."""

    owners: Indices  # of the columns
    banked: Reals  # by side: the worth of the 20s sunk earlier
    at: Points
    values: Reals  # 0 for a disc that is out
    valid: Flags
    wild: Flags  # the look-ahead is unsure of the row

    def __len__(self) -> int:
        return len(self.valid)

    @property
    def in_play(self) -> Flags:
        return (self.values > 0) & (self.values < TWENTY)

    @property
    def totals(self) -> Reals:
        """A column for each side."""
        return np.stack([self.total(side) for side in range(len(self.banked))], axis=1)

    def total(self, side: int) -> Reals:
        return np.asarray(self.banked[side] + self.values[:, self.owners == side].sum(axis=1))

    @property
    def twenty(self) -> Flags:
        """Whether the shot sank a 20 for the shooter's side."""
        return np.asarray((self.values[:, self.owners == self.owners[-1]] == TWENTY).any(axis=1))


def foresee(rules: RuleSet, board: Board, position: Position, flicks: Flicks) -> Outcomes:
    """Plays the flicks on the look-ahead and judges them."""
    rests = look_ahead(board, position, flicks)
    owners, radius = _owners(position), np.abs(rests.at)
    values = np.zeros_like(radius)
    for line, worth in reversed(RINGS):
        values[radius + rules.reach < line - LINE_WIDTH / 2] = worth
    values[rests.sunk] = TWENTY

    own = rests.moved & (owners == position.shooter.side)
    if (must_hit := owners == rules.target_side(position.shooter.player)).any():
        valid = np.asarray(rests.moved[:, must_hit].any(axis=1))
    else:
        made = own & (radius - rules.reach <= FIFTEEN_LINE + LINE_WIDTH / 2)
        valid = made[:, -1] if rules.shooter_must_reach else made.any(axis=1)
    values[rests.fallen | (own & ~valid[:, None])] = 0
    return Outcomes(owners, _banked(position), rests.at, values, valid, rests.wild)


def as_played(turns: Sequence[Turn]) -> Outcomes:
    """The same form, for shots that Bullet played from one position."""
    position = turns[0].before
    columns = [index for index, disc in enumerate(position.discs) if disc.state is State.BOARD] + [-1]
    rows = [[turn.verdict.discs[index] for index in columns] for turn in turns]
    valid = np.array([turn.verdict.foul is None for turn in turns])
    return Outcomes(
        _owners(position), _banked(position), *_spots_and_values(rows), valid, np.zeros_like(valid)
    )


def as_it_lies(position: Position) -> Outcomes:
    """One row, for a position in which nothing has been shot yet."""
    owners, valid = _owners(position)[:-1], np.array([True])
    return Outcomes(owners, _banked(position), *_spots_and_values([position.in_play]), valid, ~valid)


def _spots_and_values(rows: Sequence[Sequence[Disc]]) -> tuple[Points, Reals]:
    at = np.array([[complex(disc.pose.x, disc.pose.y) for disc in row] for row in rows], np.complex64)
    return at, np.array([[disc.value for disc in row] for row in rows], np.float32)


def _owners(position: Position) -> Indices:
    return np.array([*(disc.owner for disc in position.in_play), position.shooter.side])


def _banked(position: Position) -> Reals:
    return TWENTY * np.array(position.twenties, np.float32)
