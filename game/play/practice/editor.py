"""A hand over the practice board: it points, picks up, puts down and removes."""

import math

from game.model.board import DISC_RADIUS, SURFACE_RADIUS, TEN_LINE, polar
from game.model.pose import Pose
from game.model.position import Disc, Position, State
from game.play.practice import arranging
from game.play.practice.sandbox import Sandbox

GRASP = 1.2 * DISC_RADIUS


class Editor:
    """The sandbox changes only when a disc is put down legally, or removed."""

    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox
        shooter = sandbox.position.shooter
        self.owner = sandbox.rules.target_side(shooter.player)  # of the next disc to be put
        self.cursor = Pose(*polar(0.75 * TEN_LINE, shooter.seat.bearing + 45))
        self.refused = ""  # why the last attempt to put a disc down failed
        self._held: tuple[int, Position] | None = None  # its owner, and the board without it
        self._history: list[Position] = []
        self._table = sandbox.rules, sandbox.board

    @property
    def holding(self) -> bool:
        return self._held is not None

    @property
    def under(self) -> int | None:
        """The disc that the empty hand is over."""
        if self._held:
            return None
        return arranging.disc_at(self.sandbox.position, self.cursor.x, self.cursor.y, GRASP)

    @property
    def objection(self) -> str | None:
        """Why no disc could be put down here."""
        owner, rest = self._held or (self.owner, self.sandbox.position)
        return arranging.refusal(self.sandbox.rules, self.sandbox.board, rest, owner, self.cursor)

    @property
    def discarding(self) -> bool:
        return self.holding and self.cursor.radius > SURFACE_RADIUS

    @property
    def shown(self) -> Position:
        """The board, with a held disc in the air above it."""
        if not self._held:
            return self.sandbox.position
        owner, rest = self._held
        lifted = Pose(self.cursor.x, self.cursor.y, self.cursor.z + DISC_RADIUS)
        return Position((*rest.discs, Disc(owner, lifted)), rest.left, rest.shooter)

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def take_stock(self) -> None:
        """Forgets what it cannot undo or put any more, after a change of table."""
        sandbox = self.sandbox
        self.put_back()
        if self._table != (sandbox.rules, sandbox.board):
            self._table, self._history = (sandbox.rules, sandbox.board), []
            self.owner = sandbox.rules.target_side(sandbox.position.shooter.player)

    def point(self, x: float, y: float) -> None:
        limit = min(1.0, (SURFACE_RADIUS + 2 * DISC_RADIUS) / max(math.hypot(x, y), 1))
        self.cursor, self.refused = Pose(x * limit, y * limit), ""

    def nudge(self, bearing: float, distance: float) -> None:
        dx, dy = polar(distance, bearing)
        self.point(self.cursor.x + dx, self.cursor.y + dy)

    def next_disc(self, direction: int = 1) -> None:
        discs = self.sandbox.position.discs
        order = [index for index, disc in enumerate(discs) if disc.state is State.BOARD]
        if order and not self._held:
            here = order.index(self.under) + direction if self.under is not None else 0
            pose = discs[order[here % len(order)]].pose
            self.point(pose.x, pose.y)

    def use(self) -> None:
        """Puts down what is held, or picks up what is here, or puts a new disc here."""
        if self._held:
            self.put_down()
        elif self.under is not None:
            self.pick_up()
        else:
            self._put(self.owner, self.sandbox.position)

    def pick_up(self) -> None:
        sandbox = self.sandbox
        if (index := self.under) is not None:
            disc = sandbox.position.discs[index]
            self._held = disc.owner, arranging.without(sandbox.rules, sandbox.board, sandbox.position, index)
            self.point(disc.pose.x, disc.pose.y)

    def put_down(self) -> None:
        """A refused disc stays in the hand."""
        if self.discarding:
            self.remove()
        elif self._held:
            self._put(*self._held)

    def put_back(self) -> None:
        self._held = None

    def remove(self) -> None:
        self.pick_up()
        if self._held:
            self._commit(self._held[1])

    def clear(self) -> None:
        position = self.sandbox.position
        self._commit(Position((), position.left, position.shooter))

    def undo(self) -> None:
        self.put_back()
        if self._history:
            self.sandbox.arrange(self._history.pop())

    def _put(self, owner: int, position: Position) -> None:
        self.refused = self.objection or ""
        if not self.refused:
            self._commit(arranging.put(self.sandbox.rules, self.sandbox.board, position, owner, self.cursor))

    def _commit(self, position: Position) -> None:
        self._history.append(self.sandbox.position)
        self.put_back()
        self.sandbox.arrange(position)
