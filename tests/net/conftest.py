import pytest

from game.players.processes import WorkerError
from tests.net.lan import Lan
from tests.net.processes import Processes
from tests.net.world import World


@pytest.fixture
def world(home, caplog):
    yield World(home)
    bugs = [record.exc_info[1] for record in caplog.get_records("call") if record.exc_info]
    assert [bug for bug in bugs if not isinstance(bug, WorkerError)] == []  # a host would only log them


@pytest.fixture
def processes(tmp_path):
    with Processes(tmp_path) as processes:
        yield processes


@pytest.fixture
def lan():
    with Lan() as lan:
        yield lan
