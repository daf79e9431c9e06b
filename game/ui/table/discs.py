"""Keeps the stage's discs and sounds in step with a table's flow, and takes the picture of a close call."""

import math

from panda3d.core import Texture

from game.model.game import Turn
from game.model.pose import Pose
from game.play.flow import Flow, Phase
from game.view import board_marks
from game.view.stage import Stage

LOUPE_SPAN = 20.0  # millimetres of board in the magnified view


class TableDiscs:
    def __init__(self, stage: Stage, flow: Flow) -> None:
        self._stage, self._flow = stage, flow
        self._staged: object = None
        self._heard = 0.0
        self._loupe: tuple[Turn, Texture] | None = None

    @property
    def close_up(self) -> Texture | None:
        """Of the call that is being ruled on, once it has been taken."""
        flow, loupe = self._flow, self._loupe
        return loupe[1] if flow.phase is Phase.RULING and loupe and loupe[0] is flow.turn else None

    def restage(self) -> None:
        """Another screen has had the stage."""
        self._staged = None
        self.follow()

    def follow(self) -> None:
        flow, stage = self._flow, self._stage
        if flow.turn and flow.phase in (Phase.SHOT, Phase.RULING):
            record = flow.turn.record
            time = min(flow.shot_time, record.duration)
            if self._staged != (id(record), time):
                stage.show_shot(flow.turn.before, record, time)
                self._staged = id(record), time
            if flow.phase is Phase.SHOT:
                stage.sound.follow(record, self._heard, time)
            elif self._heard < time:
                stage.sound.hush()
            self._heard = time
            return
        start = flow.flick.start(flow.position.shooter.seat) if flow.flick else None
        if self._staged != (flow.position, start):
            stage.show(flow.position, Pose(*start) if start else None, carry=self._staged is not None)
        self._staged, self._heard = (flow.position, start), 0.0

    def take_close_up(self, pixels: int) -> None:
        flow, turn, call = self._flow, self._flow.turn, self._flow.call
        if flow.phase is Phase.RULING and turn and call and self.close_up is None:
            disc = turn.record.rest[call.disc]
            marks = board_marks.close_call_marks(disc, flow.rules.reach, math.hypot(*call.place))
            self._stage.marks.clear()
            self._stage.show_shot(turn.before, turn.record, turn.record.duration)  # exactly as it is judged
            self._loupe = turn, self._stage.close_up(*call.place, LOUPE_SPAN, pixels, marks)
            self.restage()
