"""What every screen is. It holds no tasks, bindings or nodes: it draws itself, and only the top one runs."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from game.ui.devices import Input
from game.ui.kit.widgets import Ui

if TYPE_CHECKING:
    from game.ui.shell import Shell


class Screen(ABC):
    navigable = True  # whether the arrow keys and Tab move a focus between its controls

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.stage = shell.stage
        self.focus: str | None = None  # remembered while another screen is on top

    @abstractmethod
    def draw(self, ui: Ui) -> None:
        """Called after any input, and whenever `update` asks."""

    def update(self, dt: float) -> bool:
        """Once a frame. Returns whether to draw again."""
        return False

    def handle(self, event: Input) -> bool:
        """Sees input that no control is using, in pixels. Returning true keeps a key from the controls."""
        return False

    @property
    def holds_camera(self) -> bool:
        return False

    @property
    def about_to_move(self) -> bool:
        """Whether a shot is due at any moment. Drawing a frame first would only make it late."""
        return False

    def shown(self) -> None:  # noqa: B027
        """It has come to the top: time to set the stage."""

    def hidden(self) -> None:  # noqa: B027
        """It is no longer on top, for now or for good."""

    def closed(self) -> None:  # noqa: B027
        """It is gone for good: time to cancel its work."""

    def close(self) -> None:
        self.shell.close(self)
