"""A film's pictures, one after another, in bounded memory.

A large film's encoder takes as much memory as the renderer, so the two are never alive together. A worker
process draws it a tile at a time onto a temporary file, and has ended before any picture is put together.
"""

import math
import tempfile
import zlib
from collections.abc import Generator, Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import IO

import numpy as np

from game.export.crew import Crew, Pixels, Progress
from game.export.script import Frame
from game.export.tiles import Tile, one_tile, tiles
from game.players.processes import ProcessPool
from game.view.window import Size

LARGEST_DRAWN_HERE = 1280 * 720  # pixels
DRAWING_SHARE = 0.8  # of a large film's progress
PATIENCE = 3600.0  # seconds for one tile of one shot, which a software renderer on `high` may need

Shots = Sequence[Sequence[Frame]]
Span = tuple[int, int]  # where something starts in a file, and its length


def pictures(
    crew: Crew, shots: Shots, size: Size, frame_rate: int, folder: Path, progress: Progress
) -> Generator[Pixels, None, None]:
    """Each is valid until the next. The temporary file goes in `folder`, as the usual place may be memory."""
    frames = [frame for shot in shots for frame in shot]
    if math.prod(size) <= LARGEST_DRAWN_HERE:
        yield from _counted(crew.pictures(frames, one_tile(size), frame_rate), len(frames), 0.0, progress)
        return
    with tempfile.TemporaryFile(dir=folder) as file:
        spans = _draw(crew, shots, size, frame_rate, file, progress)
        yield from _counted(_put_together(shots, size, file, spans), len(frames), DRAWING_SHARE, progress)


def _counted(pictures: Iterator[Pixels], count: int, done: float, progress: Progress) -> Iterator[Pixels]:
    for number, picture in enumerate(pictures, 1):
        yield picture
        progress(done + (1 - done) * number / count)


def _draw(
    crew: Crew, shots: Shots, size: Size, frame_rate: int, file: IO[bytes], progress: Progress
) -> dict[tuple[int, int, Tile], Span]:
    """Where each change is, by shot, frame and tile."""
    spans, worker = {}, ProcessPool(1, PATIENCE)
    jobs = list(product(range(len(shots)), tiles(size)))
    try:
        for number, (shot, tile) in enumerate(jobs, 1):
            for frame, change in (
                worker.submit(_changes, crew, shots[shot], tile, frame_rate).result().items()
            ):
                spans[shot, frame, tile] = file.tell(), file.write(change)
            progress(DRAWING_SHARE * number / len(jobs))
    finally:
        worker.shutdown(wait=False)
    return spans


def _changes(crew: Crew, frames: Sequence[Frame], tile: Tile, frame_rate: int) -> dict[int, bytes]:
    """The bits that differ from the frame before, which pack to almost nothing. It starts from black."""
    changes, before = {}, np.zeros((tile.size[1], tile.size[0], 3), np.uint8)
    for frame, picture in enumerate(crew.pictures(frames, tile, frame_rate)):
        if not np.array_equal(picture, before):
            changes[frame], before = zlib.compress((picture ^ before).data, 1), picture
    return changes


def _put_together(
    shots: Shots, size: Size, file: IO[bytes], spans: dict[tuple[int, int, Tile], Span]
) -> Iterator[Pixels]:
    picture = np.empty((size[1], size[0], 3), np.uint8)
    for shot, frames in enumerate(shots):
        picture.fill(0)
        for frame in range(len(frames)):
            for tile in tiles(size):
                if span := spans.get((shot, frame, tile)):
                    file.seek(span[0])
                    _apply(zlib.decompress(file.read(span[1])), tile, picture)
            yield picture


def _apply(change: bytes, tile: Tile, picture: Pixels) -> None:
    width, height = tile.size
    part = picture[tile.top : tile.top + height, tile.left : tile.left + width]
    part ^= np.frombuffer(change, np.uint8).reshape(height, width, 3)[: part.shape[0], : part.shape[1]]
