"""Who plays on this machine: switch, make, rename and remove."""

from functools import partial

from game.model.game import MAX_NAME_LENGTH
from game.storage.files import StorageError
from game.storage.profiles import Member, ProfileError
from game.ui import club_routes, routes
from game.ui.events import Input
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.pager import Pager
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.wording import profiles as words

ROW, MOST_ROWS = 52.0, 8


class ProfilesScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._members: list[Member] = []
        self._pager = Pager()

    def shown(self) -> None:
        self._members = self.shell.profiles.members()

    def handle(self, event: Input) -> bool:
        self._pager.handle(event)
        return False

    def draw(self, ui: Ui) -> None:
        rows = min(len(self._members), MOST_ROWS)
        space = ui.sheet("Profiles", 600, 36 + rows * (ROW + 6) + theme.TOUCH, self.close)
        ui.text(space.top(24), "Each has its own controls, ladder, practice and replays.", colour=theme.MUTED)
        foot = Space(space.bottom(theme.TOUCH))
        for member, rect in self._pager.rows(space.rest, self._members, ROW):
            self._draw_member(ui, rect, member)
        ask = routes.Ask("New profile", "What are they called?", "", MAX_NAME_LENGTH, self._create, "Create")
        ui.button(foot.left(170), "new", "New profile", self.shell.link(ask), icon="plus")
        self._pager.draw(ui, foot)

    def _draw_member(self, ui: Ui, rect: Rect, member: Member) -> None:
        row, link = Space(rect), self.shell.link
        remove = partial(self._remove, member)
        confirm = routes.Confirm("Remove this profile?", words.removing(member.name), "Remove", remove)
        rename = partial(self.shell.rename_profile, member)
        ask = routes.Ask("Rename", "Others at a table see it too.", member.name, MAX_NAME_LENGTH, rename)
        bin_, pencil, page = row.right(48), row.right(48), row.right(116 if rect.width > 520 else 48)
        playing = member.home == self.shell.profile.home
        look = Look.ON if playing else Look.PLAIN
        ink = ui.pressable(row.rest, ("switch", member.id), member.name, partial(self._switch, member), look)
        face = Space(row.rest.inset(14, 0))
        if playing:
            ui.text(face.right(52), "Playing", theme.SMALL, ink, Align.RIGHT)
        ui.name(face.rest, member.name, theme.LABEL, ink)
        ui.button(page, ("page", member.id), "Figures", link(club_routes.ProfilePage(member)), icon="chart")
        ui.button(pencil, ("rename", member.id), "Rename", link(ask), icon="pencil")
        can_go = len(self._members) > 1
        ui.button(bin_, ("remove", member.id), "Remove", link(confirm) if can_go else None, icon="bin")

    def _switch(self, member: Member) -> None:
        self.shell.switch_profile(member)
        self.close()

    def _create(self, name: str) -> None:
        self.shell.switch_profile(self.shell.profiles.create(name))
        self._pager.wanted = len(self._members)

    def _remove(self, member: Member) -> None:
        shell = self.shell
        if member.home == shell.profile.home:
            shell.switch_profile(next(each for each in self._members if each is not member))
        try:
            shell.notify(words.removed(member.name, shell.profiles.remove(member)))
        except ProfileError as error:
            shell.notify(str(error))
        except StorageError as error:
            shell.complain(error)
