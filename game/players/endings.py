"""How many shots from one position ended: all that a referee needs to know, whatever physics played them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.model.pose import LEVEL_Z, Pose
from game.players.arrays import Flags, Indices, Points, Reals
from game.rules.rings import FLAT_TILT


class Contacts(NamedTuple):
    """An entry for each time that two discs touched. Of the times, only their order matters."""

    shot: Indices
    one: Indices
    other: Indices
    time: Reals


class Askew(NamedTuple):
    """A disc that does not lie flat on the surface, and the shots that leave it so."""

    shots: Indices
    disc: int
    pose: Pose


@dataclass(frozen=True)
class Endings:
    """A row for each shot, and a column for each disc that was in play, with the shooter last."""

    at: Points
    moved: Flags
    sunk: Flags
    left: Reals  # the time at which it left the surface, which is infinite if it never did
    contacts: Contacts
    askew: Sequence[Askew]

    @property
    def fallen(self) -> Flags:
        return np.isfinite(self.left)


def is_askew(pose: Pose) -> bool:
    return abs(pose.z - LEVEL_Z) > 1e-3 or pose.tilt >= FLAT_TILT
