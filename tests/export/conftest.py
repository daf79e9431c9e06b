import pytest

from game.model.flick import Flick
from game.players.turns import take_turn
from game.rules.match import current_position
from tests.tables import new_game


@pytest.fixture(scope="session")
def two_shots():
    """Cream stops short of the hole from the right; black takes it out."""
    game = new_game("tournament")
    for flick in (Flick(place=45, speed=690), Flick(place=45, speed=1500)):
        game = game.with_turn(take_turn(game.setup.rules, game.setup.board, current_position(game), flick))
    return game


@pytest.fixture
def studio(base):
    """Exports draw off screen through the window that the other tests have opened."""
    was_active = base.win.is_active()
    base.win.set_active(False)
    yield
    base.win.set_active(was_active)
