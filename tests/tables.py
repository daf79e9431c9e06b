"""Small positions and whole games for tests."""

import math

from game.model.flick import Flick
from game.model.game import GameRecord, Level, Player, Setup
from game.model.pose import LEVEL_Z, Pose
from game.model.position import Disc, Position
from game.model.ruleset import rule_set
from game.model.shot import ShotRecord, Track
from game.players.opponent import choose, shot_seed
from game.players.turns import take_turn
from game.players.workers import AtOnce, Worker
from game.rules.clearing import clear_board
from game.rules.match import current_position, standing


def prompt_worker():
    """Thinks in this process, at once."""
    return Worker(AtOnce(), AtOnce())


def position(rules, *discs, player=0, left=None):
    """Each disc is (owner, x, y) or (owner, pose)."""
    lying = [Disc(owner, at[0] if len(at) == 1 else Pose(*at)) for owner, *at in discs]
    return Position(
        clear_board(rules, rules.board(), lying), left or (4,) * rules.sides, rules.shooter(player)
    )


def poses_at(record, time):
    return tuple(record.pose_at(disc, time) for disc in range(len(record.rest)))


def spinning_shot():
    """An opening shot that arrives in the 15 after half a second, and turns on the spot for two more."""
    turns = [
        (step / 4 + 0.5, 40, -40, LEVEL_Z, math.cos(step / 2), 0, 0, math.sin(step / 2)) for step in range(9)
    ]
    track = Track.of([(0, 100, -288, LEVEL_Z, 1, 0, 0, 0), *turns])
    return ShotRecord((track,), (Pose(*turns[-1][1:4], turns[-1][4:]),), (), 2.5)


def flown_off(lands_well):
    """A hard opening shot at the hole that flies off the board, and ends in a pose that passes that test."""
    rules = rule_set("tournament")
    flicks = (Flick(aim=step % 7 / 10, speed=4100 + 2 * step) for step in range(200))
    turns = (take_turn(rules, rules.board(), rules.opening(0), flick) for flick in flicks)
    return next(turn for turn in turns if turn.record.flew_off(0) and lands_well(turn.record.rest[0]))


def new_game(rules="classic", people=(0,), level=Level.CASUAL, options=None, **fields):
    rules = rule_set(rules, **options or {})
    players = tuple(
        Player(f"Player {number + 1}", None if number in people else level) for number in range(rules.players)
    )
    return GameRecord(
        Setup(rules, rules.board(), players, **{"started": "2026-03-14T15:09:26+00:00"} | fields)
    )


def played_on(game, shots=10_000, level=Level.CASUAL):
    """The computer plays for everyone."""
    setup = game.setup
    for _ in range(shots):
        if standing(game).over:
            break
        before = current_position(game)
        choice = choose(setup.rules, setup.board, before, level, shot_seed(setup.seed, len(game.turns)))
        game = game.with_turn(take_turn(setup.rules, setup.board, before, choice.played))
    return game


def computer_game(rules, **fields):
    return played_on(new_game(rules, **fields))
