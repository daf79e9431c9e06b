"""Finds flicks that do a task: swept on the look-ahead, then confirmed on Bullet."""

from collections.abc import Iterable, Iterator
from itertools import islice, product

import numpy as np
from msgspec.structs import replace
from numpy.lib.stride_tricks import sliding_window_view

from game.model.board import Board
from game.model.flick import Flick, nearest_free_spot
from game.model.game import Turn
from game.model.pose import Pose
from game.model.position import Seat
from game.play.aim import AIM_STEP, STRENGTH_STEP
from game.play.practice.goals import Task
from game.play.strength import speed_of, strength_of
from game.players.arrays import Flags, Reals
from game.players.features import openness
from game.players.flicks import Flicks
from game.players.outcomes import foresee
from game.rules.referee import targets

PLACES = (-45.0, -33.0, -22.5, -10.5, 0.0, 10.5, 22.5, 33.0, 45.0)
STRAIGHT_STRENGTHS = (0.2, 0.36, 0.52, 0.66, 0.8, 0.94)
BLUR = np.outer(*[np.array([1, 3, 4, 3, 1]) / 12] * 2)
NEARBY_AIM = 8.0  # degrees either way
STRENGTH_A_DEGREE = 0.08  # the change of strength that feels as large as a degree of aim
CONFIRMATIONS = 6


def warm_up(board: Board) -> None:
    """Given to a new worker, so that its imports and charts are ready for the first question."""
    openness(board, Pose(0, 0), Seat.NORTH)


def sweep(task: Task, spot: Flick, aims: Reals, strengths: Reals) -> Flags:
    """Whether each strength (row) and aim (column) does the task, by the look-ahead."""
    speeds = np.array([speed_of(strength) for strength in strengths])
    flicks = Flicks.build(spot.place, spot.back, aims, speeds[:, None])
    return task.achieved(foresee(task.rules, task.board, task.position, flicks)).reshape(len(speeds), -1)


def comfort(works: Flags) -> Reals:
    """From 0 to 1: how much of each working cell's neighbourhood works too."""
    patches = sliding_window_view(np.pad(works, len(BLUR) // 2), BLUR.shape)
    return np.asarray((patches * BLUR).sum(axis=(2, 3)) * works)


def roomiest(
    task: Task, places: Iterable[float] = PLACES, margin: float = 8.0, strength_step: float = 0.04
) -> list[tuple[float, Flick]]:
    """The most comfortable flick from each place that has one, best first, with its comfort."""
    position, strengths = task.position, np.arange(0, 1.001, strength_step)
    found = []
    for place in places:
        spot = nearest_free_spot(position, place, task.rules.reach)
        sights = [spot.aim_at(position.shooter.seat, disc.pose.x, disc.pose.y) for disc in position.in_play]
        if not targets(task.rules, position):
            sights.append(0.0)
        ends = min(sights) - margin, max(sights) + margin
        aims = AIM_STEP * np.arange(round(ends[0] / AIM_STEP), round(ends[1] / AIM_STEP) + 1)
        room = comfort(sweep(task, spot, aims, strengths))
        if room.any():
            row, column = np.unravel_index(np.argmax(comfort(room >= room.max())), room.shape)
            flick = replace(spot, aim=float(aims[column]), speed=round(speed_of(strengths[row]), 1))
            found.append((float(room.max()), flick))
    return sorted(found, key=lambda entry: (-entry[0], abs(entry[1].place)))


def window(flick: Flick, presses: int = 1) -> Iterator[Flick]:
    """The flick, and those up to that many key presses away from it in aim, in strength or in both."""
    likeliest_to_fail_first = sorted(range(-presses, presses + 1), key=abs, reverse=True)
    for across, up in product(likeliest_to_fail_first, repeat=2):
        strength = strength_of(flick.speed) + up * STRENGTH_STEP
        yield replace(flick, aim=flick.aim + across * AIM_STEP, speed=speed_of(strength))


def has_window(task: Task, flick: Flick, presses: int = 1) -> bool:
    return all(task.met_by(task.play(each)) for each in window(flick, presses))


def straight_shots(task: Task) -> Iterator[Flick]:
    """The obvious ones: dead at a target, or at the hole if there is none, from all along the line."""
    position = task.position
    poses = [position.discs[index].pose for index in sorted(targets(task.rules, position))]
    for place in PLACES:
        spot = nearest_free_spot(position, place, task.rules.reach)
        aims = [spot.aim_at(position.shooter.seat, pose.x, pose.y) for pose in poses] or [0.0]
        for aim, strength in product(aims, STRAIGHT_STRENGTHS):
            yield replace(spot, aim=aim, speed=speed_of(strength))


def nearest_success(task: Task, flick: Flick) -> Turn | None:
    """The least change of aim and strength that safely does the task from the same spot."""
    strength = strength_of(flick.speed)
    turns = np.linspace(-NEARBY_AIM, NEARBY_AIM, 49)
    pushes = 0.03 * np.arange(-int(strength / 0.03), int((1 - strength) / 0.03) + 1)
    room = comfort(sweep(task, flick, flick.aim + turns, strength + pushes))
    rows, columns = np.nonzero(room > 0.6 * room.max())
    changes = np.abs([turns[columns], pushes[rows] / STRENGTH_A_DEGREE])
    effort = (changes + (changes > 1e-6)).sum(axis=0)  # one thing to mend is easier than two
    for index in islice(np.argsort(effort, kind="stable"), CONFIRMATIONS):
        aim, speed = flick.aim + float(turns[columns[index]]), speed_of(strength + pushes[rows[index]])
        if task.met_by(turn := task.play(replace(flick, aim=aim, speed=speed))):
            return turn
    return None
