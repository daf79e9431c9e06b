"""Draws what the hole does to a lone disc: `python -m game.physics.hole_chart docs/images/hole.png`."""

import argparse
from enum import Enum
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from game.model.assets import asset_path
from game.model.board import FIFTEEN_LINE
from game.model.pose import LEVEL_Z
from game.model.shot import ShotRecord
from game.physics.scenes import over_the_hole
from game.physics.simulation import simulate

SPEEDS = range(-180, 1600, 20)  # below zero the disc would stop short of the centre: see `over_the_hole`
OFFSETS = [step / 2 for step in range(35)]
CELL_WIDTH, CELL_HEIGHT = 10, 12
LEFT, TOP, RIGHT, BOTTOM = 70, 60, 30, 64
VISIBLE_HOP = 3.0
RATTLE = 1.0  # a disc that is thrown back up by this much, and still drops, has rattled in
INK = "#2b2622"


class Outcome(Enum):
    DROP = "drops", "#1b7f5c"
    RATTLE = "rattles in", "#8fd0a9"
    LEANER = "leans", "#b3202c"
    LIP_OUT = "lips out", "#f0b441"
    HOP = "hops", "#4a78b8"
    UNMOVED = "stays level", "#e9e4da"


def outcome(record: ShotRecord) -> Outcome:
    """What became of the shooter at the hole."""
    rest, samples = record.rest[-1], record.tracks[-1].samples
    heights = samples[np.hypot(samples[:, 1], samples[:, 2]) < 2 * FIFTEEN_LINE, 3]
    if rest.sunk:
        rebound = (heights - np.minimum.accumulate(heights)).max()
        return Outcome.RATTLE if rebound > RATTLE else Outcome.DROP
    if rest.leaning:
        return Outcome.LEANER
    if heights.max() - LEVEL_Z > VISIBLE_HOP:
        return Outcome.HOP
    return Outcome.LIP_OUT if np.ptp(heights) > 0.1 else Outcome.UNMOVED


def draw_chart() -> Image.Image:
    right, bottom = LEFT + len(SPEEDS) * CELL_WIDTH, TOP + len(OFFSETS) * CELL_HEIGHT
    chart = Image.new("RGB", (right + RIGHT, bottom + BOTTOM), "white")
    draw = ImageDraw.Draw(chart)
    font = ImageFont.truetype(asset_path("models", "fonts", "SourceSansPro-Regular.ttf"), 16)
    for column, speed in enumerate(SPEEDS):
        x = LEFT + column * CELL_WIDTH
        for row, offset in enumerate(OFFSETS):
            y = bottom - (row + 1) * CELL_HEIGHT
            _, colour = outcome(simulate(*over_the_hole(speed, offset))).value
            draw.rectangle((x, y, x + CELL_WIDTH - 1, y + CELL_HEIGHT - 1), colour)
        if speed % 200 == 0:
            draw.text((x + CELL_WIDTH / 2, bottom + 6), str(speed), INK, font, "mt")
    for row, offset in enumerate(OFFSETS):
        if offset % 2 == 0:
            draw.text((LEFT - 8, bottom - (row + 0.5) * CELL_HEIGHT), f"{offset:.0f}", INK, font, "rm")
    caption = "Speed that the disc would have at the centre, mm/s (below 0: it would stop short)"
    draw.text(((LEFT + right) / 2, bottom + 32), caption, INK, font, "mt")
    draw.text((16, TOP - 24), "Off centre, mm", INK, font, "lm")
    for count, kind in enumerate(Outcome):
        label, colour = kind.value
        x = LEFT + 170 + count * 118
        draw.rectangle((x, TOP - 31, x + 14, TOP - 17), colour)
        draw.text((x + 21, TOP - 24), label, INK, font, "lm")
    return chart


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    draw_chart().save(parser.parse_args().out, optimize=True)


if __name__ == "__main__":
    main()
