"""Rotating partners: everybody has the same number of games, and no partner twice."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product

from game.club.event import Fixture, new_fixture

TABLE = 4
PARTNER_TWICE = 1000  # how much worse that is than meeting an opponent again
SEARCH_STEPS = 3000


def rotation_games(stage: int, entrants: Sequence[str], most: int = 0) -> list[Fixture]:
    """One round is found, and turned about a circle. With a multiple of four, one stays in the middle."""
    count = len(entrants)
    circle = count - (count % TABLE == 0)
    tables, turns = list(_tables(_first_round(count))), circle
    if most and circle < count:
        turns = min(most, circle)
    elif most:
        tables = tables[: max(1, most // TABLE)]
    games = []
    for turn, table in product(range(turns), tables):
        a1, a2, b1, b2 = (entrants[seat if seat == circle else (seat + turn) % circle] for seat in table)
        sides = ((b1, b2), (a1, a2)) if circle in table and turn % 2 else ((a1, a2), (b1, b2))
        games.append(new_fixture(stage, 0, *sides))
    return _evened(games, ())


def _tables(seats: Sequence[int]) -> Iterator[Sequence[int]]:
    return (seats[start : start + TABLE] for start in range(0, len(seats) - TABLE + 1, TABLE))


@cache
def _first_round(count: int) -> tuple[int, ...]:
    """Seats, by partners and tables. No two pairs are the same distance apart, so none ever comes again."""
    circle = count - (count % TABLE == 0)
    if circle % 2:
        pairs = [(step, circle - step) for step in range(1, circle // 2 + 1)]
        pairs += [(0, circle)] * (circle < count)
    else:
        half = count // TABLE
        pairs = [(half - 1 - step, half + step) for step in range(half)]
        pairs += [(3 * half - step, 3 * half + step) for step in range(1, half + 1)]
    seats = [seat for pair in pairs for seat in pair]

    def apart(one: int, other: int) -> int:
        return 0 if circle in (one, other) else min((one - other) % circle, (other - one) % circle)

    def cost(seats: Sequence[int]) -> int:
        partners, opponents = [0] * circle, [0] * circle
        for a1, a2, b1, b2 in _tables(seats):
            partners[apart(a1, a2)] += 1
            partners[apart(b1, b2)] += 1
            for a, b in product((a1, a2), (b1, b2)):
                opponents[apart(a, b)] += 1
        across = partners[circle // 2] if circle % 2 == 0 else 0  # such a pair comes round twice
        twice = across + sum(times - 1 for times in partners if times)
        return PARTNER_TWICE * twice + sum(times**2 for times in opponents)

    return tuple(_improved(seats + sorted(set(range(count)) - set(seats)), cost, SEARCH_STEPS))


def _improved(seats: list[int], cost: Callable[[Sequence[int]], int], steps: int) -> list[int]:
    chance, least = random.Random(0), cost(seats)
    for _ in range(steps):
        trial, width = list(seats), chance.choice((1, 2))
        for _ in range(chance.choice((1, 1, 2, 4))):
            one, other = (width * spot for spot in chance.sample(range(len(seats) // width), 2))
            for step in range(width):
                trial[one + step], trial[other + step] = trial[other + step], trial[one + step]
        if (tried := cost(trial)) <= least:
            seats, least = trial, tried
    return seats


def rotation_continued(
    stage: int, entrants: Sequence[str], begun: Sequence[Fixture], games: int
) -> list[Fixture]:
    """About that many more games, for a changed field, with the partners that each has had least."""
    drawn, number = list(begun), {who: index for index, who in enumerate(entrants)}
    size = len(entrants)
    partnered, opposed = [[0] * size for _ in entrants], [[0] * size for _ in entrants]
    played, meetings = Counter[str](), Counter[frozenset[frozenset[str]]]()

    def note(game: Fixture) -> None:
        played.update(game.entrants)
        meetings[game.meeting[1]] += 1
        a, b = ([number[who] for who in side if who in number] for side in (game.a, game.b))
        for table, ones, others in ((partnered, a, a), (partnered, b, b), (opposed, a, b), (opposed, b, a)):
            for one, other in product(ones, others):
                table[one][other] += 1

    def cost(seats: Sequence[int]) -> int:
        return sum(
            PARTNER_TWICE * (partnered[a1][a2] ** 2 + partnered[b1][b2] ** 2)
            + (opposed[a1][b1] + opposed[a1][b2] + opposed[a2][b1] + opposed[a2][b2])
            for a1, a2, b1, b2 in _tables(seats)
        )

    for game in begun:
        note(game)
    so_far = [played[who] for who in entrants]
    for due in _turns(so_far, _fairest(so_far, games)):
        for table in _tables(_improved(due, cost, SEARCH_STEPS // 10)):
            a1, a2, b1, b2 = (entrants[seat] for seat in table)
            again = meetings[frozenset((frozenset((a1, a2)), frozenset((b1, b2))))]
            drawn.append(new_fixture(stage, 0, (a1, a2), (b1, b2), again + 1))
            note(drawn[-1])
    return _evened(drawn[len(begun) :], begun)


def _turns(played: Sequence[int], games: int) -> Iterator[list[int]]:
    """Who plays in each round: those who have had the fewest games."""
    played = list(played)
    while tables := min(len(played) // TABLE, games):
        due = sorted(range(len(played)), key=played.__getitem__)[: tables * TABLE]
        yield due
        games -= tables
        for index in due:
            played[index] += 1


def _fairest(played: Sequence[int], games: int) -> int:
    """The number of games, near that one, after which all have played as nearly the same as they can."""

    def unevenness(more: int) -> tuple[int, int]:
        extra = Counter(index for due in _turns(played, more) for index in due)
        totals = [had + extra[index] for index, had in enumerate(played)]
        return max(totals) - min(totals), abs(more - games)

    leeway = len(played) // 2 if games and len(played) >= TABLE else 0
    return min(range(max(0, games - leeway), games + leeway + 1), key=unevenness) if leeway else games


def _evened(games: list[Fixture], fixed: Sequence[Fixture]) -> list[Fixture]:
    """Turns round any game in which that shares the first shots better."""
    lead, turned = Counter[str](), True
    for game in (*fixed, *games):
        lead.update(game.a)
        lead.subtract(game.b)
    while turned:
        turned = False
        for index, game in enumerate(games):
            if sum(lead[who] for who in game.a) - sum(lead[who] for who in game.b) > TABLE:
                games[index], turned = new_fixture(game.stage, 0, game.b, game.a, game.game), True
                lead.subtract(game.a * 2)
                lead.update(game.b * 2)
    return games
