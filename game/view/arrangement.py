"""The discs' poses from moment to moment: laid out, carried by an unseen hand, or played back."""

import math

import numpy as np

from game.model.board import DISC_RADIUS, HOLE_RADIUS, RAIL_HEIGHT, Board
from game.model.pose import Pose
from game.model.position import Position, State
from game.model.ruleset import RuleSet
from game.model.shot import EventKind, ShotRecord
from game.view.layout import Layout, Token, in_cup, lay_out, tokens

CARRY_TIME = 0.55
CARRY_HEIGHT = RAIL_HEIGHT + 22


class Arrangement:
    def __init__(self, rules: RuleSet, board: Board) -> None:
        self._rules, self._board = rules, board
        self.poses: Layout = {}
        self.fades: dict[Token, float] = {}  # from 0, solid, to 1, gone
        self._position: Position | None = None
        self._shooter: Pose | None = None
        self._tokens: list[Token] = []
        self._laid_out: Layout = {}
        self._goals: Layout = {}
        self._carried: dict[Token, tuple[Pose, float]] = {}  # where from, and how far along
        self._record: ShotRecord | None = None
        self._lifted: dict[int, tuple[float, Pose]] = {}
        self._changed = True

    def show(self, position: Position, shooter: Pose | None, carry: bool) -> None:
        same_position = self._record is None and position == self._position
        dragged = same_position and None not in (shooter, self._shooter)
        self._lay_out(position)
        self._record, self._shooter = None, shooter
        goals = self._laid_out if shooter is None else {**self._laid_out, self._tokens[-1]: shooter}
        if carry and not dragged and goals != self._goals:
            self._pick_up(goals)
        elif not carry and not same_position:
            self._carried.clear()
        self._aim_for(goals)

    def show_shot(self, before: Position, record: ShotRecord, time: float) -> None:
        self._lay_out(before)
        if record is not self._record:
            self._record, self._lifted = record, self._lifted_early(before, record)
        self._carried.clear()
        goals = dict(self._laid_out)
        for index, token in enumerate(self._tokens):
            if index == record.shooter or record.moved(index):
                goals[token] = record.pose_at(index, time)
        for index, (start, cup) in self._lifted.items():
            if time > start:
                share = (time - start) / min(CARRY_TIME, record.duration - start)
                goals[self._tokens[index]] = carried(record.rest[index], cup, share)
        self._aim_for(goals)

    def update(self, dt: float) -> bool:
        """Whether any pose has changed since the last call."""
        changed, self._changed = self._changed or bool(self._carried), False
        if changed:
            self.poses = dict(self._goals)
            for token, (origin, done) in list(self._carried.items()):
                share = done + dt / CARRY_TIME
                if share < 1 and token in self._goals:
                    self._carried[token] = origin, share
                    self.poses[token] = carried(origin, self._goals[token], share)
                else:
                    del self._carried[token]
        return changed

    def _lay_out(self, position: Position) -> None:
        if position != self._position:
            self._position, self._tokens = position, tokens(position)
            self._laid_out = lay_out(self._rules, self._board, position)

    def _aim_for(self, goals: Layout) -> None:
        self._changed |= goals != self._goals
        self._goals = goals

    def _pick_up(self, goals: Layout) -> None:
        # A spot that stays filled keeps its disc, although taking one off the board renumbers the rest.
        filled = {(token.side, pose) for token, pose in self._goals.items()}
        kept = {(token.side, pose) for token, pose in goals.items()}
        spare = [token for token, pose in self._goals.items() if (token.side, pose) not in kept]
        for token, pose in goals.items():
            mates = [other for other in spare if other.side == token.side]
            if (token.side, pose) not in filled and mates:
                source = token if token in mates else mates[0]
                spare.remove(source)
                origin = self.poses[source] if source in self._carried else self._goals[source]
                if math.dist((origin.x, origin.y, origin.z), (pose.x, pose.y, pose.z)) > 1:
                    self._carried[token] = origin, 0.0

    def _lifted_early(self, before: Position, record: ShotRecord) -> dict[int, tuple[float, Pose]]:
        """The 20s that must leave the hole during the shot, because another disc is about to cross it."""
        lifted: dict[int, tuple[float, Pose]] = {}
        for event in record.events if self._board.lifts_twenties else ():
            if (
                event.kind is EventKind.SUNK
                and event.time < record.duration
                and _hole_is_crossed(record, event.time, event.disc)
            ):
                side = self._tokens[event.disc].side
                held = sum(disc.owner == side and disc.state is State.TWENTY for disc in before.discs)
                held += sum(self._tokens[index].side == side for index in lifted)
                lifted[event.disc] = event.time, in_cup(self._rules, side, held)
        return lifted


def _hole_is_crossed(record: ShotRecord, after: float, sunk: int) -> bool:
    later = (
        track.samples[track.samples[:, 0] > after]
        for index, track in enumerate(record.tracks)
        if index != sunk
    )
    return any((np.hypot(rows[:, 1], rows[:, 2]) < HOLE_RADIUS + DISC_RADIUS / 2).any() for rows in later)


def carried(origin: Pose, goal: Pose, share: float) -> Pose:
    """Part of the way through a carry: up, across and down, so as to clear the rail and the pegs."""
    if share >= 1:
        return goal
    across = _eased((share - 0.14) / 0.72)
    lift = _eased(share / 0.3) * _eased((1 - share) / 0.3)
    level = origin.z + (goal.z - origin.z) * across
    start, end = np.array(origin.rotation), np.array(goal.rotation)
    turned = start + (math.copysign(1, start @ end) * end - start) * across
    return Pose(
        origin.x + (goal.x - origin.x) * across,
        origin.y + (goal.y - origin.y) * across,
        level + max(0.0, CARRY_HEIGHT - level) * lift,
        tuple((turned / math.sqrt(turned @ turned)).tolist()),
    )


def _eased(share: float) -> float:
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)
