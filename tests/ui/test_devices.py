from game.ui.actions import Action, Context
from game.ui.devices.keyboard import Keyboard, is_keypad_arrow
from game.ui.devices.mouse import Mouse
from game.ui.devices.pointer_trail import Kind, Signal
from game.ui.events import Key, KeyUp, Typed, Wheel
from game.ui.keymap import Keymap


def frame(keyboard, now, *signals):
    events = [event for kind, name in signals for event in keyboard.take(Signal(kind, name), now, None)]
    return [*events, *keyboard.finish(now)]


def test_caps_lock_left_on_is_no_held_key_and_takes_over_no_repeat():
    keyboard = Keyboard()
    assert frame(keyboard, 0.0, (Kind.PLACE_DOWN, "d"), (Kind.DOWN, "caps_lock")) == [Key("d")]
    assert frame(keyboard, 1.0) == [Key("d", repeated=True)]
    assert frame(keyboard, 1.1, (Kind.PLACE_UP, "d")) + frame(keyboard, 1.2) == [KeyUp("d")]
    assert frame(keyboard, 9.0) == []


def test_a_repeat_that_x11_splits_over_two_frames_is_no_fresh_press():
    keyboard = Keyboard()
    frame(keyboard, 0.0, (Kind.DOWN, "space"))
    events = frame(keyboard, 2.0, (Kind.UP, "space")) + frame(keyboard, 2.1, (Kind.DOWN, "space"))
    assert events == [Key("space", repeated=True)]


def test_quick_taps_are_all_fresh_however_the_frames_fall():
    keyboard, down, up = Keyboard(), (Kind.PLACE_DOWN, "d"), (Kind.PLACE_UP, "d")
    events = frame(keyboard, 0.0, down, up, down) + frame(keyboard, 0.1, up) + frame(keyboard, 0.2, down, up)
    assert events == [Key("d"), KeyUp("d")] * 3


def test_a_chord_goes_by_its_latin_letter_or_else_by_its_place_and_types_nothing():
    for labels, place in (({"q": "A"}, "q"), ({"a": "ф"}, "a")):
        keyboard = Keyboard()
        keyboard.labels = labels
        events = frame(keyboard, 0.0, (Kind.DOWN, "meta"), (Kind.PLACE_DOWN, place), (Kind.TYPED, "a"))
        assert events == [Key("meta"), Key("meta-a")]


def test_with_num_lock_off_the_keypads_2_is_only_an_arrow():
    place = Signal(Kind.PLACE_DOWN, "2")
    assert is_keypad_arrow([place, Signal(Kind.DOWN, "arrow_down")], 0)
    assert not is_keypad_arrow([place, Signal(Kind.TYPED, "2"), Signal(Kind.DOWN, "2")], 0)


def test_altgr_on_windows_still_types():
    events = frame(Keyboard(), 0.0, (Kind.DOWN, "control"), (Kind.DOWN, "alt"), (Kind.TYPED, "ł"))
    assert events[-1] == Typed("ł")


def test_macos_keeps_f11_for_itself():
    mac = Keymap(mac=True)
    assert mac.cap(Action.FULL_SCREEN) == "Ctrl+Cmd+F" and mac.action("f11", Context.GAME) is None
    assert mac.action("control-meta-f", Context.GAME) is Action.FULL_SCREEN


def notches(times):
    mouse = Mouse()
    return [event for now in times for event in mouse.take(Signal(Kind.DOWN, "wheel_up"), now, None)]


def test_a_touchpads_sweep_is_a_few_notches_and_a_wheel_loses_none():
    assert 6 <= len(notches(1 + tick / 120 for tick in range(120))) <= 10
    assert notches([1.0, 1.02, 1.04, 1.06, 1.8, 1.85, 1.9]) == [Wheel(1)] * 7
