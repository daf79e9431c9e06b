"""Makes the pictures in docs/practice.md: `python -m tests.practice.pictures`."""

import os
import tempfile
from pathlib import Path

from game.model.display import Quality
from game.model.game import Colour, Control, Level
from game.model.ruleset import rule_set
from game.play.stroke.modelled import STEADY, Push, reports
from game.players.hands import seeded
from game.storage.profile import Profile
from game.ui import routes
from game.ui.kit.widgets import Ui
from game.view.stage import Stage
from game.view.window import open_window
from tests.desktop import ROOT, virtual_display
from tests.driver import Driver
from tests.stroke.pushing import glide, stroke, take_hold
from tests.tables import new_game, played_on, position

SIZE = (1280, 720)


def take_pictures(game):
    def save(name):
        game.wait()
        game.picture().convert("RGB").save(ROOT / "docs" / "images" / f"practice-{name}.jpg", quality=86)

    rules = rule_set()
    start = position(rules, (1, -60, -30), (1, 120, -110), (0, 20, 150))
    game.open(routes.FreePractice(rules, rules.board(), tuple(Colour), start))
    game.picture()
    game.key("h")
    save("coach")
    game.key("1 m")
    save("map")
    game.shell.go_home(routes.Review(played_on(new_game(level=Level.CLUB), level=Level.CLUB)))
    save("review")
    game.profile.choose_control(Control.FLICK)
    game.shell.go_home(routes.FreePractice(rules, rules.board(), tuple(Colour), position(rules)))
    rng = seeded(1)
    for _ in range(6):
        game.screen.flow.retry()
        game.wait()
        stroke(game, STEADY.push(1.0, rng))
        game.until_aiming()
    glide(game, reports(Push(length=0, draw=30), 125, origin=take_hold(game)))
    save("flick")


if __name__ == "__main__":
    with virtual_display(SIZE, outlive_process=True) as display, tempfile.TemporaryDirectory() as home:
        os.environ |= {"DISPLAY": display, "ALSOFT_DRIVERS": "null"}
        base, profile = open_window(SIZE), Profile(Path(home))
        take_pictures(Driver(base, Stage(base, Quality.HIGH), Ui(base.pixel2d), profile))
        profile.close()
