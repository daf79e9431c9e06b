import os
import random

import pytest

from game.model.game import Colour, Control
from game.model.ruleset import rule_set
from game.play.practice.drills import DRILLS
from game.play.practice.lesson_steps import FIRST_LESSON, FLICK_LESSON
from game.play.practice.puzzles import all_puzzles
from game.storage.consistency import check_game
from game.ui import routes
from tests.monkey import act, check_not_stuck
from tests.tables import position

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", "150"))


def free_practice(rng):
    rules = rule_set(rng.choice(["classic", "doubles", "cutthroat"]))
    start = position(rules, (1, 40, -150), (0, -50, 20), player=rng.randrange(rules.players))
    return routes.FreePractice(rules, rules.board(), tuple(Colour), start)


TABLES = {
    "free": free_practice,
    "lesson": lambda rng: routes.Lesson(rng.choice((FIRST_LESSON, FLICK_LESSON))),
    "drill": lambda rng: routes.Drill(rng.choice(DRILLS), seed=rng.randrange(100)),
    "puzzle": lambda rng: routes.Puzzle(rng.choice(all_puzzles())),
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", TABLES)
def test_random_input_never_crashes_or_sticks_a_practice_table(game, kind):
    rng, table = random.Random(int(os.environ.get("MONKEY_SEED", "0"))), None
    for _ in range(ACTIONS):
        if table not in game.shell.screens:
            game.profile.choose_control(rng.choice(list(Control)))
            game.shell.go_home(TABLES[kind](rng))
            table = game.screen
        act(game, rng)
        game.send(dt=rng.choice((0.01, 0.25, 0.25)))
        if table.attempts.turn:
            check_game(table.attempts.recording(table.colours))
    check_not_stuck(game)
