"""How steady each player is. This is the only thing that separates one level from another."""

import math
from collections.abc import Sequence

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from game.model.flick import MAX_SPEED, Flick
from game.model.game import Level


class Hand(Struct, frozen=True):
    """Standard deviations of the difference between the flick meant and the flick made."""

    aim: float  # degrees
    strength: float  # of the logarithm of the speed: 0.1 is about 10%

    @property
    def skill(self) -> float:
        """About -1 for a novice and 1 for a champion, and never beyond what the evaluation has seen."""
        spread = max(self.aim / MIDDLING.aim * self.strength / MIDDLING.strength, 1e-9)
        skill = math.log(spread, PER_SKILL.aim * PER_SKILL.strength)
        return min(max(skill, FITTED_SKILLS[0]), FITTED_SKILLS[1])


MIDDLING = Hand(2.85, 0.187)
PER_SKILL = Hand(0.42, 0.645)  # what one unit of skill multiplies the errors by
FITTED_SKILLS = (-1.15, 1.15)


def hand_of_skill(skill: float) -> Hand:
    return Hand(MIDDLING.aim * PER_SKILL.aim**skill, MIDDLING.strength * PER_SKILL.strength**skill)


# Spaced so that each level wins about six games in seven against the one below.
SKILLS = {
    Level.NOVICE: -0.66,
    Level.APPRENTICE: -0.24,
    Level.CLUB: 0.24,
    Level.EXPERT: 0.69,
    Level.MASTER: 1.08,
}
HANDS = {level: hand_of_skill(skill) for level, skill in SKILLS.items()}
HANDS[Level.CASUAL] = HANDS[Level.NOVICE]
HANDS[Level.SAMPLER] = HANDS[Level.MASTER]


def hand_of(who: Level | Hand) -> Hand:
    return who if isinstance(who, Hand) else HANDS[who]


def average(hands: Sequence[Hand]) -> Hand:
    """Errors shrink by a ratio with each step in skill, so it is their geometric mean."""
    aims, strengths = [hand.aim for hand in hands], [hand.strength for hand in hands]
    return Hand(math.prod(aims) ** (1 / len(hands)), math.prod(strengths) ** (1 / len(hands)))


def seeded(seed: int, *purpose: int) -> np.random.Generator:
    """A random stream for any whole number, negative or huge. Each purpose gets its own."""
    return np.random.default_rng([*purpose, seed < 0, abs(seed)])


def unsteady(hand: Hand, flick: Flick, seed: int) -> Flick:
    """The flick as that hand makes it. The disc is placed at leisure, so only aim and speed stray."""
    aim_error, strength_error = seeded(seed).standard_normal(2)
    speed = flick.speed * float(np.exp(hand.strength * strength_error))
    return replace(flick, aim=flick.aim + hand.aim * float(aim_error), speed=min(speed, MAX_SPEED))
