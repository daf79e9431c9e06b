"""Events to look at, and a walk through the organiser's screens."""

from game.club.cards import Card
from game.club.changes import Advance, Edit, Enter, SetScore
from game.club.event import Format, Playoff, Pools, Round, Score, entrant
from game.club.season import Season
from game.ui import club_routes
from tests.desktop import eventually

NAMES = ["Ann", "Bea", "Cyril", "Dot", "Émile", "Fern", "Gus", "Hana", "Ivo", "Jo", "Wilhelmina Featherstone"]
WON, LOST = Round((2, 0), (3, 1)), Round((0, 2), (0, 2))


def entered(club, names=NAMES, drawn=True, name="Tuesday night", **details):
    entries = [Enter(entrant(club.player_named(each))) for each in names]
    return club.new_event(Edit(name, **details), *entries, *[Advance()] * drawn)


def by_seed(club, event_id, games=None):
    """The better seed wins each game that is still to be played, or that many of them."""
    event = club.event(event_id)
    seeds, steps = [each.id for each in event.entrants], []
    for game in event.to_play[:games]:
        score = Score((10, 2) if event.rules_of(game).goal else (6, 2), (7, 4))
        steps.append(
            SetScore(game.id, score if seeds.index(game.a[0]) < seeds.index(game.b[0]) else score.flipped)
        )
    return club.apply(event_id, *steps)


def soon(game, condition):
    """For what another thread does."""
    eventually(lambda: game.send(dt=0.02) is None or condition())
    game.send()


def club_walk(game):
    """Yields the name of each screen."""
    club = game.shell.registrar.club
    game.shell.go_home(club_routes.Club())
    game.send()
    yield "no events"
    season = club.save_season(Season("", "Winter league"))
    event = entered(club, drawn=False, season=season.id, format=Format((Pools(2), Playoff(third_place=True))))
    game.send()
    game.click("New event")
    game.key("backspace")
    game.click("save")
    yield "event form"
    game.click(*{("tab", True)} & set(game.controls), ("format", "right"), ("format", "right"), "add")
    yield "format"
    game.click(("stage", 2))
    yield "stage form"
    game.click("Done", "Close", ("event", 0))
    yield "entrants"
    game.click("add", "Computers")
    yield "entering"
    game.click("Done", "next")
    yield "the draw's preview"
    game.click("yes")
    first = by_seed(club, event.id, 6).to_play[0]
    for phone, rounds in ("one", (WON, WON, LOST, WON)), ("two", (WON, LOST)):
        club.hand_in(event.id, Card(first.id, phone, rounds))
    game.send()
    yield "games"
    game.click("next")
    yield "cards"
    game.click("Phone 1", "Entrants", ("presence", event.entrants[0].id))
    yield "withdrawing"
    game.click("no")
    yield "entrants, drawn"
    game.click("Standings")
    yield "standings"
    for name in "timer", "more":
        game.click(name)
        yield name
        game.click("Close")
    game.click("phones")
    yield "closed to phones"
    game.click("open")
    soon(game, lambda: "copy" in game.controls)
    yield "phones"
    game.open(club_routes.EventTable(event.id, club.event(event.id).to_play[0].id))
    soon(game, lambda: "sit" in game.controls)
    yield "table"
    game.click("Close", "Close")
    game.shell.evening.close()
    club.apply(event.id, *(SetScore(each.id, Score((4, 4))) for each in club.event(event.id).fixtures))
    game.send()
    game.click("next")
    yield "shoot-out"
    game.click("seeding", "yes")
    yield "playoffs"
    while not by_seed(club, event.id).finished:
        pass
    game.send()
    game.click("Standings")
    yield "places"
    game.click(("table", "left"))
    yield "bracket"
    game.click("Close")
    yield "events"
    for tab in "Ratings", "Players", "Seasons":
        game.click(tab)
        yield tab
    game.click(("season", 0))
    yield "season"
    game.click("edit")
    yield "season form"
    game.shell.go_home()
