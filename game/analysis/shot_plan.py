"""What a shot sets out to do, as a value: what it hits, how, and how the shooter finishes."""

from enum import StrEnum

from msgspec import Struct


class Struck(StrEnum):
    NOTHING = "nothing"
    OWN = "own"  # and nobody else's
    RIVAL = "rival"


class Approach(StrEnum):
    PLAIN = "plain"
    SOFT = "soft"
    OFF_A_PEG = "off-a-peg"


class End(StrEnum):
    """What becomes of the shooter."""

    FORFEITED = "forfeited"
    TWENTY = "twenty"
    OFF = "off"
    BEHIND_A_PEG = "behind-a-peg"
    MIDDLE = "middle"
    FIFTEEN_LINE = "fifteen-line"
    YOUR_SIDE = "your-side"
    OUTSIDE = "outside"


class ShotPlan(Struct, frozen=True):
    """It holds only what a player would mention, so two plans are equal just when they sound alike."""

    struck: Struck
    end: End
    approach: Approach = Approach.PLAIN
    takeouts: int = 0
    through_own: bool = False
    sinks_own: bool = False
    stays: bool = False  # near its hit, and does not roll
