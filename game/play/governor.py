"""Lowers an automatic quality that this machine turns out not to manage."""

import statistics

from game.model.display import Quality

SLOWEST_SMOOTH_FRAME = 1 / 27
EVIDENCE = 2.0  # seconds of drawing
FEWEST_FRAMES = 8  # so that compiling the shaders, which stalls one or two, decides nothing


class Governor:
    def __init__(self) -> None:
        self._frames: list[float] = []

    def verdict(self, quality: Quality, frame_time: float) -> Quality:
        """Is told how long each drawn frame took, and returns the quality to go on with."""
        self._frames.append(frame_time)
        if len(self._frames) < FEWEST_FRAMES or sum(self._frames) < EVIDENCE:
            return quality
        usual, self._frames = statistics.median(self._frames), []
        qualities = list(Quality)
        return qualities[max(0, qualities.index(quality) - 1)] if usual > SLOWEST_SMOOTH_FRAME else quality
