import math

import pytest

from game.model.board import DISC_RADIUS, OUTER_LINE
from game.model.flick import Flick
from game.model.pose import Pose
from game.model.position import Seat
from game.model.ruleset import rule_set
from game.play.practice.goals import Goal, Task, hiding_places
from game.play.practice.misses import explain
from game.players.features import openness
from tests.tables import position

RULES = rule_set("tournament")
BOARD = RULES.board()


def missed(goal, flick, *discs, player=0, rules=RULES):
    task = Task(rules, rules.board(), position(rules, *discs, player=player), goal)
    turn = task.play(flick)
    assert not task.met_by(turn)
    miss = explain(task, turn)
    assert miss.better is None or task.met_by(miss.better)
    return miss


def speed_to_slide(distance):
    return math.sqrt(2 * BOARD.deceleration * distance)


def aim_past(offset, distance):
    return math.degrees(math.asin(offset / distance))


@pytest.mark.parametrize("player", [0, 1])
@pytest.mark.parametrize(
    ("flick", "reason"),
    [
        (Flick(speed=speed_to_slide(OUTER_LINE - 40)), "Too soft: 40\xa0mm short"),
        (Flick(speed=2000), "Too hard"),
        (Flick(aim=aim_past(-17, OUTER_LINE), speed=900), "17\xa0mm left of the hole"),
        (Flick(aim=aim_past(18, OUTER_LINE), speed=2000), "Too hard, and 18\xa0mm right of the hole"),
        (Flick(aim=aim_past(50, OUTER_LINE), speed=900), "50\xa0mm right of the hole, into a peg"),
        (Flick(place=22.5, speed=900), "A peg is in the way"),
    ],
)
def test_a_missed_open_20_is_measured_from_the_shooters_seat(flick, reason, player):
    assert missed(Goal.TWENTY, flick, player=player).reason == reason


def test_a_missed_hit_is_measured_between_the_edges():
    flick = Flick(aim=aim_past(-(2 * DISC_RADIUS + 7), OUTER_LINE - 160), speed=600)
    assert missed(Goal.STAY, flick, (1, 0, -160)).reason == "Missed by 7\xa0mm on the left"


def test_a_hit_that_falls_short_says_by_how_much():
    flick = Flick(speed=speed_to_slide(OUTER_LINE - 160 - 2 * DISC_RADIUS - 25))
    assert missed(Goal.STAY, flick, (1, 0, -160)).reason == "Too soft: 25\xa0mm short"


def test_a_weak_hit_is_told_a_strength_that_works():
    miss = missed(Goal.STAY, Flick(place=30, aim=-27.5, speed=750), (1, 0, -160))
    assert miss.reason.startswith("Too soft (try ") and miss.better.flick.speed > 750


def test_a_shooter_that_rolls_off_is_told_which_way_to_aim():
    right = Flick().aim_at(Seat.SOUTH, 150 + 17, -150)
    miss = missed(Goal.STAY, Flick(aim=right, speed=2600), (1, 150, -150))
    assert miss.reason.endswith("mm too far right") and miss.better.flick.aim < right


def test_an_impossible_task_is_called_so():
    miss = missed(Goal.DOUBLE, Flick(speed=2000), (1, 0, -160))
    assert miss.better is None and miss.reason.startswith("Nothing")


@pytest.mark.parametrize("board", [BOARD, rule_set().board()])
def test_the_pegs_do_shield_the_hiding_places(board):
    for seat, attacker in ((Seat.SOUTH, Seat.NORTH), (Seat.WEST, Seat.EAST)):
        exposure = [openness(board, Pose(*place), attacker) for place in hiding_places(board, seat)]
        assert len(exposure) >= 2 and max(exposure) < 0.2
