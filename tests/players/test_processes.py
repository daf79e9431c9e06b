"""Real processes, really stopped and killed."""

import os
import signal
import threading
from pathlib import Path

import pytest

from game.live.game import LiveGame
from game.model.flick import Flick
from game.players.processes import ProcessPool, WorkerError
from game.players.workers import Worker
from tests.desktop import PATIENCE, eventually
from tests.tables import new_game

pytestmark = pytest.mark.skipif(os.name != "posix", reason="stops processes with signals")


@pytest.fixture
def pool():
    pool = ProcessPool(1, patience=0.5)
    yield pool
    pool.shutdown(wait=False)


def pid_in(pool):
    return pool.submit(os.getpid).result(PATIENCE)


@pytest.mark.slow
@pytest.mark.parametrize("fate", ["SIGKILL", "SIGSTOP"])
def test_a_worker_that_dies_or_hangs_is_replaced_and_the_turn_goes_on(pool, fate):
    first = pid_in(pool)
    os.kill(first, getattr(signal, fate))
    game = LiveGame(new_game(), Worker(pool, pool))
    game.flick(0, 0, Flick(place=22.5, speed=700))
    eventually(lambda: game.tick() or len(game.log) == 2)
    assert pid_in(pool) not in (first, os.getpid()) and not Path(f"/proc/{first}").exists()


def test_work_too_large_for_the_pipe_does_not_stick_in_a_hung_worker(pool):
    os.kill(pid_in(pool), signal.SIGSTOP)
    assert pool.submit(len, bytes(10**7)).result(PATIENCE) == 10**7


@pytest.mark.slow
def test_work_that_kills_every_worker_is_an_error_and_the_pool_lives_on(pool):
    with pytest.raises(WorkerError, match="3 times"):
        pool.submit(os._exit, 1).result(PATIENCE)
    assert pid_in(pool) != os.getpid()


def test_an_error_in_the_work_comes_back_as_itself(pool):
    with pytest.raises(ValueError, match="twenty"):
        pool.submit(int, "twenty").result(PATIENCE)


def test_a_hung_worker_never_blocks_closing():
    pool = ProcessPool(1, patience=10 * PATIENCE)
    os.kill(pid_in(pool), signal.SIGSTOP)
    stuck = pool.submit(os.getpid)
    eventually(stuck.running)
    pool.shutdown(wait=False, cancel_futures=True)
    assert isinstance(stuck.exception(PATIENCE), WorkerError)
    eventually(lambda: not any(isinstance(thread, threading.Timer) for thread in threading.enumerate()))


def test_a_shot_does_not_queue_behind_thinking():
    worker, setup = Worker(), new_game().setup
    thought = worker.start(signal.pause)
    shot = worker.play(setup.rules, setup.board, setup.rules.opening(0), Flick(speed=700))
    assert eventually(shot.poll).flick.speed == 700 and thought.poll() is None
    worker.close()
