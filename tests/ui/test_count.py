"""The count on the board at the end of a round."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from game.live.showing import LONGEST_COUNT, count_up, counting_time, showing_time
from game.model.flick import Flick
from game.model.furniture import TABLE_Z
from game.model.game import Turn
from game.model.pose import Pose
from game.model.position import Disc
from game.model.ruleset import RULE_SETS, rule_set
from game.model.shot import EventKind, Track
from game.play.flow import Phase
from game.rules.referee import judge
from tests.tables import flown_off, new_game, played_on, spinning_shot


def at_the_count(game, name):
    rules = rule_set(name)
    record = new_game(name, people=range(rules.players))
    match = game.start(played_on(record, rules.players * rules.discs_each - 1))
    game.press_on()
    game.until(lambda: match.phase in (Phase.ROUND_OVER, Phase.GAME_OVER))
    return match


@pytest.mark.parametrize("name", [pytest.param(name, marks=pytest.mark.slow) for name in RULE_SETS])
def test_each_disc_shows_its_value_and_the_totals_follow(game, name):
    match, totals = at_the_count(game, name), []
    while match.counting:
        totals.append(match.count.so_far.totals)
        assert not any(match.points_shown) and "Skip" in game.controls and "Counting up" in game.text
        assert all(f"= {total}" in game.ui.words for total in totals[-1])
        game.send(dt=0.05)
    values = sorted((disc.value for disc in match.position.discs if disc.value), reverse=True)
    assert values and [sum(now) - sum(was) for was, now in pairwise(totals) if now != was] == values
    assert totals[-1] == match.position.totals and match.points_shown == match.score.points
    for disc in match.position.in_play:
        assert game.ui.words.count(str(disc.value)) >= values.count(disc.value)
    game.check_layout()


def test_one_press_skips_the_count_and_only_another_starts_the_next_round(game):
    match = at_the_count(game, "classic")
    game.key("space")
    assert not match.counting and match.phase is Phase.ROUND_OVER and "Next round" in game.controls
    game.wait()
    game.press_on()
    assert match.count is None and match.phase is Phase.AIMING


def test_a_full_board_is_counted_no_slower_than_the_limit():
    discs = [Disc(number % 4, Pose(number, 0), value=5) for number in range(48)]
    assert len(count_up(discs)) == 48 and counting_time(discs) < LONGEST_COUNT + 1.01


def test_nobody_waits_for_a_disc_that_only_turns(game):
    match, record = game.start(new_game(people=(0, 1))), spinning_shot()
    turn = Turn(match.position, Flick(), record, judge(match.rules, match.board, match.position, record))
    match.show(turn)
    game.wait(0.6)
    assert match.phase is Phase.RULING and showing_time(turn, by_computer=False) < 1
    game.wait(0.4)
    assert match.phase is Phase.AIMING


@pytest.mark.slow
def test_nobody_waits_for_a_disc_that_rolls_on_the_floor_and_the_ruling_says_where_it_went(game):
    turn = flown_off(lambda rest: rest.z < TABLE_Z)
    match, record = game.start(new_game("tournament", people=(0, 1))), turn.record
    landing = next(event.time for event in record.events if event.kind is EventKind.FLOOR)
    rolled = [*record.tracks[0].samples, (9, *record.tracks[0].samples[-1, 1:] + (500, 0, 0, 0, 0, 0, 0))]
    match.show(replace(turn, record=replace(record, tracks=(Track.of(rolled),), duration=9.0)))
    game.wait(landing + 0.3)
    assert match.phase is Phase.SHOT
    game.wait(0.4)
    assert match.phase is Phase.RULING and "It flew off the board" in game.text
