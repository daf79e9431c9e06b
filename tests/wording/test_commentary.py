import pytest
from msgspec.structs import replace

from game.model.game import NO_NAME, Concession, Ending, Player, RoundResult
from game.wording import commentary
from tests.tables import new_game


def table(rules, *names):
    return replace(new_game(rules).setup, players=tuple(map(Player, names)))


@pytest.mark.parametrize(
    ("setup", "you", "said"),
    [
        (table("classic", "Tom & Jerry", "North"), None, "Tom & Jerry wins"),
        (table("doubles", "South", "West", "North", "East"), 0, "South & North win"),
        (table("classic", NO_NAME, "North"), None, "You win"),
        (table("classic", "South", "North"), 0, "You win"),
        (table("classic", "South", "North"), 1, "South wins"),
    ],
)
def test_a_verb_follows_from_the_table_and_not_from_what_a_name_holds(setup, you, said):
    assert commentary.game_result(setup, 0, you) == said


def test_a_round_is_told_as_it_was_scored():
    setup = table("traditional", "South", "North: 2")
    assert commentary.round_result(setup, RoundResult((20, 55), (0, 35))) == "North: 2 scores 55 − 20 = 35"
    assert commentary.round_result(setup, RoundResult((20, 20), (0, 0))) == "Tied at 20: nobody scores"


def test_a_concession_says_who_and_how():
    setup = table("classic", "South", "North")
    assert commentary.concession(setup, Concession(1, Ending.ON_TIME)) == "North ran out of time"
    assert commentary.concession(setup, Concession(1), you=1) == "You resigned"
