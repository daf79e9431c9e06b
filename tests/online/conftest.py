import pytest

from tests.net.conftest import lan, processes  # noqa: F401
from tests.online.party import Party


@pytest.fixture
def party(game):
    with Party(game) as party:
        yield party
