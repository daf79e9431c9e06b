import pytest

from game.analysis.plan_words import plan_names
from game.analysis.plans import describe_plan, plan_of
from game.analysis.shot_plan import Approach, End, ShotPlan, Struck
from game.model.flick import Flick
from game.players.benchmark import strewn
from game.players.candidates import candidates
from game.players.hands import seeded
from game.players.turns import take_turn
from tests.players.situations import CLASSIC, TOURNAMENT, situation


@pytest.mark.parametrize(
    ("discs", "flick", "name"),
    [
        ([], Flick(speed=860), "open 20"),
        ([], Flick(speed=700), "stop in the 15"),
        ([], Flick(place=45, speed=630), "stop on the 15 line"),
        ([], Flick(speed=300), "throw the disc away"),
        ([(0, 0, -50)], Flick(speed=880), "bump your own disc in for a 20, and stay in the middle"),
        ([(1, 0, -220)], Flick(speed=1800), "takeout, and stay on your side"),
        ([(1, 0, -220)], Flick(speed=420), "soft hit, and stay on your side"),
        ([(1, 0, -220)], Flick(aim=12, speed=2500), "takeout, and roll off"),
        (
            [(1, 0, -170), (0, 0, -230)],
            Flick(speed=2200),
            "takeout through your own disc, and stay on your side",
        ),
    ],
)
def test_a_shot_is_described_in_a_players_words(discs, flick, name):
    turn = take_turn(TOURNAMENT, TOURNAMENT.board(), situation(TOURNAMENT, discs), flick)
    assert describe_plan(TOURNAMENT, TOURNAMENT.board(), turn) == name


def test_a_shooter_that_stops_with_a_peg_between_it_and_the_rival_is_behind_the_peg():
    position, flick = situation(CLASSIC, [(1, 0, -140)]), Flick(place=-25, speed=1500)
    flick = Flick(flick.place, aim=flick.aim_at(position.shooter.seat, 0, -140), speed=flick.speed)
    turn = take_turn(CLASSIC, CLASSIC.board(), position, flick)
    assert describe_plan(CLASSIC, CLASSIC.board(), turn) == "hit, and stay behind the peg"


def test_a_long_name_has_shorter_forms_that_keep_what_matters_most():
    plan = ShotPlan(Struck.RIVAL, End.YOUR_SIDE, Approach.OFF_A_PEG, 2, through_own=True, sinks_own=True)
    assert plan_names(plan) == (
        "double takeout off a peg through your own disc that sinks one of yours, and roll to your side",
        "double takeout off a peg through your own disc that sinks one of yours",
        "double takeout off a peg through your own disc",
    )


@pytest.mark.slow
def test_plans_differ_just_when_their_names_do():
    plans, board = set(), CLASSIC.board()
    for discs in range(10):
        position = strewn(CLASSIC, discs, discs)
        flicks, _ = candidates(CLASSIC, board, position, 40, seeded(discs))
        turns = (take_turn(CLASSIC, board, position, flicks.flick(row)) for row in range(len(flicks)))
        plans |= {plan_of(CLASSIC, board, turn) for turn in turns}
    assert len({plan_names(plan)[0] for plan in plans}) == len(plans) > 30
