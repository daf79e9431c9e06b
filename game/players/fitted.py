"""Numbers that are measured or fitted and not written, each file stamped with the physics behind it."""

from collections.abc import Mapping
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from game.model.assets import asset_path
from game.model.errors import CrokinoleError
from game.physics.stamp import changes_since, stamp
from game.players.arrays import Reals

STAMP = "physics"
STAMP_ROW = np.dtype([("name", "U64"), ("value", "f8")])


class Fitted(Enum):
    """In the order in which they are remade, since self-play on the look-ahead reads the hole's table."""

    HOLE = "hole.npz", "python -m game.players.hole_survey"
    DUEL = "duel.npz", "python -m game.players.training duel"
    FREE_FOR_ALL = "free_for_all.npz", "python -m game.players.training free-for-all"

    def __init__(self, file: str, command: str) -> None:
        self.file, self.command = file, command

    @property
    def path(self) -> Path:
        return asset_path("models", "fitted", self.file)


@cache
def load(fitted: Fitted) -> Mapping[str, Reals]:
    if not fitted.path.exists():
        raise CrokinoleError(f"{fitted.path} is missing: install the game again")
    with np.load(fitted.path, allow_pickle=False) as arrays:
        return dict(arrays)


def save(fitted: Fitted, tables: Mapping[str, Reals]) -> None:
    arrays: dict[str, Any] = {name: np.asarray(table, np.float32) for name, table in tables.items()}
    arrays[STAMP] = np.array(list(stamp().items()), STAMP_ROW)
    draft = fitted.path.with_suffix(".draft.npz")
    np.savez_compressed(draft, **arrays)
    draft.replace(fitted.path)
    load.cache_clear()


def staleness(fitted: Fitted) -> str | None:
    """Why the file must be remade, if it must."""
    if changed := changes_since(dict(load(fitted)[STAMP].tolist())):
        return f"{fitted.file} was fitted to other physics ({', '.join(changed)}): run `{fitted.command}`"
    return None
