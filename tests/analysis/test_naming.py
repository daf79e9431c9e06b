import pytest
from msgspec.structs import replace

from game.analysis.naming import ShotName, highlights, name_shot
from game.analysis.statistics import Statistics, statistics
from game.model.flick import Flick
from game.model.game import Turn
from game.rules.referee import judge
from tests.rules.scripts import CLASSIC, DITCH, FIFTEEN, FIVE, HOLE, LEANER, SHOOTER, TEN, hits, scripted
from tests.tables import new_game, position

THREE = position(CLASSIC, (1, 0, -150), (1, 50, -150), (1, 100, -150), (0, 0, -220))
HIT = [hits(SHOOTER, 0)]
SHOTS = [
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
]


@pytest.mark.parametrize(
    ("before", "events", "shooter", "moved", "name"),
    SHOTS,
)
def test_a_shot_is_named_from_its_events(before, events, shooter, moved, name):
    assert name_shot(CLASSIC, turn_of(before, events, shooter, moved)) is name


def turn_of(before, events, shooter, moved):
    record = scripted(before, *events, shooter=shooter, moved=moved)
    return Turn(before, Flick(), record, judge(CLASSIC, CLASSIC.board(), before, record))


def game_of(*names):
    """Each shot is played from its own position, since nothing here reads one shot against the next."""
    turns = {name: turn_of(*script) for *script, name in SHOTS}
    return replace(new_game(), turns=tuple(turns[name] for name in names))


def test_highlights_are_the_best_shots_and_the_starred_in_order():
    game = game_of(ShotName.TRIPLE, ShotName.FOUL, *[ShotName.TAKEOUT] * 6, ShotName.HIT, ShotName.DOUBLE)
    assert highlights(game) == (0, 6, 7, 9)
    assert highlights(replace(game, starred=(8, 1))) == (0, 1, 6, 7, 8, 9)


def test_highlights_vary_in_kind_though_one_kind_could_fill_them():
    kinds = (
        ShotName.TAKEOUT,
        ShotName.LEANER,
        ShotName.DOUBLE,
        *[ShotName.OPEN_TWENTY] * 9,
        *[ShotName.DOUBLE] * 6,
    )
    chosen = [kinds[shot] for shot in highlights(game_of(*kinds))]
    assert len(chosen) == 6 and {ShotName.LEANER, ShotName.OPEN_TWENTY, ShotName.DOUBLE} <= set(chosen)
    assert chosen.count(ShotName.DOUBLE) == 3


def test_dull_shots_are_no_highlights_unless_there_is_nothing_better():
    assert highlights(game_of(ShotName.HIT, ShotName.TAKEOUT, ShotName.FOUL)) == (1,)
    assert highlights(game_of(ShotName.FOUL, ShotName.HIT, ShotName.FOUL)) == (1,)


def test_statistics_count_each_kind_of_shot_for_the_player_who_made_it():
    game = game_of(*ShotName)
    assert statistics(game, 0) == Statistics(
        shots=10, twenties=2, open_shots=3, open_twenties=1, takeouts=8, fouls=1
    )
    assert statistics(game, 1) == Statistics(0, 0, 0, 0, 0, 0)


def test_a_rivals_20_and_a_disc_of_ones_own_in_the_ditch_are_not_credited():
    blunder = turn_of(THREE, [hits(SHOOTER, 3), hits(3, 0)], DITCH, {0: HOLE, 3: DITCH})
    figures = statistics(replace(new_game(), turns=(blunder,)), 0)
    assert (figures.twenties, figures.takeouts) == (0, 0)
