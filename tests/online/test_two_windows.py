"""Two real windows, on two machines of a network that the test made."""

import json
import os
from contextlib import ExitStack

import pytest
import zxingcpp

from game.storage.gamefile import read_game
from tests.desktop import SIZE, Desktop, eventually, virtual_display
from tests.net.lan import RELAY

pytestmark = pytest.mark.slow
TO_FRIENDS = "key Down Down Down Return"
# Pauses are for people; a test waits on what it sees.
HASTY = "import game.ui.press_run as run, game.play.flow as flow; run.LONGEST_GAP = flow.LATE_SKIP = 0"


class Window(Desktop):
    def __init__(self, display, home, on, listen):
        super().__init__(display)
        self.home, self.on = home, on
        self.env = os.environ | {"DISPLAY": display, "CROKINOLE_HOME": str(home), "CROKINOLE_LISTEN": listen}
        home.mkdir()
        place = {"x": 0, "y": 0, "width": SIZE[0], "height": SIZE[1]}
        (home / "settings.json").write_text(json.dumps({"version": 2, "quality": "low", "window": place}))
        (home / "practice.json").write_text(json.dumps({"version": 2, "lesson_offered": True}))

    def open(self, *arguments):
        self.launch(*arguments, first=HASTY, on=self.on)

    def sees(self, words):
        try:
            eventually(lambda: words in self.notes["words"])
        except AssertionError:
            self.process.kill()
            raise AssertionError(f"no {words!r} in {self.notes}\n{self.process.stdout.read()}") from None

    def gives_name(self, name):
        self.sees("You are asked only once")
        self.do(f"type {name}", "key Return")

    def hosts(self):
        """Returns the invite, as a phone would read it."""
        self.do(TO_FRIENDS, "key Up Return", "key Return")
        self.gives_name("Ann")
        self.sees("Waiting for 1 more player")
        return eventually(lambda: zxingcpp.read_barcodes(self.picture()))[0].text

    def shoots(self):
        self.sees("Your shot")
        self.do("key space")

    @property
    def game(self):
        (path,) = (self.home / "games").glob("*.crokinole")
        return read_game(path)


@pytest.fixture
def window_on(lan, tmp_path):
    with ExitStack() as stack:

        def window_on(address, listen):
            display = stack.enter_context(virtual_display(SIZE))
            window = Window(display, tmp_path / address, lan.machine(home=address), listen)
            stack.callback(window.kill)
            return window

        yield window_on


def test_a_game_outlasts_200_ms_of_delay_a_partition_and_a_kill_of_either_end(window_on, lan, processes):
    ann, bob = window_on("10.1.0.1", "127.0.0.1"), window_on("10.1.0.2", "127.0.0.1")
    processes.start("relay", "10.1.0.1", 8420, "127.0.0.1", 0.1, command=RELAY, on=ann.on).stdout.readline()
    ann.open()
    bob.open("join", ann.hosts().replace("127.0.0.1", "10.1.0.1"))
    bob.gives_name("Bob")
    for window in ann, bob:
        window.sees("Bob to be ready")
        window.do("key Return")
    ann.shoots()
    bob.sees("Your shot")

    lan.cut("10.1.0.2")
    bob.shoots()
    bob.sees("The connection is lost")
    ann.sees("Waiting for Bob to come back")
    lan.mend("10.1.0.2")
    ann.sees("Your shot")

    ann.kill()
    bob.sees("The connection is lost")
    bob.kill()
    for window, note in (ann, "Your table"), (bob, "A friend’s table"):
        window.open()
        window.sees(note)
        window.do("key Return")
    bob.sees("Ann to shoot")
    ann.shoots()
    bob.sees("Your shot")
    bob.do("key t", "type thanks", "key Return")
    ann.sees("Bob:  thanks")
    bob.do("key Escape", "key Down Return", "key Right Return")
    ann.sees("You win")
    bob.sees("You resigned")
    for window in bob, ann:
        window.process.terminate()
        assert "Traceback" not in window.ending()[1]
    assert ann.game == bob.game and [turn.before.shooter.player for turn in ann.game.turns] == [0, 1, 0]


def test_a_nearby_table_appears_by_itself_and_its_host_lets_the_guest_in(window_on):
    ann, bob = window_on("192.168.5.1", ""), window_on("192.168.5.2", "")
    ann.open()
    assert ann.hosts().startswith("http://192.168.5.1:")
    bob.open()
    bob.do(TO_FRIENDS)
    bob.sees("Ann’s table")
    bob.do("key Tab Tab Return")
    bob.gives_name("Bob")
    ann.sees("Bob asks to play")
    ann.do("key y", "key Return")
    bob.sees("Waiting for Bob to be ready")
    bob.do("key Return")
    ann.shoots()
    bob.sees("Your shot")
