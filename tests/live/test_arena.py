"""The arena, run as its users run it. The yardsticks play, because they think quickly."""

import json
import os
import signal
import subprocess
import time

import pytest

from game.live.arena import Pairing
from game.live.results import Rate
from game.model.game import Level
from game.model.ruleset import rule_set
from game.rules.match import standing
from game.storage.gamefile import read_game
from tests.desktop import COMMAND, ROOT, crokinole


@pytest.mark.slow
def test_any_number_of_jobs_gives_the_same_results_and_the_recorded_games_bear_them_out(tmp_path):
    folder = tmp_path / "new" / "games"
    status, alone, complaints = crokinole(
        "arena", "casual", "sampler", "--games", 2, "--jobs", 1, "--json", "--record", folder
    )
    _, shared, _ = crokinole("arena", "casual", "sampler", "--games", 2, "--jobs", 2, "--json")
    assert (status, complaints) == (0, "")
    assert alone == shared

    report, games = json.loads(alone), [read_game(path) for path in sorted(folder.iterdir())]
    assert (report["games"], report["wins"], report["draws"]) == (2, [0, 2], 0)
    assert [game.setup.players[0].level for game in games] == [Level.CASUAL, Level.SAMPLER]
    assert [standing(game).winner for game in games] == [1, 0]
    assert sum(form["twenties"]["tries"] for form in report["entrants"]) == sum(
        len(game.turns) for game in games
    )


@pytest.mark.parametrize("name", ["doubles", "cutthroat"])
def test_four_seats_alternate_and_swap(name):
    pairing = Pairing((Level.MASTER, Level.NOVICE), rule_set(name))
    first, second = ([player.level for player in pairing.setup(number).players] for number in (0, 1))
    assert first == [Level.MASTER, Level.NOVICE] * 2 == second[::-1]


def test_an_interval_is_wilsons():
    assert Rate(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Rate(0, 20).interval == pytest.approx((0, 0.1611), abs=1e-4)


def test_a_record_folder_that_cannot_be_made_is_one_line(tmp_path):
    (tmp_path / "file").touch()
    status, _, complaint = crokinole("arena", "casual", "casual", "--record", tmp_path / "file" / "games")
    assert status == 2
    assert len(complaint.splitlines()) == 1
    assert "cannot make the folder" in complaint


@pytest.fixture
def long_run(tmp_path):
    """An arena that has finished a game and has many to go."""
    if os.name != "posix":
        pytest.skip("needs process groups")
    command = [*COMMAND, "arena", "casual", "casual", "--games", "9999", "--jobs", "1", "--record", tmp_path]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, start_new_session=True, **pipes) as process:
        try:
            while process.poll() is None and not list(tmp_path.glob("*.crokinole")):
                time.sleep(0.05)
            yield process
        finally:
            process.kill()


def test_ctrl_c_still_reports(long_run):
    os.killpg(long_run.pid, signal.SIGINT)
    out, err = long_run.communicate(timeout=60)
    assert (long_run.returncode, err) == (130, "")
    assert "stopped after" in out
    assert "Games won" in out


def test_no_worker_outlives_a_killed_arena(long_run):
    long_run.kill()
    long_run.communicate(timeout=60)  # workers share these pipes, so this returns only when all have gone
    assert long_run.returncode == -signal.SIGKILL
