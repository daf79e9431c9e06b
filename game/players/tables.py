"""Keeps measured numbers in Python modules, which every kind of build carries with no further set-up."""

import textwrap
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from game.players.arrays import Reals


def table(shape: tuple[int, ...], numbers: str) -> Reals:
    return np.array(numbers.split(), dtype=np.float32).reshape(shape)


def write_tables(path: Path, docstring: str, tables: Mapping[str, Reals]) -> None:
    parts = [f'"""{docstring}"""\n\nfrom game.players.tables import table\n']
    for name, values in tables.items():
        numbers = textwrap.fill(" ".join(f"{value + 0:g}" for value in values.flat), 110)
        parts.append(f'{name} = table(\n    {values.shape},\n    """\n{numbers}\n""",\n)\n')
    draft = path.with_suffix(".draft")
    draft.write_text("\n".join(parts), encoding="utf-8")
    draft.replace(path)
