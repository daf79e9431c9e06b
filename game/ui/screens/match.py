"""A game at the table."""

from collections.abc import Iterator

from game.analysis.naming import GREAT, name_shot
from game.model.flick import Flick
from game.model.game import Turn
from game.play.banter import Banter
from game.play.flow import Phase
from game.play.match import Match
from game.rules.match import round_results
from game.rules.referee import targets
from game.ui import routes
from game.ui.actions import Action, Context
from game.ui.giving_up import giving_up
from game.ui.kit import theme
from game.ui.kit.geometry import Rect
from game.ui.kit.widgets import Ui
from game.ui.scoreboard import draw_scoreboard, scoreboard_height
from game.ui.seat_names import draw_seat_names, has_seat_names
from game.ui.shell import Shell
from game.ui.table.count import count_marks, draw_sums, draw_values
from game.ui.table.layout import TableLayout
from game.ui.table.panels import Button, MainButton, Status
from game.ui.table.screen import TableScreen
from game.ui.table.speech import draw_saying
from game.view.marks import Mark
from game.wording import commentary

HINTED_SHOTS = 4  # the game's first shots explain the pointer
RESULT_DELAY = 2.5


class MatchScreen(TableScreen):
    context = Context.GAME
    allows_spin = True

    def __init__(self, shell: Shell, route: routes.Match) -> None:
        self.match = Match(route.sitting, shell.profile)
        super().__init__(shell, self.match, self.match.setup.colours)
        self.board_look = self.match.setup.look
        self.banter = Banter(self.match)
        self._result_shown = False
        self._fresh: Turn | None = None  # the shot that has just been shown
        self._counted: object = None
        self._you = route.sitting.you
        if people := self.match.people:
            self.stand_behind(self.match.rules.shooter(people[0]).seat, Flick())

    @property
    def may_be_coached(self) -> bool:
        return self._casual

    @property
    def can_undo(self) -> bool:
        return self.match.can_undo

    @property
    def can_linger(self) -> bool:
        """Over a great shot."""
        return self.shell.settings.replay_great_shots

    def pause_menu(self) -> routes.Pause:
        return routes.Pause(self.match.rules, giving_up(self.shell, self.match))

    def result(self) -> routes.Route:
        return routes.Result(self.match)

    @property
    def labels_the_board(self) -> bool:
        return has_seat_names(self.match.setup) or self.match.count is not None

    def closed(self) -> None:
        self.shell.stand_up()

    def update(self, dt: float) -> bool:
        changed = super().update(dt) | self.banter.update(dt, self.shell.settings.remarks)
        match = self.match
        if match.phase in (Phase.RELEASED, Phase.SHOT, Phase.RULING):
            self._result_shown, self._fresh = False, match.turn if match.phase is not Phase.RELEASED else None
        elif self.shell.top is not self:
            pass  # it runs beneath the chat, which nothing may interrupt
        elif self._fresh and self._fresh is match.turn:
            self._fresh = None
            self._replay_if_great()
        elif (
            match.phase is Phase.GAME_OVER
            and match.time_since_result > RESULT_DELAY
            and not self._result_shown
        ):
            self._show_result()
        was, self._counted = self._counted, match.count and (match.count.counted, match.count.running)
        return changed or was != self._counted

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self.may_be_coached and self.match.aim:
            ui.controls.bind(Action.MAP, self.shell.link(routes.ShotMap(self)))

    def scores_height(self, width: float) -> float:
        return scoreboard_height(self.match.setup, width)

    def draw_scores(self, ui: Ui, rect: Rect) -> None:
        match = self.match
        round_number = len(match.score.rounds) + (not match.position.round_over)
        ui.section(
            draw_scoreboard,
            rect,
            match.setup,
            match.count.so_far if match.count else match.position,
            match.points_shown,
            round_number,
            match.phase is Phase.GAME_OVER,
        )

    def status(self) -> Status:
        match, setup = self.match, self.match.setup
        if match.phase is Phase.GAME_OVER and not match.counting:
            result, conceded = (
                commentary.game_result(setup, match.score.winner, self._you),
                match.game.conceded,
            )
            note = commentary.concession(setup, conceded, self._you) if conceded else self._last_shot()
            return Status(result, commentary.score_line(match.score.points), note)
        if match.count:
            return Status(f"Round {len(match.score.rounds)} is over", note=self._last_shot())
        if match.phase is Phase.RULING and match.turn:
            heading, reason = commentary.outcome(match.rules, setup.colours, match.turn)
            if not match.turn.verdict.foul:
                return Status(heading, note=match.player.name)
            return Status(heading, reason.capitalize(), commentary.forfeit(setup, match.turn), theme.ALARM)
        if match.skipping_ahead and match.player.level:
            return Status("Skipping ahead", note=self._last_shot())
        task = commentary.task(match.rules, setup.colours, match.position)
        if match.rules.sides > 2 and targets(match.rules, match.position):
            task += f" ({setup.side_name(match.rules.target_side(match.position.shooter.player))})"
        hinting = match.aim and (self.control.wants_word or len(match.game.turns) < HINTED_SHOTS)
        note = (
            self.hint
            if hinting
            else self._last_shot()
            if match.flick or match.phase is Phase.THINKING
            else ""
        )
        return Status(commentary.whose_turn(setup, match.position.shooter.player, self._you), task, note)

    def buttons(self) -> list[Button]:
        match = self.match
        buttons = [
            Button(Action.VIEW, "View", "board", self.camera.toggle),
            Button(Action.CAMERA, "Camera", "camera", self.camera.cycle),
            Button(Action.REPLAY, "Replay", "replay", self._replay if match.game.turns else None),
        ]
        if self.may_be_coached:
            buttons.append(Button(Action.COACH, "Coach", "bulb", self._coach if match.aim else None))
        if self._casual:
            buttons.append(Button(Action.UNDO, "Undo", "undo", match.undo if self.can_undo else None))
        if match.alone_in_a_crowd:
            skip_ahead = self._skip_ahead if match.can_skip_ahead and not match.skipping_ahead else None
            buttons.append(Button(Action.MY_TURN, "My turn", "next-round", skip_ahead))
        return [*buttons, Button(Action.MENU, "Menu", "menu", self._pause)]

    def main_button(self) -> MainButton:
        if self.match.counting:
            return super().main_button()
        if self.match.phase is Phase.ROUND_OVER:
            return MainButton("Next round", self.match.next_round)
        if self.match.phase is Phase.GAME_OVER:
            return MainButton("Result", self._show_result)
        return super().main_button()

    def draw_aside(self, ui: Ui, layout: TableLayout) -> None:
        draw_seat_names(
            ui, self.stage.rig, layout.board, self.match.setup, self.match.position.shooter.player
        )
        if saying := self.banter.saying:
            draw_saying(ui, layout, saying)
        super().draw_aside(ui, layout)
        if count := self.match.count:
            setup = self.match.setup
            draw_values(ui, self.stage.rig, layout.board, setup, count)
            draw_sums(ui, layout, setup, count, round_results(self.match.game)[-1], self._you)

    def marks(self) -> Iterator[Mark]:
        yield from super().marks()
        if self.match.count:
            yield from count_marks(self.match.count)

    def _last_shot(self) -> str:
        match = self.match
        if not match.turn or not match.position.discs or match.phase is Phase.RELEASED:
            return ""
        outcome = commentary.outcome(match.rules, match.setup.colours, match.turn)
        return f"{match.setup.players[match.turn.before.shooter.player].name} · {outcome.line}"

    @property
    def _casual(self) -> bool:
        return bool(self.match.people) and self.match.setup.casual

    def _skip_ahead(self) -> None:
        self.match.skip_ahead()
        if self.match.player.level:
            self._fresh = None  # however great, it is not lingered over

    def _coach(self) -> None:
        match = self.match
        rival = match.setup.players[(match.position.shooter.player + 1) % match.rules.players].level
        self.shell.open(routes.Coach(self, rival, match.score.points))

    def _replay(self, once: bool = False) -> None:
        """From the player's own shot, and on through the replies."""
        game, people = self.match.game, self.match.people
        last = len(game.turns) - 1
        lately = range(last, max(-1, last - self.match.rules.players), -1)
        own = next((shot for shot in lately if game.turns[shot].before.shooter.player in people), last)
        self.shell.open(
            routes.Theatre(
                game,
                last if once else own,
                self.match.restar,
                self.camera.view,
                self.seat,
                once=once,
                sealed=self.match.sitting.goes_on,
            )
        )

    def _replay_if_great(self) -> None:
        turn = self.match.turn
        if turn and self.can_linger and name_shot(self.match.rules, turn).merit >= GREAT:
            self._replay(once=True)

    def _pause(self) -> None:
        self.shell.open(self.pause_menu())

    def _show_result(self) -> None:
        if self.match.means_it():
            self._result_shown = True
            self.shell.open(self.result())
