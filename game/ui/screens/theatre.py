"""The replay theatre."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.model.display import View
from game.play.take import Take
from game.play.theatre import Theatre
from game.rules.match import standing
from game.ui import routes
from game.ui.actions import Action, Context
from game.ui.camera_control import VIEW_NAMES, CameraControl
from game.ui.events import Input
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.scoreboard import draw_scoreboard, scoreboard_height
from game.ui.screen import Screen
from game.ui.seat_names import draw_seat_names, has_seat_names
from game.ui.shell import Shell
from game.ui.table.layout import LEFT_WIDTH, is_wide, panel_width
from game.ui.table.panels import Status, draw_status, sideways, status_height
from game.ui.transport import TRANSPORT_HEIGHT, draw_transport, speed_label
from game.view.marks import Mark
from game.view.replay import point_camera, replay_marks
from game.wording import commentary

BANNER, TILE, TILES = 40.0, 48.0, 9
KEEP = (196.0, theme.TOUCH)


class TheatreScreen(Screen):
    context = Context.REPLAY
    navigable = False

    def __init__(self, shell: Shell, route: routes.Theatre) -> None:
        super().__init__(shell)
        game = route.game
        self.theatre = Theatre(game, route.shot, route.playlist)
        if route.highlights:
            self.theatre.toggle_highlights()
        self.theatre.directed = route.once or route.view is None
        self.camera = CameraControl(self.stage.rig, route.view or View.EYE)
        self.theatre.speed, self.trails, self._received = route.speed, route.trails, route.received
        # No coach by the back door.
        self._contest_in_play = (route.sealed or not game.setup.casual) and not standing(game).over
        self.reviewable = route.restar is not None and standing(game).over
        self._restar, self._seat, self._once = route.restar, route.seat, route.once
        self._staged: object = None

    def shown(self) -> None:
        setup = self.theatre.game.setup
        self.stage.set_table(setup.rules, setup.board, setup.colours, setup.look)
        self.camera.resume()
        self._staged = None

    @property
    def labels_the_board(self) -> bool:
        return has_seat_names(self.theatre.game.setup)

    def handle(self, event: Input) -> bool:
        self.camera.handle(event, any_button=True)
        return False

    def update(self, dt: float) -> bool:
        theatre = self.theatre
        shot, heard, was_playing = theatre.shot, theatre.time, theatre.playing
        theatre.update(dt)
        ran_on = theatre.shot == shot + 1  # so the board is cleared as it was in the game
        if theatre.shot == shot and theatre.time > heard and not theatre.reverse:
            self.stage.sound.follow(theatre.turn.record, heard, theatre.time, theatre.rate)
        else:
            self.stage.sound.hush()
        self._point_camera()
        if self._once and was_playing and not theatre.playing:
            self.close()
            return True
        staged, self._staged = self._staged, (theatre.shot, theatre.time, theatre.playing, self.trails)
        if staged != self._staged:
            if ran_on:
                start = theatre.turn.record.pose_at(theatre.turn.record.shooter, 0.0)
                self.stage.show(theatre.turn.before, start, carry=True)
            self.stage.show_shot(theatre.turn.before, theatre.turn.record, theatre.time)
            self.stage.marks.draw("theatre", tuple(self.marks()))
        return staged != self._staged

    def draw(self, ui: Ui) -> None:
        theatre, setup = self.theatre, self.theatre.game.setup
        wide, width, status = is_wide(ui.bounds), panel_width(ui.bounds), self.status()
        space = Space(ui.bounds.inset(theme.MARGIN))
        side = Space((space.right if ui.keymap.left_handed else space.left)(LEFT_WIDTH)) if wide else space
        self._draw_banner(ui, side.top(BANNER))
        scores = side.top(scoreboard_height(setup, width))
        ui.section(
            draw_scoreboard, scores, setup, theatre.position, theatre.score.points, theatre.round_number
        )
        tiles = side.bottom(3 * TILE + 12).grid(TILES, 3) if wide else side.bottom(TILE).grid(TILES, TILES)
        draw_status(ui, side.top(min(side.rest.height, status_height(ui, status, width))), status)
        foot = space.bottom(TRANSPORT_HEIGHT)
        draw_transport(ui, foot.centred(min(foot.width, 820), foot.height), theatre)
        self.shell.frame_board(space.rest)
        draw_seat_names(ui, self.stage.rig, space.rest, setup, theatre.turn.before.shooter.player)
        if self._received and not self._received.path:
            corner = Space(space.rest).top(KEEP[1])._replace(x=space.rest.right - KEEP[0], width=KEEP[0])
            ui.button(corner, Action.KEEP, "Add to Replays", self._received.keep, Look.FLOATING, icon="plus")
        self.camera.bind(ui)
        ui.controls.bind(Action.REPLAY, self.close)
        self.draw_tiles(ui, tiles)

    def _draw_banner(self, ui: Ui, rect: Rect) -> None:
        theatre = self.theatre
        ui.box(rect, theme.BRASS, theme.CORNER + 2)
        face = Space(rect.inset(14, 0), gap=8)
        ui.icon(face.left(20).centre, "replay", theme.INK)
        title = "Highlights" if theatre.shows_highlights else "Replay"
        ui.text(face.rest, title, theme.LABEL._replace(spacing=0.1), theme.INK)
        state = speed_label(theatre.speed) + " back" * theatre.reverse if theatre.playing else "Paused"
        ui.text(face.rest, state, theme.LABEL, theme.INK, Align.RIGHT)

    def draw_tiles(self, ui: Ui, cells: list[Rect]) -> None:
        theatre = self.theatre
        cell, starred = partial(next, iter(cells)), theatre.shot in theatre.game.starred

        def lit(on: bool) -> Look:
            return Look.FLOATING_ON if on else Look.FLOATING

        toggle_trails = partial(setattr, self, "trails", not self.trails)
        star, star_icon = self._star if self._restar else None, "starred" if starred else "star"
        play_here = None if self._contest_in_play else self._play_from_here
        ui.tile(cell(), Action.CAMERA, VIEW_NAMES[self.camera.view], "camera", self.camera.cycle)
        ui.tile(cell(), Action.DIRECTOR, "Director", "bulb", self._toggle_director, lit(theatre.directed))
        ui.tile(cell(), Action.TRAILS, "Trails", "trail", toggle_trails, lit(self.trails))
        best = lit(theatre.shows_highlights)
        ui.tile(cell(), Action.HIGHLIGHTS, "Highlights", "highlights", theatre.toggle_highlights, best)
        ui.tile(cell(), Action.STAR, "Star", star_icon, star, lit(starred))
        ui.tile(cell(), Action.EXPORT, "Export", "export", self.export)
        ui.tile(cell(), Action.PLAY_HERE, "Play here", "board", play_here)
        ui.tile(cell(), Action.REVIEW, "Review", "target", self._review if self.reviewable else None)
        ui.tile(cell(), Action.BACK, "Leave", "cross", self.close)

    def status(self) -> Status:
        theatre, setup = self.theatre, self.theatre.game.setup
        turn, flick = theatre.turn, theatre.turn.flick
        name, reason = commentary.outcome(setup.rules, setup.colours, turn)
        player = setup.players[turn.before.shooter.player]
        who = f"{player.name}, shot {theatre.shot + 1} of {len(theatre.game.turns)}"
        note = f"{flick.speed:.0f} mm/s, aimed {sideways(flick.aim)}" if self.trails else reason.capitalize()
        return Status(name, who, note, theme.ALARM if reason else theme.IVORY)

    def marks(self) -> Iterator[Mark]:
        theatre = self.theatre
        return replay_marks(theatre.turn, theatre.game.setup.colours, theatre.time, self.trails)

    def _point_camera(self) -> None:
        theatre, camera = self.theatre, self.camera
        if camera.touched:
            theatre.directed = camera.touched = False
        if theatre.directed:
            camera.view = theatre.directors_view
        point_camera(self.stage.rig, camera.view, theatre.turn, None if theatre.directed else self._seat)

    def _toggle_director(self) -> None:
        self.theatre.directed = not self.theatre.directed

    def _play_from_here(self) -> None:
        self.shell.open(routes.PlayFromHere(self.theatre.game, self.theatre.shot))

    def _review(self) -> None:
        self.shell.open(routes.Review(self.theatre.game))

    def _star(self) -> None:
        theatre = self.theatre
        starred = tuple(sorted(set(theatre.game.starred) ^ {theatre.shot}))
        theatre.game = replace(theatre.game, starred=starred)
        if self._restar:
            self._restar(starred)

    def export(self) -> None:
        theatre, take = self.theatre, Take(speed=self.theatre.speed, trails=self.trails)
        if not theatre.directed:
            take = replace(take, view=self.camera.view, seat=self._seat, orbit=self.stage.rig.free)
        self.shell.open(routes.Export(theatre.game, theatre.shot, take, theatre.shows_highlights))
