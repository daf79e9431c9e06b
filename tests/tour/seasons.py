"""Careers at any point of a season, without the wait."""

import random

from msgspec.structs import replace

from game.club.event import Score
from game.model.game import Player
from game.tour.calendar import BY_KEY, STOPS
from game.tour.career import Career
from game.tour.contests import Evening

YOU = Player("You", id="a" * 32)


def made_up(rules, first_wins):
    total = rules.goal + 1 if rules.goal else 2 * rules.rounds
    points = (total, 0) if rules.goal or rules.rounds < 3 else (total - 2, 2)
    return Score(points if first_wins else points[::-1])


def one_game_on(contest, wins=True):
    """The next game in the draw gets a result. The person's is a win or a loss, as asked."""
    if isinstance(contest, Evening):
        ranks = (1, 2, 3, 4) if wins else (4, 1, 2, 3)
        return replace(contest, points=tuple(60 - 10 * rank for rank in ranks), ranks=ranks)
    fixture = contest.event.to_play[0]
    own = contest.you in fixture.entrants
    first_wins = (contest.you in fixture.a) == wins if own else random.Random(fixture.id).random() < 0.5
    return contest._with_score(fixture, made_up(contest.event.rules_of(fixture), first_wins))


def played(career, until=lambda contest: False, wins=True):
    """Its latest stop, to the end or `until`."""
    *earlier, contest = career.contests
    while not (contest.finished or until(contest)):
        contest = one_game_on(contest, wins)
    return replace(career, contests=(*earlier, contest))


def arriving_at(key, you=YOU, wins=True):
    """With every stop before that one played short."""
    career = Career()
    for stop in STOPS[: STOPS.index(BY_KEY[key])] if key else STOPS:
        career = played(career.entered(stop, you, short=True), wins=wins)
    return career


def in_the_playoffs(contest):
    return contest.event.stage == 1
