"""The count at the end of a round: one disc after another shows its value, and the totals follow."""

from msgspec.structs import replace

from game.live.showing import count_up, counting_time
from game.model.position import Position


class Count:
    def __init__(self, final: Position) -> None:
        self.final, self._steps = final, count_up(final.discs)
        self.since = -counting_time(final.discs)  # seconds since it ended
        self._length = -self.since

    @property
    def running(self) -> bool:
        return self.since < 0

    @property
    def counted(self) -> tuple[int, ...]:
        """The discs so far, the latest last."""
        return tuple(step.disc for step in self._steps if step.time <= self._length + self.since)

    @property
    def so_far(self) -> Position:
        """The board, with no value yet for a disc that has not been counted."""
        counted, discs = self.counted, enumerate(self.final.discs)
        return replace(
            self.final,
            discs=tuple(disc if index in counted else replace(disc, value=0) for index, disc in discs),
        )

    def finish(self) -> None:
        self.since = max(self.since, 0.0)

    def update(self, dt: float) -> None:
        self.since += dt
