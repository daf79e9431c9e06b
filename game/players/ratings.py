"""The computer players' ratings, on Elo's scale: 400 points are odds of ten to one in a game."""

from collections.abc import Mapping
from functools import cache

import msgspec
from msgspec import Struct

from game.model.assets import asset_path

RATINGS = asset_path("models", "fitted", "ratings.json")


class Rating(Struct, frozen=True):
    rating: int
    error: int  # one standard deviation
    games: int


@cache
def measured_ratings() -> Mapping[str, Rating]:
    """By character's key."""
    return msgspec.json.decode(RATINGS.read_bytes(), type=dict[str, Rating])


def expected_score(rating: float, rival: float) -> float:
    """Of one game, a draw being half."""
    return float(1 / (1 + 10 ** ((rival - rating) / 400)))
