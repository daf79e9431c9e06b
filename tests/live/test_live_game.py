import random

import pytest
from msgspec.structs import replace

from game.live.game import LiveGame
from game.live.log import Refusal, Shot, Undo, applied
from game.live.seats import Computer
from game.model.flick import Flick
from game.model.game import Concession, Ending, Level
from game.model.ruleset import RULE_SETS
from game.players.characters import character_of
from game.players.opponent import choose
from game.rules.match import standing
from tests.tables import new_game, played_on, prompt_worker

SOFT = Flick(place=22.5, speed=700)
SHORT_RACES = {"traditional": {"to": 20}, "cutthroat": {"to": 5}}


def live(*args, **fields):
    return LiveGame(new_game(*args, **fields), prompt_worker())


def play(game, flick=SOFT):
    assert game.flick(game.prompt.player, game.prompt.number, flick) is None
    game.tick()


@pytest.mark.parametrize("rules", RULE_SETS)
def test_flicks_that_come_twice_late_and_out_of_turn_change_nothing_in_a_whole_game(rules):
    game = live(
        rules, people=(0, 1, 2) if rules in ("doubles", "cutthroat") else (0,), options=SHORT_RACES.get(rules)
    )
    setup, rng, sent = game.start.setup, random.Random(rules), []
    while prompt := game.prompt:
        other = (prompt.player + rng.randrange(1, setup.rules.players)) % setup.rules.players
        assert game.flick(other, prompt.number, SOFT) is Refusal.OUT_OF_TURN
        assert game.flick(prompt.player, prompt.number + 1, SOFT) is Refusal.OUT_OF_TURN
        for late in rng.sample(sent, min(2, len(sent))):
            assert game.flick(*late) is Refusal.ANSWERED
        if setup.players[prompt.player].level:
            assert game.flick(prompt.player, prompt.number, SOFT) is not None
        else:
            flick = choose(setup.rules, setup.board, prompt.position, Level.CASUAL, prompt.seed).played
            sent.append((prompt.player, prompt.number, flick))
            assert game.flick(*sent[-1]) is None
            assert game.flick(*sent[-1]) is game.flick(prompt.player, prompt.number, SOFT) is Refusal.ANSWERED
        while game.prompt is prompt:
            game.tick()
    assert game.flick(0, len(game.log), SOFT) is Refusal.GAME_OVER
    assert standing(game.record).over and game.record.turns == played_on(game.start).turns
    assert [entry.turn for entry in game.log] == list(game.record.turns)


@pytest.mark.parametrize("wrong", [{"speed": 0}, {"place": 80}, {"aim": float("nan")}])
def test_an_illegal_flick_leaves_the_turn_open(wrong):
    game = live()
    assert game.flick(0, 0, replace(SOFT, **wrong)) is Refusal.ILLEGAL
    play(game)
    assert [entry.meant for entry in game.log] == [SOFT]


def test_a_flick_from_before_an_undo_is_not_played_again_after_it():
    game = live(people=(0, 1))
    play(game)
    game.undo(0)
    assert game.flick(0, 0, SOFT) is Refusal.ANSWERED
    game.tick()
    assert [type(entry) for entry in game.log] == [Shot, Undo] and game.record == game.start


def test_an_undo_drops_a_reply_that_is_being_played():
    game = live()
    play(game)
    assert game.shooting
    game.undo(0)
    game.tick()
    assert game.record.turns == () and game.prompt.player == 0


@pytest.mark.parametrize("kind", ["ladder", "rated"])
def test_only_a_casual_game_has_undo(kind):
    game = live(people=(0, 1), **{kind: True})
    play(game)
    game.undo(0)
    assert len(game.record.turns) == len(game.log) == 1


@pytest.mark.parametrize("how", [Ending.RESIGNED, Ending.ON_TIME])
def test_a_concession_ends_the_game_for_good(how):
    game = live("doubles", people=range(4))
    play(game)
    game.resign(2, how)
    game.resign(1)
    game.undo(0)
    score = standing(game.record)
    assert game.log[1:] == [Concession(2, how)] and (score.over, score.winner, score.ending) == (True, 1, how)
    assert game.flick(1, 2, SOFT) is Refusal.GAME_OVER


def test_a_reader_of_the_log_has_the_same_game():
    game = live(people=(0, 1))
    for act in (play, play, lambda game: game.undo(1), play, lambda game: game.resign(0)):
        act(game)
    copy = game.start
    for entry in game.log:
        copy = applied(copy, entry)
    assert copy == game.record and len(copy.turns) == 2


def test_a_computer_can_take_over_a_persons_seat():
    game = live(people=(0,))
    game.reseat(0, Computer(character_of(game.start.setup.players[1]), prompt_worker()))
    game.tick()
    game.tick()
    assert game.record.turns[:1] == played_on(game.start, 1).turns


def test_discs_that_lie_still_are_held_once():
    game = live(people=(0, 1))
    play(game)
    play(game, replace(SOFT, speed=100))
    first, second = game.record.turns
    assert second.before.discs[0] is first.verdict.discs[0] is second.verdict.discs[0]
    assert second.record.rest[0] is first.verdict.discs[0].pose
