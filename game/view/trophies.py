"""The cups that a player has won, stood along the far edge of the table."""

from __future__ import annotations

from collections.abc import Sequence

from panda3d.core import NodePath, PandaNode

from game.model.board import polar
from game.model.furniture import TABLE_Z
from game.model.look import Metal
from game.view import assets, discs
from game.view.order import Order
from game.view.quads import Rows

TINTS = {Metal.GOLD: (1.0, 0.70, 0.22), Metal.SILVER: (0.90, 0.92, 0.95), Metal.BRONZE: (0.72, 0.33, 0.15)}
SIZES = {Metal.GOLD: 0.86, Metal.SILVER: 0.77, Metal.BRONZE: 0.69}
# Bearings and distances, the best seen first. They keep clear of the waiting discs and the cups for 20s.
SPOTS = tuple(
    (bearing, 540.0 if bearing < 120 else 575.0)
    for bearing in (66, 157, 58, 74, 149, 82, 165, 90, 50, 98, 106, 173)
)
FACING = 15.0  # their handles are turned square to the title's camera
# For their shadows: the radius and two heights of a plinth, and of a bowl.
STAND_INS = ((28.0, 0.0, 20.0), (27.0, 70.0, 116.0))


class Trophies:
    def __init__(self, *parents: NodePath[PandaNode]) -> None:
        self._node: NodePath[PandaNode] = NodePath("trophies")
        self._node.set_bin("fixed", Order.TROPHIES)
        for parent in parents:
            self._node.instance_to(parent)
        self._shown: list[Metal] = []

    def show(self, metals: Sequence[Metal]) -> None:
        """If there are more than spots, the least are left out."""
        self._shown = sorted(metals, key=list(Metal).index)[: len(SPOTS)]
        self._node.node().remove_all_children()
        for metal, (bearing, distance) in zip(self._shown, SPOTS, strict=False):
            cup, size = assets.mesh("trophy"), SIZES[metal]
            cup.reparent_to(self._node)
            cup.set_pos_hpr_scale((*polar(distance, bearing), TABLE_Z), (FACING, 0, 0), (size, size, size))
            cup.set_shader(assets.shader("trophy", "trophy"))
            cup.set_shader_input("tint", TINTS[metal])

    def shadow_rows(self) -> Rows:
        return discs.stand_in_rows(
            (*polar(distance, bearing), *(SIZES[metal] * length for length in stand_in))
            for metal, (bearing, distance) in zip(self._shown, SPOTS, strict=False)
            for stand_in in STAND_INS
        )
