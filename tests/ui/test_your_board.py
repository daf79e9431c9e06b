"""Choosing a board, and finding it again everywhere."""

import pytest

from game.model.board import Pegs, Rail, Wax
from game.model.game import Colour
from game.model.look import Finish, Look, Place
from game.storage.gamefile import read_game
from game.storage.profile import Profile
from tests.driver import SHAPES

CHOSEN = Rail.OCTAGON, Look(Finish.WALNUT, Place.HALL), (Colour.PURPLE, Colour.CREAM)


@pytest.fixture
def laid(game, monkeypatch):
    """What the stage was last told to show, which it need not load."""
    tables, set_table = [], game.stage.set_table

    def note(rules, board, colours, look=None):
        tables.append((board.rail, look, tuple(colours[:2])))
        set_table(rules, rules.board(), colours)

    monkeypatch.setattr(game.stage, "set_table", note)
    return tables


def choose(game):
    game.click(
        ("shape", "right"), ("finish", "right"), ("place", "left"), (1, Colour.CREAM), (0, Colour.PURPLE)
    )


def test_a_board_is_previewed_remembered_and_stored_with_the_game(game, laid, home):
    game.click("New game", "Board", ("pegs", "right"), ("wax", "right"))
    choose(game)
    assert laid[-1] == CHOSEN
    game.click("Done")
    assert "Octagon · Walnut · Tournament hall" in game.text
    game.click("Start")
    game.profile.close()
    setup = read_game(game.profile.autosave.path).setup
    assert (setup.board.rail, setup.look, setup.colours[:2]) == CHOSEN == laid[-1]
    assert (setup.board.pegs, setup.board.wax) == (Pegs.OPEN, Wax.FAST)
    later = Profile(home)
    assert later.settings.value.new_game.look == setup.look
    later.close()


@pytest.mark.parametrize(
    ("way", "own_discs"),
    [
        ((), True),
        (("Ladder", "Novice"), True),
        (("Practice", "Free practice", "Menu", "Rules and board", ("rules", "right")), True),
        (("Practice", "Lesson"), False),
    ],
)
def test_it_is_the_board_of_the_title_the_ladder_and_practice(game, laid, way, own_discs):
    game.click("Ladder", "Your board")
    choose(game)
    laid.clear()
    game.click("Done", "Close", *way)
    assert laid[-1] == (CHOSEN if own_discs else (*CHOSEN[:2], (Colour.CREAM, Colour.BLACK)))


def test_it_is_chosen_by_keys_alone_and_fits_any_window(game, laid):
    game.click("New game", ("rules", "left"), "Board")
    game.key(
        "arrow_right arrow_down arrow_right arrow_down arrow_left arrow_down arrow_down arrow_down arrow_left"
    )
    assert laid[-1] == (*CHOSEN[:2], (Colour.PURPLE, Colour.BLACK))
    for shape in (*SHAPES[:2], (540, 720)):
        game.resize(shape)
        game.check_layout()
