"""Ratings are derived from results, in order, by openskill's Plackett-Luce model."""

import math
from collections.abc import Iterable, Mapping
from functools import cache

from msgspec import Struct
from openskill.models import PlackettLuce

from game.club.event import COMPUTER, Surface, digest
from game.club.results import Discipline, Result
from game.players.ratings import measured_ratings

MODEL = PlackettLuce()
START = 1500
# Shown on Elo's scale, as the computers are: between settled players, 400 points are odds of ten to one.
SCALE = 400 / math.log(10) / (math.sqrt(2) * MODEL.beta)
KNOWN = 40 / SCALE  # the doubt about a computer's rating, before it has played here
SETTLED_AFTER = 10  # games


class Rating(Struct, frozen=True):
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma
    games: int = 0
    result: str = ""  # the id of the last of them
    date: str = ""  # and its day

    @property
    def shown(self) -> int:
        return round(START + SCALE * (self.mu - MODEL.mu))

    @property
    def spread(self) -> int:
        """One standard deviation, on the scale of `shown`."""
        return round(SCALE * self.sigma)

    @property
    def provisional(self) -> bool:
        return self.games < SETTLED_AFTER and self.sigma > 2 * KNOWN


def first_rating(player: str) -> Rating:
    """A computer starts from what the arena measured."""
    if player.startswith(COMPUTER) and (measured := measured_ratings().get(player.removeprefix(COMPUTER))):
        return Rating(MODEL.mu + (measured.rating - START) / SCALE, KNOWN)
    return Rating()


@cache
def method() -> str:
    """Changes with anything but the results that ratings depend on, so that stored ones can be dropped."""
    return digest(MODEL.mu, MODEL.sigma, MODEL.beta, MODEL.tau, KNOWN, measured_ratings())


def rate(held: Mapping[str, Rating], result: Result) -> dict[str, Rating]:
    """The new ratings of those who played."""
    before = [[held.get(player) or first_rating(player) for player in side] for side in result.sides]
    teams = [[MODEL.rating(each.mu, each.sigma) for each in side] for side in before]
    after = MODEL.rate(teams, ranks=list(result.ranks))
    return {
        player: Rating(new.mu, new.sigma, old.games + 1, result.id, result.date)
        for side in zip(result.sides, before, after, strict=True)
        for player, old, new in zip(*side, strict=True)
    }


def histories(
    results: Iterable[Result], surface: Surface, discipline: Discipline, start: Mapping[str, Rating] = {}
) -> dict[str, list[Rating]]:
    """Each player's rating after each of their rated games. The last is their rating now."""
    held, history = dict(start), dict[str, list[Rating]]()
    for result in sorted(results, key=lambda each: each.turn):
        if result.rated and (result.surface, result.discipline) == (surface, discipline):
            for player, rating in rate(held, result).items():
                held[player] = rating
                history.setdefault(player, []).append(rating)
    return history
