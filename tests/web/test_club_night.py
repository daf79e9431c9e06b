"""A whole evening through the real pages: eleven players, four boards, one leaver and one wrong score."""

import csv
import random
from collections import Counter
from itertools import combinations

import pytest

from tests.web.clubs import LAPTOP, LOST, TELEVISION, TIED, WON, Organiser, Scorer, rows_of, sticks_out
from tests.web.hosts import serving

pytestmark = pytest.mark.slow

NAMES = ["Ann", "Bo", "Cyrus Okonkwo-Hale", "Dee", "Émile", "Fay", "Gus", "Hana", "Ivo <b>", "Jo", "=Kit"]
LEAVER = "Gus"


class Paper:
    """What really happened at the boards, added up with none of the club's code."""

    def __init__(self):
        self.games, self._chance = {}, random.Random(11)

    def make_up(self):
        return [[self._chance.randrange(3) for _ in range(3)] for _ in range(4)]

    def play(self, a, b, rounds):
        outcomes, a_20s, b_20s = map(sum, zip(*rounds, strict=True))
        assert frozenset((a, b)) not in self.games
        self.games[frozenset((a, b))] = {a: (8 - outcomes, a_20s), b: (outcomes, b_20s)}
        return rounds

    def table(self):
        points, twenties = Counter(), Counter()
        for game in (game for pair, game in self.games.items() if LEAVER not in pair):
            for name, (won, sunk) in game.items():
                points[name] += won
                twenties[name] += sunk
        return sorted(((points[name], twenties[name], name) for name in points), reverse=True)


def play_round(scorers, paper):
    """Each phone stays at its board, and goes on to the next game there."""
    for scorer in scorers:
        if (
            not scorer.page.get_by_text("no game on this board")
            .or_(scorer.page.get_by_text("is over"))
            .count()
        ):
            rounds = paper.make_up()
            paper.play(*scorer.keep_score(rounds, go_on=True), rounds)


def test_an_evening_of_eleven_players_on_four_boards(tmp_path, phone):
    with serving(tmp_path) as server:
        desk, paper = Organiser(phone(size=LAPTOP, touch=False), server.organiser), Paper()
        desk.new_event("Tuesday night", NAMES, boards=4)
        desk.draw("Draw the round robin", "It takes 14 rounds")
        *codes, hall_code = desk.codes()
        hall = phone(size=TELEVISION, touch=False).open(hall_code)
        desk.press("Start timer")
        hall.sees("9:5", ".clock")
        hall.sees("round 1 of 14")
        scorers = [Scorer(phone()).scan(code) for code in codes]
        assert [each.names for each in scorers] == desk.games_to_play()

        # Board 1 tries a round that cannot be, and mends it.
        first, (a, b) = scorers[0], scorers[0].names
        first.tap_round(1, LOST, 8, 0)
        first.sees(f"{a} must have won round 1", ".refusal")
        first.tap_round(1, WON)
        for number, played in enumerate([(TIED, 1, 1), (LOST, 0, 2), (WON, 1, 0)], 2):
            first.tap_round(number, *played)
        first.sees(f"Result entered. {a} won: 5–3 (20s 10–3)")
        paper.play(a, b, [(WON, 8, 0), (TIED, 1, 1), (LOST, 0, 2), (WON, 1, 0)])

        # At board 2 both players keep the score, and differ.
        second, rival = scorers[1], Scorer(phone()).scan(codes[1])
        rival.tap_round(1, LOST)
        second.sees("Agree with round 1")
        second.keep_score(paper.play(*second.names, [(WON, 0, 0)] * 4), "The phones disagree about round 1")
        desk.sees("The phones disagree about round 1", ".decisions")
        desk.press("Settle it")
        desk.press("Use phone 2")
        desk.confirm("Confirm", "no result becomes 8–0")
        rival.sees("Result entered")
        rival.page.close()

        # Board 3's score goes in the wrong way round, and nobody notices yet.
        wronged = scorers[2].names
        paper.play(*wronged, [(WON, 0, 0)] * 3 + [(LOST, 0, 0)])
        scorers[2].keep_score([(LOST, 0, 0)] * 3 + [(WON, 0, 0)])
        scorers[3].keep_score(paper.play(*scorers[3].names, paper.make_up()))
        for _ in range(6):
            play_round(scorers, paper)
        hall.sees("round 8 of 14")
        assert not any(map(sticks_out, (hall, desk.tab, first.tab)))

        desk.press("Entrants")
        desk.press(f"Withdraw {LEAVER}")
        desk.confirm("Withdraw", f"{LEAVER} withdraws", "cancelled")
        desk.press("Games")
        desk.press("Show 6 earlier rounds")
        desk.page.get_by_role("button", name="Round 1 4 of 4").click()
        desk.open_game(*wronged)
        desk.type_score(paper.games[frozenset(wronged)])
        desk.confirm("Confirm", "2–6 (20s 0–0) becomes 6–2 (20s 0–0)")
        for each in scorers:
            each.page.reload()
            each.sees("Result entered")
        for _ in range(7):
            play_round(scorers, paper)

        stayed = [name for name in NAMES if name != LEAVER]
        assert paper.games.keys() >= set(map(frozenset, combinations(stayed, 2)))
        expected = paper.table()
        for tab in (hall, desk.tab):
            tab.sees(f"Won by {expected[0][2]}")
            *rows, last = rows_of(tab)
            assert [(int(row[2]), int(row[3]), row[1]) for row in rows] == expected
            assert last[1] == LEAVER
        first.sees("The event is over")
        desk.press("Print and files")
        exported = list(csv.DictReader(desk.download("Standings").splitlines()))[:-1]
        assert [(int(row["points"]), row["name"]) for row in exported] == [
            (points, name.replace("=", "'=")) for points, _, name in expected
        ]
        desk.follow("Players")
        desk.sees("Rating", ".ranking")
        assert sorted(row[1] for row in rows_of(desk.tab)) == sorted(NAMES)
