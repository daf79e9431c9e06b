"""A knockout, worked out afresh from its seeds and the games played."""

from collections.abc import Iterator
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from game.club.event import Event, Fixture, Playoff, new_fixture


class Tie(Struct, frozen=True):
    """Two entrants meet, over one game or several. `a` is the upper line."""

    flight: int
    depth: int  # 0 for a final, 1 for a semi-final, and so on
    a: str | None  # None until it is known, and for the empty line of a bye
    b: str | None
    for_third: bool = False
    bye: bool = False
    round: int = 0
    board: int = 0
    games: tuple[Fixture, ...] = ()  # those played, and the next if one is needed
    wins: tuple[int, int] = (0, 0)
    winner: str | None = None
    walkover: bool = False

    @property
    def loser(self) -> str | None:
        return None if self.winner is None else self.b if self.winner == self.a else self.a


def seed_lines(entrants: int) -> list[int]:
    """Seeds, from 0, down the page, so that the best meet last: 0 3 1 2."""
    lines = [0]
    while len(lines) < entrants:
        lines = [line for seed in lines for line in (seed, 2 * len(lines) - 1 - seed)]
    return lines


def bracket(event: Event, stage: int) -> tuple[Tie, ...]:
    """Every tie of every flight, from the first round to the finals. Empty unless it is a playoff."""
    playoff, flights = event.format.stages[stage], event.draws[stage]
    if not isinstance(playoff, Playoff):
        return ()
    played = {each.meeting: each for each in (*event.shelved, *event.games(stage)) if each.score}
    ties: list[Tie] = []
    for depth in reversed(range((max(map(len, flights)) - 1).bit_length())):
        first_round, turns = max((tie.round for tie in ties), default=0) + 1, count()
        for tie in list(_ties_at(depth, playoff, flights, ties)):
            if tie.bye:
                ties.append(replace(tie, winner=tie.a))
                continue
            wait, board = divmod(next(turns), event.boards)
            placed = replace(tie, round=first_round + wait, board=board + 1)
            ties.append(_contested(event, stage, playoff, placed, played))
    return tuple(ties)


def _ties_at(
    depth: int, playoff: Playoff, flights: tuple[tuple[str, ...], ...], earlier: list[Tie]
) -> Iterator[Tie]:
    for flight, seeds in enumerate(flights):
        feeders = [tie for tie in earlier if (tie.flight, tie.depth) == (flight, depth + 1)]
        if feeders:
            for upper, lower in zip(feeders[::2], feeders[1::2], strict=True):
                yield Tie(flight, depth, upper.winner, lower.winner)
            if depth == 0 and playoff.third_place and len(seeds) > 3:
                yield Tie(flight, depth, feeders[0].loser, feeders[1].loser, for_third=True)
        elif len(seeds) > 2**depth:
            lines = [seeds[seed] if seed < len(seeds) else None for seed in seed_lines(len(seeds))]
            for a, b in zip(lines[::2], lines[1::2], strict=True):
                yield Tie(flight, depth, a, b, bye=b is None)


def _contested(
    event: Event,
    stage: int,
    playoff: Playoff,
    tie: Tie,
    played: dict[tuple[int, frozenset[frozenset[str]], int], Fixture],
) -> Tie:
    if tie.a is None or tie.b is None:
        return tie
    order = sorted((tie.a, tie.b), key=event.draws[stage][tie.flight].index)
    wins, games = dict.fromkeys(order, 0), list[Fixture]()
    winner, walkover = None, False
    while winner is None:
        first, second = order[::-1] if len(games) % 2 else order  # the better seed starts the odd games
        game = new_fixture(stage, tie.flight, (first,), (second,), len(games) + 1)
        game = replace(played.get(game.meeting, game), group=tie.flight, round=tie.round, board=tie.board)
        if game.score is None:
            staying = [who for who in order if not event.entrant(who).left]
            if len(staying) < 2:
                winner, walkover = (staying or order)[0], True
            else:
                games.append(game)
            break
        games.append(game)
        victor = game.entrants[game.score.winner or 0]
        wins[victor] += 1
        winner = victor if wins[victor] > playoff.best_of // 2 else None
    return replace(tie, games=tuple(games), wins=(wins[tie.a], wins[tie.b]), winner=winner, walkover=walkover)


def finishing_order(ties: tuple[Tie, ...], flight: int, seeds: tuple[str, ...]) -> list[list[str]]:
    """Those who went out in the same round are level, and so are those who are still in."""
    out = dict.fromkeys(seeds, 0.0)
    for tie in ties:
        if tie.flight == flight and tie.loser:
            out[tie.loser] = 2.5 if tie.for_third else tie.depth + 1
    return [[who for who in seeds if out[who] == when] for when in sorted(set(out.values()))]
