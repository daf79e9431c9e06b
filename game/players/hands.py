"""How steady each player is. This is the only thing that separates one level from another."""

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from game.model.flick import MAX_SPEED, Flick
from game.model.game import Level


class Hand(Struct, frozen=True):
    """Standard deviations of the difference between the flick meant and the flick made."""

    aim: float  # degrees
    strength: float  # of the logarithm of the speed: 0.1 is about 10%


HANDS = {
    Level.NOVICE: Hand(4.0, 0.20),
    Level.APPRENTICE: Hand(2.6, 0.15),
    Level.CLUB: Hand(1.7, 0.11),
    Level.EXPERT: Hand(1.1, 0.08),
    Level.MASTER: Hand(0.7, 0.06),
}
HANDS[Level.CASUAL] = HANDS[Level.NOVICE]
HANDS[Level.SAMPLER] = HANDS[Level.MASTER]


def seeded(seed: int, *purpose: int) -> np.random.Generator:
    """A random stream for any whole number, negative or huge. Each purpose gets its own."""
    return np.random.default_rng([*purpose, seed < 0, abs(seed)])


def unsteady(hand: Hand, flick: Flick, seed: int) -> Flick:
    """The flick as that hand makes it. The disc is placed at leisure, so only aim and speed stray."""
    aim_error, strength_error = seeded(seed).standard_normal(2)
    speed = flick.speed * float(np.exp(hand.strength * strength_error))
    return replace(flick, aim=flick.aim + hand.aim * float(aim_error), speed=min(speed, MAX_SPEED))
