"""Makes an event, or changes one: its details, its format and each stage of that."""

from functools import partial

from msgspec.structs import asdict, replace

from game.club.changes import Edit
from game.club.event import MOST_BOARDS, MOST_ENTRANTS, MOST_STAGES, Playoff, Pools, Rotation, Stage
from game.club.names import LONGEST_TITLE, tidy
from game.club.setup import LONGEST_GAME, LONGEST_RACE, SMALLEST_POOL
from game.net.club.office import details_of
from game.net.club.orders import Alter, NewEvent
from game.storage.club import blank_event
from game.ui import club_routes
from game.ui.club.desk import ROW, WIDE, Desk
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.dials import Dial
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.shell import Shell
from game.wording import club as words
from game.wording.club_pages import KINDS, STAGES

TABS = {False: "Details", True: "Format"}
KINDS_OF_STAGE = {type(stage): label for label, stage in STAGES.items()}
SERIES = {1: "One game", 3: "Best of three", 5: "Best of five"}
NOTE = 2 * theme.SMALL.line


class EventFormScreen(Desk):
    focus = "name"

    def __init__(self, shell: Shell, route: club_routes.EventForm) -> None:
        super().__init__(shell)
        self._id, self._shows_format = route.event, False

    def revision(self) -> object:
        return self._id  # what is being typed must not be read over

    def read(self) -> None:
        """A new event starts out like the last one."""
        event = self.club.event(self._id) if self._id else replace(blank_event(), name="Club night")
        if not self._id and (latest := self.club.events()):
            last = self.club.event(latest[0].id)
            event = replace(
                event, name=last.name, boards=last.boards, surface=last.surface, season=last.season
            )
        self._drawn = len(event.draws)
        self._details = details_of(event)
        self._seasons = {"": "None"} | {season.id: season.name for season in self.club.seasons()}

    def lay_out(self, ui: Ui) -> None:
        wide = ui.bounds.width > WIDE + 100
        title = "Change the event" if self._id else "New event"
        space = ui.sheet(
            title, 940 if wide else 520, 8 * (ROW + 6) + theme.TOUCH + 96 * (not wide), self.close
        )
        foot = Space(space.bottom(theme.TOUCH))
        if wide:
            left, right = space.rest.columns(1, 1, gap=20)
            self._draw_details(ui, Space(left))
            self._draw_format(ui, Space(right))
        else:
            ui.tabs(space.top(ROW), TABS, self._shows_format, partial(setattr, self, "_shows_format"))
            self.draw_note(ui, space.bottom(NOTE))
            (self._draw_format if self._shows_format else self._draw_details)(ui, space)
        save = foot.right(220) if wide else foot.rest
        ui.button(save, "save", "Save" if self._id else "Create", self._save, Look.PRIMARY)
        if wide:
            self.draw_note(ui, foot.rest.centred(foot.rest.width, NOTE))

    def _draw_details(self, ui: Ui, space: Space) -> None:
        details, change = self._details, self._change
        ui.labelled_field(
            space.top(ROW), "name", "Name", details.name, partial(change, "name"), LONGEST_TITLE
        )
        ui.labelled_field(space.top(ROW), "date", "Date", details.date, partial(change, "date"), 10)
        boards = Dial(details.boards, range(1, MOST_BOARDS + 1), partial(change, "boards"))
        self.dials.draw(ui, space.top(ROW), "boards", "Boards", boards)
        ui.chooser(
            space.top(ROW), "surface", "Played", words.SURFACES, details.surface, partial(change, "surface")
        )
        ui.chooser(
            space.top(ROW), "season", "Season", self._seasons, details.season, partial(change, "season")
        )
        ui.chooser(
            space.top(ROW), "ties", "Ties", words.TIES, details.format.ties, partial(self._reform, "ties")
        )
        ui.switch(space.top(ROW), "rated", "Rated", details.rated, partial(change, "rated"))

    def _draw_format(self, ui: Ui, space: Space) -> None:
        form = self._details.format
        if not self._drawn:
            usual = {replace(each, ties=form.ties): label for label, each in words.FORMATS.items()}
            formats = usual | {form: usual.get(form, "A format of your own")}
            ui.chooser(space.top(ROW), "format", "", formats, form, partial(self._change, "format"))
            ui.chooser(space.top(ROW), "rules", "Rules", KINDS, form.rules, partial(self._reform, "rules"))
        for number, stage in enumerate(form.stages):
            self._draw_stage(ui, space.top(ROW), number, stage)
        if len(form.stages) < MOST_STAGES and not form.rotating and self._has_room:
            ui.button(space.top(ROW), "add", "Add a stage", self._add_stage, icon="plus")

    @property
    def _has_room(self) -> bool:
        stages = self._details.format.stages
        return self._drawn < len(stages) or not isinstance(stages[-1], Playoff)

    def _draw_stage(self, ui: Ui, rect: Rect, number: int, stage: Stage) -> None:
        row, is_free = Space(rect), number >= self._drawn
        if is_free and len(self._details.format.stages) > 1:
            ui.button(row.right(48), ("remove", number), "Remove", partial(self._restage, number), icon="bin")
        edit = (
            self.shell.link(club_routes.StageForm(stage, partial(self._restage, number))) if is_free else None
        )
        ink = ui.pressable(row.rest, ("stage", number), words.stage_name(stage), edit)
        face = Space(row.rest.inset(14, 0), gap=8)
        ui.text(face.left(14), str(number + 1), theme.LABEL, theme.BRASS, Align.CENTRE)
        ui.icon(face.right(16).centre, "pencil" if is_free else "lock", theme.FAINT, 16)
        ui.name(face.rest, words.stage_details(stage), theme.BODY, ink)

    def _change(self, field: str, value: object) -> None:
        self._details, self.refusal = replace(self._details, **{field: value}), ""

    def _reform(self, field: str, value: object) -> None:
        self._change("format", replace(self._details.format, **{field: value}))

    def _restage(self, number: int, *stages: Stage) -> None:
        was = self._details.format.stages
        self._reform("stages", (*was[:number], *stages, *was[number + 1 :]))
        if self._details.format.rotating:
            self._reform("rules", "doubles")

    def _add_stage(self) -> None:
        """Playoffs stay last."""
        *earlier, last = self._details.format.stages
        added = (Pools(2, graded=bool(earlier)), last) if isinstance(last, Playoff) else (last, Playoff())
        self._restage(len(earlier), *added)

    def _save(self) -> None:
        edit = Edit(**asdict(replace(self._details, name=tidy(self._details.name))))
        if not self._id:
            if receipt := self.order(NewEvent(edit)):
                self.instead(club_routes.Event(receipt.id))
        elif self.order(Alter(self._id, (edit,), preview=bool(self._drawn))):
            if self._drawn:
                self.shell.open(
                    club_routes.Changes(self._id, "Change the event", "Save", (edit,), self.close)
                )
            else:
                self.close()
        if self.refusal and not edit.name:
            self._shows_format, self.shell.ui.controls.focus = False, "name"


class StageFormScreen(Desk):
    def __init__(self, shell: Shell, route: club_routes.StageForm) -> None:
        super().__init__(shell)
        self._stage, self._accept = route.stage, route.accept

    def read(self) -> None:
        """A stage is only part of a form, so none of it is in the records."""

    def lay_out(self, ui: Ui) -> None:
        stage, space = self._stage, ui.sheet("Stage", 480, 6 * (ROW + 6) + theme.TOUCH + 6, self.close)
        ui.chooser(
            space.top(ROW), "kind", "Kind", KINDS_OF_STAGE, type(stage), lambda kind: self._become(kind())
        )

        def dial(field: str, label: str, least: int, most: int, zero: str = "0") -> None:
            number = Dial(getattr(stage, field), range(least, most + 1), partial(self._change, field))
            self.dials.draw(ui, space.top(ROW), field, label, number, zero)

        def switch(field: str, label: str) -> None:
            ui.switch(space.top(ROW), field, label, getattr(stage, field), partial(self._change, field))

        match stage:
            case Pools():
                dial("count", "Pools", 1, MOST_ENTRANTS // SMALLEST_POOL)
                dial("rounds", "Rounds in a game", 1, LONGEST_GAME)
                switch("graded", "Graded: the best play together")
            case Rotation():
                dial("games", "Games each", 0, MOST_ENTRANTS - 1, "One with each partner")
                dial("rounds", "Rounds in a game", 1, LONGEST_GAME)
            case Playoff():
                dial("size", "Places", 2, MOST_ENTRANTS)
                dial("race_to", "Race to", 2, LONGEST_RACE)
                ui.chooser(space.top(ROW), "best_of", "Each tie", SERIES, stage.best_of, self._play_best_of)
                dial("flights", "Flights", 1, MOST_ENTRANTS // 2)
                switch("third_place", "A game for third place")
        ui.button(space.bottom(theme.TOUCH), "done", "Done", self.close, Look.PRIMARY)

    def _play_best_of(self, games: int) -> None:
        """The games of a series are usually shorter."""
        if isinstance(stage := self._stage, Playoff):
            race_to = stage.race_to if (games > 1) == (stage.best_of > 1) else 5 if games > 1 else 9
            self._become(replace(stage, best_of=games, race_to=race_to))

    def _change(self, field: str, value: object) -> None:
        self._become(replace(self._stage, **{field: value}))

    def _become(self, stage: Stage) -> None:
        self._stage = stage
        self._accept(stage)
