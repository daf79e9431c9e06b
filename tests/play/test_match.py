import os
import signal
from concurrent.futures import Future

import pytest

from game.model.game import Level
from game.model.ruleset import rule_set
from game.play import setups
from game.play.flow import LATE_SKIP, Phase
from game.play.match import Match
from game.players.workers import Worker
from game.rules.match import current_position, standing
from game.storage.gamefile import read_game, write_game
from tests.desktop import eventually
from tests.tables import new_game, prompt_worker


def sit(profile, game, worker=None):
    profile.autosave.begin(game)
    return Match(game, profile, worker or prompt_worker())


def run_until(match, profile, *phases, dt=0.5):
    for _ in range(2000):
        if match.phase in phases:
            return
        profile.autosave.flush()
        match.update(dt)
    raise AssertionError(f"stuck in {match.phase}")


def take_a_turn(match, profile, dt=0.5):
    match.update(LATE_SKIP)
    match.shoot()
    match.next_round()
    run_until(match, profile, Phase.AIMING, Phase.ROUND_OVER, Phase.GAME_OVER, dt=dt)


def test_a_whole_game_against_the_computer_reaches_its_result_with_no_window(profile):
    match = sit(profile, setups.against(Level.NOVICE, rule_set(), seed=1))
    while match.phase is not Phase.GAME_OVER:
        take_a_turn(match, profile)
    assert len(match.game.turns) in (64, 80) and sum(match.score.points) == len(match.game.turns) / 8
    assert read_game(profile.autosave.path) == match.game


def test_a_flick_is_stored_before_it_is_shown(profile, monkeypatch):
    match, slow_disk = sit(profile, new_game()), Future()
    monkeypatch.setattr(profile.autosave, "save", lambda game: slow_disk)
    match.shoot()
    match.update(5)
    assert match.phase is Phase.RELEASED
    slow_disk.set_result(None)
    match.update(0)
    assert (match.phase, match.clock) == (Phase.SHOT, 0)


def test_frame_rate_and_resuming_in_mid_shot_change_nothing(profile):
    steady = sit(profile, new_game(level=Level.CLUB, seed=4))
    take_a_turn(steady, profile, dt=0.013)
    killed = sit(profile, new_game(level=Level.CLUB, seed=4))
    killed.shoot()
    run_until(killed, profile, Phase.SHOT)
    resumed = Match(read_game(profile.autosave.path), profile, prompt_worker())
    run_until(resumed, profile, Phase.AIMING)
    assert resumed.game == steady.game and len(steady.game.turns) == 2


def test_a_late_skip_never_fires_the_next_shot(profile):
    match = sit(profile, new_game(people=(0, 1)))
    match.shoot()
    run_until(match, profile, Phase.AIMING)
    for _ in range(10):
        match.update(LATE_SKIP / 2)
        match.shoot()
    assert len(match.game.turns) == 1
    match.update(LATE_SKIP)
    match.shoot()
    assert len(match.game.turns) == 2


def test_undo_takes_back_the_computers_reply_too_and_offers_the_same_shot(profile):
    match = sit(profile, new_game())
    match.aim.step_aim(3)
    flick = match.aim.flick
    take_a_turn(match, profile)
    match.undo()
    profile.autosave.flush()
    assert (read_game(profile.autosave.path).turns, match.aim.flick, match.can_undo) == ((), flick, False)


def test_undo_reopens_a_finished_game(profile, finished_game):
    match = sit(profile, finished_game)
    assert match.phase is Phase.GAME_OVER
    match.undo()
    assert match.phase is Phase.AIMING and not match.score.over


def test_there_is_no_undo_on_the_ladder(profile):
    match = sit(profile, new_game(ladder=True))
    take_a_turn(match, profile)
    match.undo()
    assert not match.can_undo and len(match.game.turns) == 2


def test_an_undone_computer_turn_never_fires(profile):
    match = sit(profile, new_game())
    match.shoot()
    run_until(match, profile, Phase.LINING_UP)
    match.undo()
    for _ in range(20):
        match.update(1)
    assert (match.phase, match.game.turns) == (Phase.AIMING, ())


def test_the_computer_thinks_in_another_process_which_is_replaced_if_it_dies(profile):
    worker = Worker()
    os.kill(eventually(worker.start(os.getpid).poll), signal.SIGKILL)
    match = sit(profile, new_game(first=1), worker)
    eventually(lambda: match.update(0) or match.phase is Phase.LINING_UP)
    worker.close()


def test_an_unsteady_hand_strays_from_the_shot_that_was_set(profile):
    profile.settings.set(hand=Level.NOVICE)
    match = sit(profile, new_game())
    meant = match.aim.flick
    match.shoot()
    assert match.turn.flick.place == meant.place and match.turn.flick.aim != meant.aim


@pytest.mark.parametrize("shots", [0, 16, 37])
def test_a_branch_takes_up_the_position_and_score_and_can_be_stored(profile, finished_game, shots, tmp_path):
    match = sit(profile, setups.branch(finished_game, shots))
    assert match.position == current_position(finished_game.until(shots))
    assert match.score == standing(finished_game.until(shots))
    while match.phase is not Phase.GAME_OVER:
        take_a_turn(match, profile)
    write_game(tmp_path / "branch.crokinole", match.game)
    assert read_game(tmp_path / "branch.crokinole") == match.game
