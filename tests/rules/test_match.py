import pytest

from game.model.errors import RulesError
from game.model.ruleset import Essential, rule_set
from game.rules.match import current_position, standing, tally
from game.storage.gamefile import read_game, write_game
from tests.tables import computer_game, new_game, played_on

WIN, LOSS, TIE = (40, 15), (0, 5), (30, 30)
BY_15, LEVEL = (10, 60, 45, 0), (50, 20, 50, 5)


@pytest.mark.parametrize(
    ("name", "options", "rounds", "points", "over", "winner"),
    [
        ("classic", {}, [WIN, TIE], (3, 1), False, None),
        ("classic", {}, [WIN, WIN, WIN], (6, 0), False, None),
        ("classic", {}, [WIN, WIN, WIN, LOSS], (6, 2), True, 0),
        ("classic", {}, [WIN, WIN, LOSS, LOSS], (4, 4), False, None),
        ("classic", {}, [WIN, WIN, LOSS, LOSS, LOSS], (4, 6), True, 1),
        ("classic", {}, [WIN, WIN, LOSS, LOSS, TIE], (5, 5), True, None),
        ("tournament", {}, [WIN, WIN, LOSS, LOSS], (4, 4), True, None),
        ("tournament", {"to": 5}, [WIN, WIN, TIE], (5, 1), True, 0),
        ("doubles", {"to": 5}, [WIN, WIN, LOSS, LOSS, TIE], (5, 5), False, None),
        ("doubles", {"to": 5}, [WIN, WIN, LOSS, LOSS, TIE, LOSS], (5, 7), True, 1),
        ("traditional", {}, [WIN, LOSS, TIE], (25, 5), False, None),
        ("traditional", {}, [WIN] * 4, (100, 0), True, 0),
        ("traditional", {"to": 20}, [WIN], (25, 0), True, 0),
        ("cutthroat", {}, [(10, 60, 45, 0), (50, 20, 50, 5)], (0, 15, 0, 0), False, None),
        ("cutthroat", {"players": 3}, [(10, 5, 60)], (0, 0, 50), True, 2),
        ("cutthroat", {"short": True}, [BY_15] * 3, (0, 45, 0, 0), False, None),
        ("cutthroat", {"short": True}, [BY_15, *[LEVEL] * 3], (0, 15, 0, 0), True, 1),
        ("cutthroat", {"short": True}, [LEVEL] * 5, (0, 0, 0, 0), False, None),
        ("cutthroat", {"short": True}, [*[LEVEL] * 5, BY_15], (0, 15, 0, 0), True, 1),
        ("cutthroat", {"short": True}, [(60, 10, 5, 0)], (50, 0, 0, 0), True, 0),
        ("cutthroat", {"short": True, "players": 3}, [(5, 0, 0)] * 3, (15, 0, 0), True, 0),
    ],
)
def test_rounds_add_up_to_a_result(name, options, rounds, points, over, winner):
    score = tally(rule_set(name, **options), rounds)
    assert (score.points, score.over, score.winner) == (points, over, winner)


def test_only_cutthroat_has_a_short_game():
    with pytest.raises(RulesError, match="traditional has no short game"):
        rule_set("traditional", short=True)


def test_a_round_after_the_end_is_an_error():
    with pytest.raises(RulesError, match="round 5 comes after the game ended"):
        tally(rule_set(), [WIN] * 5)


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("clasic", {}, "did you mean 'classic'"),
        ("classic", {"to": 5}, "takes no 'to'"),
        ("classic", {"players": 3}, "takes 2 players"),
        ("tournament", {"to": 6}, "5, 7, 9, 11"),
        ("traditional", {"to": 0}, "from 1 to"),
        ("cutthroat", {"players": 3, "essential": Essential.OPPOSITE}, "four players"),
    ],
)
def test_an_option_that_does_not_fit_is_named(name, options, cause):
    with pytest.raises(RulesError, match=cause):
        rule_set(name, **options)


def test_nothing_is_added_to_the_match_until_a_round_ends_and_then_only_its_points(finished_game):
    assert standing(finished_game.until(15)).points == (0, 0)
    assert sum(standing(finished_game.until(16)).points) == 2


def test_the_first_shot_moves_one_seat_each_round_onto_a_clear_board():
    game = played_on(new_game("doubles", first=3), 24)
    assert current_position(game) == game.setup.rules.opening(0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("classic", {}),
        ("tournament", {"to": 5}),
        ("doubles", {}),
        ("traditional", {}),
        ("cutthroat", {"players": 3}),
        ("cutthroat", {"essential": Essential.OPPOSITE}),
    ],
)
def test_every_game_ends_conserves_its_discs_and_reloads_equal(name, options, tmp_path):

    game = computer_game(name, options=options, seed=2)
    rules = game.setup.rules
    assert standing(game).over
    assert len(game.turns) == len(standing(game).rounds) * rules.players * rules.discs_each
    for turn in game.turns:
        owners = [disc.owner for disc in turn.before.discs]
        assert {owners.count(side) + left for side, left in enumerate(turn.before.left)} == {
            rules.discs_a_side
        }
    write_game(tmp_path / "game.crokinole", game)
    assert read_game(tmp_path / "game.crokinole") == game
