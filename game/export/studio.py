"""A stage of its own, off screen, and the checks that every export shares."""

import os
from collections.abc import Collection
from functools import cache
from pathlib import Path

from panda3d.core import GraphicsBuffer

from game.model.display import Quality
from game.model.errors import CrokinoleError
from game.view.buffers import make_buffer
from game.view.stage import Stage
from game.view.window import Size, main_output, open_offscreen, suggested_quality

SMALLEST_SIDE = 16


class ExportError(CrokinoleError):
    """The picture or film cannot be made as it was asked for."""


def studio(size: Size, quality: Quality | None) -> Stage:
    """The process's offscreen stage, cleared and ready. With no `quality`, one that suits the machine."""
    stage, buffer = _offscreen_stage()
    buffer.set_size(*size)
    stage.set_quality(quality or suggested_quality(open_offscreen(size)))
    stage.rig.frame(0, 0, *size)
    stage.marks.clear()
    return stage


@cache
def _offscreen_stage() -> tuple[Stage, GraphicsBuffer]:
    size = SMALLEST_SIDE, SMALLEST_SIDE
    base = open_offscreen(size)
    buffer = make_buffer(main_output(base), size, 0)  # unlike the main output, this can change size
    buffer.set_active(False)
    return Stage(base, Quality.LOW, buffer), buffer


def check_request(path: Path, suffixes: Collection[str], size: Size, largest_side: int) -> None:
    """Refuses at once what would otherwise fail only after the drawing."""
    if path.suffix.lower() not in suffixes:
        raise ExportError(f"cannot write {path}: the name must end in {' or '.join(suffixes)}")
    if not SMALLEST_SIDE <= min(size) <= max(size) <= largest_side:
        raise ExportError(
            f"cannot write {path}: {size[0]}x{size[1]} is out of range, "
            f"as each side of an export is {SMALLEST_SIDE} to {largest_side} pixels"
        )
    try:
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        if path.is_dir():
            raise ExportError(f"cannot write {path}: it is a folder")
    except OSError as error:
        raise ExportError(f"cannot write {path}: {error.strerror}") from error
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise ExportError(f"cannot write {path}: {folder} is not a folder that can be written to")
