import pytest

from tests.net.world import World


@pytest.fixture
def world(home):
    return World(home)
