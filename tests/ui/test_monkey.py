import os

import pytest

from game.storage.gamefile import write_game
from tests.monkey import run_monkey

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", "1000"))


@pytest.mark.slow
def test_random_input_never_crashes_sticks_or_makes_an_illegal_game(game, finished_game, home):
    for shots in range(10):  # something to watch, and games that are about to end
        write_game(
            home / "games" / f"{shots}.crokinole", finished_game.until(len(finished_game.turns) - shots % 3)
        )
    visits = run_monkey(game, int(os.environ.get("MONKEY_SEED", "0")), ACTIONS, finished_game)
    print(dict(visits))
    assert len(visits) >= 10
