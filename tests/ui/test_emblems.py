from itertools import combinations

import numpy as np

from game.model.game import LADDER
from game.players.characters import CAST, CHARACTERS
from game.ui.emblems import emblem_picture


def test_every_emblem_is_a_round_badge_that_can_be_told_from_the_others_when_small():
    everybody = (*CAST, *(CHARACTERS[level] for level in LADDER))
    pictures = {each.key: np.asarray(emblem_picture(each, 32), float) for each in everybody}
    assert all((picture[0, 0, 3], picture[16, 16, 3]) == (0, 255) for picture in pictures.values())
    for one, other in combinations(pictures, 2):
        assert (np.abs(pictures[one] - pictures[other]).max(axis=2) > 60).sum() > 20, (one, other)
