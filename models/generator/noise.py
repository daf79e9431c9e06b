"""Random fields that tile, from which wood and wear are made."""

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float64]


class Sheet:
    """A rectangle of pixels with a size in millimetres. Rows run along y, upwards."""

    def __init__(self, pixels: tuple[int, int], span: tuple[float, float], seed: int) -> None:
        self.shape = pixels[1], pixels[0]
        self.span = span
        self.random = np.random.default_rng(seed)
        self.x = ((np.arange(pixels[0]) + 0.5) / pixels[0] - 0.5)[None, :] * span[0]
        self.y = ((np.arange(pixels[1]) + 0.5) / pixels[1] - 0.5)[:, None] * span[1]

    def blur(self, field: Field, along: float, across: float) -> Field:
        waves_x = np.fft.rfftfreq(self.shape[1], self.span[0] / self.shape[1])[None, :]
        waves_y = np.fft.fftfreq(self.shape[0], self.span[1] / self.shape[0])[:, None]
        kept = np.exp(-2 * np.pi**2 * ((waves_x * along) ** 2 + (waves_y * across) ** 2))
        return np.fft.irfft2(np.fft.rfft2(field) * kept, self.shape)

    def noise(self, along: float, across: float) -> Field:
        """Noise with unit spread, whose features are about this long in x and in y."""
        field = self.blur(self.random.standard_normal(self.shape), along, across)
        return np.asarray((field - field.mean()) / field.std())

    def bent(self, field: Field, by: Field) -> Field:
        """The field with each pixel fetched from `by` millimetres further along y."""
        rows = np.arange(self.shape[0])[:, None] + by * self.shape[0] / self.span[1]
        below = np.floor(rows).astype(int)
        lower, upper = (np.take_along_axis(field, (below + step) % self.shape[0], 0) for step in (0, 1))
        return np.asarray(lower + (upper - lower) * (rows - below))


def ramp(values: Field, start: float, end: float) -> Field:
    """Rises smoothly from 0 at `start` to 1 at `end`."""
    share = np.clip((values - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)
