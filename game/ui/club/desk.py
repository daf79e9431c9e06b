"""What the organiser's screens have in common: they follow the records, whoever changes them."""

from abc import abstractmethod
from collections.abc import Sequence

from game.club.refusal import RefusedError
from game.model.errors import CrokinoleError
from game.net.club.orders import Paperwork, Receipt, carry_out
from game.net.club.records import MissingError
from game.net.club.sheets import BadSheetError
from game.net.club.views import EventView
from game.ui import routes
from game.ui.actions import Action
from game.ui.events import Input, Key, Start
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.controls import Callback
from game.ui.kit.dials import Dials
from game.ui.kit.geometry import Rect
from game.ui.kit.pager import Pager
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.wording.club import worded
from game.wording.notices import failed

ROW = 40.0  # of a form
WIDE = 760.0  # room for two columns


class Desk(Screen):
    """One whose subject can no longer be read says why, and closes."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.club, self.evening = shell.registrar.club, shell.evening
        self.pager, self.dials = Pager(), Dials()
        self.refusal = ""  # of the last order
        self._read_at: object = None

    @abstractmethod
    def read(self) -> None:
        """Takes what it shows from the records."""

    @abstractmethod
    def lay_out(self, ui: Ui) -> None: ...

    def revision(self) -> object:
        return self.club.revision()

    def shown(self) -> None:
        self.refresh()

    def update(self, dt: float) -> bool:
        return self.refresh()

    def refresh(self, anyway: bool = False) -> bool:
        try:
            if (revision := self.revision()) == self._read_at and not anyway:
                return False
            self._read_at = revision
            with worded():
                self.read()
        except CrokinoleError as error:
            self._read_at = None
            self.shell.notify(said(error))
            self.close()
        return True

    def draw(self, ui: Ui) -> None:
        self.dials.begin()
        if self._read_at is not None:
            self.lay_out(ui)

    def takes_key(self, key: Key) -> bool:
        return self.dials.takes(key.name, self.shell.ui.controls.focus)

    def handle(self, event: Input) -> bool:
        self.pager.handle(event)
        controls = self.shell.ui.controls
        if moves_on := is_confirm(event) and controls.focus in self.dials:
            controls.navigate(Action.TAB)
        return moves_on

    def order(self, order: Paperwork) -> Receipt | None:
        """With no receipt, `refusal` says why."""
        try:
            with worded():
                receipt = carry_out(self.club, order)
        except CrokinoleError as error:
            self.refusal = said(error)
            return None
        self.refusal = ""
        return receipt

    def tell(self, order: Paperwork) -> None:
        """For a screen with no place of its own for a refusal."""
        if self.order(order):
            self.refresh()
        else:
            self.shell.notify(self.refusal)

    def remove(self, order: Paperwork) -> None:
        """An order that does away with this screen's subject."""
        if self.order(order):
            self.close()
        else:
            self.shell.notify(self.refusal)

    def instead(self, route: routes.Route) -> None:
        self.close()
        self.shell.open(route)

    def menu(self, title: str, items: Sequence[routes.Item]) -> Callback:
        return self.shell.link(routes.Menu(title, items))

    def draw_note(self, ui: Ui, rect: Rect, note: str = "") -> None:
        """A refusal takes its place."""
        ink = theme.ALARM if self.refusal else theme.MUTED
        ui.paragraph(rect.inset(2, 0), self.refusal or note, theme.SMALL, ink)


class EventDesk(Desk):
    def __init__(self, shell: Shell, event_id: str) -> None:
        super().__init__(shell)
        self.event_id = event_id

    def revision(self) -> object:
        return self.club.revision(), self.evening.tables(self.event_id)

    def read(self) -> None:
        self.view = EventView(self.club, self.event_id, self.evening.tables(self.event_id))
        self.event = self.view.event


def said(error: CrokinoleError) -> str:
    """Some are whole sentences, and the rest only causes."""
    return str(error) if isinstance(error, RefusedError | BadSheetError | MissingError) else failed(error)


def is_confirm(event: Input) -> bool:
    return isinstance(event, Start) and event.action is Action.CONFIRM


def draw_empty(ui: Ui, room: Rect, text: str) -> None:
    ui.paragraph(room.centred(min(room.width, 400), 66), text, colour=theme.MUTED, align=Align.CENTRE)
