import random

import numpy as np
from PIL import Image

from game.ui.kit.canvas import texture_of
from game.ui.kit.geometry import Rect

COLOURS = ((255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255))


def test_whatever_is_drawn_later_is_on_top_as_boxes_and_pictures_move_and_change(game):
    rng, ui = random.Random(0), game.ui
    textures = {colour: texture_of(Image.new("RGB", (4, 4), colour)) for colour in COLOURS}

    def anything(is_box):
        return is_box, Rect(rng.randrange(150), rng.randrange(150), 50, 50), rng.choice(COLOURS)

    things = [(True, Rect(0, 0, 200, 200), (0, 0, 0)), *(anything(rng.random() < 0.5) for _ in range(8))]
    for _ in range(20):
        index = rng.randrange(1, len(things))
        things[index] = anything(things[index][0] ^ (rng.random() < 0.2))
        expected = np.zeros((200, 200, 3), np.uint8)
        ui.begin(game.size, 1.0)
        for is_box, rect, colour in things:
            expected[rect.y : rect.bottom, rect.x : rect.right] = colour
            ui.box(rect, (*np.divide(colour, 255), 1), 0) if is_box else ui.image(rect, textures[colour])
        ui.finish()
        assert np.abs(np.asarray(game.picture().convert("RGB"), int)[:200, :200] - expected).max() <= 2
