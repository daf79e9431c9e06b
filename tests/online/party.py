"""The driven window at a shared table, with friends who have no window, over real sockets on loopback."""

from contextlib import ExitStack
from unittest.mock import patch

from game.model.flick import Flick, nearest_free_spot
from game.model.game import Control
from game.net import visit
from game.net.invite import read_invite
from game.play.flow import Phase
from game.rules.match import current_position
from game.ui import visiting
from game.ui.online.doorstep import DoorstepScreen
from game.ui.online.lobby import LobbyScreen
from game.ui.online.table import SharedTableScreen
from tests.desktop import eventually
from tests.tables import new_game, prompt_worker


class Party(ExitStack):
    def __init__(self, game):
        super().__init__()
        self.game = game
        self.enter_context(patch("game.net.hosting.Worker", prompt_worker))
        self.callback(lambda: self.shell.outings.wait())
        self.callback(lambda: self.shell.screens and self.shell.go_home())

    @property
    def shell(self):
        return self.game.shell

    @property
    def company(self):
        return next(each for each in self.shell.screens if isinstance(each, DoorstepScreen)).company

    def until(self, condition):
        """For the network. No time passes in the window."""
        result = eventually(lambda: (self.game.send(), condition())[1], "the table")
        self.game.send()
        return result

    def until_told(self, words):
        try:
            self.until(lambda: words in self.game.text)
        except AssertionError:
            raise AssertionError(f"no {words!r} in: {self.game.text}") from None

    def until_on(self, screen):
        self.until(lambda: isinstance(self.game.screen, screen))
        return self.game.screen

    def until_shown(self, entries):
        """Until the window has played back that much of the log."""
        match = self.game.screen.match
        self.until(lambda: match.sitting.keeper.kept >= entries)
        self.game.until(lambda: match.playhead >= entries and match.phase not in (Phase.SHOT, Phase.RULING))

    def home_of(self, name):
        return self.game.profile.home.parent / name

    def kept(self, friend):
        self.callback(friend.wait)
        self.callback(friend.close)
        return friend

    def host_here(self, record=None, here=(0,)):
        """Returns the invite."""
        visiting.host(self.shell, record or new_game(people=(0, 1)), here)
        self.until_on(LobbyScreen)
        return self.company.visit.invites()[0]

    def host_elsewhere(self, record=None, here=(0,)):
        setup = (record or new_game(people=(0, 1))).setup
        host = self.kept(visit.host(self.home_of("host"), setup, here, print))
        eventually(host.invites)
        return host

    def friend(self, name, invite, watch=False, arrives=True):
        who = visit.Who(name, control=Control.SLINGSHOT)
        friend = self.kept(visit.join(self.home_of(name), read_invite(invite), who, print, watch))
        if arrives:
            self.until(lambda: friend.table)
        return friend

    def join(self, invite, button="join"):
        """As a player would, from the title."""
        self.game.profile.settings.set(name="Ann")
        self.shell.go_home()
        self.game.send()
        self.game.click("friends")
        self.game.type(invite)
        self.game.click(button)

    def begin(self, *friends):
        self.until_on(LobbyScreen)
        for friend in friends:
            friend.ready()
        self.game.click(*{"ready"} & set(self.game.controls))
        table = self.until_on(SharedTableScreen)
        self.until(lambda: all(friend.game for friend in friends))
        self.game.wait()
        return table.match

    def flick(self, friend):
        """A soft shot of theirs, whenever it is their turn. Returns the length of the log after it."""
        self.until(
            lambda: friend.table.shooter in friend.table.you and friend.table.entries == len(friend.game.log)
        )
        number, record = friend.game.so_far
        spot = nearest_free_spot(current_position(record), 22.5, record.setup.rules.reach)
        friend.game.flick(friend.table.shooter, number, Flick(spot.place, spot.back, speed=700))
        self.until(lambda: len(friend.game.log) > number)
        return number + 1

    def shoot(self):
        """The window's own shot, played back."""
        self.game.until_aiming()
        number = self.game.screen.match.playhead
        self.game.press_on()
        self.until_shown(number + 1)

    def dismiss_notices(self):
        while "notice" in self.game.controls:
            self.game.click("notice")
            self.game.send()
