from types import SimpleNamespace
from unittest.mock import patch

from game.net.invite import Invite, read_invite
from game.net.posters import Found, Poster
from game.ui.online.lobby import LobbyScreen
from tests.online.party import Party
from tests.tables import new_game

NEARBY = tuple(
    Found(
        f"{number}",
        Poster(1, f"Host {number}", "Classic, normal wax, casual", number % 3),
        ("http://127.0.0.1:1/",),
    )
    for number in range(9)
)


def shared_walk(game):
    """Visits every screen of a shared table by pointer, at its most crowded, and yields its name."""
    with Party(game) as party:
        yield from _ways_in(game, party)
        yield from _hosted_game(game, party)


def _ways_in(game, party):
    game.send()
    with patch("game.ui.online.friends.Nearby", lambda: SimpleNamespace(tables=NEARBY, close=list)):
        game.click("friends")
    game.type("rubbish")
    game.click("join")
    yield "friends"
    game.click("name")
    yield "your name"
    game.click("Close", "host")
    game.until(lambda: "essential" in game.controls or game.click(("rules", "right")))
    yield "host a game"
    game.shell.go_home()


def _hosted_game(game, party):
    record = new_game("cutthroat", people=range(4), shot_clock=120)
    invite = party.host_here(record)
    friends = [party.friend(name, invite) for name in ("Barnaby", "Cy")]
    party.friend("Spectating Sam", invite, watch=True).say("A line that is long enough to be wrapped " * 2)
    party.until(lambda: party.company.chat)
    yield "lobby"
    game.click("code")
    yield "invite"
    game.click("Close", ("seat", 3))
    yield "fill the seat"
    game.click("Close")
    knock = Invite(read_invite(invite).address, party.company.table.invites.knock).url
    friends.append(party.friend("Di", knock, arrives=False))
    party.until_told("Di asks to play")
    yield "knock"
    game.click("Let in")
    party.until(lambda: friends[-1].table)
    party.begin(*friends)
    yield "shared table"
    party.shoot()
    game.click("Undo")
    party.until_told("Withdraw")
    yield "asking"
    game.click("Withdraw")
    friends[1].close()
    party.until_told("Waiting for Cy")
    party.until(lambda: not party.company.visit.pending)
    party.dismiss_notices()
    yield "waiting"
    for name in ("Chat", "Players"):
        game.click(name)
        yield name
        game.click("Close")
    game.click("Menu")
    yield "shared menu"
    game.click("Title screen")
    yield "leaving"
    game.click("Cancel", "Resign", "yes")
    party.until_told("You resigned")
    game.wait(3)
    yield "shared result"
    game.shell.go_home()
    host = party.host_elsewhere(here=(0, 1))
    party.join(host.invites()[0])
    party.until_told("Cannot join")
    yield "full"
    game.click("Watch")
    party.until_on(LobbyScreen)
    party.begin(host)
    yield "watching"
