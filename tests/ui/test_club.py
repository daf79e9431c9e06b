import csv
import json
import os
import random
import urllib.request
from dataclasses import replace

import pytest

from game.club.cards import Card
from game.club.changes import SetScore
from game.club.event import Format, Playoff, Pools, Score, Surface
from game.club.standings import standings
from game.net.invite import read_invite
from game.storage.settings import Size
from game.ui import club_routes
from game.ui.club.event import EventScreen
from game.ui.club.home import ClubScreen
from game.ui.kit.controls import ARROWS
from game.wording.club import FORMATS
from tests.driver import SHAPES
from tests.monkey import act
from tests.ui.club_night import LOST, NAMES, WON, by_seed, club_walk, entered, soon

pytestmark = pytest.mark.slow


@pytest.fixture
def club(game):
    return game.shell.registrar.club


def open_event(game, event):
    game.shell.go_home(club_routes.Club(), club_routes.Event(event.id))
    game.send()


def type_score(game, *numbers):
    for number in numbers:
        game.key(" ".join(str(number)) + " enter")
    game.key("enter")


def open_file(game, path):
    game.click("path")
    game.type(str(path))
    game.key("enter")


def within_reach_of_the_arrows(controls):
    """Where a gamepad can take the focus, from where it is."""
    start, real = controls.focus, controls.all
    controls.all = {
        name: replace(each, adjust=each.adjust and (lambda way: None)) for name, each in real.items()
    }
    reached = [start]
    for name in reached:
        for arrow in ARROWS:
            controls.focus = name
            controls.navigate(arrow)
            reached += [controls.focus] * (controls.focus not in reached)
    controls.focus, controls.all = start, real
    return set(reached)


@pytest.mark.parametrize("size", SHAPES[:2])
def test_every_screen_holds_its_layout_and_is_in_reach_of_a_gamepad(game, size):
    game.profile.settings.set(interface_size=Size.LARGE)
    game.resize(size)
    for name in club_walk(game):
        print(name)
        game.check_layout()
        controls = game.ui.controls
        wanted = {control.name for control in controls.all.values() if control.focusable}
        assert within_reach_of_the_arrows(controls) == wanted, name


def test_an_evening_of_eleven_with_one_leaving_one_late_and_a_wrong_score(game, club):
    game.open(club_routes.Club())
    game.key("enter")
    game.type("Tuesday")
    game.click(("format", "right"), "save")
    game.key("enter")
    for name in NAMES[:10]:
        game.type(name)
        game.key("enter")
    game.type(" ann ")
    game.key("enter")
    assert "Ann has already entered." in game.text
    game.click("Done", "next", "yes")
    event_id = game.screen.event_id
    first = club.event(event_id).fixtures[0]

    game.key("enter")
    type_score(game, 6, 3, 5, 4)
    assert club.event(event_id).fixture(first.id).score == Score((5, 3), (5, 4))  # one side gives the other
    game.key("enter")  # the focus has gone on to the next game
    type_score(game, 4, 4, 33, 0)
    assert "cannot have 33 twenties" in game.text and "Board 2" in game.text
    game.key("escape")

    game.click("Entrants", "add")
    game.type(NAMES[10])
    game.key("enter")
    assert "10 games added" in game.text and len(club.event(event_id).entrants) == 10
    game.key("enter")
    leaver = by_seed(club, event_id, 25).entrants[4]
    game.send()
    game.click(("presence", leaver.id))
    struck = game.text
    game.click(("games", "right"))
    assert "Émile withdraws." in game.text != struck and not club.event(event_id).entrant(leaver.id).left
    game.click("yes", "Games")
    by_seed(club, event_id)
    game.send()
    game.click("next", "yes")
    assert "SEMI-FINAL" in game.text

    game.key("page_up " * 20)
    game.click(("game", 0))
    type_score(game, 0, 8, 1, 12)
    assert "5–3 (20s 5–4) becomes 0–8 (20s 1–12)" in game.text
    game.key("enter")
    while not by_seed(club, event_id).finished:
        pass
    game.send()
    event = club.event(event_id)
    assert event.fixture(first.id).score == Score((0, 8), (1, 12)) and "Won by" in game.text
    assert len(standings(event, 0)[0]) == 11


@pytest.mark.parametrize("steps", range(2, len(FORMATS)))
def test_each_usual_format_can_be_made_entered_and_drawn(game, club, steps):
    wanted = list(FORMATS.values())[steps]
    game.open(club_routes.EventForm())
    game.click(*[("format", "right")] * steps, "save", "add")
    for name in NAMES[:8]:
        game.type(name)
        game.click("Add")
    game.click("Done", "next", "yes")
    event = game.screen.event
    assert event.format == wanted and len(event.entrants) == 8 // wanted.team_size and event.fixtures


def test_a_stage_is_added_and_made_the_best_of_three(game, club):
    game.open(club_routes.EventForm())
    game.click("add", ("stage", 1))
    game.key("arrow_down " * 2 + "1 6")
    game.click(("best_of", "right"), "third_place", "Done", "save")
    assert game.screen.event.format.stages == (Pools(), Playoff(16, 5, 3, third_place=True))


def test_a_correction_can_leave_the_playoffs_as_drawn(game, club):
    event = entered(club, NAMES[:3], format=Format((Pools(), Playoff(2))))
    by_seed(club, event.id)
    open_event(game, event)
    game.click("next", "yes")
    bea_and_cyril = next(each for each in event.fixtures if event.entrants[0].id not in each.entrants)
    drawn = club.event(event.id).draws
    game.open(club_routes.Scoring(event.id, bea_and_cyril.id))
    type_score(game, *club.event(event.id).fixture(bea_and_cyril.id).score.flipped.points, 1, 1)
    assert "Cyril now qualifies" in game.text
    game.click("keep_draw")
    assert "qualifies" not in game.text
    game.click("yes")
    assert club.event(event.id).draws == drawn and isinstance(game.screen, EventScreen)


def test_a_shoot_out_is_asked_for_and_decides_the_cut(game, club):
    event = entered(club, NAMES[:3], format=Format((Pools(), Playoff(2))))
    club.apply(event.id, *(SetScore(each.id, Score((4, 4))) for each in event.fixtures))
    open_event(game, event)
    game.click("Enter the shoot-out", "Ann", "Ann", "Cyril", "Bea", "save", "yes", "next", "yes")
    event = club.event(event.id)
    assert event.names(event.to_play[0]) == ("Cyril", "Bea")


def test_a_phone_s_card_arrives_and_a_disagreement_is_settled(game, club):
    event = entered(club, NAMES[:4])
    open_event(game, event)
    game.click("phones", "open")
    soon(game, lambda: "copy" in game.controls)
    board = read_invite(game.shell.evening.host.links(event.id, 1).boards[0].replace("club#", "#"))

    def ask(path, secret, body=None):
        headers = {"Authorization": f"Bearer {secret}", "Content-Type": "application/json"}
        request = urllib.request.Request(
            f"{board.address}club/{path}", body and json.dumps(body).encode(), headers
        )
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return json.loads(answer.read() or "null")

    game.click("Close")
    rounds = [{"points": [0, 2], "twenties": [1, 2]}]
    ask("card", ask("board", board.secret)["card"], {"phone": "p" * 22, "rounds": rounds})
    game.send()
    assert "After 1 round" in game.text
    club.hand_in(event.id, Card(event.fixtures[0].id, "other", (WON, WON, LOST, WON)))
    game.send()
    game.click("Settle the cards", "Phone 2")
    assert (
        club.event(event.id).fixtures[0].score.rounds == (WON, WON, LOST, WON) and "disagree" not in game.text
    )


def test_printing_opens_the_served_page_without_opening_to_the_network(game, club, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", lambda url: opened.append(url) or True)
    open_event(game, event := entered(club))
    game.click("more", "Print the draw")
    soon(game, lambda: opened)
    assert opened[0].endswith(f"{event.id}/print/draw") and not game.shell.evening.is_open


def test_a_host_that_cannot_start_says_why_once(game, club):
    open_event(game, entered(club, NAMES[:3], drawn=False, surface=Surface.SCREEN))
    (game.profile.root / "tables").write_text("in the way")
    game.click("next", "yes")
    soon(game, lambda: "cannot open" in game.shell.notices.text)
    game.click("notice", "start")
    game.wait()
    assert not game.shell.notices.text and game.shell.evening.failure


def test_the_timer_is_set_started_and_paused(game, club):
    open_event(game, event := entered(club))
    game.click("timer")
    game.key("arrow_up 1 2")
    game.click("Start", "Close")
    assert club.timer(event.id).length == 720 and club.timer(event.id).ends
    game.click("Pause")
    assert 600 < club.timer(event.id).paused <= 720


def test_entrants_and_results_come_in_from_csv_and_go_out_to_it(game, club, tmp_path):
    open_event(game, event := entered(club, [], drawn=False))
    (sheet := tmp_path / "who.csv").write_text(
        "\ufeffTuesday\nNAME;Seed\nAnn;2\n=Bea;1\n\nCyril;x\n", "utf-8"
    )
    game.click("import")
    open_file(game, sheet)
    assert "that file: row 6: seed is 'x'" in game.shell.notices.text
    sheet.write_bytes(sheet.read_bytes().replace(b"x", b"3"))
    game.key("enter")
    game.click("notice", "yes", "next", "yes", "more", "Import results")
    sheet.write_text("a,b,a_points,b_points,a_20s,b_20s\nann,cyril,7,1,9,2\n")
    open_file(game, sheet)
    assert not any(each.score for each in club.event(event.id).fixtures)
    game.click("yes", "more", "export", "Standings")
    soon(game, lambda: "Saved as" in game.shell.notices.text)
    (saved,) = (game.profile.home / "exports").iterdir()
    rows = list(csv.DictReader(saved.read_text("utf-8-sig").splitlines()))
    assert [(row["name"], row["points"]) for row in rows] == [("Ann", "7"), ("Cyril", "1"), ("'=Bea", "0")]


def test_loose_results_are_rated_on_real_boards_only_and_once(game, club, tmp_path):
    (sheet := tmp_path / "old.csv").write_text("a,b,a_points,b_points,a_20s,b_20s\nAnn,Bea,7,1,9,2\n")
    game.open(club_routes.Club())
    for told in "1 result added", "1 here already":
        game.click("CSV", "import")
        open_file(game, sheet)
        game.type("2026-03-01")
        game.key("enter")
        soon(game, lambda told=told: told in game.shell.notices.text)
        game.click("notice")
    game.click("Ratings")
    assert "Ann" in game.text
    game.click(("surface", "right"))
    assert "Ann" not in game.text


def test_a_season_is_made_counts_its_events_and_is_deleted(game, club):
    game.open(club_routes.Club())
    game.click("Seasons", "new")
    game.type("Winter")
    game.click("points")
    game.type("9, six")
    game.key("enter")
    assert "“six” is not a whole number" in game.text
    game.key("backspace backspace backspace")
    game.type("6 1")
    game.click("Done", "save")
    (season,) = club.seasons()
    by_seed(club, entered(club, NAMES[:4], season=season.id).id)
    game.click(("season", 0))
    assert season.points == (9, 6, 1) and "1 9 1 Ann" in game.text
    game.click("delete", "yes")
    assert isinstance(game.screen, ClubScreen) and not club.seasons() and club.events()


def test_an_event_that_is_deleted_elsewhere_closes_its_screens(game, club):
    open_event(game, event := entered(club))
    game.click(("game", 0))
    club.delete_event(event.id)
    game.send()
    assert isinstance(game.screen, ClubScreen) and "no longer there" in game.text


def test_a_damaged_database_is_named_and_left_alone(game, club):
    club.database.path.parent.mkdir(exist_ok=True)
    club.database.path.write_bytes(b"not a database" * 100)
    game.open(club_routes.Club())
    assert len(game.shell.screens) == 1 and "not a database" in game.shell.notices.text


def test_random_input_never_crashes(game, club, monkeypatch):
    monkeypatch.setattr("game.ui.club.files.show_folder", lambda folder: None)
    monkeypatch.setattr("game.ui.screens.open_file.usual_folders", lambda: {"Home": game.profile.root})
    rng, form = random.Random(os.environ.get("MONKEY_SEED", "0")), Format((Pools(2), Playoff(best_of=3)))
    for number in range(int(os.environ.get("MONKEY_ACTIONS", "500"))):
        if number % 100 == 0:
            event = entered(club, NAMES[:7], drawn=bool(number % 300), format=form)
            by_seed(club, event.id, rng.choice((3, None)))
        if len(game.shell.screens) < 3 or number % 100 == 0:
            open_event(game, event)
        game.check_keys()
        act(game, rng)
        game.send(dt=0.25)
    assert club.revision() > 20
