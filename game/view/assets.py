"""Loads the shaders, meshes and textures that ship with the game."""

from __future__ import annotations

from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    Filename,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    OmniBoundingVolume,
    SamplerState,
    Shader,
    Texture,
    TexturePool,
    get_model_path,
)
from PIL import Image
from simplepbr import EnvMap

from game.model import board, furniture
from game.model.assets import asset_path
from game.model.errors import CrokinoleError
from game.view import room
from game.view.window import DisplayError

MESH_COLUMNS = (("vertex", 3), ("normal", 3), ("grain", 2), ("baked", 2))
PICTURES_KEPT = 16  # a few more than one look has, so that browsing the others does not fill the memory


def filename(path: Path) -> Filename:
    if not path.exists():
        raise CrokinoleError(f"{path} is missing: install the game again")
    return Filename.from_os_specific(str(path))


_MADE: list[tuple[str, Shader]] = []


@cache
def shader(vertex: str, fragment: str, *defines: str) -> Shader:
    heading = _preamble() + "".join(f"#define {define}\n" for define in defines)
    sources = (
        heading + asset_path("shaders", name).read_text(encoding="utf-8")
        for name in (f"{vertex}.vert", f"{fragment}.frag")
    )
    made = Shader.make(Shader.SL_GLSL, *sources)
    _MADE.append((fragment, made))
    return made


def check_shaders() -> None:
    """Panda3D carries on with a shader that the driver refused, and draws black."""
    for name, made in _MADE:
        if made.get_error_flag():
            raise DisplayError(
                f"the graphics driver cannot compile the {name} shader: try updating the driver"
            )


@cache
def _preamble() -> str:
    """Hands every dimension of the board and the room to GLSL, under the same name."""
    get_model_path().prepend_directory(filename(asset_path("shaders")))
    lines = ["#version 150"]
    for name, value in {**vars(board), **vars(furniture), **vars(room)}.items():
        if name.isupper() and isinstance(value, float):
            lines.append(f"const float {name} = {value};")
        elif name.isupper() and isinstance(value, tuple):
            lines.append(f"const vec{len(value)} {name} = vec{len(value)}{value};")
    return "\n".join([*lines, ""])


class Picture(NamedTuple):
    texture: Texture
    mean: NDArray[np.float64]  # linear red, green and blue


@lru_cache(PICTURES_KEPT)
def picture(name: str, mipmaps: bool = True) -> Picture:
    """Pillow decodes these in a third of the time that Panda3D takes."""
    with Image.open(filename(asset_path("models", "textures", name)).to_os_specific()) as image:
        layout, form = ("BGRA", Texture.F_rgba8) if image.mode == "RGBA" else ("BGR", Texture.F_rgb8)
        loaded = Texture(name)
        loaded.setup_2d_texture(*image.size, Texture.T_unsigned_byte, form)
        loaded.set_ram_image(image.tobytes("raw", layout, 0, -1))
        few = np.asarray(image.resize((64, 64), Image.Resampling.NEAREST))[..., :3] / 255
    loaded.set_keep_ram_image(False)
    loaded.set_minfilter(SamplerState.FT_linear_mipmap_nearest if mipmaps else SamplerState.FT_linear)
    return Picture(loaded, np.square(few).mean(axis=(0, 1)))


@cache
def panorama(pattern: str) -> Texture:
    faces = asset_path("models", "textures", pattern)
    cube = TexturePool.load_cube_map(Filename(filename(faces.parent), faces.name))
    return _clamped(cube, SamplerState.FT_linear)


@cache
def environment(name: str) -> EnvMap:
    room_light = EnvMap.from_file_path(filename(asset_path("models", "textures", name)))
    # It holds nothing brighter than white, and software renderers read bytes much faster than floats.
    _clamped(room_light.filtered_env_map, SamplerState.FT_linear_mipmap_nearest).set_format(Texture.F_rgb8)
    return room_light


def _clamped(cube: Texture, minfilter: Any) -> Texture:
    cube.set_minfilter(minfilter)
    cube.set_magfilter(SamplerState.FT_linear)
    cube.set_wrap_u(SamplerState.WM_clamp)
    cube.set_wrap_v(SamplerState.WM_clamp)
    return cube


def mesh(name: str) -> NodePath[GeomNode]:
    with np.load(filename(asset_path("models", "meshes", f"{name}.npz")).to_os_specific()) as arrays:
        node = geometry(name, MESH_COLUMNS)
        fill(node, arrays["vertices"], arrays["triangles"])
    return node


def mesh_arrays(node: NodePath[GeomNode]) -> tuple[NDArray[np.float32], NDArray[np.uint32]]:
    """A mesh's rows of `MESH_COLUMNS`, and its triangles."""
    geom = node.node().get_geom(0)
    vertices = np.frombuffer(geom.get_vertex_data().get_array_handle(0).get_data(), np.float32)
    triangles = np.frombuffer(geom.get_primitive(0).get_vertices().get_handle().get_data(), np.uint32)
    return vertices.reshape(geom.get_vertex_data().get_num_rows(), -1), triangles.reshape(-1, 3)


def geometry(name: str, columns: tuple[tuple[str, int], ...]) -> NodePath[GeomNode]:
    """An empty node of triangles, whose vertices have these float columns. It is never culled."""
    layout = GeomVertexArrayFormat()
    for column, width in columns:
        layout.add_column(column, width, Geom.NT_float32, Geom.C_other)
    geom = Geom(GeomVertexData(name, GeomVertexFormat.register_format(layout), Geom.UH_dynamic))
    triangles = GeomTriangles(Geom.UH_dynamic)
    triangles.set_index_type(Geom.NT_uint32)
    geom.add_primitive(triangles)
    geom.set_bounds(OmniBoundingVolume())
    node = GeomNode(name)
    node.add_geom(geom)
    node.set_bounds(OmniBoundingVolume())
    node.set_final(True)
    return NodePath(node)


def fill(
    node: NodePath[GeomNode], vertices: NDArray[np.float32], triangles: NDArray[np.uint32] | None
) -> None:
    """With no triangles, it keeps those that it has."""
    geom = node.node().modify_geom(0)
    geom.modify_vertex_data().modify_array_handle(0).set_data(vertices.tobytes())
    if triangles is not None:
        geom.modify_primitive(0).modify_vertices().modify_handle().set_data(triangles.tobytes())
