import pytest
from msgspec.structs import replace

from game.model.game import LADDER, Level, Player, Setup
from game.model.ruleset import rule_set
from game.players.benchmark import strewn
from game.players.characters import CHARACTERS, Character, character_of, hands_by_side
from game.players.hands import FITTED_SKILLS, HANDS, SKILLS, Hand, unsteady
from game.players.opponent import choose, choose_as
from game.players.styles import Method, Style
from tests.players.situations import CLASSIC

STRANGER = Character("stranger", "The Stranger", Hand(0.9, 0.3))


@pytest.mark.parametrize("level", Level)
def test_a_character_plays_by_its_hand_and_style_and_not_by_who_it_is(level):
    table = CLASSIC, CLASSIC.board(), strewn(CLASSIC, 3, 0)
    disguised = replace(CHARACTERS[level], key="another", name="Another")
    assert choose_as(*table, disguised, 5) == choose(*table, level, 5)


def test_each_style_makes_its_own_choice_and_the_characters_hand_makes_the_flick():
    table = CLASSIC, CLASSIC.board(), strewn(CLASSIC, 3, 0)
    methods = Method.SEARCH, Method.CASUAL, Method.SAMPLER
    choices = [choose_as(*table, replace(STRANGER, style=Style(method)), 5) for method in methods]
    assert len({choice.intended for choice in choices}) == len(methods)
    assert all(choice.played == unsteady(STRANGER.hand, choice.intended, 5) for choice in choices)


def test_a_player_is_the_character_it_names_or_else_its_level(monkeypatch):
    monkeypatch.setitem(CHARACTERS, STRANGER.key, STRANGER)
    assert character_of(Player("Ann")) is None
    assert character_of(Player("Expert 2", Level.EXPERT)).hand == HANDS[Level.EXPERT]
    assert character_of(Player("?", Level.EXPERT, character="stranger")) == STRANGER
    assert character_of(Player("?", Level.EXPERT, character="not-yet-invented")) == CHARACTERS["expert"]


def test_a_teams_hand_lies_between_its_partners_in_aim_and_in_strength():
    rules, person = rule_set("doubles"), Hand(1.0, 0.4)
    players = Player("Ann"), Player("Bo"), Player("Novice", Level.NOVICE), Player("Cy")
    mixed, people = hands_by_side(Setup(rules, rules.board(), players), person)
    assert (people.aim, people.strength) == pytest.approx((1.0, 0.4))
    assert (mixed.aim, mixed.strength) == pytest.approx((2.25, 0.316), abs=0.005)


def test_any_hand_has_a_skill_that_the_evaluation_knows():
    assert [HANDS[level].skill for level in LADDER] == pytest.approx([SKILLS[level] for level in LADDER])
    assert (Hand(40, 2).skill, Hand(0, 0).skill) == FITTED_SKILLS
    assert Hand(2, 0.3).skill < Hand(2, 0.1).skill
