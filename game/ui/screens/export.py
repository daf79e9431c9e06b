"""Saves a shot or the highlights as a picture or a video, or the whole game as a file to share."""

from functools import partial
from pathlib import Path

from game.model.display import View
from game.model.errors import CrokinoleError
from game.play.export_job import ExportJob, why_no_mp4
from game.storage.files import unused_name
from game.storage.gamefile import SUFFIX, write_game
from game.storage.library import file_stem
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen
from game.ui.shell import Shell

FORMATS = {".gif": "GIF", ".mp4": "MP4, with sound", ".png": "PNG picture", SUFFIX: "Game file"}


class ExportScreen(Screen):
    def __init__(self, shell: Shell, route: routes.Export) -> None:
        super().__init__(shell)
        self._game, self._view = route.game, None if route.view is View.ORBIT else route.view
        self._subjects = {route.shot: f"Shot {route.shot + 1}", None: "The highlights"}
        self._shot: int | None = route.shot
        self._formats = {key: name for key, name in FORMATS.items() if key != ".mp4" or not why_no_mp4()}
        self._suffix = ".gif"
        self._job: ExportJob | None = None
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
        space = ui.sheet("Export", 480, 3 * (theme.TOUCH + 6) + 84, self.close)
        foot = space.bottom(theme.TOUCH)
        if self._job:
            ui.text(space.top(theme.TOUCH), f"Making {self._job.output.name}")
            ui.meter(space.top(8), self._job.progress)
            ui.text(space.top(28), f"{self._job.progress:.0%}", theme.SMALL, theme.MUTED)
            ui.button(foot, "cancel", "Cancel", self._cancel)
            return
        ui.chooser(
            space.top(theme.TOUCH),
            "format",
            "As",
            self._formats,
            self._suffix,
            partial(setattr, self, "_suffix"),
        )
        subjects: dict[int | None, str] = (
            {self._shot: "The whole game"} if self._suffix == SUFFIX else self._subjects
        )
        ui.chooser(
            space.top(theme.TOUCH), "subject", "What", subjects, self._shot, partial(setattr, self, "_shot")
        )
        ui.paragraph(space.rest.inset(2, 4), self._message, theme.SMALL, self._colour)
        ui.button(foot, "export", "Export", self._start, Look.PRIMARY)

    def _start(self) -> None:
        subject = (
            ""
            if self._suffix == SUFFIX
            else "-highlights"
            if self._shot is None
            else f"-shot-{self._shot + 1}"
        )
        output = unused_name(self._folder / f"{file_stem(self._game.setup)}{subject}{self._suffix}")
        try:
            if self._suffix == SUFFIX:
                write_game(output, self._game)
                self._report(output, None)
            else:
                self._job = ExportJob(self._game, self._shot, self._view, output)
        except CrokinoleError as error:
            self._report(output, str(error))

    def _report(self, output: Path, problem: str | None) -> None:
        self._message, self._colour = (
            (problem, theme.ALARM) if problem else (f"Saved as {output}", theme.GOOD)
        )

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._job, self._message, self._colour = None, "Cancelled. Nothing was saved.", theme.MUTED
