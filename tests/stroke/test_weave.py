"""A slow frame's presses and releases, put in their places along its path."""

import pytest

from game.play.stroke.hold import Hold
from game.play.stroke.modelled import ORIGIN, Push, reports
from game.play.stroke.recogniser import Sample, read
from game.ui.devices.pointer_track import weave
from game.ui.events import Glide, Key, KeyUp, Press, Release

STROKE = reports(Push(), 250)
ARRIVAL = [Sample(-0.01 * step, ORIGIN[0], ORIGIN[1] + 15 * step) for step in range(20, 0, -1)]
PATH = [*ARRIVAL, *STROKE]  # the pointer comes up to the disc fast enough to be a stroke itself


def reading(*events):
    hold, found = None, None
    for event in weave(list(events), PATH, ARRIVAL[0].time, 2.0):
        if isinstance(event, Press | Key):
            hold = Hold()
        elif hold and isinstance(event, Glide):
            found = found or hold.follow(event.samples, event.time)
        elif hold:
            return found or hold.follow(())
    return found


@pytest.mark.parametrize(
    "events",
    [
        (Press(1, ORIGIN),),
        (Press(1, ORIGIN), Release(1, STROKE[-1][1:])),
        (KeyUp("d"), Press(1, ORIGIN), Release(1, None)),
        (Key("s", at=ORIGIN), KeyUp("s", at=STROKE[-1][1:])),
        (Key("s"), KeyUp("s")),
    ],
)
def test_a_whole_stroke_inside_one_frame_is_read_from_where_it_began(events):
    assert reading(*events) == read(STROKE)


@pytest.mark.parametrize(
    "events", [(Press(1, ORIGIN), Release(1, STROKE[20][1:])), (Key("s"), KeyUp("s", at=ORIGIN))]
)
def test_letting_go_early_in_that_frame_cancels(events):
    assert reading(*events) is None


def test_a_pointer_at_rest_makes_no_events():
    assert not list(weave([], STROKE[-1:], 5.0, 5.1))


@pytest.mark.parametrize("press", [Press(1, ORIGIN), Key("s", at=ORIGIN)])
@pytest.mark.parametrize("jump", [-250, 250])
def test_a_hold_begins_at_its_press_though_the_pointer_was_last_seen_elsewhere(press, jump):
    last_seen = Sample(-1.0, ORIGIN[0], ORIGIN[1] + jump)
    *_, glide = weave([press], [last_seen], -0.01, 0.0)
    hold = Hold()
    assert hold.follow(glide.samples, glide.time) is None
    assert hold.follow(STROKE).pace == pytest.approx(read(STROKE).pace)
