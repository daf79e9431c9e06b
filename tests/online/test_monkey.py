"""Random input at a shared table, while a friend does random things too."""

import os
import random
from collections import Counter

import pytest

from game.model.flick import Flick, nearest_free_spot
from game.net.invite import read_invite
from game.net.messages import Stage
from game.rules.match import current_position
from game.storage.consistency import check_game
from game.ui import visiting
from game.ui.online.doorstep import DoorstepScreen
from game.ui.screens.export import ExportScreen
from tests.monkey import act, check_not_stuck
from tests.tables import new_game

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", "500"))
SEED = int(os.environ.get("MONKEY_SEED", "0"))


def meddle(friend, rng):
    table, game = friend.table, friend.game
    if not table or friend.pending:
        return
    if table.stage is not Stage.PLAYING or not game:
        friend.ready()
    elif table.undo and rng.random() < 0.3:
        friend.answer(rng.random() < 0.5)
    elif table.shooter in table.you:
        number, record = game.so_far
        spot = nearest_free_spot(current_position(record), rng.uniform(-40, 40), record.setup.rules.reach)
        flick = Flick(spot.place, spot.back, rng.uniform(-9, 9), rng.uniform(300, 1500))
        friend.show_aim(number, flick, rng.choice((None, (0, -40))))
        if rng.random() < 0.3:
            game.flick(table.shooter, number, flick)
    elif (whim := rng.random()) < 0.04:
        friend.say(rng.choice(("象" * 200, "{0}", "\x1b[2J\u202e", "a b " * 50)))
    elif whim < 0.06:
        game.undo(table.you[0])
    elif whim < 0.07:
        game.resign(table.you[0])


@pytest.mark.slow
@pytest.mark.parametrize("hosts", [True, False])
def test_random_input_at_a_shared_table_never_crashes_or_sticks(game, party, hosts):
    rng, visits, friend = random.Random(SEED), Counter(), None
    game.profile.settings.set(name="Ann")
    for _ in range(ACTIONS):
        if not any(isinstance(screen, DoorstepScreen) for screen in game.shell.screens) or friend.ended:
            game.relaunch()
            friend = sit_down_afresh(party, friend, hosts)
        visits[type(game.screen).__name__] += 1
        if isinstance(game.screen, ExportScreen) and game.screen._job:
            game.click("Cancel")
        game.check_keys()
        meddle(friend, rng)
        act(game, rng)
        game.send(dt=rng.choice((0.01, 0.1, 0.25, 0.25)))
        if friend.game:
            check_game(friend.game.record)
    print(dict(visits))
    assert visits["SharedTableScreen"] and len(visits) >= 4
    friend.leave()
    for _ in range(12):
        if len(game.shell.screens) > 1:
            game.click(*{"notice"} & set(game.controls))
            way_out = {"yes", "title"} & set(game.controls)
            game.click(*way_out) if way_out else game.key("escape")
    if game.shell.screens:
        check_not_stuck(game)


def sit_down_afresh(party, friend, hosts):
    if friend:
        friend.close()
        friend.wait()
    for ticket in party.shell.outings.tickets():
        party.shell.outings.forget(ticket)
    record = new_game(people=(0, 1), shot_clock=120)
    if hosts:
        friend = party.friend("Bob", party.host_here(record))
    else:
        friend = party.host_elsewhere(record)
        visiting.join(party.shell, read_invite(friend.invites()[0]))
    party.begin(friend)
    return friend
