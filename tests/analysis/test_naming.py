import pytest
from msgspec.structs import replace

from game.analysis.naming import ShotName, highlights, name_shot
from game.analysis.statistics import statistics
from game.model.flick import Flick
from game.model.game import Turn
from game.rules.referee import judge, position_after
from tests.rules.scripts import CLASSIC, DITCH, FIFTEEN, FIVE, HOLE, LEANER, SHOOTER, TEN, hits, scripted
from tests.tables import position

THREE = position(CLASSIC, (1, 0, -150), (1, 50, -150), (1, 100, -150), (0, 0, -220))
HIT = [hits(SHOOTER, 0)]


@pytest.mark.parametrize(
    ("before", "events", "shooter", "moved", "name"),
    [
        (position(CLASSIC), [], HOLE, {}, ShotName.OPEN_TWENTY),
        (position(CLASSIC), [], LEANER, {}, ShotName.LEANER),
        (position(CLASSIC), [], FIFTEEN, {}, ShotName.OPEN_SHOT),
        (THREE, [], HOLE, {}, ShotName.FOUL),
        (THREE, HIT, TEN, {0: FIVE}, ShotName.HIT),
        (THREE, HIT, TEN, {0: DITCH}, ShotName.TAKEOUT),
        (THREE, HIT, HOLE, {0: DITCH}, ShotName.RICOCHET_TWENTY),
        (THREE, HIT, TEN, {0: DITCH, 1: DITCH}, ShotName.DOUBLE),
        (THREE, HIT, TEN, {0: DITCH, 1: DITCH, 2: DITCH}, ShotName.TRIPLE),
        (THREE, [hits(SHOOTER, 3), hits(3, 0)], TEN, {0: DITCH, 3: FIVE}, ShotName.COMBINATION),
    ],
)
def test_a_shot_is_named_from_its_events(before, events, shooter, moved, name):
    record = scripted(before, *events, shooter=shooter, moved=moved)
    turn = Turn(before, Flick(), record, judge(CLASSIC, CLASSIC.board(), before, record))
    assert name_shot(CLASSIC, turn) is name


def test_highlights_are_the_best_shots_and_the_starred_in_order(finished_game):
    merits = [name_shot(CLASSIC, turn).merit for turn in finished_game.turns]
    dullest = merits.index(min(merits))
    chosen = highlights(replace(finished_game, starred=(dullest,)))
    assert dullest in chosen and list(chosen) == sorted(chosen)
    assert min(merits[shot] for shot in chosen if shot != dullest) >= max(
        merit for shot, merit in enumerate(merits) if shot not in chosen
    )


def test_statistics_agree_with_the_record(finished_game):
    figures = [statistics(finished_game, player) for player in (0, 1)]
    ends = [position_after(CLASSIC, turn.before, turn.verdict) for turn in finished_game.turns[15::16]]
    assert [player.shots for player in figures] == [8 * len(ends)] * 2
    assert (
        figures[0].fouls
        == sum(bool(turn.verdict.forfeited) for turn in finished_game.turns if not turn.before.shooter.side)
        > 0
    )
    assert all(
        player.open_twenties <= player.twenties <= sum(end.twenties[side] for end in ends)
        for side, player in enumerate(figures)
    )
