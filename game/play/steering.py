"""One stick places the disc and aims it. Pushed to a side it slides; pushed at the board it steers."""

import math

from game.play.aim import FINE_AIM_STEP, FINE_PLACE_STEP, Aim

PLACE_RATE, AIM_RATE = 45.0, 30.0  # degrees a second, with the stick right over
FINE_GEARING = 0.2


class Steering:
    def __init__(self) -> None:
        self._aiming: bool | None = None  # settled as the stick leaves the middle, until it is let go
        self._owed = 0.0  # steps

    def follow(self, aim: Aim, x: float, y: float, seconds: float, fine: bool = False) -> None:
        if x == y == 0:
            self._aiming, self._owed = None, 0.0
            return
        if self._aiming is None:
            self._aiming = y > abs(x) / 2
        rate = AIM_RATE / FINE_AIM_STEP if self._aiming else PLACE_RATE / FINE_PLACE_STEP
        self._owed += x**3 * rate * seconds * (FINE_GEARING if fine else 1)  # slow near the middle
        self._owed, steps = math.modf(self._owed)
        for _ in range(int(abs(steps))):
            (aim.step_aim if self._aiming else aim.step_place)(1 if steps > 0 else -1, True)
