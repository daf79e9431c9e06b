"""Events with made-up players and scores."""

from contextlib import contextmanager
from pathlib import Path

import pytest

from game.club.changes import Advance, SetScore, apply
from game.club.event import Event, Format, Round, Score, entrant
from game.club.refusal import RefusedError
from game.club.scores import check_rounds, from_rounds, walkover
from game.model.game import Player
from game.wording.club import refusal_text

SAMPLES = Path(__file__).with_name("samples")
POOL = SAMPLES / "pool.csv"
WON, TIED, LOST = Round((2, 0)), Round((1, 1)), Round((0, 2))


def player(number):
    return Player(f"Player {number}", id=f"p{number}")


def field(count):
    return tuple(entrant(player(number)) for number in range(1, count + 1))


def drawn(count, *stages, boards=4, **form):
    form = Format(stages, **form) if stages else Format(**form)
    return apply(Event("night", "Club night", "2027-01-05", form, boards, entrants=field(count)), Advance())


def between(event, one, other, stage=None):
    """Their latest game, or that of one stage."""
    games = event.fixtures if stage is None else event.games(stage)
    return [game for game in games if set(game.entrants) == {f"p{one}", f"p{other}"}][-1]


def beat(event, winner, loser, points=None, twenties=(0, 0), stage=None, **options):
    game = between(event, winner, loser, stage)
    score = Score(points or walkover(event.rules_of(game), 0).points, twenties)
    return SetScore(game.id, score if game.a == (f"p{winner}",) else score.flipped, **options)


def to_form(event, games=10_000):
    """Plays the stage on. The lower number always wins."""
    while event.to_play and games:
        numbers = sorted(int(who[1:]) for who in event.to_play[0].entrants)
        event, games = apply(event, beat(event, *numbers)), games - 1
    return event


def random_score(rules, chance):
    rounds = []
    while not check_rounds(rules, rounds).over:
        points = chance.choice((WON, WON, TIED, LOST, LOST)).points
        rounds.append(Round(points, (chance.randrange(3), chance.randrange(3))))
    return from_rounds(rounds)


@contextmanager
def refused(why, words=""):
    with pytest.raises(RefusedError) as caught:
        yield
    assert caught.value.refusal.why is why
    assert words in refusal_text(caught.value.refusal)
