"""What the phones at one board say of its game. A card enters a result, but never overwrites one."""

from collections.abc import Sequence
from itertools import zip_longest

from msgspec import Struct

from game.club.event import Round, Score
from game.club.scores import check_rounds, from_rounds
from game.model.ruleset import RuleSet

MOST_CARDS = 8  # for one game


class Card(Struct, frozen=True):
    fixture: str
    phone: str  # anything that the phone keeps and no other has
    rounds: tuple[Round, ...]  # all so far: a later card from the same phone replaces this one


class Reading(Struct, frozen=True):
    cards: tuple[Card, ...] = ()
    rounds: tuple[Round, ...] = ()  # up to the first that is disputed
    score: Score | None = None  # once those make a whole game
    disputed: tuple[int, ...] = ()  # rounds, from 1, on which cards differ from each other or the result


def read_cards(rules: RuleSet, cards: Sequence[Card], standing: Score | None = None) -> Reading:
    """A phone that is only behind the others does not disagree with them."""
    versions = [card.rounds for card in cards] + ([standing.rounds] if standing else [])
    said = [{each for each in line if each} for line in zip_longest(*versions)]
    disputed = tuple(number for number, claims in enumerate(said, 1) if len(claims) > 1)
    agreed = tuple(claims.pop() for claims in said[: disputed[0] - 1 if disputed else None])
    score = from_rounds(agreed) if check_rounds(rules, agreed).over else None
    if score and standing and (score.points, score.twenties) != (standing.points, standing.twenties):
        disputed = tuple(range(1, len(agreed) + 1))  # only totals were entered, so it may be any round
    return Reading(tuple(cards), agreed, None if disputed else score, disputed)
