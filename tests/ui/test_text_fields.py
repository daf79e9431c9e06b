import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.model.game import MAX_NAME_LENGTH
from game.ui.actions import Action, Context
from game.ui.events import Key, KeyUp
from game.ui.kit import theme
from game.ui.kit.editing import Line

NAME = ("name", 0)


@pytest.fixture
def field(game):
    """Gives the first seat's name, which starts as "Mary Ann Lee" with the caret at its end."""
    game.click("New game", NAME)
    game.key("control-a")
    game.type("Mary Ann Lee")
    game.wait()
    return lambda: game.screen.choices.seats[0].name


def before(game, letters):
    rect = game.controls[NAME].rect
    return (rect.x + 12 + game.ui.width_of(letters, theme.BODY)) * game.ui.scale, rect.centre[
        1
    ] * game.ui.scale


@pytest.mark.parametrize(
    ("keys", "selecting", "expected"),
    [
        ("home", "", "*Mary Ann Lee"),
        ("home delete end backspace", "", "ary Ann Le*"),
        ("arrow_left arrow_left", "", "Mary Ann L*ee"),
        ("control-arrow_left control-arrow_left", "", "Mary *Ann Lee"),
        ("control-backspace", "", "Mary Ann *"),
        ("home control-delete", "", "* Ann Lee"),
        ("control-a", "", "*"),
        ("control-a arrow_left", "", "*Mary Ann Lee"),
        ("", "arrow_left arrow_left", "Mary Ann L*"),
        ("home", "control-arrow_right", "* Ann Lee"),
        ("arrow_left", "home", "*e"),
    ],
)
def test_the_usual_keys_edit_a_name(game, field, keys, selecting, expected):
    game.key(keys)
    game.key(selecting, shift=True)
    game.type("*")
    assert field() == expected


def test_the_pointer_places_the_caret_and_selects(game, field):
    game.drag(before(game, "Mary"))
    game.type("-")
    game.drag(before(game, "Mary- "), before(game, "Mary- Ann "))
    game.key("delete")
    assert field() == "Mary- Lee"
    for _ in range(2):
        game.drag(before(game, "Mary- L"))
    game.type("Jo")
    game.drag(before(game, "M"))
    game.send(Key("shift"))
    game.drag(before(game, "Mary"))
    game.send(KeyUp("shift"))
    game.key("backspace")
    assert field() == "M- Jo"


def test_a_long_name_scrolls_to_keep_the_caret_in_view(game, field):
    game.type("W" * 99)
    assert len(field()) == MAX_NAME_LENGTH and any(set(line) == {"W"} for line in game.ui.words)
    game.key("home")
    assert not any(set(line) == {"W"} for line in game.ui.words)


EDITS = [action for action in Action if action.value.contexts is Context.TEXT]
OWN_EDITS = [action for action in EDITS if action not in (Action.CUT, Action.COPY, Action.PASTE)]


@pytest.mark.slow
@given(st.lists(st.text(max_size=6) | st.tuples(st.sampled_from(OWN_EDITS), st.booleans())))
def test_any_editing_leaves_printable_text_within_its_limit(steps):
    line = Line("Ann", 0, 3, limit=8)
    for step in steps:
        line = line.typed(step) if isinstance(step, str) else line.edited(*step)
        assert line.text.isprintable() and 0 <= line.span[0] <= line.span[1] <= len(line.text) <= 8
