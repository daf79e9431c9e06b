"""Marks that show where a shot's discs went."""

import math
from collections.abc import Sequence
from itertools import takewhile

from game.model.board import DISC_RADIUS
from game.model.furniture import TABLE_Z
from game.model.game import Colour, Turn
from game.model.pose import LEVEL_Z
from game.view.discs import PAINT
from game.view.layout import tokens
from game.view.marks import Mark, Path, Ring

OUTLINE = (0.12, 0.07, 0.03, 0.35)  # without it a cream trail is lost on maple


def trails(turn: Turn, colours: Sequence[Colour], until: float = math.inf) -> list[Mark]:
    """For each disc that moved, a ring where it started and its path from there.

    Marks are drawn over everything, so a path ends where its disc drops below the table.
    """
    marks: list[Mark] = []
    for disc, (token, track) in enumerate(zip(tokens(turn.before), turn.record.tracks, strict=True)):
        if past := track.samples[track.samples[:, 0] < until, 1:4].tolist():
            now = turn.record.pose_at(disc, until)
            in_sight = takewhile(lambda place: place[2] > TABLE_Z, (*past, (now.x, now.y, now.z)))
            points = tuple((x, y, z - LEVEL_Z) for x, y, z in in_sight)
            for colour, width in ((OUTLINE, 3.4), ((*PAINT[colours[token.side]], 0.9), 2.0)):
                marks += Ring(*points[0][:2], DISC_RADIUS, colour, width - 0.8), Path(points, colour, width)
    return marks
