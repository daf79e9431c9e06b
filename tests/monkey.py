"""Random keys, clicks, drags and resizes, over every screen."""

import random
from collections import Counter

from game.play.stroke.modelled import Push, reports
from game.storage.consistency import check_game, check_setup
from game.ui.events import (
    FocusLost,
    Hold,
    Key,
    KeyUp,
    Lean,
    Move,
    Plugged,
    Press,
    Release,
    Thrust,
    Tilt,
    Typed,
    Wheel,
)
from game.ui.keymap import PAD_CAPS
from game.ui.screens.export import ExportScreen
from tests.driver import SHAPES
from tests.stroke.pushing import glide, take_hold

KEYS = [
    *"abcdefghijklmnopqrstuvwxyz123[],.-=",
    *("f1", "home", "end", "page_up", "page_down", "delete", "backspace", "tab", "escape", "shift"),
    *PAD_CAPS,
    *4 * ("space", "enter", "arrow_left", "arrow_right", "arrow_up", "arrow_down"),
]
SIZES = (*SHAPES, (320, 320), (800, 600), (1000, 1000), (2000, 330))


def run_monkey(game, seed, actions, finished_game):
    """Returns how many actions each kind of screen got."""
    rng, visits = random.Random(seed), Counter()
    for number in range(1, actions + 1):
        if not game.shell.screens:
            game.relaunch()
        visits[type(game.screen).__name__] += 1
        if isinstance(game.screen, ExportScreen) and game.screen._job:
            game.click("Cancel")  # or it would have hundreds running at once
        game.check_keys()
        act(game, rng)
        game.send(dt=rng.choice((0.01, 0.1, 0.25, 0.25)))
        if number % 250 == 0 and game.shell.screens:
            check_not_stuck(game)
            if record := game.profile.autosave.game:
                check_setup(record.setup)
                check_game(record)
            if rng.random() < 0.25:  # it would hardly ever finish a game by itself
                game.start(finished_game)
                game.click("Result", *rng.choice(([], ["Review"])))
    return visits


def act(game, rng):
    def anywhere():
        return rng.uniform(0, game.size[0] - 1), rng.uniform(0, game.size[1] - 1)

    aim = getattr(getattr(game.screen, "flow", None), "aim", None)
    match rng.choices(("key", "control", "drag", "pull", "stray", "resize"), (40, 36, 8, 8, 7.5, 0.5))[0]:
        case "key":
            game.send(Key(key := rng.choice(KEYS), rng.random() < 0.2, rng.random() < 0.1), Typed(key[0]))
            game.send(KeyUp(rng.choice((key, key, "shift"))))
        case "control" if game.controls:
            game.drag(game.pixel_of(rng.choice(list(game.ui.controls.all)), rng.random()))
        case "pull" if aim and game.screen.flicking:
            push = Push(rng.uniform(10, 400), rng.uniform(0.05, 0.6), rng.uniform(-60, 60))
            glide(game, reports(push, 125, origin=take_hold(game, key=rng.random() < 0.5)))
        case "pull" if aim:
            x, y = game.pixel_at(*aim.start)
            game.drag((x, y), (x + rng.uniform(-60, 60), y + rng.uniform(0, 150)), release=rng.random() < 0.9)
        case "drag" | "pull":
            game.drag(*(anywhere() for _ in range(rng.randint(1, 3))))
        case "resize":
            game.resize(rng.choice(SIZES))
        case _:
            strays = [FocusLost(), Hold(), Move(None), Release(1, None), Release(3, anywhere())]
            tilt = rng.uniform(-1, 1), rng.uniform(-1, 1)
            strays += [Tilt(*tilt, 0.1), Thrust((Lean(game.clock, *tilt),)), Plugged(rng.random() < 0.5)]
            strays += [
                Press(1, anywhere()),
                Press(3, anywhere()),
                Wheel(1),
                Wheel(-1),
                Typed(rng.choice("\x00\x1b\b象é")),
            ]
            game.send(rng.choice(strays))


def check_not_stuck(game):
    """From anywhere, Escape and the pause menu lead home."""
    game.send(FocusLost())
    for _ in range(12):
        if len(game.shell.screens) == 1:
            return
        game.click(
            "Title screen"
        ) if "Title screen" in game.controls and "notice" not in game.controls else game.key("escape")
        game.wait(0.2)
        if "notice" in game.controls:
            game.click("notice")
    raise AssertionError(f"stuck at: {game.text}")
