"""The array types of the look-ahead. A point or a direction on the board is a complex number, x + iy."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Reals = NDArray[np.floating[Any]]
Points = NDArray[np.complexfloating[Any, Any]]
Indices = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]


def unit(degrees: Reals | float) -> Points:
    """The direction at that angle, anticlockwise from +x."""
    angle = np.radians(degrees)
    return np.asarray(np.cos(angle) + 1j * np.sin(angle))


def product(left: Reals, right: Reals) -> Reals:
    """A matrix product that repeats: in single precision, the rounding depends on the number of threads."""
    return np.asarray(np.matmul(left, right, dtype=np.float64), np.float32)


def towards(start: Points | complex, end: Points | complex) -> Points:
    step = np.asarray(end - start)
    return np.asarray(step / np.maximum(np.abs(step), 1e-6))


def spread(rows: Indices, count: int) -> Indices:
    """So many of the rows, evenly spaced."""
    return np.asarray(rows[((np.arange(count) + 0.5) * len(rows) / count).astype(int)])
