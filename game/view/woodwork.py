"""A thing made of turned parts, whose woods and light can be changed: the board on its table, or a cup."""

from __future__ import annotations

from collections.abc import Mapping

from panda3d.core import NodePath, PandaNode

from game.model.board import Rail
from game.view import assets
from game.view.assets import picture, shader
from game.view.woods import Wood, mesh_name


class Woodwork:
    def __init__(self, parent: NodePath[PandaNode], order: int) -> None:
        """Its parts are drawn in turn, from `order` on."""
        self.node = parent.attach_new_node("woodwork")
        self._order = order

    def build(self, woods: Mapping[str, Wood], light: str, rail: Rail) -> None:
        self.node.node().remove_all_children()
        self.node.set_shader_input("light_map", picture(light, mipmaps=False).texture)
        for order, (name, wood) in enumerate(woods.items(), self._order):
            part = assets.mesh(mesh_name(name, rail))
            part.set_name(name)
            part.reparent_to(self.node)
            part.set_bin("fixed", order)
            part.set_shader(shader("wood", "surface" if name == "surface" else "wood"))
            timber = picture(wood.texture)
            part.set_shader_inputs(
                timber=timber.texture,
                span=wood.span,
                stain=wood.stain,
                coat=(wood.gloss, wood.blur, wood.pores, float(timber.mean @ wood.stain)),
            )
