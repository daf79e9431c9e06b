"""Films a drop, a hop, a lip-out and a leaner from close by: `python -m tests.physics.film OUT.jpg`."""

import argparse
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from game.export.studio import studio
from game.model.assets import asset_path
from game.model.display import Quality
from game.model.game import Colour
from game.model.ruleset import rule_set
from game.physics import simulate
from game.physics.geometry import TIPPING_RADIUS
from game.physics.scenes import over_the_hole
from game.view.cameras import Viewpoint
from tests.physics.shots import leaner_shot

WIDTH, HEIGHT = 280, 170
CAMERA = Viewpoint(
    0, 10, 5, azimuth=0, elevation=24, distance=330, focal=800, across=WIDTH / 2, down=HEIGHT / 2
)
# Each shot, and its frames in milliseconds from when the disc is first free to tip.
TAKES = {
    "drop": (over_the_hole(250), (0, 25, 45, 60, 75, 100)),
    "hop": (over_the_hole(1400), (0, 12, 20, 35, 50, 70)),
    "lip-out": (over_the_hole(600, 7), (0, 25, 45, 70, 110, 200)),
    "leaner": (leaner_shot(), (-100, -50, 0, 60, 150, 600)),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    out = parser.parse_args().out
    stage = studio((WIDTH, HEIGHT), Quality.HIGH)
    stage.update(0)  # the camera takes the picture's size here, and would forget a viewpoint set sooner
    font = ImageFont.truetype(asset_path("models", "fonts", "SourceSansPro-Semibold.ttf"), 17)
    sheet = Image.new("RGB", (6 * WIDTH, len(TAKES) * HEIGHT))
    for row, (name, (scene, frames)) in enumerate(TAKES.items()):
        stage.set_table(rule_set("tournament"), scene.board, (Colour.RED, Colour.BLACK))
        stage.rig.viewpoint = CAMERA
        record = simulate(*scene)
        samples = record.tracks[0].samples
        tips = samples[np.hypot(samples[:, 1], samples[:, 2]) < TIPPING_RADIUS + 0.01][0, 0]
        for column, frame in enumerate(frames):
            stage.show_shot(scene.position, record, min(tips + frame / 1000, record.duration - 1e-4))
            stage.update(0)
            picture = stage.picture()
            ImageDraw.Draw(picture).text(
                (8, 4), f"{name}, {frame} ms", "white", font, stroke_width=2, stroke_fill="black"
            )
            sheet.paste(picture, (column * WIDTH, row * HEIGHT))
    sheet.save(out, quality=85)


if __name__ == "__main__":
    main()
