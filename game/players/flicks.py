"""Many flicks at once, from one seat."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from msgspec.structs import astuple

from game.model.board import OUTER_LINE
from game.model.flick import MAX_SPEED, Flick
from game.model.position import Seat
from game.players.arrays import Flags, Indices, Points, Reals, unit
from game.players.hands import Hand


@dataclass(frozen=True)
class Flicks:
    """A row for each flick: its place, back, aim, speed and spin, as in `Flick`."""

    rows: Reals

    @classmethod
    def of(cls, flicks: Iterable[Flick]) -> "Flicks":
        return cls(np.array([astuple(flick) for flick in flicks]))

    @classmethod
    def build(
        cls, place: Reals | float, back: Reals | float, aim: Reals, speed: Reals, spin: Reals | float = 0.0
    ) -> "Flicks":
        """Every combination that the five broadcast to."""
        columns = np.broadcast_arrays(place, back, aim, np.minimum(speed, MAX_SPEED), spin)
        return cls(np.stack(columns, axis=-1).reshape(-1, 5))

    @classmethod
    def joined(cls, batches: Iterable["Flicks"]) -> "Flicks":
        return cls(np.concatenate([batch.rows for batch in batches]))

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, which: Indices | Flags | slice) -> "Flicks":
        return Flicks(self.rows[which])

    def flick(self, index: int) -> Flick:
        return Flick(*self.rows[index].tolist())

    @property
    def place(self) -> Reals:
        return self.rows[:, 0]

    @property
    def back(self) -> Reals:
        return self.rows[:, 1]

    @property
    def aim(self) -> Reals:
        return self.rows[:, 2]

    @property
    def speed(self) -> Reals:
        return self.rows[:, 3]

    @property
    def spin(self) -> Reals:
        return self.rows[:, 4]

    def start(self, seat: Seat) -> Points:
        return (OUTER_LINE + self.back) * unit(seat.bearing + self.place)

    def heading(self, seat: Seat) -> Points:
        return unit(seat.bearing + self.place + 180 - self.aim)

    def spun(self, spin: float) -> "Flicks":
        return Flicks.build(self.place, self.back, self.aim, self.speed, spin)

    def strayed(self, hand: Hand, errors: Reals) -> "Flicks":
        """Each flick once for each error, which is a row of aim and strength in standard deviations."""
        aim = self.aim[:, None] + hand.aim * errors[..., 0]
        speed = self.speed[:, None] * np.exp(hand.strength * errors[..., 1])
        return Flicks.build(self.place[:, None], self.back[:, None], aim, speed, self.spin[:, None])


def typical_errors(count: int, rng: np.random.Generator) -> Reals:
    """Pairs of standard normal errors on a sunflower spiral, which is more even than chance."""
    steps = np.arange(count)
    radius = np.sqrt(-2 * np.log(1 - (steps + 0.5) / count))
    points = radius * unit(rng.uniform(0, 360) + 137.5078 * steps)
    return np.stack([points.real, points.imag], axis=-1)
