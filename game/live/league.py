"""The league that rates the computer players: who meets whom, and the ratings that fit the results."""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from game.live.arena import Pairing
from game.model.game import LADDER, GameRecord, Level, Setup
from game.model.ruleset import rule_set
from game.players.arrays import Reals
from game.players.characters import CAST, CHAMPION, CHARACTERS, Character, character_of
from game.players.ratings import Rating
from game.players.styles import Trait
from game.rules.match import standing

RATED = sorted((*CAST, *(CHARACTERS[level] for level in LADDER)), key=lambda each: each.hand.skill)
ANCHOR, ANCHOR_RATING = CHARACTERS[Level.CLUB], 1500
STRIDES = (3, 1, 5, 2, 4, 6)  # how many places apart in steadiness two players are, in each pass of the field
ELO = 400 / math.log(10)
# What a rating is made of, and how large each part is thought to be before any game is played.
BY_SKILL, BY_CURVE, BY_TRAIT, BY_FORESIGHT, OF_ITS_OWN = 2000.0, 100.0, 200.0, 400.0, 40.0
NEWTON_STEPS = 12


class Result(NamedTuple):
    first: Character
    second: Character
    score: float  # the first's, a draw being half


def fixtures(seed: int) -> Iterator[Setup]:
    """Without end. The champion is left out: its games against the Master, at full effort, rate it."""
    field, numbers = [each.key for each in RATED if each is not CHAMPION], count()
    for lap in count():
        for stride in STRIDES:
            for pair in zip(field, field[stride:], strict=False):
                yield Pairing(pair, rule_set("classic"), seed).setup(2 * next(numbers) + (lap + stride) % 2)


def result_of(game: GameRecord) -> Result | None:
    """None unless it is a finished game of singles between two rated players."""
    score, characters = standing(game), [character_of(player) for player in game.setup.players]
    rated = [each for each in characters if each and each in RATED]
    if not (score.over and len(rated) == len(characters) == 2):
        return None
    return Result(rated[0], rated[1], 0.5 if score.winner is None else 1 - score.winner)


def fitted_ratings(results: Sequence[Result]) -> dict[str, Rating]:
    """The likeliest on Elo's curve. Players share what hands and traits are worth, so few games go far."""
    parts = np.array([_parts(each) for each in RATED]) / ELO
    parts -= parts[RATED.index(ANCHOR)]
    rows = dict(zip(RATED, parts, strict=True))
    edges = np.array([rows[first] - rows[second] for first, second, _ in results])
    scores, weights = np.array([result.score for result in results]), np.zeros(parts.shape[1])
    for _ in range(NEWTON_STEPS):
        expected = 1 / (1 + np.exp(-edges @ weights))
        doubt = np.linalg.inv(np.eye(len(weights)) + edges.T * (expected * (1 - expected)) @ edges)
        weights += doubt @ (edges.T @ (scores - expected) - weights)
    return {
        each.key: Rating(
            round(ANCHOR_RATING + ELO * row @ weights),
            round(ELO * math.sqrt(row @ doubt @ row)),
            sum(each in (first, second) for first, second, _ in results),
        )
        for each, row in rows.items()
    }


def _parts(character: Character) -> Reals:
    skill = character.hand.skill
    return np.array(
        [
            BY_SKILL * skill,
            BY_CURVE * skill**2,
            BY_FORESIGHT * (character is CHAMPION),
            *(BY_TRAIT * (trait in character.style.traits) for trait in Trait),
            *(OF_ITS_OWN * (character is each) for each in RATED),
        ]
    )
