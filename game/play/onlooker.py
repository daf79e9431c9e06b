"""Somebody else's hand, as it is seen from here: news of it comes in jerks, and is not to be trusted."""

import math

from game.model.flick import MAX_SPEED, MAX_SPIN, Flick, nearest_free_spot
from game.model.position import Position
from game.play.sitting import Gesture

LAG, FINGER_LAG = 0.07, 0.025  # seconds to close most of a gap; a stroke is over in a tenth
NEAR_ENOUGH = 0.02  # degrees, millimetres or their rates
FURTHEST_FINGER = 150.0


class Onlooker:
    def __init__(self, reach: float) -> None:
        self.seen: Gesture | None = None
        self._reach = reach
        self._place = 0.0  # the hand's, which passes over discs that are in the way

    def follow(self, told: Gesture | None, position: Position, dt: float) -> None:
        if told is None:
            self.seen = None
            return
        flick, finger = told
        goal = (
            _within(flick.place, -90, 90),
            math.remainder(flick.aim, 360),
            _within(flick.speed, 0, MAX_SPEED),
            _within(flick.spin, -MAX_SPIN, MAX_SPIN),
        )
        finger = None if finger is None else _within(finger, 0, FURTHEST_FINGER)
        if self.seen:
            was, was_finger = self.seen
            place, aim, speed, spin = (
                _towards(old, new, dt / LAG)
                for old, new in zip((self._place, was.aim, was.speed, was.spin), goal, strict=True)
            )
            if finger is not None and was_finger is not None:
                finger = _towards(was_finger, finger, dt / FINGER_LAG)
        else:
            place, aim, speed, spin = goal
        spot, self._place = nearest_free_spot(position, place, self._reach), place
        self.seen = Gesture(Flick(spot.place, spot.back, aim, speed, spin), finger)


def _towards(old: float, new: float, lags: float) -> float:
    gap = (old - new) * math.exp(-lags)
    return new + gap if abs(gap) > NEAR_ENOUGH else new


def _within(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))
