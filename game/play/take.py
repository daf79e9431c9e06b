"""How a replay is being watched, which is how an export of it is filmed."""

from msgspec import Struct

from game.model.display import View
from game.model.game import Turn
from game.model.position import Seat
from game.model.ruleset import RuleSet
from game.play.director import direct


class Take(Struct, frozen=True):
    view: View | None = None  # with none, the director chooses
    seat: Seat | None = None  # with none, the camera takes each shooter's
    orbit: tuple[float, ...] | None = None  # where the player has taken the camera, as `Rig.free` gives it
    speed: float = 1.0
    trails: bool = False
    caption: str | None = None  # an empty one gives each shot its name

    def direction(self, rules: RuleSet, turn: Turn, time: float) -> tuple[View, float]:
        """The view, and the rate of playback."""
        view, rate = (self.view, 1.0) if self.view else direct(rules, turn).at(time)
        return view, rate * self.speed
