import math

import pytest

from game.analysis.close_call import close_call
from game.model.board import DISC_HEIGHT, RAIL_OUTSIDE
from game.model.display import View
from game.model.flick import Flick
from game.model.furniture import TABLE_Z
from game.model.game import Colour
from game.model.ruleset import rule_set
from game.model.shot import EventKind
from game.play.director import direct
from game.play.theatre import Theatre
from game.players.turns import take_turn
from game.rules.match import standing
from game.view.trails import trails
from game.wording import close_calls
from tests.tables import flown_off, poses_at, position

RULES = rule_set("tournament")


def shot(speed, *discs):
    return take_turn(RULES, RULES.board(), position(RULES, *discs), Flick(speed=speed))


def play(theatre, seconds, dt=0.02):
    for _ in range(round(seconds / dt)):
        theatre.update(dt)


def test_every_replay_ends_on_exactly_the_stored_poses(finished_game):
    for number, turn in enumerate(finished_game.turns):
        theatre = Theatre(finished_game, number, playlist=[number])
        play(theatre, 20, dt=0.37)
        assert not theatre.playing and poses_at(turn.record, theatre.time) == turn.record.rest


def test_seeking_to_a_time_equals_playing_to_it(finished_game):
    played, sought = Theatre(finished_game, 9), Theatre(finished_game, 9)
    played.speed = 0.05
    play(played, 4)
    sought.seek(sought.duration)
    sought.seek(played.time)
    assert 0.15 < played.time < 0.2
    assert (poses_at(sought.turn.record, sought.time), sought.position) == (
        poses_at(played.turn.record, played.time),
        played.position,
    )


def test_the_score_follows_the_playhead(finished_game):
    theatre = Theatre(finished_game, 15)
    assert (theatre.score.points, theatre.round_number) == ((0, 0), 1)
    theatre.seek(99)
    assert (theatre.score, theatre.round_number) == (standing(finished_game.until(16)), 1)


def test_it_plays_on_to_the_next_shot_unless_it_loops_and_can_run_backwards(finished_game):
    theatre = Theatre(finished_game, 5)
    theatre.loop = True
    play(theatre, 20)
    assert (theatre.shot, theatre.playing) == (5, True)
    theatre.loop = False
    play(theatre, 10)
    assert theatre.shot > 5
    theatre.toggle_reverse()
    play(theatre, 100)
    assert (theatre.shot, theatre.time, theatre.playing) == (0, 0, False)


@pytest.mark.parametrize(("start", "direction", "end"), [(20, 1, 32), (20, -1, 16), (16, -1, 0), (0, -1, 0)])
def test_rounds_are_a_step_apart(finished_game, start, direction, end):
    theatre = Theatre(finished_game, start)
    theatre.step_round(direction)
    assert theatre.shot == end


def test_the_director_is_close_and_slow_as_a_disc_meets_the_hole():
    turn = shot(850)
    moment = next(event.time for event in turn.record.events if event.kind is EventKind.HOLE)
    direction = direct(RULES, turn)
    assert (direction.at(moment), direction.at(0)) == ((View.HOLE, 0.2), (View.LOW, 1.0))


@pytest.mark.parametrize(
    ("stops_at", "finding", "ruling"),
    [
        (115.8, "short of the 15", "Foul"),
        (113.8, "onto the 15", "Valid shot"),
        (87.5, "clear of the 15", "Counts 15"),
        (89.5, "onto the 15", "Counts 10"),
    ],
)
def test_a_disc_within_2_mm_of_a_line_that_matters_gets_a_close_call(stops_at, finding, ruling):
    call = close_call(RULES, shot((2 * 981 * (304.8 - stops_at)) ** 0.5))
    assert finding in close_calls.finding(call) and close_calls.ruling(call) == ruling


@pytest.mark.parametrize("stops_at", [60, 190])
def test_a_disc_far_from_a_line_or_lost_anyway_gets_none(stops_at):
    assert close_call(RULES, shot((2 * 981 * (304.8 - stops_at)) ** 0.5)) is None


@pytest.mark.slow
def test_the_trail_of_a_disc_that_fell_is_not_seen_through_the_table():
    *_, path = trails(flown_off(lambda rest: rest.z < TABLE_Z), tuple(Colour))
    assert min(z for _, _, z in path.points) > TABLE_Z - DISC_HEIGHT
    assert math.hypot(*path.points[-1][:2]) > RAIL_OUTSIDE
