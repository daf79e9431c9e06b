"""The recogniser, as a pure function of timed samples."""

import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from game.model.flick import MAX_SPEED, Flick
from game.play.stroke.modelled import ORIGIN, Push, by_frame, polled, reports
from game.play.stroke.recogniser import RUN_UP, Sample, read
from game.play.stroke.scale import struck
from game.storage.settings import Settings

SHARED = json.loads((Path(__file__).parent / "strokes.json").read_text())

rates, phases = st.sampled_from((125, 250, 500, 1000)), st.floats(0, 0.99)


@st.composite
def pushes(draw, fastest=4000):
    """From a gentle nudge to a hard takeout, drawn back or not, straight or bowed."""
    back = draw(st.sampled_from((0, 0, 40, 120)))
    length = back + draw(st.floats(100, 320))
    time = max(0.12, 1.875 * length / draw(st.floats(450, fastest)))
    return Push(length, time, draw(st.floats(-20, 20)), draw(st.floats(-0.03, 0.03)), back)


def shot(samples, **ending):
    reading = read(samples, **ending)
    return reading and struck(Flick(), reading, Settings())


def steady(pace, lean=0.0, length=160, rate=125):
    times = np.arange(1, length / pace * rate) / rate
    right, up = (pace * times * part(np.radians(lean)) for part in (np.sin, np.cos))
    return [Sample(-0.5, *ORIGIN), *map(Sample, times, ORIGIN[0] + right, ORIGIN[1] - up)]


def assert_same(one, other):
    assert one.speed == pytest.approx(other.speed, rel=0.05)
    assert one.aim == pytest.approx(other.aim, abs=0.5)


@given(st.floats(200, 5000), st.floats(-40, 40))
def test_a_steady_push_reads_as_its_pace_and_lean(pace, lean):
    reading = read(steady(pace, lean, length=400))
    assert (reading.pace, reading.lean) == pytest.approx((pace, lean), rel=1e-3, abs=1e-3)


@given(pushes(fastest=1800))
def test_the_pace_is_that_at_contact_of_a_hand_that_follows_through(push):
    push = push._replace(length=max(push.length, 1.6 * (push.draw + RUN_UP)))
    times = np.linspace(0, push.duration, 5000)
    path = push.at(times)
    paces = np.hypot(*np.gradient(path, times, axis=0).T)
    at_contact = paces[np.argmax(path[:, 1] <= ORIGIN[1] - RUN_UP)]
    assert read(reports(push, 1000)).pace == pytest.approx(at_contact, rel=0.15)


@given(pushes(), rates, phases, phases)
def test_the_mouse_has_no_say(push, rate, phase, poll_phase):
    assert_same(shot(polled(reports(push, rate, phase), poll_phase)), shot(reports(push, 1000)))


@pytest.mark.slow
@given(pushes(), rates, st.sampled_from((30, 60, 144, 240)), phases, phases)
def test_the_trail_gives_the_same_shot_at_any_playable_frame_rate(push, rate, fps, phase, frame_phase):
    seen = by_frame(reports(push, rate, phase), rate, fps, frame_phase)
    assert_same(shot(seen), shot(reports(push, 1000)))


@pytest.mark.parametrize("frame_phase", [0.0, 0.3, 0.6, 0.9])
@pytest.mark.parametrize("push", [Push(), Push(220, 0.16, 3)])
def test_a_count_of_reports_times_a_push_that_falls_inside_one_slow_frame(push, frame_phase):
    assert_same(shot(by_frame(reports(push, 125), 125, 4, frame_phase)), shot(reports(push, 1000)))


@given(pushes(), st.floats(1.1, 2), rates, phases)
def test_a_faster_stroke_shoots_harder(push, haste, rate, phase):
    assume(push.time / haste > 0.08)
    slow, fast = (reports(each, rate, phase) for each in (push, push._replace(time=push.time / haste)))
    assert shot(polled(fast)).speed > shot(polled(slow)).speed


@given(pushes(), st.integers(-500, 3000), st.integers(0, 1500), st.floats(0, 1e6))
def test_where_and_when_it_is_made_do_not_matter(push, right, down, later):
    samples = reports(push, 250)
    moved = read([Sample(time + later, x + right, y + down) for time, x, y in samples])
    assert (moved.pace, moved.lean) == pytest.approx((read(samples).pace, read(samples).lean), abs=0.01)


@given(pushes(), rates)
def test_it_reads_the_same_as_it_happens_as_when_it_is_over(push, rate):
    samples = reports(push, rate)
    so_far = (read(samples[:count], samples[count - 1].time) for count in range(1, len(samples) + 1))
    assert next(filter(None, so_far), read(samples)) == read(samples)


@given(st.floats(400, 1000), st.floats(0.2, 5))
def test_what_follows_contact_changes_nothing(pace, haste):
    samples = steady(pace)
    past = next(sample for sample in samples if sample.y < ORIGIN[1] - RUN_UP - 3 * pace / 125)
    changed = [
        Sample(min(time, past.time) + max(0, time - past.time) / haste, x, y) for time, x, y in samples
    ]
    assert read(changed).pace == pytest.approx(pace)


@given(pushes(), st.floats(0, 0.99))
def test_letting_go_before_contact_is_no_shot(push, share):
    samples = reports(push, 500)
    contact = next(index for index, sample in enumerate(samples) if sample.y <= ORIGIN[1] - RUN_UP)
    assert read(samples[: 1 + int(share * contact)]) is None


@given(st.floats(-40, RUN_UP + 10), st.floats(1, 8), st.floats(4, 14))
def test_a_tremor_does_nothing_even_against_the_disc(crept, size, hertz):
    times = np.arange(0, 3, 0.008)
    up = crept * np.minimum(times, 1) + size * np.sin(2 * np.pi * hertz * times) * (times > 1)
    assert read(list(map(Sample, times, np.full_like(times, ORIGIN[0]), (ORIGIN[1] - up).round()))) is None


@pytest.mark.parametrize("lean", [55, -70, 90, 180])
def test_a_swipe_that_is_not_towards_the_target_is_no_shot(lean):
    assert read(steady(900, lean, length=400)) is None


def test_a_finger_that_crept_through_the_disc_may_draw_back_and_push():
    crept = steady(60, length=80)
    time, x, y = crept[-1]
    again = reports(Push(200, 0.3, draw=100), 125, origin=(x, y))[1:]
    reading = read([*crept, *(sample._replace(time=sample.time + time) for sample in again)])
    assert read(crept) is None and 900 < reading.pace < 1400


@given(st.floats(400, 2000), st.integers(40, 80), st.booleans())
def test_a_steady_push_that_runs_out_of_room_is_the_same_shot(pace, room, gone):
    whole = [Sample(time, x, y - ORIGIN[1] + room) for time, x, y in steady(pace, 5, rate=250)]
    cut = (
        [each for each in whole if each.y > 0]
        if gone
        else [each._replace(y=max(0, each.y)) for each in whole]
    )
    assert_same(shot(cut, gone=gone), shot(whole))


@pytest.mark.parametrize("room", [30, 40, 52, 60])
@pytest.mark.parametrize("push", [Push(110, 0.42), Push(), Push(260, 0.4, draw=100), Push(200, 0.25)])
def test_so_is_one_that_was_still_gathering_speed(push, room):
    whole = reports(push, 250, origin=(100, room))
    assert_same(shot([each._replace(y=max(0, each.y)) for each in whole]), shot(whole))


def test_a_hand_that_stops_of_itself_at_the_top_of_the_window_does_not_shoot():
    assert read(reports(Push(40, 0.3), 250, origin=(100, 38))) is None


@pytest.mark.filterwarnings("error")
@given(
    st.lists(st.tuples(st.floats(1e-4, 0.3), st.integers(-90, 90), st.integers(-90, 60)), min_size=1),
    st.booleans(),
)
def test_any_scribble_is_a_legal_shot_or_none(steps, gone):
    samples = [Sample(*row) for row in np.cumsum([(0, 0, 60), *steps], axis=0).tolist()]
    if flick := shot(samples, gone=gone):
        assert 0 < flick.speed <= MAX_SPEED and abs(flick.aim) < 17


@pytest.mark.parametrize("case", SHARED["strokes"], ids=lambda case: case["name"])
def test_the_strokes_that_every_recogniser_must_agree_on(case):
    reading, wanted = read([Sample(ms / 1000, x, y) for ms, x, y in case["samples"]]), case["reading"]
    assert SHARED["run_up"] == RUN_UP and (reading is None) == (wanted is None)
    if wanted:
        flick = struck(Flick(), reading, Settings())
        found = {"pace": reading.pace, "lean": reading.lean, "speed": flick.speed, "aim": flick.aim}
        assert found == pytest.approx(wanted, abs=0.06)
