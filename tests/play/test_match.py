from concurrent.futures import Future

import pytest

from game.model.game import Control, Level
from game.model.ruleset import rule_set
from game.play import setups
from game.play.flow import HEAD_START, LATE_SKIP, Phase
from game.play.match import Match
from game.play.sitting import sit_down
from game.players.processes import WorkerError
from game.players.workers import Job, Worker
from game.rules.match import current_position, standing
from game.storage.gamefile import read_game, write_game
from game.storage.settings import Settings
from tests.tables import new_game, prompt_worker


def sit(profile, game, goes_on=False):
    game = setups.equipped(game, profile.settings.value)
    profile.autosave.begin(game)
    return Match(sit_down(game, profile, prompt_worker(), goes_on), profile)


def frame(match, dt):
    match.sitting.tick()
    match.update(dt)


def run_until(match, profile, *phases, dt=0.5):
    for _ in range(2000):
        if match.phase in phases:
            return
        profile.autosave.flush()
        frame(match, dt)
    raise AssertionError(f"stuck in {match.phase}")


def take_a_turn(match, profile, dt=0.5):
    match.update(LATE_SKIP)
    match.shoot()
    match.next_round()
    run_until(match, profile, Phase.AIMING, Phase.ROUND_OVER, Phase.GAME_OVER, dt=dt)


@pytest.mark.slow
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
    frame(match, 5)
    frame(match, 5)
    assert match.phase is Phase.RELEASED
    slow_disk.set_result(None)
    frame(match, 0)
    assert (match.phase, match.clock) == (Phase.SHOT, HEAD_START)


def test_frame_rate_and_resuming_in_mid_shot_change_nothing(profile):
    steady = sit(profile, new_game(level=Level.CLUB, seed=4))
    take_a_turn(steady, profile, dt=0.013)
    killed = sit(profile, new_game(level=Level.CLUB, seed=4))
    killed.shoot()
    run_until(killed, profile, Phase.SHOT)
    resumed = sit(profile, read_game(profile.autosave.path))
    run_until(resumed, profile, Phase.AIMING)
    assert resumed.game == steady.game and len(steady.game.turns) == 2


def test_a_late_skip_never_fires_the_next_shot(profile):
    match = sit(profile, new_game(people=(0, 1)))
    match.shoot()
    run_until(match, profile, Phase.AIMING)
    match.update(LATE_SKIP / 2)
    match.shoot()
    frame(match, 0)
    assert len(match.game.turns) == 1
    match.update(LATE_SKIP)
    match.shoot()
    run_until(match, profile, Phase.SHOT)
    assert len(match.game.turns) == 2


def test_undo_takes_back_the_computers_reply_too_and_offers_the_same_shot(profile):
    match = sit(profile, new_game())
    match.aim.step_aim(3)
    flick = match.aim.flick
    take_a_turn(match, profile)
    match.undo()
    frame(match, 0)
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
        frame(match, 1)
    assert (match.phase, match.game.turns) == (Phase.AIMING, ())


def behind_a_menu(match, profile, ticks):
    for _ in range(ticks):
        match.sitting.tick()
        profile.autosave.flush()


def test_behind_a_menu_computers_wait_for_the_viewer(profile):
    match = sit(profile, new_game(people=()))
    behind_a_menu(match, profile, 50)
    assert len(match.sitting.game.log) == 1 and not match.game.turns


def test_a_game_that_asks_to_goes_on_behind_a_menu_and_its_viewer_catches_up(profile):
    match = sit(profile, new_game(people=()), goes_on=True)
    behind_a_menu(match, profile, 200)
    stored = read_game(profile.autosave.path)
    assert standing(stored).over and not match.game.turns
    run_until(match, profile, Phase.SHOT)
    assert match.turn == stored.turns[-1]
    run_until(match, profile, Phase.GAME_OVER)
    assert (match.game, match.score) == (stored, standing(stored))


def test_a_flick_is_stored_though_a_menu_opens_at_once(profile):
    match = sit(profile, new_game())
    match.shoot()
    behind_a_menu(match, profile, 50)
    assert len(read_game(profile.autosave.path).turns) == 1


def test_a_shot_that_no_worker_can_play_is_given_back_with_a_notice(profile, monkeypatch):
    def lose(*_):
        lost = Future()
        lost.set_exception(WorkerError("the worker hung"))
        return Job(lost)

    match = sit(profile, new_game())
    match.aim.step_aim(3)
    flick = match.aim.flick
    with monkeypatch.context() as patch:
        patch.setattr(Worker, "play", lose)
        match.shoot()
        frame(match, 0)
    assert (match.aim.flick, list(profile.notices)) == (flick, ["That did not work: the worker hung"])
    take_a_turn(match, profile)
    assert match.game.turns[0].flick == flick


@pytest.mark.parametrize(
    ("control", "rated", "hand"),
    [
        (Control.SLINGSHOT, False, Level.MASTER),
        (Control.SLINGSHOT, True, Level.CLUB),
        (Control.FLICK, False, None),
        (Control.FLICK, True, None),
    ],
)
def test_a_game_fixes_each_persons_control_and_hand(control, rated, hand):
    game = setups.equipped(new_game(rated=rated), Settings(control=control, hand=Level.MASTER))
    assert [(player.control, player.hand) for player in game.setup.players] == [(control, hand), (None, None)]
    assert setups.equipped(game, Settings()) == game


def test_an_unsteady_hand_strays_from_the_shot_that_was_set(profile):
    profile.settings.set(hand=Level.NOVICE)
    match = sit(profile, new_game())
    meant = match.aim.flick
    profile.settings.set(hand=None)  # too late: a game fixes it
    match.shoot()
    run_until(match, profile, Phase.SHOT)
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
