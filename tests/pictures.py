"""Remakes the pictures of the README and of practice from the real game: `python -m tests.pictures`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from msgspec.structs import replace

from game.export.film import write_film
from game.model.board import Rail
from game.model.display import Quality, View
from game.model.flick import Flick
from game.model.game import GameRecord, Level
from game.model.look import Finish, Look, Place
from game.model.ruleset import rule_set
from game.play import setups
from game.players.opponent import choose
from game.players.turns import take_turn
from game.rules.match import current_position
from game.storage.profile import Profile
from game.ui import routes
from game.ui.kit.widgets import Ui
from game.view.stage import Stage
from game.view.window import open_window
from tests.desktop import ROOT, virtual_display
from tests.driver import Driver
from tests.tables import played_on
from tests.tour.seasons import arriving_at

IMAGES = ROOT / "docs" / "images"
SIZE = (1600, 900)
COTTAGE = Look(Finish.HEIRLOOM, Place.COTTAGE)


def busiest_moment(game):
    """The game up to the person's turn with the most discs in the inner rings."""
    mine = [shot for shot, turn in enumerate(game.turns) if turn.before.shooter.player == 0]
    return game.until(
        max(mine, key=lambda shot: sum(disc.value - 7 for disc in game.turns[shot].before.in_play))
    )


def take_screenshots(game):
    def save(name):
        game.wait(2)
        game.picture().save(IMAGES / f"{name}.jpg", quality=90, subsampling=0)

    game.resize(SIZE)
    classic = played_on(setups.against(Level.CLUB, rule_set(), seed=3), 62, Level.NOVICE)
    match = game.start(busiest_moment(classic))
    match.aim.flick = choose(match.rules, match.board, match.position, Level.MASTER, 0).intended
    game.key("d a")
    save("table")
    game.key("h")
    save("practice-coach")
    game.key("escape m")
    save("practice-map")
    cutthroat = dressed(setups.against(Level.CLUB, rule_set("cutthroat"), seed=1), COTTAGE, Rail.OCTAGON)
    game.start(busiest_moment(played_on(cutthroat, 40, Level.NOVICE)))
    game.key("v")
    save("cutthroat")
    game.start(hop_and_twenty().until(1))
    game.key("r c c c")
    game.screen.theatre.seek(0.26)
    save("theatre")
    game.shell.go_home(routes.Review(played_on(classic, 999, Level.NOVICE)))
    save("practice-review")
    game.profile.tour.update(lambda _: arriving_at("lakeshore-open", game.shell.touring.you))
    game.shell.go_home(routes.Tour())
    save("tour")


def dressed(game, look, rail):
    return GameRecord(replace(game.setup, look=look, board=game.setup.rules.board(rail=rail)))


def hop_and_twenty():
    game = setups.against(Level.MASTER, rule_set("tournament"))
    for speed in (1450, 900):
        turn = take_turn(game.setup.rules, game.setup.board, current_position(game), Flick(speed=speed))
        game = game.with_turn(turn)
    return game


def film():
    def director(turn, time):
        near = turn.record.pose_at(turn.record.shooter, time).radius < 110
        return View.HOLE, 0.2 if near and time < 0.75 else 2.0

    write_film(IMAGES / "hop-and-twenty.gif", hop_and_twenty(), (0, 1), size=(560, 315), director=director)


if __name__ == "__main__":
    if sys.argv[1:] == ["film"]:
        film()
    else:
        subprocess.run([sys.executable, "-m", "tests.pictures", "film"], check=True)  # one ShowBase a process
        with virtual_display(SIZE, outlive_process=True) as display, tempfile.TemporaryDirectory() as home:
            os.environ["DISPLAY"] = display
            base, profile = open_window((1280, 720)), Profile(Path(home))
            take_screenshots(Driver(base, Stage(base, Quality.HIGH), Ui(base.pixel2d), profile))
            profile.close()
