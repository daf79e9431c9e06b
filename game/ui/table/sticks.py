"""A gamepad's sticks at the table. The left places and aims; the right is drawn back and pushed."""

from collections.abc import Sequence

from game.model.game import Control
from game.play.aim import Aim
from game.play.steering import Steering
from game.play.stroke.recogniser import RUN_UP, Sample
from game.ui.actions import Action
from game.ui.events import FocusLost, Input, Lean, Start, Thrust, Tilt
from game.ui.table.flick import FlickControl

DRAWN = 0.3  # how far back the stick must come to take hold
CONTACT = 0.55  # how far forward it meets the disc: further than a stick that is let go springs
LINGERING = 0.6  # seconds in the middle, after which the stick has been let go
FAR_DOWN = 1000.0  # pixels, so that the recogniser never takes a push to have met the window's top


class TableSticks:
    def __init__(self, flick: FlickControl) -> None:
        self._flick, self._flow, self._ui = flick, flick.flow, flick.shell.ui
        self._steering = Steering()
        self._held: Aim | None = None
        self._deepest = 0.0
        self._drawn_at = 0.0  # when the stick was last held back

    @property
    def hint(self) -> str:
        if self._held and self._held is self._flow.aim:
            how = "Your pace is the strength." if self._flicking else "The further back, the harder."
            return f"{how} Push through to shoot."
        return "Left stick: sideways to move, forward to aim. Right: draw, then push."

    def handle(self, event: Input) -> bool:
        """Whether it took the event."""
        aim = self._flow.aim
        if self._held and (self._held is not aim or (self._flicking and not self._flick.hold)):
            self.let_go()
        match event:
            case Tilt(x, y, seconds) if aim and not self._flick.gripped:
                self._steering.follow(aim, x, y, seconds, self._ui.fine)
            case Thrust(leans) if aim:
                self._thrust(aim, leans, event.time)
            case FocusLost():
                self.let_go()
            case Start(Action.MENU) if self._held:
                self.let_go()
                return True
        # While the stick has hold of the disc, the pointer's own path is no part of the stroke.
        return isinstance(event, Tilt | Thrust) or self._held is not None

    def let_go(self) -> None:
        if self._held:
            self._flick.let_go()
        self._held, self._steering = None, Steering()

    @property
    def _flicking(self) -> bool:
        return self._flow.control is Control.FLICK

    def _thrust(self, aim: Aim, leans: Sequence[Lean], now: float) -> None:
        if not self._held:
            first = next((index for index, lean in enumerate(leans) if lean.y < -DRAWN), None)
            if first is None or self._flick.gripped:
                return
            self._held, self._deepest, leans = aim, 0.0, leans[first:]
            if self._flicking:
                self._flick.take_hold()
                leans = [Lean(leans[0].time - 1e-3, 0, 0), *leans]  # a stroke is measured from the middle
        self._drawn_at = max((lean.time for lean in leans if lean.y < -DRAWN), default=self._drawn_at)
        if self._flicking:
            unit = RUN_UP / CONTACT
            self._flick.follow([Sample(time, x * unit, FAR_DOWN - y * unit) for time, x, y in leans], now)
        else:
            self._pull(aim, leans)
        if now - self._drawn_at > LINGERING:
            self.let_go()

    def _pull(self, aim: Aim, leans: Sequence[Lean]) -> None:
        for lean in leans:
            if -lean.y > self._deepest:
                self._deepest = -lean.y
                aim.point(aim.flick.aim, (self._deepest - DRAWN) / (1 - DRAWN))
            elif lean.y > CONTACT:
                self._flow.adjusted()
                self._flow.shoot()
                return
