"""The club's addresses and tables, on the host that the desktop game runs, over loopback."""

import json
import shutil
from codecs import BOM_UTF8
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from msgspec.structs import replace

from game.club.changes import Advance, Undraw, Withdraw, apply
from game.club.event import Event, Format, Playoff, Surface, entrant
from game.club.season import Season
from game.model.game import Level
from game.net import hosted_game, limits
from game.net.club.desk import ClubHost
from game.net.club.keys import Keys, Pass, Role
from game.players.characters import CHARACTERS, player_for
from game.storage.club import Club
from game.storage.club_export import OF_AN_EVENT
from tests.club.evenings import drawn
from tests.desktop import eventually

pytestmark = pytest.mark.slow

SWEEP = [{"points": [2, 0], "twenties": [1, 0]}] * 4


class Night:
    def __init__(self, home, club):
        self.home, self.club, self.host = home, club, None
        self.restart()

    def restart(self):
        self.host = ClubHost(self.home, open_to_network=False, after=self.host)
        links = eventually(lambda: self.host.links("night", 2))
        self.address = links.hall.partition("#")[0]
        urls = links.organiser, links.hall, *links.boards
        self.organiser, self.hall, *self.boards = (url.partition("#")[2].split("/")[0] for url in urls)

    def ask(self, path, secret, body=None, **headers):
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        request = Request(f"{self.address}/{path}", data, headers | {"Authorization": f"Bearer {secret}"})
        try:
            answer = build_opener(ProxyHandler({})).open(request)
        except HTTPError as error:
            answer = error
        with answer:
            self.headers, text = answer.headers, answer.read()
            return answer.status, json.loads(text) if "json" in answer.headers.get_content_type() else text

    def card(self, board=0):
        return self.ask("board", self.boards[board])[1]["card"]

    def hand_in(self, card, rounds, phone="a"):
        return self.ask("card", card, {"phone": phone * 32, "rounds": rounds})

    def scores(self):
        return [game.score.points for game in self.club.event("night").fixtures if game.score]


@contextmanager
def hosting(home, event):
    with closing(Club(home)) as club:
        club.add_event(event)
        night = Night(home, club)
        try:
            yield night
        finally:
            night.host.close()
            night.host.wait()


@pytest.fixture
def night(home):
    with hosting(home, drawn(4, boards=2)) as night:
        yield night


def test_each_secret_opens_only_its_own_pages(night):
    card = night.card()
    doors = {
        night.organiser: [
            ("events", None),
            ("results.csv", None),
            ("event/night/paper", None),
            ("order", {}),
            ("results", b""),
        ],
        night.hall: [("hall", None)],
        night.boards[0]: [("board", None)],
        card: [("card", {})],
    }
    retyped = night.boards[0].replace("_1_", "_2_"), night.hall.replace("hall_night", "organiser"), card[:-1]
    for secret in (*doors, *retyped, ""):
        for owner, paths in doors.items():
            for path, body in paths:
                assert (night.ask(path, secret, body)[0] != 403) == (secret == owner), (secret, path)


def test_a_card_changes_only_its_own_game_and_never_a_result(night):
    card = night.card()
    assert night.hand_in(card, SWEEP)[0] == 204
    assert night.card() != card  # the board has gone on to its next game
    night.hand_in(card, [{"points": [0, 2]}] * 4)
    assert night.scores() == [(8, 0)]
    (cards,) = night.ask("event/night", night.organiser)[1]["cards"].values()
    assert "A card differs from the result, 8–0" in cards["words"]


def test_an_impossible_round_is_named_and_nothing_is_kept(night):
    status, answer = night.hand_in(night.card(), [SWEEP[0], {"points": [2, 0], "twenties": [9, 0]}])
    assert (status, answer["round"]) == (400, 2)
    assert "cannot have 9 twenties in round 2" in answer["words"]
    assert night.club.readings(night.club.event("night")) == {}


def test_a_card_for_a_game_that_was_cancelled_is_refused(night):
    card = night.card()
    night.club.apply("night", Withdraw(night.club.event("night").on_board(1).a[0]))
    assert "no longer in the draw" in night.hand_in(card, SWEEP)[1]["words"]


@pytest.mark.parametrize(
    "body", [b"", b"\xff", b'{"type": "alter"}', b" " * (limits.ORDER_SIZE + 1)], ids=len
)
def test_a_malformed_order_is_refused(night, body):
    status, answer = night.ask("order", night.organiser, body)
    assert (status, answer["reason"]) == (400, "bad-message")


def test_every_table_goes_out_as_a_file(night):
    season = night.club.save_season(Season("", "Winter"))
    for path in "results", "ratings", f"season/{season.id}", *(f"event/night/{each}" for each in OF_AN_EVENT):
        status, text = night.ask(f"{path}.csv", night.organiser)
        assert status == 200 and text.startswith(BOM_UTF8), path


def test_a_page_that_is_up_to_date_is_sent_nothing(night):
    night.ask("hall", night.hall)
    known = {"Club-Revision": night.headers["Club-Revision"]}
    assert night.ask("hall", night.hall, **known)[0] == 204
    night.hand_in(night.card(), SWEEP[:1])
    assert night.ask("hall", night.hall, **known)[1]["now"]["games"][0]["points"] == [2, 0]


def test_a_stored_secret_still_opens_the_codes_that_were_printed_with_it(tmp_path):
    shutil.copy(Path(__file__).with_name("samples") / "club-1" / "club.json", tmp_path)
    assert Keys(tmp_path).read("board_night_2_4e694617b182d5580117dfcf66fb3cba") == Pass(
        Role.BOARD, "night", "2"
    )


def test_tables_follow_the_draw_and_outlive_a_restart(home):
    with hosting(home, replace(drawn(4, boards=2), surface=Surface.SCREEN)) as night:
        tables = eventually(lambda: len(found := night.host.tables("night")) == 2 and found)
        assert set(tables) == {night.club.event("night").on_board(board).id for board in (1, 2)}
        night.restart()
        assert eventually(lambda: night.host.tables("night")) == tables
        night.club.apply("night", Undraw())
        eventually(lambda: not night.host.tables("night"))


def test_computers_play_their_game_with_nobody_there(home, monkeypatch):
    monkeypatch.setattr(hosted_game, "showing_time", lambda *_, **__: 0)
    monkeypatch.setattr(hosted_game, "FIRST_LOOK", 0)
    field = tuple(entrant(player_for(CHARACTERS[level])) for level in (Level.NOVICE, Level.APPRENTICE))
    event = Event("night", "Night", "2027-01-05", Format((Playoff(race_to=2),)), entrants=field)
    with hosting(home, apply(event, Advance())) as night:
        (points,) = eventually(night.scores)
        assert max(points) >= 2
        assert [result.surface for result in night.club.results()] == [Surface.SCREEN]
