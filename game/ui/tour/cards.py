"""A computer player's card, large and small."""

from collections.abc import Callable, Sequence
from functools import partial

from game.club.event import player_key
from game.club.results import Result
from game.players.characters import Character, player_for
from game.storage.files import StorageError
from game.tour.stakes import head_to_head
from game.ui.emblems import draw_emblem
from game.ui.kit import theme
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Ui
from game.ui.shell import Shell
from game.wording import cast, tour

CARD, BRIEF_CARD, CHIP = 168.0, 84.0, 46.0


class Records:
    """The person's rated games against each computer, read once."""

    def __init__(self, shell: Shell) -> None:
        self._you = shell.profile.player_id
        self._results: Sequence[Result] = ()
        try:
            self._results = shell.registrar.club.results(self._you)
        except StorageError as error:
            shell.complain(error)

    def against(self, character: Character) -> str:
        return tour.meetings(*head_to_head(self._results, self._you, player_key(player_for(character))))


def draw_card(ui: Ui, rect: Rect, character: Character, record: str) -> None:
    """Where several share the room, each goes without its last lines."""
    whole = rect.height >= CARD
    ui.box(rect, theme.RAISED)
    space = Space(rect.inset(14, 12 if whole else 8), gap=14)
    radius = 52 if whole else 28
    draw_emblem(ui, space.left(2 * radius).centre, radius, character)
    lines = Space(space.rest, gap=0)
    first = Space(lines.top(34 if whole else 26), gap=12)
    style = theme.TITLE if whole else theme.HEADING
    ui.text(first.left(ui.width_of(character.name, style)), character.name, style)
    ui.name((lines.top(20) if whole else first.rest), cast.billing(character), theme.SMALL, theme.MUTED)
    ui.name(lines.top(24 if whole else 21), cast.style_of(character), theme.LABEL, theme.BRASS)
    ui.name(lines.bottom(20), record, theme.SMALL, theme.IVORY if whole else theme.MUTED)
    if whole:
        ui.paragraph(lines.rest.inset(0, 3), character.card, theme.SMALL, theme.MUTED)


def draw_chips(
    ui: Ui, rect: Rect, characters: Sequence[Character], press: Callable[[Character], object], across: int = 3
) -> None:
    rows = -(-len(characters) // across)
    room = rect._replace(height=min(rect.height, rows * (CHIP + 4)))
    for cell, character in zip(room.grid(len(characters), across, gap=4), characters, strict=True):
        ui.pressable(cell, ("player", character.key), character.name, partial(press, character))
        face, radius = Space(cell.inset(6, 1), gap=7), min(17.0, cell.height / 2 - 3)
        draw_emblem(ui, face.left(2 * radius).centre, radius, character)
        lines = Space(face.rest.centred(face.rest.width, 33), gap=0)
        ui.name(lines.top(18), character.name, theme.SMALL)
        ui.text(lines.rest, str(character.rating), theme.TINY, theme.MUTED)
