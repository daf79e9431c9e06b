"""The way in to practice."""

from datetime import date

from game.model.game import Control
from game.model.ruleset import rule_set
from game.play.practice.drills import DRILLS, Record
from game.play.practice.puzzles import all_puzzles
from game.play.practice.sandbox import empty_board
from game.play.setups import chosen_colours
from game.ui import routes
from game.ui.kit.widgets import Look, Ui
from game.ui.practice.panels import draw_entry
from game.ui.routes import Item
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.wording import commentary, daily

ENTRIES, ENTRY = 6, 70.0


def welcome(shell: Shell) -> None:
    """Offers the lesson, once ever."""
    if not shell.profile.practice.value.lesson_offered:
        shell.profile.practice.set(lesson_offered=True)
        text = (
            "Learn to shoot and score in two minutes, by playing. "
            "You can also find the lesson under Practice."
        )
        lesson = shell.link(routes.Lesson())
        shell.open(routes.Invitation("New to crokinole?", text, "Skip", "Take the lesson", lesson))


class PracticeScreen(Screen):
    def draw(self, ui: Ui) -> None:
        shell, progress, puzzles = self.shell, self.shell.profile.practice.value, all_puzzles()
        runs = sum(len(Record(progress.shots(drill.key, each)).runs) for drill in DRILLS for each in Control)
        solved = sum(puzzle.key in progress.puzzles for puzzle in puzzles)
        space = ui.sheet("Practice", 520, ENTRIES * (ENTRY + 6) - 6, self.close)
        height = (space.rest.height + 6) / ENTRIES - 6
        draw_entry(
            ui,
            space.top(height),
            Item("lesson", "Lesson", shell.link(routes.Lesson())),
            "How to shoot and score, in two minutes.",
            "Finished" if progress.lesson_finished else "",
            Look.PLAIN if progress.lesson_finished else Look.PRIMARY,
        )
        draw_entry(
            ui,
            space.top(height),
            Item("flick", "The flick", shell.link(routes.YourFlick())),
            "Make the shot with your own hand.",
            "In use" if shell.profile.control is Control.FLICK else "",
        )
        draw_entry(
            ui,
            space.top(height),
            Item("free_practice", "Free practice", self._practise),
            "Set out any position, and ask the coach.",
            "",
            Look.PRIMARY if progress.lesson_finished else Look.PLAIN,
        )
        draw_entry(
            ui,
            space.top(height),
            Item("drills", "Drills", shell.link(routes.Drills())),
            "Five shots that win games, ten at a time.",
            commentary.counted(runs, "run") if runs else "",
        )
        draw_entry(
            ui,
            space.top(height),
            Item("puzzles", "Puzzles", shell.link(routes.Puzzles())),
            "One shot each, from easy to hard.",
            f"{solved} of {len(puzzles)} solved",
        )
        today = date.today()
        draw_entry(
            ui,
            space.top(height),
            Item("daily", "Daily puzzle", shell.link(routes.Daily())),
            "A new one each day, the same for everybody.",
            daily.standing(progress.on(today).solved, progress.streak(today)),
        )

    def _practise(self) -> None:
        rules, own = rule_set(), self.shell.settings.new_game
        self.shell.open(
            routes.FreePractice(rules, rules.board(rail=own.rail), chosen_colours(own), empty_board(rules))
        )
