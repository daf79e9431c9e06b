"""What hangs on the person's next game, as a value."""

from collections.abc import Iterable

from msgspec import Struct

from game.club.brackets import bracket
from game.club.event import Fixture, Playoff
from game.club.results import Result
from game.club.standings import standings
from game.tour.contests import Contest, Evening, Tournament


class InPool(Struct, frozen=True):
    game: int  # the person's, from 1
    games: int
    through: int  # how many go on from each pool
    rank: int
    margin: int  # points over the best who would miss out; or, if negative, under the last who would not


class InPlayoff(Struct, frozen=True):
    depth: int  # 0 for the final
    if_lost: int  # tour points
    if_won: int  # at least


class AtOneTable(Struct, frozen=True):
    prizes: tuple[int, ...]


Stakes = InPool | InPlayoff | AtOneTable


def stakes(contest: Contest) -> Stakes | None:
    """None when the person has no game to play."""
    if isinstance(contest, Evening):
        prizes = tuple(map(contest.stop.points_for, range(1, len(contest.players) + 1)))
        return None if contest.finished else AtOneTable(prizes)
    if not (fixture := contest.your_fixture):
        return None
    if not fixture.stage:
        return _in_pool(contest, fixture)
    depth = depth_of(contest, fixture)
    lost, won = (contest.stop.points_for(2**rounds // 2 + 1) for rounds in (depth + 1, depth))
    return InPlayoff(depth, lost, won)


def head_to_head(results: Iterable[Result], you: str, rival: str) -> tuple[int, int, int]:
    """Games won, drawn and lost. In cutthroat it is who finished higher, and a partner is no rival."""
    leads = []
    for result in results:
        sides = {who: number for number, side in enumerate(result.sides) for who in side}
        if you in sides and sides.get(rival, sides[you]) != sides[you]:
            leads.append(result.ranks[sides[rival]] - result.ranks[sides[you]])
    return sum(lead > 0 for lead in leads), leads.count(0), sum(lead < 0 for lead in leads)


def depth_of(contest: Tournament, fixture: Fixture) -> int:
    return next(tie.depth for tie in bracket(contest.event, fixture.stage) if fixture in tie.games)


def through_from_a_pool(contest: Tournament) -> int:
    playoff = next(stage for stage in contest.event.format.stages if isinstance(stage, Playoff))
    return playoff.size // len(contest.event.draws[0])


def _in_pool(contest: Tournament, fixture: Fixture) -> InPool:
    table, through = standings(contest.event, 0)[fixture.group], through_from_a_pool(contest)
    own = next(row for row in table if row.entrant == contest.you)
    chaser = [row for row in table if row is not own][through - 1]
    return InPool(own.games + 1, len(table) - 1, through, own.rank, own.points - chaser.points)
