from contextlib import closing

import pytest

from game.storage.club import Club


@pytest.fixture
def club(home):
    with closing(Club(home)) as club:
        yield club
