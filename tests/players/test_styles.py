"""Each trait, against a plain player with the same hand."""

from functools import cache

import numpy as np
import pytest
from msgspec.structs import replace

from game.analysis.habits import SIGNS, Habits
from game.model.board import polar
from game.model.game import GameRecord, Level, Setup
from game.model.ruleset import rule_set
from game.players.benchmark import strewn
from game.players.characters import CAST, CHARACTERS, player_for
from game.players.hands import unsteady
from game.players.opponent import choose_as
from game.players.styles import Style, Trait
from game.players.traits import TASTES, is_last_disc
from game.players.turns import take_turn
from game.ui.motifs import MOTIFS
from tests.players.situations import CLASSIC, as_meant, situation

PLAIN, BOARD = CHARACTERS[Level.EXPERT].hurried(), CLASSIC.board()
SETUP = Setup(CLASSIC, BOARD, (player_for(PLAIN),) * 2)
POSITIONS = [
    situation(CLASSIC, [(1, *polar(radius, bearing)), (0, *polar(150, bearing + 60))], (1, 0), left=(6, 6))
    for radius in (60, 130)
    for bearing in range(10, 360, 45)
]


def having(*traits):
    return replace(PLAIN, style=Style(traits=traits, hurried=True))


@cache
def hits_by(character):
    return [
        take_turn(CLASSIC, BOARD, position, choose_as(CLASSIC, BOARD, position, character, seed).intended)
        for position in POSITIONS
        for seed in range(3)
    ]


def slip(character, position, seed=0):
    """Where it shot from, and its error of aim as a multiple of the one that a plain hand would make."""
    choice = choose_as(CLASSIC, BOARD, position, character, seed)
    meant, usual = choice.intended, unsteady(PLAIN.hand, choice.intended, seed)
    return meant.place, (choice.played.aim - meant.aim) / (usual.aim - meant.aim)


def test_the_cast_are_24_who_can_be_told_apart_and_every_trait_is_among_them():
    assert len({each.name for each in CAST}) == len({each.emblem.motif for each in CAST}) == len(CAST) == 24
    assert {each.emblem.motif for each in CAST} <= set(MOTIFS)
    assert {trait for each in CAST for trait in each.style.traits} == set(Trait) == set(SIGNS)


@pytest.mark.slow
@pytest.mark.parametrize("trait", TASTES)
def test_a_taste_shows_on_bullet(trait):
    def shown(character):
        return np.mean([SIGNS[trait].shown(SETUP, turn) for turn in hits_by(character)])

    assert shown(having(trait)) >= shown(PLAIN) + 3 / 16


@pytest.mark.parametrize("trait", TASTES)
def test_a_taste_neither_steadies_the_hand_nor_throws_away_the_last_shot(trait):
    assert slip(having(trait), strewn(CLASSIC, 2, 0))[1] == pytest.approx(1)
    last = CLASSIC, BOARD, situation(CLASSIC, [(1, 50, -45)], left=(1, 0))
    assert choose_as(*last, having(trait), 0) == choose_as(*last, PLAIN, 0)


@pytest.mark.parametrize(("trait", "side"), [(Trait.WEAK_LEFT, -1), (Trait.WEAK_RIGHT, 1)])
def test_a_weak_side_is_avoided_and_costs_when_it_cannot_be(trait, side):
    place, error = slip(having(trait), CLASSIC.opening(0))
    assert np.sign(place) == -side and error == pytest.approx(1)
    place, error = slip(having(trait), situation(CLASSIC, [(1, side * 215, -150)]))
    assert np.sign(place) == side and error == pytest.approx(1.7)


def test_nerves_come_only_with_the_last_disc():
    errors = [
        slip(having(Trait.NERVES), situation(CLASSIC, left=left))[1] for left in ((2, 1), (1, 1), (1, 0))
    ]
    assert errors == pytest.approx([1, 2, 2])


def test_in_doubles_each_partner_has_a_last_disc():
    doubles = rule_set("doubles")
    last = [is_last_disc(doubles, situation(doubles, left=(left, left))) for left in (3, 2, 1)]
    assert last == [False, True, True]


def test_a_habit_is_counted_for_its_player_and_set_against_peers_who_lack_it():
    anvil, keyhole, thunderbolt = (CHARACTERS[key] for key in ("anvil", "keyhole", "thunderbolt"))
    hit, _ = as_meant(CLASSIC, situation(CLASSIC, [(1, 0, -170)]), Level.NOVICE)
    opening, _ = as_meant(CLASSIC, CLASSIC.opening(0), Level.NOVICE)
    habits = Habits()
    for each, speeds in ((anvil, (3000, 3000, 900)), (keyhole, (900, 3000)), (thunderbolt, (3000,))):
        turns = [replace(hit, flick=replace(hit.flick, speed=speed)) for speed in speeds]
        habits.add(GameRecord(replace(SETUP, players=(player_for(each),) * 2), turns=(opening, *turns)))
    own, peers = habits.own(anvil, Trait.HARD), habits.of_peers(anvil, Trait.HARD)
    assert (own.hits, own.tries, peers.hits, peers.tries) == (2, 3, 1, 2)
