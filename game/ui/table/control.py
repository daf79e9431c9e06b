"""What the table asks of a way of making shots with the pointer."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from game.model.pose import Pose
from game.play.aim import Aim
from game.play.flow import Flow
from game.play.slingshot import Grip, Slingshot
from game.ui.camera_control import CameraControl
from game.ui.events import Input
from game.ui.shell import Shell
from game.view import board_marks
from game.view.marks import Mark


class TableControl(ABC):
    def __init__(self, shell: Shell, flow: Flow, camera: CameraControl) -> None:
        self.shell, self.flow, self.camera = shell, flow, camera
        self.hover: Grip | None = None
        self.drag: Slingshot | None = None  # the drag in progress

    @abstractmethod
    def handle(self, event: Input) -> bool:
        """Whether it took the event."""

    @abstractmethod
    def marks(self, aim: Aim) -> Iterator[Mark]:
        """The shot being lined up."""

    @property
    @abstractmethod
    def hint(self) -> str:
        """What the pointer can do just now."""

    @property
    def gripped(self) -> bool:
        return self.drag is not None

    @property
    def wants_word(self) -> bool:
        """Whether its `hint` matters more just now than other news."""
        return self.gripped

    def update(self) -> None:
        if self.drag and self.drag.aim is not self.flow.aim:
            self.let_go()

    def let_go(self) -> None:
        """Cancels whatever is being done."""
        if self.drag:
            self.drag.cancel()
        self.drag = self.hover = None

    def grip_marks(self, aim: Aim) -> Iterator[Mark]:
        """Where it can be taken hold of."""
        yield from board_marks.handle_marks(aim.flick, aim.position.shooter.seat, lit=self.hover is Grip.MOVE)
        if self.hover is Grip.PULL:
            yield from board_marks.ring_marks([Pose(*aim.start)], board_marks.PENCIL)
