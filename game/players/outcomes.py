"""What many shots from one position come to, once they are played and judged."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from game.model.board import Board
from game.model.game import Turn
from game.model.position import Disc, Position, State
from game.model.ruleset import RuleSet
from game.players.arrays import Flags, Indices, Points, Reals
from game.players.batch_referee import judge_batch
from game.players.flicks import Flicks
from game.players.lookahead import look_ahead
from game.rules.rings import TWENTY

SPINS_OUT = 900.0  # degrees a second at which the lip begins to throw out discs that the table would sink


@dataclass(frozen=True)
class Outcomes:
    """A row for each shot, and a column for each disc that was in play, with the shooter last."""

    owners: Indices  # of the columns
    banked: Reals  # by side: the worth of the 20s sunk earlier
    at: Points
    values: Reals  # 0 for a disc that is out
    valid: Flags
    wild: Flags  # this and the next are the look-ahead's doubts: see `Foresight`
    flew: Flags
    relayed: Flags  # a struck disc went on to strike another; only the look-ahead says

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
    endings, wild, flew = look_ahead(board, position, flicks)
    owners, valid, values = judge_batch(rules, position, endings)
    shot, one, other, _ = endings.contacts
    relayed = np.zeros(len(valid), bool)
    relayed[shot[np.maximum(one, other) < len(owners) - 1]] = True
    wild = wild | endings.sunk[:, -1] & (np.abs(flicks.spin) > SPINS_OUT)
    return Outcomes(owners, _banked(position), endings.at, values, valid, wild, flew, relayed)


def as_played(turns: Sequence[Turn]) -> Outcomes:
    """The same form, for shots that Bullet played from one position."""
    position = turns[0].before
    columns = [index for index, disc in enumerate(position.discs) if disc.state is State.BOARD] + [-1]
    rows = [[turn.verdict.discs[index] for index in columns] for turn in turns]
    return _known(position, rows, [turn.verdict.foul is None for turn in turns])


def as_it_lies(position: Position) -> Outcomes:
    """One row, with no shooter, for a position in which nothing has been shot yet."""
    return _known(position, [position.in_play], [True])


def _known(position: Position, rows: Sequence[Sequence[Disc]], valid: Sequence[bool]) -> Outcomes:
    owners = np.array([disc.owner for disc in rows[0]], dtype=int)
    at = np.array([[complex(disc.pose.x, disc.pose.y) for disc in row] for row in rows], np.complex64)
    values = np.array([[disc.value for disc in row] for row in rows], np.float32)
    never = np.zeros(len(rows), bool)
    return Outcomes(owners, _banked(position), at, values, np.array(valid), never, never, never)


def _banked(position: Position) -> Reals:
    return TWENTY * np.array(position.twenties, np.float32)
