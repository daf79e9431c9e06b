"""Mitsuba, which traces the generator's rays. It is in the `models` extra, and needs LLVM."""

from typing import Any

import drjit as dr
import mitsuba as mi
import numpy as np
from numpy.typing import ArrayLike, NDArray

from models.generator.noise import Field

__all__ = ["dr", "mi"]
mi.set_variant("llvm_ad_rgb")


def vectors(rows: ArrayLike) -> Any:
    return mi.Vector3f(np.ascontiguousarray(np.reshape(rows, (-1, 3)).T, np.float32))


def one_vector(values: ArrayLike) -> Any:
    """It is not compiled into the kernel, so a loop over many compiles once."""
    vector = mi.Vector3f(*np.asarray(values, float).tolist())
    dr.make_opaque(vector)
    return vector


def rows(traced: Any) -> Field:
    return np.array(traced, float).T


def mesh(
    corners: Field, triangles: NDArray[Any], texels: Field | None = None, paint: Field | None = None
) -> Any:
    """It may have texture coordinates for each corner, and a matt colour for each triangle."""
    properties = mi.Properties()
    properties["face_normals"] = True
    if paint is not None:
        matt = {"type": "diffuse", "reflectance": {"type": "mesh_attribute", "name": "face_paint"}}
        properties["bsdf"] = mi.load_dict({"type": "twosided", "side": matt})
    made = mi.Mesh("mesh", len(corners), len(triangles), properties, has_vertex_texcoords=texels is not None)
    buffers = mi.traverse(made)
    buffers["vertex_positions"] = mi.Float(corners.astype(np.float32).ravel())
    buffers["faces"] = mi.UInt32(triangles.astype(np.uint32).ravel())
    if texels is not None:
        buffers["vertex_texcoords"] = mi.Float(texels.astype(np.float32).ravel())
    buffers.update()
    if paint is not None:
        made.add_attribute("face_paint", 3, paint.ravel().tolist())
    return made


def scene(*things: Any) -> Any:
    return mi.load_dict({"type": "scene", **{f"thing_{n}": thing for n, thing in enumerate(things)}})
