from itertools import pairwise

import pytest

from game.analysis.review import NOTICEABLE, review, share
from game.model.flick import Flick
from game.model.game import GameRecord, Player, Setup
from game.players.hands import Hand
from game.players.turns import take_turn
from game.rules.match import current_position
from tests.players.situations import TOURNAMENT

TWENTY, FLUFFED = Flick(speed=860), Flick(speed=100)


def game_of(flicks):
    game = GameRecord(Setup(TOURNAMENT, TOURNAMENT.board(), (Player("South"), Player("North"))))
    for flick in flicks:
        game = game.with_turn(take_turn(TOURNAMENT, game.setup.board, current_position(game), flick))
    return game


@pytest.fixture(scope="module")
def thrown_away():
    """A perfect round but for North's last shot, and one shot of the next."""
    return game_of([TWENTY] * 15 + [FLUFFED, TWENTY])


def test_the_chances_run_on_from_shot_to_shot_and_end_in_the_result(thrown_away):
    swings = review(thrown_away, ()).swings
    assert [swing.round for swing in swings] == [0] * 16 + [1]
    assert all(earlier.after == later.before for earlier, later in pairwise(swings[:16]))
    assert swings[15].after == (1, 0)
    assert share(swings[16].before, 0) == pytest.approx(0.5, abs=0.1)


def test_the_costliest_shot_comes_with_the_one_that_should_have_been_played(thrown_away):
    (mistake,) = review(thrown_away, {1}).mistakes
    assert (mistake.swing.shot, mistake.advice.name) == (15, "open 20")
    assert mistake.swing.cost > 0.1


def test_flawless_play_has_no_mistakes(thrown_away):
    assert review(thrown_away, {0}).mistakes == ()


def test_only_the_three_costliest_are_kept():
    found = review(game_of([FLUFFED] * 10), {0, 1})
    costs = sorted((swing.cost for swing in found.swings), reverse=True)
    assert costs[3] > NOTICEABLE
    assert [mistake.swing.cost for mistake in found.mistakes] == costs[:3]


def test_a_game_with_no_shots_has_an_empty_review():
    assert review(game_of([]), {0}).swings == ()


def test_a_persons_own_hand_reaches_the_advice(thrown_away):
    steady, heavy = (review(thrown_away, {1}, Hand(1.5, strength)).mistakes[0] for strength in (0.05, 0.4))
    assert heavy.advice.twenty < steady.advice.twenty - 0.15


def test_in_a_one_sided_game_mistakes_are_ranked_by_points():
    """South sinks every disc but one, and North none, so the round is never in doubt."""
    found = review(game_of([TWENTY, FLUFFED] * 6 + [FLUFFED, FLUFFED, TWENTY, FLUFFED]), {0})
    (mistake,) = found.mistakes
    assert found.by_points
    assert mistake.swing.shot == 12
    assert mistake.swing.cost < NOTICEABLE
    assert 5 < mistake.swing.points_cost < 25
    assert found.swings[-1].lead_after == (140, -140)


def test_a_close_game_is_ranked_by_chances(thrown_away):
    assert not review(thrown_away, {1}).by_points
