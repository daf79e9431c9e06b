"""What every aim and strength would bring from one spot."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from msgspec.structs import replace

from game.model.board import Board
from game.model.flick import MAX_SPEED, Flick, check_flick
from game.model.position import Position
from game.model.ruleset import RuleSet
from game.players.arrays import Indices, Reals
from game.players.flicks import Flicks
from game.players.outcomes import Outcomes, foresee
from game.rules.referee import targets

AIMS, SPEEDS = 180, 90
FEWEST_AIMS, CROWD = 90, 14  # beyond this many discs the aims thin out, to keep the answer prompt
SLOWEST = 300.0
MARGIN = 12.0  # degrees shown beyond the outermost thing worth aiming at


class Result(IntEnum):
    FOUL = 0
    VALID = 1
    TAKEOUT = 2  # and the shooter is lost
    TAKEOUT_AND_STAY = 3
    TWENTY = 4

    @property
    def label(self) -> str:
        return RESULT_LABELS[self]


RESULT_LABELS = {
    Result.FOUL: "Foul",
    Result.VALID: "Valid",
    Result.TAKEOUT: "Takeout",
    Result.TAKEOUT_AND_STAY: "Takeout and stay",
    Result.TWENTY: "20",
}


@dataclass(frozen=True)
class ShotMap:
    aims: Reals  # evenly spaced, from the shooter's left to right
    speeds: Reals  # rising by equal ratios
    results: Indices  # a `Result` for each speed (row) and aim (column)

    def locate(self, flick: Flick) -> tuple[float, float]:
        """Where a flick lies on the map, from 0 to 1 along the aims and along the speeds."""
        across = np.interp(flick.aim, self.aims, np.linspace(0, 1, len(self.aims)))
        up = np.interp(flick.speed, self.speeds, np.linspace(0, 1, len(self.speeds)))
        return float(across), float(up)


def shot_map(rules: RuleSet, board: Board, position: Position, flick: Flick) -> ShotMap:
    """From the flick's spot, without spin. The aims take in the hole, every target and the flick's own."""
    check_flick(position, replace(flick, speed=SLOWEST), rules.reach)
    poses = (position.discs[index].pose for index in targets(rules, position))
    sights = [0.0, flick.aim, *(flick.aim_at(position.shooter.seat, pose.x, pose.y) for pose in poses)]
    columns = max(AIMS * CROWD // max(len(position.in_play), CROWD), FEWEST_AIMS)
    aims = np.linspace(min(sights) - MARGIN, max(sights) + MARGIN, columns)
    speeds = np.geomspace(SLOWEST, MAX_SPEED, SPEEDS)
    flicks = Flicks.build(flick.place, flick.back, aims, speeds[:, None])
    return ShotMap(aims, speeds, classify(foresee(rules, board, position, flicks)).reshape(SPEEDS, columns))


def classify(outcomes: Outcomes) -> Indices:
    rivals = outcomes.owners != outcomes.owners[-1]
    takeout = (outcomes.values[:, rivals] == 0).any(axis=1)
    return np.select(
        [~outcomes.valid, outcomes.twenty, takeout & outcomes.in_play[:, -1], takeout],
        [Result.FOUL, Result.TWENTY, Result.TAKEOUT_AND_STAY, Result.TAKEOUT],
        Result.VALID,
    ).astype(np.uint8)
