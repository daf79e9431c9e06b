"""Saves a shot or the highlights as a picture or a video, or the whole game as a file to share."""

from enum import Enum
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.model.display import LONGEST_CAPTION
from game.model.errors import CrokinoleError
from game.model.game import MAX_NAME_LENGTH
from game.play.export_job import ExportJob, why_no_mp4
from game.play.folders import show_folder
from game.play.received import signed
from game.storage.files import unused_name
from game.storage.gamefile import SUFFIX, write_game
from game.storage.library import file_stem
from game.ui import routes
from game.ui.camera_control import VIEW_NAMES
from game.ui.kit import theme
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.transport import speed_label

FORMATS = {".gif": "GIF", ".mp4": "MP4, with sound", ".png": "PNG picture", SUFFIX: "Game file"}
ROW = theme.TOUCH + 6
MOST_ROWS, NOTES = 6, 92.0


class Words(Enum):
    SHOTS_NAME = "The shot’s name"
    OWN = "My own words"
    NONE = "None"


class ExportScreen(Screen):
    def __init__(self, shell: Shell, route: routes.Export) -> None:
        super().__init__(shell)
        self._game, self._take = route.game, route.take
        self._subjects = {route.shot: f"Shot {route.shot + 1}", None: "The highlights"}
        self._shot: int | None = None if route.highlights else route.shot
        self._formats = {key: name for key, name in FORMATS.items() if key != ".mp4" or not why_no_mp4()}
        self._suffix = ".gif"
        self._words, self._own_words, self._name = Words.SHOTS_NAME, "", shell.outings.name
        self._job: ExportJob | None = None
        self._saved = False
        self._message = f"It will be saved in {self._folder}"
        self._colour = theme.MUTED

    @property
    def _folder(self) -> Path:
        return self.shell.profile.home / "exports"

    def closed(self) -> None:
        self._cancel()

    def update(self, dt: float) -> bool:
        if (job := self._job) and job.finished:
            self._job = None
            self._report(job.output, job.problem)
        return job is not None

    def draw(self, ui: Ui) -> None:
        is_film = self._suffix != SUFFIX
        own_words = is_film and self._words is Words.OWN
        asks_name = any(player.unnamed for player in self._game.setup.players)
        rows = 3 + is_film + own_words + asks_name
        most = MOST_ROWS * ROW + NOTES
        space = ui.sheet("Export", 500, most, self.close, (rows * ROW + NOTES) / most)
        foot, row = space.bottom(theme.TOUCH), partial(space.top, theme.TOUCH)
        if self._job:
            ui.text(row(), f"Making {self._job.output.name}")
            ui.meter(space.top(8), self._job.progress)
            ui.text(space.top(28), f"{self._job.progress:.0%}", theme.SMALL, theme.MUTED)
            ui.button(foot, "cancel", "Cancel", self._cancel)
            return
        ui.chooser(row(), "format", "As", self._formats, self._suffix, partial(setattr, self, "_suffix"))
        subjects: dict[int | None, str] = self._subjects if is_film else {self._shot: "The whole game"}
        ui.chooser(row(), "subject", "What", subjects, self._shot, partial(setattr, self, "_shot"))
        if is_film:
            captions = {words: words.value for words in Words}
            ui.chooser(row(), "caption", "Caption", captions, self._words, partial(setattr, self, "_words"))
        if own_words:
            self._draw_field(ui, row(), "Words", "_own_words", LONGEST_CAPTION)
        if asks_name:
            self._draw_field(ui, row(), "Your name", "_name", MAX_NAME_LENGTH)
        ui.text(space.top(24).inset(2, 0), self._as_set_up(), theme.SMALL, theme.BRASS)
        ui.paragraph(space.rest.inset(2, 0), self._message, theme.SMALL, self._colour)
        if self._saved:
            show, foot = foot.columns(1, 1)
            ui.button(show, "show", "Show the folder", self._show_folder, icon="folder")
        ui.button(foot, "export", "Export", self._start, Look.PRIMARY)

    def _draw_field(self, ui: Ui, rect: Rect, label: str, attribute: str, limit: int) -> None:
        row = Space(rect)
        ui.text(row.left(110).inset(14, 0), label, colour=theme.MUTED)
        ui.field(row.rest, attribute, getattr(self, attribute), partial(setattr, self, attribute), limit)

    def _as_set_up(self) -> str:
        take = self._take
        if self._suffix == SUFFIX:
            return "A friend can watch it, review it and keep it."
        camera = f"{VIEW_NAMES[take.view].lower()} view" if take.view else "the director’s views"
        if self._suffix == ".png":
            return f"At rest, with trails: {camera if take.view else 'player view'}."
        trails = "with trails" if take.trails else "no trails"
        return f"As in the replay: {camera}, {speed_label(take.speed)}, {trails}."

    def _start(self) -> None:
        subject = "-highlights" if self._shot is None else f"-shot-{self._shot + 1}"
        stem = file_stem(self._game.setup) + subject * (self._suffix != SUFFIX)
        output, game = unused_name(self._folder / f"{stem}{self._suffix}"), signed(self._game, self._name)
        captions = {Words.SHOTS_NAME: "", Words.OWN: self._own_words.strip(), Words.NONE: None}
        try:
            if self._suffix == SUFFIX:
                write_game(output, game)
                self._report(output, None)
            else:
                self._job = ExportJob(
                    game, self._shot, replace(self._take, caption=captions[self._words]), output
                )
        except CrokinoleError as error:
            self._report(output, str(error))

    def _report(self, output: Path, problem: str | None) -> None:
        self._message, self._colour = (
            (problem, theme.ALARM) if problem else (f"Saved as {output}", theme.GOOD)
        )
        self._saved = not problem
        self.shell.ui.controls.focus = "show" if self._saved else "export"

    def _show_folder(self) -> None:
        try:
            show_folder(self._folder)
        except CrokinoleError as error:
            self.shell.complain(error)

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._job, self._message, self._colour = None, "Cancelled. Nothing was saved.", theme.MUTED
