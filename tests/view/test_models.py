import numpy as np
import pytest

from game.model.assets import asset_path
from game.model.board import HOLE_RADIUS, SURFACE_RADIUS
from game.view.woods import BOARD_WOODS
from models.generator import lathe


def shipped(name):
    with np.load(asset_path("models", "meshes", f"{name}.npz")) as mesh:
        return mesh["vertices"][:, :3], mesh["triangles"]


@pytest.mark.parametrize("part", [*lathe.board(), *lathe.cup()[:2]], ids=lambda part: part.name)
def test_the_shipped_meshes_have_the_dimensions_that_the_physics_uses(part):
    remade, _ = lathe.spin(part, 0, 1)
    assert shipped(part.name)[0] == pytest.approx(remade[:, :3], abs=1e-3), "run `python -m models.generator`"


def test_every_part_of_the_board_is_drawn():
    assert {part.name for part in lathe.board()} == set(BOARD_WOODS)


def test_the_playing_surface_has_no_gap_and_no_fold():
    vertices, triangles = shipped("surface")
    corners = vertices[triangles].astype(float)
    areas = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])[:, 2] / 2
    assert areas.min() >= 0
    assert areas.sum() == pytest.approx(np.pi * (SURFACE_RADIUS**2 - HOLE_RADIUS**2), rel=0.004)


def test_everything_fits_in_15_megabytes():
    assert sum(path.stat().st_size for path in asset_path("models").rglob("*") if path.is_file()) < 15e6
