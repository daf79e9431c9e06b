import os

from tests.monkey import run_monkey

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", "1500"))


def test_random_input_never_crashes_sticks_or_makes_an_illegal_game(game):
    visits = run_monkey(game, int(os.environ.get("MONKEY_SEED", "0")), ACTIONS)
    print(dict(visits))
    assert len(visits) >= 10
