"""Free practice's dialogs: the rules and the board, and saving and opening positions."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.model.board import Board, Wax
from game.model.errors import CrokinoleError
from game.model.flick import Flick
from game.model.ruleset import RULE_SETS, RuleSet, rule_set
from game.play.practice.shelf import LONGEST_NAME, Shelf
from game.storage.requests import read_request
from game.ui import routes
from game.ui.actions import Action
from game.ui.kit import theme
from game.ui.kit.geometry import Space
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.wording import boards, commentary

ROW = theme.TOUCH + 6
PAGE = 7


class SandboxDialog(Screen):
    def __init__(
        self, shell: Shell, route: routes.TableOptions | routes.SavePosition | routes.OpenPosition
    ) -> None:
        super().__init__(shell)
        self.sandbox, self.shelf = route.sandbox, Shelf(shell.profile.home)
        self.sandbox.finish_shot()


class TableOptionsScreen(SandboxDialog):
    def __init__(self, shell: Shell, route: routes.TableOptions) -> None:
        super().__init__(shell, route)
        self._colours, self._look = route.colours, route.look
        self._original = route.sandbox.position  # so passing through a table loses no disc for good

    def draw(self, ui: Ui) -> None:
        sandbox, rules, board = self.sandbox, self.sandbox.rules, self.sandbox.board
        space = ui.sheet("Rules and board", 480, 7 * ROW + 26, self.close)
        row = partial(space.top, theme.TOUCH)
        ui.chooser(
            row(), "rules", "Rules", {name: name.capitalize() for name in RULE_SETS}, rules.name, self._rules
        )
        ui.chooser(
            row(),
            "pegs",
            "Pegs",
            boards.PEGS,
            board.pegs,
            lambda pegs: self._change(rules, replace(board, pegs=pegs)),
        )
        waxes = {wax: wax.capitalize() for wax in Wax}
        ui.chooser(
            row(), "wax", "Wax", waxes, board.wax, lambda wax: self._change(rules, replace(board, wax=wax))
        )
        ui.text(space.top(26), "Discs left to shoot, for the coach’s odds", theme.SMALL, theme.MUTED)
        for side, left in enumerate(sandbox.left):
            counts = {count: str(count) for count in range(rules.discs_a_side + 1)}
            ui.chooser(
                row(),
                ("left", side),
                self._colours[side].capitalize(),
                counts,
                left,
                partial(sandbox.set_left, side),
            )
        if rules.sides == 2:
            note = "Doubles has four seats. Cutthroat has four seats and four colours."
            ui.paragraph(space.rest.inset(0, 6), note, theme.SMALL, theme.MUTED)
            ui.button(space.bottom(theme.TOUCH), "done", "Done", self.close)

    def _rules(self, name: str) -> None:
        rules = rule_set(name)
        self._change(rules, rules.board(wax=self.sandbox.board.wax, rail=self.sandbox.board.rail))

    def _change(self, rules: RuleSet, board: Board) -> None:
        if lost := self.sandbox.change_table(rules, board, self._original):
            self.shell.notify(f"This table has no room for {commentary.counted(lost, 'disc')}.")
        self.stage.set_table(rules, board, self._colours, self._look)
        self.stage.show(self.sandbox.position)


class SaveScreen(SandboxDialog):
    _name = ""

    def draw(self, ui: Ui) -> None:
        space = ui.sheet("Save this position", 440, 2 * ROW + 22, self.close)
        ui.text(space.top(20), "A name for it, if you like", theme.SMALL, theme.MUTED)
        ui.field(space.top(theme.TOUCH), "name", self._name, partial(setattr, self, "_name"), LONGEST_NAME)
        ui.controls.focus = ui.controls.focus or "name"
        ui.button(space.bottom(theme.TOUCH), Action.CONFIRM, "Save", self._save, Look.PRIMARY)

    def _save(self) -> None:
        sandbox = self.sandbox
        try:
            path = self.shelf.save(self._name, sandbox.rules, sandbox.board, sandbox.position)
        except CrokinoleError as error:
            self.shell.complain(error)
        else:
            self.shell.notify(f"Saved as {path}")
            self.close()


class OpenScreen(SandboxDialog):
    _page = 0

    def shown(self) -> None:
        self._paths = self.shelf.paths()

    def draw(self, ui: Ui) -> None:
        pages = max(1, -(-len(self._paths) // PAGE))
        self._page = max(0, min(self._page, pages - 1))
        rows = max(2, min(PAGE, len(self._paths)))
        space = ui.sheet("Open a position", 520, (rows + (pages > 1)) * ROW - 6, self.close)
        if not self._paths:
            note = (
                f"Nothing is saved yet. Requests for crokinole shot are listed too, from {self.shelf.folder}"
            )
            ui.paragraph(space.rest, note, colour=theme.MUTED)
        for number, path in enumerate(self._paths[self._page * PAGE :][:PAGE]):
            row = Space(space.top(theme.TOUCH))
            bin_ = row.right(48)
            ink = ui.pressable(row.rest, ("open", number), path.stem, partial(self._open, path))
            ui.text(row.rest.inset(14, 0), path.stem, theme.LABEL, ink)
            ui.button(bin_, ("delete", number), "Delete", partial(self._ask_to_delete, path), icon="bin")
        if pages > 1:
            numbers = {page: f"{page + 1} of {pages}" for page in range(pages)}
            ui.chooser(
                space.bottom(theme.TOUCH),
                "page",
                "Page",
                numbers,
                self._page,
                partial(setattr, self, "_page"),
            )

    def _open(self, path: Path) -> None:
        try:
            request = read_request(path)
        except CrokinoleError as error:
            self.shell.complain(error)
            return
        flick = request.shot if isinstance(request.shot, Flick) else None
        self.sandbox.open(request.rules, request.board, request.position, flick)
        self.close()

    def _ask_to_delete(self, path: Path) -> None:
        detail, delete = f"{path.name} will be gone for good.", partial(self._delete, path)
        self.shell.open(routes.Confirm("Delete this position?", detail, "Delete", delete))

    def _delete(self, path: Path) -> None:
        try:
            self.shelf.delete(path)
        except CrokinoleError as error:
            self.shell.complain(error)
