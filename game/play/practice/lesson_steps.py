"""The lessons, as short steps, each of which is played."""

from collections.abc import Callable
from typing import NamedTuple

from game.model.board import HOLE_RADIUS, polar
from game.model.flick import Flick
from game.model.game import Control, Foul, Turn
from game.model.pose import SUNK_Z, Pose
from game.model.position import Disc, Position, State
from game.model.ruleset import rule_set
from game.model.shot import EventKind
from game.play.practice.goals import Goal
from game.play.strength import speed_of
from game.rules.clearing import clear_board

RULES = rule_set()
LANE = 22.5  # degrees along the line
VISIBLE_HOP = 2.0
BY_THE_HOLE = 4.5 * HOLE_RADIUS


def hopped(turn: Turn) -> bool:
    record = turn.record
    met_the_hole = bool(record.events) and record.events[0].kind is EventKind.HOLE
    return met_the_hole and record.hop(record.shooter) >= VISIBLE_HOP and record.rest[-1].radius > BY_THE_HOLE


def _hit_nothing(turn: Turn) -> bool:
    return turn.verdict.foul is Foul.NO_HIT


def _position(*discs: Disc, left: tuple[int, int] = (4, 4)) -> Position:
    return Position(clear_board(RULES, RULES.board(), discs), left)


def _disc(owner: int, radius: float, bearing: float) -> Disc:
    return Disc(owner, Pose(*polar(radius, bearing)))


def _flick(aim: float, strength: float, place: float = LANE) -> Flick:
    return Flick(place, 0, aim, speed_of(strength))


class Step(NamedTuple):
    title: str
    order: str
    teaching: str  # an action in braces stands for its key
    praise: str
    start: Flick
    answer: Flick
    goal: Goal | Callable[[Turn], bool] | None  # None is done with no shot
    position: Position = _position()
    nudge: str = ""  # for a miss that has no goal to explain it
    calibrates: bool = False
    with_a_pad: str = ""  # in place of `teaching`, where that speaks of the pointer

    def taught(self, by_pad: bool) -> str:
        return (by_pad and self.with_a_pad) or self.teaching


ONE_BLACK = _position(_disc(1, 165, -30))
STEPS = (
    Step(
        "Place",
        "Slide your disc into the ring",
        "You shoot from the outer line, and here a peg is in your way. Drag your disc along it, "
        "or press {place_left} and {place_right}.",
        "From here the lane to the hole is clear.",
        _flick(0, 0.02, place=0),
        _flick(0, 0.02),
        None,
        with_a_pad="You shoot from the outer line, and here a peg is in your way. Move your disc along it "
        "with the left stick.",
    ),
    Step(
        "Pull",
        "Stop inside the pegs",
        "Press on your disc, pull it back a little, and let go. Or set the strength with "
        "{harder} and {softer}, and press {shoot}.",
        "With no rival disc to hit, a shot must reach the inner ring, the 15. Yours did.",
        _flick(0, 0.02),
        _flick(0, 0.16),
        Goal.VALID,
        with_a_pad="Draw the right stick back a little, then push it forward. Or set the strength with "
        "{harder} and {softer}, and press {shoot}.",
    ),
    Step(
        "Sink a 20",
        "Drop it in the hole",
        "The hole is worth 20. Pull straight back from it, to a strength of about 50%. "
        "{aim_left} and {aim_right} turn the aim.",
        "A 20 is lifted out and kept in your cup, where nothing can take it away.",
        _flick(0, 0.1),
        _flick(0, 0.5),
        Goal.TWENTY,
        with_a_pad="The hole is worth 20. Draw the right stick back to a strength of about 50%, and push. "
        "{aim_left} and {aim_right} turn the aim.",
    ),
    Step(
        "Too hard",
        "Shoot hard at the hole",
        "Now take the same line at a strength of 80% or more, and watch what the hole does.",
        "A fast disc strikes the far lip and hops out. A 20 needs touch, not force.",
        _flick(0, 0.5),
        _flick(0, 0.82),
        hopped,
        nudge="Straight at the hole, at 80% or more",
    ),
    Step(
        "Takeout",
        "Knock the black disc off",
        "When a rival disc is in play, you must hit one. Aim at its middle, at about 75%.",
        "That is a takeout. Hit it full, and your own disc stays to score.",
        _flick(12, 0.5),
        _flick(30, 0.74),
        Goal.TAKEOUT,
        ONE_BLACK,
    ),
    Step(
        "A foul",
        "Miss the black disc",
        "See what a miss costs. Leave the black disc alone, and shoot at the hole instead.",
        "With no hit, your disc goes to the ditch, even from the hole. So does any of yours that it moved.",
        _flick(0, 0.5),
        _flick(0, 0.5),
        _hit_nothing,
        ONE_BLACK,
        nudge="That was a hit. This time, miss it",
    ),
    Step(
        "The score",
        "Last shot: win the round",
        "The rings count 15, 10 and 5, and a disc on a line takes the lower. With your 20, you trail "
        "35 to 40: take out the black 10.",
        "The higher count wins the round and 2 points. The most points after four rounds wins.",
        _flick(12, 0.5),
        _flick(30, 0.74),
        Goal.WIN,
        _position(
            Disc(0, Pose(0, 0, SUNK_Z), State.TWENTY),
            _disc(0, 203, 165),
            _disc(0, 150, 220),
            _disc(1, 165, -30),
            _disc(1, 55, 150),
            _disc(1, 62, 70),
            left=(1, 0),
        ),
    ),
)
FLICK_STEPS = (
    Step(
        "Your stroke",
        "Make five natural strokes",
        "Hold the button on your disc, or hold {stroke}. Push up the screen at a pace that you can repeat.",
        "From now on, that stroke is the right strength for a 20.",
        _flick(0, 0.4),
        _flick(0, 0.4),
        None,
        calibrates=True,
        with_a_pad="Draw the right stick back. Then push it right through, at a pace that you can repeat.",
    ),
    Step(
        "Flick a 20",
        "Drop it in the hole",
        "Now for real. Make the same stroke, dead straight. Draw back first if you like, and follow through.",
        "Your speed at contact was the strength, and your lean turned the aim a little.",
        _flick(0, 0.4),
        _flick(0, 0.4),
        Goal.TWENTY,
        with_a_pad="Now for real. Make the same stroke, dead straight, and push right through.",
    ),
    Step(
        "Line up",
        "Knock the black disc off",
        "Click the black disc to aim at it, or use {aim_left} and {aim_right}. Then push twice as fast.",
        "The view turns with your aim, so straight is always straight up.",
        _flick(0, 0.74),
        _flick(30, 0.74),
        Goal.TAKEOUT,
        ONE_BLACK,
        with_a_pad="Aim at the black disc with the left stick, or {aim_left} and {aim_right}. "
        "Then push twice as fast.",
    ),
)


class Course(NamedTuple):
    title: str
    control: Control  # whatever the settings say
    steps: tuple[Step, ...]


FIRST_LESSON = Course("Lesson", Control.SLINGSHOT, STEPS)
FLICK_LESSON = Course("The flick", Control.FLICK, FLICK_STEPS)
CALIBRATION = Course("Calibration", Control.FLICK, FLICK_STEPS[:1])
