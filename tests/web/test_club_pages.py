"""The organiser's pages, the hall screen, paper and a phone's card, in Chromium."""

import io
import json
import re
from contextlib import closing
from pathlib import Path

import pytest
import zxingcpp
from msgspec.structs import replace
from PIL import Image

from game.club.changes import Advance, apply
from game.club.event import Playoff, Pools
from game.net.club.keys import Keys
from game.net.club.links import links
from game.storage.club import Club
from tests.club.evenings import drawn, to_form
from tests.web.clubs import LAPTOP, TELEVISION, TIED, WON, Organiser, Scorer, rows_of, sticks_out
from tests.web.hosts import serving

pytestmark = pytest.mark.slow

CUT_OFF = """() => [...document.querySelectorAll(".columns :is(.game, tr, .tie, .resting)")].filter((it) => {
  const { right, bottom } = it.getBoundingClientRect();
  return right > innerWidth || bottom > innerHeight;
}).length"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("club")


@pytest.fixture(scope="module")
def server(home):
    with serving(home) as server:
        yield server


@pytest.fixture
def hosted(home, server, request):
    """Stores an event, and gives its links."""

    def host(event):
        event = replace(event, id=re.sub(r"[\W_]", "", request.node.name))
        with closing(Club(home)) as club:
            club.add_event(event)
        return links(Keys(home / "tables"), server.address, event.id, event.boards)

    return host


def test_an_event_goes_from_a_file_through_a_shoot_out_and_playoffs_into_a_season(server, phone):
    desk = Organiser(phone(size=LAPTOP, touch=False), server.organiser)
    desk.follow("Seasons")
    desk.press("New season")
    desk.fill(name="Winter")
    desk.confirm("Save")
    desk.sees("best 4 count")
    desk.follow("Events")
    desk.new_event("Cup", season="Winter", format="Round robin, then playoffs", entrants=2)
    desk.choose_file("Entrants from CSV", "Name\nZoë\n", "cp1252")
    desk.confirm("OK", "CSV UTF-8")
    desk.choose_file("Entrants from CSV", "\ufeffThe cup;\nNAME;Seed\nZoë;2\n;\nAl;1\n")
    desk.confirm("Import", "Al and Zoë join")
    desk.enter("al")
    desk.sees("Al has already entered", "main")
    desk.enter("Max")
    desk.draw("Draw the round robin", "3 games added")

    desk.open_game("Al", "Max")
    desk.type_score({"Al": (7, 0), "Max": (2, 0)})
    desk.sees("A game cannot end", "#sheet")
    desk.type_score({"Al": (6, 3), "Max": (2, 0)})
    desk.sees("1 of 1 played")
    desk.press("Print and files")
    header = "a,b,a_points,b_points,a_20s,b_20s\n"
    desk.choose_file("Results from CSV", f"{header}Al,Zoë,6,2,3,0\nMax,Zoë,four,4,0,0\n")
    desk.confirm("OK", "row 3")
    desk.choose_file("Results from CSV", f"{header}Al,Zoë,6,2,3,0\nMax,Zoë,4,4,0,0\n")
    desk.confirm("Import", "no result becomes 4–4")
    desk.sees("are level across the cut")
    desk.press("Enter a shoot-out")
    desk.press("Move Max up" if desk.tab.button("Move Max up").is_enabled() else "Move Zoë up")
    runner_up = desk.page.locator("#sheet .name").first.inner_text()
    desk.confirm("Enter it")
    desk.draw("Draw the playoffs", f"Al and {runner_up}")
    desk.score({"Al": (10, 4), runner_up: (2, 1)})
    desk.sees("Won by Al")

    other = ({"Max", "Zoë"} - {runner_up}).pop()
    desk.press("Round robin")
    desk.open_game("Max", "Zoë")
    desk.type_score({other: (5, 0), runner_up: (3, 0)})
    desk.sees(f"{other} now qualifies for the playoffs", "#sheet")
    desk.page.get_by_label("Keep the later draw").check()
    desk.confirm("Confirm", "4–4 (20s 0–0) becomes")
    desk.follow("Seasons")
    desk.follow("Winter")
    desk.sees("Best", ".ranking")
    assert [row[1:3] for row in rows_of(desk.tab)] == [["Al", "50"], [runner_up, "47"], [other, "45"]]
    assert '"Al",50' in desk.download("Table as CSV")


def test_results_from_no_event_need_a_date_and_count_once(server, phone):
    desk = Organiser(phone(size=LAPTOP, touch=False), server.organiser)
    sheet = b"a;b;c;a_points;b_points;c_points;a_20s;b_20s;c_20s\nOna;Pip;Quin;100;35;0;4;2;0\n"
    for news in "1 result added", "1 here already":
        desk.press("Import results")
        desk.page.get_by_label("CSV file").set_input_files({"name": "a.csv", "mimeType": "", "buffer": sheet})
        desk.press("Import")
        desk.sees("row 2: it needs a date", "#sheet")
        desk.fill(date="2027-01-05")
        desk.press("Import")
        desk.confirm("OK", news)
    desk.follow("Players")
    desk.fill(rating_list="Cutthroat, real boards")
    desk.sees("Quin", ".ranking")
    assert [row[1] for row in rows_of(desk.tab)] == ["Ona", "Pip", "Quin"]


def test_a_long_rating_list_shows_its_head_and_then_everybody(server, phone):
    desk = Organiser(phone(size=LAPTOP, touch=False), server.organiser)
    games = "".join(f"W{each},L{each},8,0,0,0,2027-01-06,screen\n" for each in range(55))
    sheet = f"a,b,a_points,b_points,a_20s,b_20s,date,surface\n{games}".encode()
    desk.press("Import results")
    desk.page.get_by_label("CSV file").set_input_files({"name": "a.csv", "mimeType": "", "buffer": sheet})
    desk.press("Import")
    desk.confirm("OK", "55 results added")
    desk.page.goto(f"{server.organiser}/players/screen/singles")
    desk.sees("W54", ".ranking")
    assert len(rows_of(desk.tab)) == 100
    desk.press("Show all 110")
    assert len(rows_of(desk.tab)) == 110


def test_pairs_enter_and_arrive_late_from_a_phone(server, phone):
    desk = Organiser(phone(size=(320, 568)), server.organiser)
    desk.new_event("Pairs", ["Ann & Bartholomew Smythe", "Cy & Di", "Ed & Flo"], format="Fixed doubles")
    desk.draw("Draw the round robin")
    desk.sees("Sitting out")
    assert not sticks_out(desk.tab)
    desk.press("Entrants")
    desk.enter("Gil", "Hal")
    desk.confirm("Add", "Gil & Hal join", "3 games added")
    desk.press("Withdraw Cy & Di")
    desk.fill(their_games="Keep games played; the rest are forfeits")
    desk.confirm("Withdraw", "by forfeit")
    desk.press("Rejoin Cy & Di")
    desk.confirm("Rejoin", "Cy & Di join")
    desk.press("Settings")
    desk.press("Take back the draw")
    desk.confirm("Take it back", "the draw is taken back")
    desk.sees("4 entrants, not drawn yet")
    assert not sticks_out(desk.tab)


def test_a_preview_that_has_gone_stale_is_shown_again(hosted, phone):
    night = hosted(drawn(4))
    desk = Organiser(phone(size=LAPTOP, touch=False), night.organiser)
    scorer = Scorer(phone()).scan(night.boards[0])
    desk.press("Entrants")
    desk.press(f"Withdraw {scorer.names[0]}")
    desk.sees("3 games cancelled", "#sheet")
    scorer.keep_score([(TIED, 0, 0)] * 4)
    desk.press("Withdraw")
    desk.confirm("Withdraw", "The event has changed meanwhile", "2 games cancelled")


def test_a_game_against_a_computer_opens_from_the_boards_code_and_enters_itself(server, phone):
    desk = Organiser(phone(size=LAPTOP, touch=False), server.organiser)
    desk.press("New event")
    desk.fill(name="Screen", format="Round robin, then playoffs", boards=1)
    desk.press("Remove stage 1")
    desk.confirm("Create")
    desk.sees("Nobody has entered yet")
    desk.enter("Una")
    desk.sees("Una", ".people")
    desk.press("Add a computer")
    desk.page.get_by_role("button", name="Novice (computer").click()
    desk.sees("2 entrants")
    desk.draw("Draw the playoffs")
    player = Scorer(phone()).scan(desk.codes()[0])
    player.sees("Play as Una")
    player.page.get_by_role("link", name="Play as Una").tap()
    player.sees("Screen · Final")
    player.press("Ready")
    player.sees("Your shot")
    desk.sees("Being played on screen")
    player.press("Menu")
    player.press("Resign")
    player.sees("Cancel", "#sheet")
    player.press("Resign")
    desk.sees("Won by Novice")
    player.press("Next game")
    player.sees("The event is over")


def test_a_card_outlives_a_lost_connection_and_a_reload(hosted, phone):
    night = hosted(drawn(4))
    scorer = Scorer(phone()).scan(night.boards[0])
    scorer.page.route("**/club/card", lambda route: route.abort())
    scorer.tap_round(1, WON, 2, 1)
    scorer.sees("not sent yet")
    scorer.page.reload()
    scorer.sees("not sent yet")
    scorer.page.unroute("**/club/card")
    scorer.sees("2–0", ".matchup")


def test_a_card_that_was_kept_by_an_earlier_page_is_still_handed_in(hosted, phone):
    code = hosted(drawn(4)).boards[0]
    scorer = Scorer(phone()).scan(code)
    held = json.loads(scorer.page.evaluate("localStorage['crokinole-cards']"))["boards"]
    ((board, card),) = ((board, each["card"]) for board, each in held.items())
    sample = (Path(__file__).with_name("samples") / "cards-1.json").read_text()
    kept = sample.replace("BOARD", board).replace("CARD", card)
    scorer.page.evaluate("kept => { localStorage['crokinole-cards'] = kept }", kept)
    scorer.scan(code).sees("3–1", ".matchup")


@pytest.mark.parametrize(
    "event",
    [
        lambda: drawn(64, Pools(8), boards=32),
        lambda: drawn(64, Playoff(64, third_place=True), boards=8),
        lambda: apply(to_form(drawn(8, Pools(), Playoff(8, 5, 3, True))), Advance()),
    ],
    ids=["pools", "knockout", "playoffs"],
)
def test_the_hall_screen_shows_everybody_with_nothing_cut_off(hosted, phone, event):
    event = event()
    hall, seen = phone(size=TELEVISION, touch=False).open(hosted(event).hall), set()
    hall.sees("Player", ".columns")
    for screen in range(max(1, hall.page.locator(".dots i").count())):
        hall.sees("Club night")
        assert hall.page.evaluate(CUT_OFF) == 0, screen
        seen |= set(hall.page.locator(":is(.ranking, .bracket) .name").all_inner_texts())
        hall.page.keyboard.press("ArrowRight")
    assert seen >= {each.name for each in event.entrants}


def test_paper_fills_its_pages_and_its_codes_can_be_read(hosted, phone):
    night, tab = hosted(drawn(11)), phone(size=LAPTOP, touch=False)
    for address, words, pages in (
        (night.print_draw, "Round 14", 1),
        (night.print_cards, "Total", 1),
        (night.print_codes, "Board 4", 2),
    ):
        tab.open(address).sees(words)
        for size in "A4", "Letter":
            assert len(re.findall(rb"/Type /Page\b", tab.page.pdf(format=size))) == pages, (words, size)
    picture = Image.open(io.BytesIO(tab.page.locator(".paper").screenshot()))
    assert {code.text for code in zxingcpp.read_barcodes(picture)} == {*night.boards, night.hall}
