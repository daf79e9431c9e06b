"""Adds the pointer's timed path to each frame's events, while a stroke may be made."""

import math
from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise
from time import perf_counter

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import GraphicsWindow

from game.play.stroke.recogniser import SLOWEST_PACE, STOPPED_AFTER, Sample
from game.play.stroke.trail import TrailClock
from game.ui.devices.pointer_poll import poll_of
from game.ui.devices.reader import Devices
from game.ui.events import Glide, Input, Key, KeyUp, Pixel, Press, Release
from game.ui.layer import Attention

DRAWING = 50  # where Panda3D's own task draws the frame, and then takes the system's events
SLOW_FRAME = 0.025


class PointerTrack:
    def __init__(self, base: ShowBase, window: GraphicsWindow) -> None:
        self._window, self._watcher = window, base.mouseWatcherNode
        self._poll, self._clock = poll_of(window), TrailClock()
        self._attention = Attention.NONE
        self._last: Sample | None = None
        self._waiting: list[Sample] = []  # until the events of their time have been heard
        self._drawing_from = self._heard_to = self._told_to = self._pushed_at = perf_counter()
        self._slow_frames = False
        base.task_mgr.add(self._before_drawing, "before drawing", sort=DRAWING - 1)
        base.task_mgr.add(self._after_drawing, "after drawing", sort=DRAWING + 1)

    @property
    def blinkered(self) -> bool:
        """Whether to stop drawing: with no thread to watch it, a push is timed by the frames."""
        pushing = self._heard_to - self._pushed_at < STOPPED_AFTER
        return not self._poll and self._attention is Attention.CLOSE and (pushing or self._slow_frames)

    def attend(self, attention: Attention) -> None:
        if attention is Attention.READY and not self._window.get_properties().get_foreground():
            attention = Attention.NONE
        self._attention = attention
        if self._poll:
            self._poll.eager = attention is Attention.CLOSE
            self._poll.watch(attention is not Attention.NONE)
            if attention is Attention.NONE:
                self._last = None  # the pointer will have moved on unseen

    def close(self) -> None:
        if self._poll:
            self._poll.close()

    def woven(self, devices: Devices) -> Iterator[Input]:
        self._waiting += self._poll.take() if self._poll else self._timed_trail()
        events = list(devices.read())  # which clears the trail
        if devices.in_doubt and not any(isinstance(event, Press | Key) for event in events):
            return iter(events)
        due = bisect(self._waiting, self._heard_to, key=lambda sample: sample.time) if self._poll else None
        path = [*filter(None, [self._last]), *self._waiting[:due]]
        del self._waiting[:due]
        since, self._told_to = self._told_to, self._heard_to
        self._last = path[-1] if path else None
        if not path or self._attention is Attention.NONE:
            return iter(events)
        if any(was.y - now.y > SLOWEST_PACE * (now.time - was.time) for was, now in pairwise(path)):
            self._pushed_at = self._heard_to
        return weave(events, path, since, self._heard_to)

    def _timed_trail(self) -> list[Sample]:
        trail = self._watcher.get_trail_log()
        places = [(trail.get_xpos(index), trail.get_ypos(index)) for index in range(trail.get_num_events())]
        return self._clock.timed(places, self._heard_to)

    def _before_drawing(self, task: Task) -> int:
        self._drawing_from = perf_counter()
        return task.cont

    def _after_drawing(self, task: Task) -> int:
        self._heard_to = perf_counter()
        if self._window.is_active():
            self._slow_frames = self._heard_to - self._drawing_from > SLOW_FRAME
        return task.cont


def weave(events: list[Input], path: list[Sample], since: float, now: float) -> Iterator[Input]:
    """Puts each of a frame's presses and releases at its place along the frame's path.

    The path starts with the last sample before `since`. So does each `Glide` with the last before it.
    """
    presses = [number for number, event in enumerate(events) if isinstance(event, Press | Key)]
    for number, event in enumerate(events):
        if cut := _place_along(path, event, now, may_wait=not presses or number > presses[-1]):
            yield Glide(tuple(path[: cut + 1]), time=path[cut].time)
        path = path[cut:]
        if isinstance(event, Press | Key) and event.at:  # the path may not have caught up with a jump
            path = [Sample(path[0].time, *event.at), *path[1:]]
        yield event
    if presses or since - path[-1].time <= STOPPED_AFTER:  # one more, once it has stopped, says so
        yield Glide(tuple(path), time=now)


def _place_along(path: list[Sample], event: Input, now: float, may_wait: bool) -> int:
    """Where its place is not known, a press is taken to come at the first pause, and a release at the end."""
    match event:
        case Key(repeated=True):
            return 0
        case Press(at=at) | Key(at=at) if at:
            return _nearest(path, at)
        case Release(at=at) | KeyUp(at=at) if at and may_wait:
            return len(path) - 1 - _nearest(path[::-1], at)
        case Key():
            gaps = pairwise([*(sample.time for sample in path), now])
            return next((index for index, (was, then) in enumerate(gaps) if then - was > STOPPED_AFTER), 0)
        case Release() | KeyUp() if may_wait:
            return len(path) - 1
    return 0


def _nearest(path: list[Sample], at: Pixel) -> int:
    return min(range(len(path)), key=lambda index: math.dist(path[index][1:], at))
