import pytest

from tests.net.lan import Lan
from tests.net.processes import Processes
from tests.net.world import World


@pytest.fixture
def world(home):
    return World(home)


@pytest.fixture
def processes(tmp_path):
    with Processes(tmp_path) as processes:
        yield processes


@pytest.fixture
def lan():
    with Lan() as lan:
        yield lan
