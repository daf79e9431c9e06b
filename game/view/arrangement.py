"""The discs' poses from moment to moment: laid out, on their way to new places, or played back."""

import math

import numpy as np

from game.model.board import DISC_RADIUS, HOLE_RADIUS, Board
from game.model.pose import Pose
from game.model.position import Position, State
from game.model.ruleset import RuleSet
from game.model.shot import EventKind, ShotRecord
from game.view import moves
from game.view.layout import Layout, Token, in_cup, lay_out, tokens
from game.view.moves import MOVE_TIME, Move

SAME_PLACE = 1.0
MAKING_WAY = 0.2  # seconds for a 20 to reach its cup, when another disc is coming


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
        self._goal_fades: dict[Token, float] = {}
        self._moving: dict[Token, tuple[Move, float]] = {}  # and how far along
        self._record: ShotRecord | None = None
        self._time = 0.0
        self._turning: dict[Token, tuple[ShotRecord, int, float]] = {}  # from a shot that was ruled on
        self._lifted: dict[int, tuple[float, Pose]] = {}
        self._changed = True

    def show(self, position: Position, shooter: Pose | None, carry: bool) -> None:
        same_position = self._record is None and position == self._position
        dragged = same_position and None not in (shooter, self._shooter)
        if carry and (record := self._record) and self._time < record.duration:
            played = (each for each in enumerate(self._tokens) if record.moved(each[0]))
            self._turning |= {token: (record, index, self._time) for index, token in played}
        self._lay_out(position)
        self._record, self._shooter = None, shooter
        goals = self._laid_out if shooter is None else {**self._laid_out, self._tokens[-1]: shooter}
        if carry and not dragged and goals != self._goals:
            self._set_off(goals)
        elif not carry and not same_position:
            self._stop()
        self._aim_for(goals, {})

    def show_shot(self, before: Position, record: ShotRecord, time: float) -> None:
        """What was still under way in that position goes on, for the discs that the shot leaves alone."""
        if before != self._position:
            self._stop()
        self._lay_out(before)
        if record is not self._record:
            self._record, self._lifted = record, self._lifted_early(before, record)
        self._time, goals, fades = time, dict(self._laid_out), {}
        for index, token in enumerate(self._tokens):
            if index == record.shooter or record.moved(index):
                goals[token] = record.pose_at(index, time)
                if time > 0:
                    self._moving.pop(token, None)
        for index, (start, cup) in self._lifted.items():
            if time > start:
                share = min(1.0, (time - start) / min(MAKING_WAY, record.duration - start))
                token = self._tokens[index]
                goals[token], fades[token] = moves.dissolved(record.rest[index], cup, share)
        self._aim_for(goals, fades)

    def update(self, dt: float) -> bool:
        """Whether any pose has changed since the last call."""
        changed, self._changed = self._changed or bool(self._moving or self._turning), False
        if changed:
            self.poses, self.fades = dict(self._goals), dict(self._goal_fades)
            self._keep_turning(dt)
            for token, (move, done) in list(self._moving.items()):
                share = done + dt / MOVE_TIME
                if share < 1 and token in self._goals:
                    self._moving[token] = move, share
                    self.poses[token], self.fades[token] = move(self._goals[token], share)
                else:
                    del self._moving[token]
        return changed

    def _keep_turning(self, dt: float) -> None:
        """Until a disc runs down, is struck or is taken away."""
        for token, (record, index, time) in list(self._turning.items()):
            goal, pose = self._goals.get(token), record.pose_at(index, time + dt)
            if goal and pose != record.rest[index] and not _apart(goal, pose):
                self._turning[token], self.poses[token] = (record, index, time + dt), pose
            else:
                del self._turning[token]

    def _stop(self) -> None:
        self._changed |= bool(self._moving or self._turning)
        self._moving.clear()
        self._turning.clear()

    def _lay_out(self, position: Position) -> None:
        if position != self._position:
            self._position, self._tokens = position, tokens(position)
            self._laid_out = lay_out(self._rules, self._board, position)

    def _aim_for(self, goals: Layout, fades: dict[Token, float]) -> None:
        self._changed |= (goals, fades) != (self._goals, self._goal_fades)
        self._goals, self._goal_fades = goals, fades

    def _set_off(self, goals: Layout) -> None:
        origins = self._origins(goals)
        staying = [pose for token, pose in goals.items() if token not in origins]
        for token, origin in origins.items():
            if self._shooter and token == self._tokens[-1] and not moves.on_the_surface(origin):
                move = moves.plan_entry(origin, self._laid_out[token], self._board, staying)
            else:
                move = moves.plan(origin, goals[token], self._board, staying)
            self._moving[token] = move, 0.0

    def _origins(self, goals: Layout) -> Layout:
        """Of the discs that must move. A spot that stays filled keeps its disc, however they are numbered."""
        filled = {(token.side, pose) for token, pose in self._goals.items()}
        kept = {(token.side, pose) for token, pose in goals.items()}
        spare = [token for token, pose in self._goals.items() if (token.side, pose) not in kept]
        origins = {}
        for token, pose in goals.items():
            mates = [other for other in spare if other.side == token.side]
            if (token.side, pose) not in filled and mates:
                source = token if token in mates else mates[0]
                spare.remove(source)
                origin = self.poses.get(source) if source in self._moving else None
                if _apart(origin := origin or self._goals[source], pose):
                    origins[token] = origin
        return origins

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


def _apart(one: Pose, other: Pose) -> bool:
    return math.dist((one.x, one.y, one.z), (other.x, other.y, other.z)) > SAME_PLACE
