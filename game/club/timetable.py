"""Who meets whom in a round robin, who shoots first, and in which round and on which board."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.club.event import Fixture, new_fixture

SHUFFLED_GAMES = 4000  # the effort spent on a shorter timetable: this many games, over all tries


def pairings(entrants: Sequence[str]) -> list[tuple[str, str]]:
    """The circle method. The first of each pair shoots first, as often as second or within one of it.

    In this order, any run of games that is shorter than a full round has nobody in it twice.
    """
    circle = len(entrants) - 1 + len(entrants) % 2
    pairs = []
    for turn in range(circle):
        if circle < len(entrants):
            pairs.append((turn, circle) if turn % 2 == 0 else (circle, turn))
        for step in range(1, circle // 2 + 1):
            ahead, behind = (turn + step) % circle, (turn - step) % circle
            pairs.append((ahead, behind) if step % 2 else (behind, ahead))
    return [(entrants[a], entrants[b]) for a, b in pairs]


def pool_games(stage: int, pools: Sequence[Sequence[str]]) -> list[Fixture]:
    """Every pool's games, merged so that all the pools finish together."""
    games = []
    for group, pool in enumerate(pools):
        pairs = pairings(pool)
        for index, (a, b) in enumerate(pairs):
            games.append((index / len(pairs), new_fixture(stage, group, (a,), (b,))))
    return [game for _, game in sorted(games, key=lambda each: each[0])]


def round_robin(entrants: Sequence[str], boards: int) -> list[Fixture]:
    return timetabled(pool_games(0, [entrants]), boards)


def timetabled(games: Sequence[Fixture], boards: int, earlier: Sequence[Fixture] = ()) -> list[Fixture]:
    """Gives each game a round after those of `earlier`, and the free board that its players know least."""
    visits = Counter((who, game.board) for game in earlier for who in game.entrants)
    first = max((game.round for game in earlier), default=0) + 1
    rounds = _shortest(games, boards)
    in_use, placed = max(map(len, rounds), default=0), []
    for number, together in enumerate(rounds, first):
        free = list(range(1, in_use + 1))
        for game in together:
            board = min(free, key=lambda board: sum(visits[who, board] for who in game.entrants))
            free.remove(board)
            visits.update((who, board) for who in game.entrants)
            placed.append(replace(game, round=number, board=board))
    return in_order(placed)


def in_order(games: Iterable[Fixture]) -> list[Fixture]:
    return sorted(games, key=lambda game: (game.stage, game.round, game.board, game.game))


def _shortest(games: Sequence[Fixture], boards: int) -> list[list[Fixture]]:
    if not games:
        return []
    best, chance = _rounds(games, boards), random.Random(0)
    for _ in range(1 + SHUFFLED_GAMES // len(games)):
        if len(best) <= fewest_rounds(games, boards):
            break
        best = min(best, _rounds(games, boards, busiest_first=True), key=len)
        games = chance.sample(games, len(games))
    return best


def fewest_rounds(games: Sequence[Fixture], boards: int) -> int:
    """No timetable is shorter than the boards, the busiest entrant or the fullest pool allow."""
    bounds = [-(-len(games) // boards), *Counter(who for game in games for who in game.entrants).values()]
    for group, count in Counter(game.group for game in games).items():
        entrants = {who for game in games if game.group == group for who in game.entrants}
        bounds.append(-(-count // (len(entrants) // len(games[0].entrants))))
    return max(bounds)


def _rounds(games: Sequence[Fixture], boards: int, busiest_first: bool = False) -> list[list[Fixture]]:
    waiting, rounds = [(game, game.entrants) for game in games], []
    load = Counter(who for game in games for who in game.entrants)
    while waiting:
        if busiest_first:
            waiting.sort(key=lambda each: sum(map(load.__getitem__, each[1])), reverse=True)
        together, busy, later = list[Fixture](), set[str](), []
        for each in waiting:
            if len(together) < boards and busy.isdisjoint(each[1]):
                together.append(each[0])
                busy.update(each[1])
            else:
                later.append(each)
        rounds.append(together)
        load.subtract(busy)
        waiting = later
    return rounds


def evened(games: Sequence[Fixture], fixed: Sequence[Fixture]) -> list[Fixture]:
    """Turns games round, a chain at a time, until that can share the first shots no more evenly."""
    games, lead = list(games), Counter[str]()
    for game in (*fixed, *games):
        lead.update(game.a)
        lead.subtract(game.b)
    while chain := _uneven_chain(games, lead):
        for index in chain:
            game = games[index]
            turned = new_fixture(game.stage, game.group, game.b, game.a)
            games[index] = replace(turned, round=game.round, board=game.board)
            lead[game.a[0]] -= 2
            lead[game.b[0]] += 2
    return games


def _uneven_chain(games: Sequence[Fixture], lead: Counter[str]) -> list[int]:
    """Games that lead from one with too many first shots, by first shooters, to one with too few."""
    starts: dict[str, list[int]] = {}
    for index, game in enumerate(games):
        starts.setdefault(game.a[0], []).append(index)
    for source, surplus in lead.most_common():
        if surplus - min(lead.values()) <= 2:
            break
        chains, queue = {source: list[int]()}, [source]
        for who in queue:
            if surplus - lead[who] > 2:
                return chains[who]
            for index in starts.get(who, ()):
                if (other := games[index].b[0]) not in chains:
                    chains[other] = [*chains[who], index]
                    queue.append(other)
    return []
