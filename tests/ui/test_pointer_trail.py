"""Each trail is what that system's window code in Panda3D 1.10 logs for the movement."""

import pytest

from game.ui.devices.pointer_trail import Kind, Signal, places

FAR, NEAR, DISC, HAND = (300, 200), (490, 385), (495, 388), (505, 428)
DOWN, UP = Signal(Kind.DOWN, "mouse1"), Signal(Kind.UP, "mouse1")
SHIFT = [Signal(Kind.PLACE_DOWN, "lshift"), Signal(Kind.DOWN, "shift"), Signal(Kind.DOWN, "lshift")]


@pytest.mark.parametrize(
    ("platform", "trail", "last_step"),
    [
        ("linux", [DISC, DISC, HAND], 0),
        ("linux", [FAR, NEAR, DISC, DISC, (500, 400), HAND], 0),
        ("linux", [None, DISC, DISC, DISC, HAND], 0),
        ("linux", [None, DISC, DISC, HAND], 0),
        ("win32", [DISC, DISC, HAND], 0),
        ("win32", [FAR, DISC, DISC, HAND, HAND], 0),  # capturing the mouse sends another move
        ("darwin", [DISC, HAND], 0),
        ("darwin", [NEAR, DISC, HAND], 30),
        ("darwin", [FAR, NEAR, (494, 388), DISC, (497, 392), HAND], 50),
    ],
)
def test_a_quick_pull_is_pressed_on_the_disc(platform, trail, last_step):
    assert places(platform, trail, [DOWN], last_step) == [DISC]


@pytest.mark.parametrize(
    ("platform", "trail"),
    [("linux", [DISC, DISC, HAND, HAND, FAR]), ("win32", [DISC, DISC, HAND]), ("darwin", [DISC, HAND])],
)
def test_a_whole_pull_in_one_frame_keeps_both_ends(platform, trail):
    assert places(platform, trail, [DOWN, UP]) == [DISC, HAND]


@pytest.mark.parametrize(
    ("platform", "trail"),
    [
        ("linux", [NEAR, NEAR, NEAR, DISC, DISC, HAND]),
        ("win32", [DISC, HAND, HAND, DISC, HAND]),
        ("darwin", [DISC, HAND]),
    ],
)
def test_a_key_in_the_same_frame_does_not_move_the_press(platform, trail):
    assert places(platform, trail, [*SHIFT, DOWN])[-1] == DISC


def test_on_x11_a_held_keys_repeats_do_not_move_the_press():
    repeat = [Signal(Kind.TYPED, "d"), Signal(Kind.REPEAT, "d")]
    assert places("linux", [DISC, DISC, HAND, HAND, HAND], [DOWN, *repeat])[0] == DISC


@pytest.mark.parametrize(
    ("platform", "trail"), [("linux", [FAR, FAR, FAR, DISC, DISC, DISC]), ("win32", [FAR, FAR, DISC, DISC])]
)
def test_two_clicks_in_one_frame_land_apart(platform, trail):
    assert places(platform, trail, [DOWN, UP, DOWN, UP]) == [FAR, FAR, DISC, DISC]


def test_on_macos_a_click_at_the_end_of_a_movement_lands_at_its_end():
    assert places("darwin", [NEAR, DISC], [DOWN, UP], last_step=30) == [DISC, DISC]
