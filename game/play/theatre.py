"""The playhead of a replay: which shot, what moment, how fast. It changes nothing in the game."""

import bisect
from collections.abc import Sequence

from game.analysis.naming import highlights
from game.model.display import SPEEDS, View
from game.model.game import GameRecord, Turn
from game.model.position import Position
from game.play.director import direct
from game.rules.match import Tally, standing
from game.rules.referee import position_after

SLOW_MOTION = 0.25
FRAME = 1 / 240
LEAD_IN, LEAD_OUT = 0.5, 1.0  # seconds of stillness round a shot, whatever the speed


class Theatre:
    def __init__(self, game: GameRecord, shot: int, playlist: Sequence[int] | None = None) -> None:
        """Plays on through `playlist`, every shot by default, and stops after its last."""
        self.game = game
        self.playlist = tuple(range(len(game.turns)) if playlist is None else playlist)
        self.speed = 1.0
        self.playing = True
        self.reverse = self.loop = self.directed = self.shows_highlights = False
        self.go_to(shot)

    @property
    def turn(self) -> Turn:
        return self.game.turns[self.shot]

    @property
    def duration(self) -> float:
        return self.turn.record.duration

    @property
    def at_rest(self) -> bool:
        return self.time >= self.duration

    @property
    def position(self) -> Position:
        """What the score panel shows: a shot counts once the playhead reaches its end."""
        turn = self.turn
        return (
            position_after(self.game.setup.rules, turn.before, turn.verdict) if self.at_rest else turn.before
        )

    @property
    def score(self) -> Tally:
        return self._scores[self.at_rest]

    @property
    def round_number(self) -> int:
        return len(self._scores[0].rounds) + 1

    @property
    def directors_view(self) -> View:
        return self._direction.at(self.time)[0]

    @property
    def rate(self) -> float:
        return self.speed * (self._direction.at(self.time)[1] if self.directed else 1.0)

    def toggle_highlights(self) -> None:
        """From the first of them; or back to the whole game, from the shot on show."""
        self.shows_highlights = not self.shows_highlights
        self.playlist = highlights(self.game) if self.shows_highlights else tuple(range(len(self.game.turns)))
        if self.shows_highlights:
            self.go_to(self.playlist[0])
        self.playing = True

    def go_to(self, shot: int) -> None:
        self.shot = max(0, min(len(self.game.turns) - 1, shot))
        self._scores = standing(self.game.until(self.shot)), standing(self.game.until(self.shot + 1))
        self._direction = direct(self.game.setup.rules, self.turn)
        self._rewind()

    def step_shot(self, direction: int) -> None:
        if (shot := self._neighbour(direction)) is not None:
            self.go_to(shot)
            self.playing = True

    def step_round(self, direction: int) -> None:
        """To the first shot of the next round; backwards, of this round and then of the one before."""
        turns = self.game.turns
        starts = [0, *(shot + 1 for shot, turn in enumerate(turns[:-1]) if sum(turn.before.left) == 1)]
        if (shot := _beside(starts, self.shot, direction)) is not None:
            self.playlist, self.shows_highlights = tuple(range(len(turns))), False
            self.go_to(shot)
            self.playing = True

    def step_frame(self, direction: int) -> None:
        self.seek(self.time + direction * FRAME)

    def step_speed(self, direction: int) -> None:
        self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.speed) + direction))]

    def toggle_slow_motion(self) -> None:
        """Plays at once, from the start if the shot is over."""
        self.speed = SLOW_MOTION if self.speed >= 1 else 1.0
        self.playing = True
        if self._finished:
            self._rewind()

    def seek(self, time: float) -> None:
        self.time = max(0.0, min(self.duration, time))
        self.playing, self._wait = False, 0.0

    def toggle_play(self) -> None:
        self.playing = not self.playing
        if self.playing and self._finished:
            self._rewind()

    def toggle_reverse(self) -> None:
        self.reverse, self.playing, self._wait = not self.reverse, True, 0.0

    def update(self, dt: float) -> None:
        if not self.playing:
            return
        if self._wait > 0:
            self._wait -= dt
        elif not self._finished:
            self.time = max(0.0, min(self.duration, self.time + (-dt if self.reverse else dt) * self.rate))
            self._wait = LEAD_OUT if self._finished else 0.0
        elif self.loop:
            self._rewind()
        elif (following := self._neighbour(-1 if self.reverse else 1)) is not None:
            self.go_to(following)
        else:
            self.playing = False

    @property
    def _finished(self) -> bool:
        return self.time <= 0 if self.reverse else self.at_rest

    def _rewind(self) -> None:
        self.time, self._wait = self.duration if self.reverse else 0.0, LEAD_IN

    def _neighbour(self, direction: int) -> int | None:
        return _beside(self.playlist, self.shot, direction)


def _beside(ordered: Sequence[int], value: int, direction: int) -> int | None:
    index = bisect.bisect_right(ordered, value) if direction > 0 else bisect.bisect_left(ordered, value) - 1
    return ordered[index] if 0 <= index < len(ordered) else None
