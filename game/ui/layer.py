"""What the shell asks of a screen. It holds no tasks, bindings or nodes, and only the top one runs."""

from abc import ABC, abstractmethod
from enum import Enum, auto

from game.ui.actions import Context
from game.ui.events import Input, Key
from game.ui.kit.controls import Name
from game.ui.kit.widgets import Ui


class Attention(Enum):
    """How closely the pointer must be timed."""

    NONE = auto()
    READY = auto()  # a stroke may begin
    CLOSE = auto()  # one has


class Layer(ABC):
    context = Context.MENU  # says what each key means here
    navigable = True  # whether the arrow keys and Tab move a focus between its controls
    longest_hold = 0.025  # seconds for which no frame is drawn while it is `about_to_move`
    focus: Name | None = None  # remembered while another screen is on top

    @abstractmethod
    def draw(self, ui: Ui) -> None:
        """Called after any input, and whenever `update` asks."""

    def update(self, dt: float) -> bool:
        """Once a frame. Returns whether to draw again."""
        return False

    def keep_up(self, dt: float) -> bool:
        """Like `update`, but also while other screens are on top of it."""
        return False

    def draw_over(self, ui: Ui) -> None:  # noqa: B027
        """After the top screen, wherever this one is in the stack."""

    def handle(self, event: Input) -> bool:
        """Sees input that no control is using. Returning true keeps an action from the controls."""
        return False

    def takes_key(self, key: Key) -> bool:
        """For a screen that wants the key itself, and not what it means."""
        return False

    @property
    def holds_camera(self) -> bool:
        return False

    @property
    def labels_the_board(self) -> bool:
        """Whether it has words that stand on the board, and so must be drawn again as the camera moves."""
        return False

    @property
    def about_to_move(self) -> bool:
        """Whether a shot is due at any moment. Drawing a frame first would only make it late."""
        return False

    @property
    def flicking(self) -> bool:
        """Whether shots are flicked here, which gives the stroke its key."""
        return False

    @property
    def attention(self) -> Attention:
        return Attention.NONE

    def shown(self) -> None:  # noqa: B027
        """It has come to the top: time to set the stage."""

    def hidden(self) -> None:  # noqa: B027
        """It is no longer on top, for now or for good."""

    def closed(self) -> None:  # noqa: B027
        """It is gone for good: time to cancel its work."""
