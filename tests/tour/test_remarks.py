from itertools import pairwise

import pytest
from msgspec.structs import replace

from game.analysis.debrief import Weakness, debrief
from game.analysis.naming import name_shot
from game.analysis.remarks import MINE, QUIET, YOURS, Moment, remarks
from game.model.flick import Flick
from game.model.game import GameRecord, Player
from game.play.practice.drills import DRILLS
from game.players.turns import take_turn
from game.rules.match import current_position, standing
from game.wording.remarks import LINES
from tests.tables import new_game, played_on


def test_every_moment_has_its_words_and_every_weakness_its_drill():
    assert set(LINES) == set(Moment)
    assert set(Weakness) == {drill.key for drill in DRILLS}


def test_remarks_are_few_and_follow_from_the_shot(finished_game):
    made = remarks(finished_game, 0)
    assert made
    assert all(later.shot - earlier.shot >= QUIET for earlier, later in pairwise(made))
    assert len({each.moment for each in made}) == len(made)
    for remark in made:
        turn = finished_game.turns[remark.shot]
        named = MINE if turn.before.shooter.player else YOURS
        if remark.moment in {*MINE.values(), *YOURS.values()}:
            assert named[name_shot(finished_game.setup.rules, turn)] is remark.moment
        assert remarks(finished_game.until(remark.shot + 1), 0)[-1] == remark


def test_a_person_is_given_no_lines(finished_game):
    setup = replace(finished_game.setup, players=(Player("One"), Player("Two")))
    assert not remarks(replace(finished_game, setup=setup), 0)


@pytest.mark.slow
def test_somebody_who_never_reaches_the_middle_is_sent_to_the_right_drill():
    game = new_game("tournament")
    game = GameRecord(replace(game.setup, rules=replace(game.setup.rules, rounds=1)))
    while not standing(game).over:
        before = current_position(game)
        if before.shooter.player:
            game = played_on(game, 1)
        else:
            game = game.with_turn(take_turn(game.setup.rules, game.setup.board, before, Flick(speed=150)))
    found = debrief(game, 0)
    assert found.weakness in (Weakness.OPEN_TWENTIES, Weakness.TAKEOUTS)
    assert found.points > found.shots >= 2
    assert found.turning_point in range(len(game.turns))
