from itertools import product

import numpy as np
import pytest

from game.model.assets import asset_path
from game.model.board import HOLE_RADIUS, OUTER_LINE, RAIL_HEIGHT, RAIL_RADIUS, SURFACE_RADIUS, Rail, polar
from game.model.furniture import TABLE_RADIUS, TABLE_ROUNDING
from game.model.look import USUAL_LOOK, Finish, Look, Place
from game.view.room import ROOM_EYE, ROOMS
from game.view.woods import FINISHES, SURFACE_SPAN, board_woods, cup_woods, mesh_name
from models.generator import lathe, wear
from models.generator.files import MESHES, TEXTURES, load_colour


def shipped(name):
    with np.load(asset_path("models", "meshes", f"{name}.npz")) as mesh:
        return mesh["vertices"][:, :3], mesh["triangles"]


def areas_from_above(name):
    vertices, triangles = shipped(name)
    corners = vertices[triangles].astype(float)
    return np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])[:, 2] / 2


def test_the_shipped_meshes_have_the_dimensions_that_the_physics_uses():
    remade = lathe.meshes()
    assert set(remade) == {path.stem for path in MESHES.iterdir()}
    for name, (vertices, _) in remade.items():
        assert np.allclose(shipped(name)[0], vertices[:, :3], atol=1e-3), "run `python -m models.generator`"


def test_every_part_of_the_board_is_drawn():
    assert {part.name for part in lathe.board()} == set(board_woods(USUAL_LOOK))


def test_the_playing_surface_has_no_gap_and_no_fold():
    areas = areas_from_above("surface")
    assert areas.min() >= 0
    assert areas.sum() == pytest.approx(np.pi * (SURFACE_RADIUS**2 - HOLE_RADIUS**2), rel=0.004)


@pytest.mark.parametrize("rail", Rail)
def test_the_ditch_the_rail_and_the_table_meet_and_the_rail_stands_where_discs_hit_it(rail):
    areas = np.concatenate([areas_from_above(mesh_name(part, rail)) for part in ("ditch", "rail", "table")])
    assert areas.min() > -0.01
    flat = TABLE_RADIUS - TABLE_ROUNDING
    assert areas.sum() == pytest.approx(np.pi * (flat**2 - SURFACE_RADIUS**2), rel=0.002)
    vertices, _ = shipped(mesh_name("rail", rail))
    reaches = np.array([rail.reach(x, y) for x, y, z in vertices if z < RAIL_HEIGHT - 6])
    face = reaches[reaches < RAIL_RADIUS + 6]
    assert len(face) > 100 and face == pytest.approx(RAIL_RADIUS, abs=0.01)


def test_every_look_has_its_textures_and_none_is_left_over():
    looks = [Look(finish, place) for finish, place in product(Finish, Place)]
    woods = {wood.texture for look in looks for wood in (board_woods(look) | cup_woods(look)).values()}
    own = ["floor.jpg", "room.env", *(f"room_{face}.jpg" for face in range(6))]
    own += [f"{shape}_light.png" for shape in (*Rail, "cup")]
    wanted = woods | {"pores.jpg", "varnish.jpg", "disc_grain.jpg"}
    wanted |= {f"{place}/{name}" for place, name in product(Place, own)}
    assert {path.relative_to(TEXTURES).as_posix() for path in TEXTURES.rglob("*.*")} == wanted


@pytest.mark.parametrize("place", Place)
def test_a_window_has_a_view(place):
    north, room = load_colour(f"{place}/room_2.jpg"), ROOMS[place]
    (x, y, z), (wide, tall) = np.subtract(room.window, ROOM_EYE), room.window_half
    left, right, low, high = (
        int(len(north) * (0.5 + offset / y / 2)) for offset in (x - wide, x + wide, z - tall, z + tall)
    )
    pane = north[low:high, left:right]
    assert (pane.min(axis=2) > 0.85).mean() < 0.25, "blank white"
    assert (pane[..., 2] > 1.3 * pane[..., 0]).mean() > 0.1, "sky"


@pytest.mark.parametrize("finish", Finish)
def test_a_surface_is_worn_in_its_lanes_and_bears_its_makers_mark(finish):
    surface = load_colour(FINISHES[finish].surface.texture)

    def patch(distance, bearing, half):
        column, row = (
            int(len(surface) * (0.5 + along / SURFACE_SPAN[0])) for along in polar(distance, bearing)
        )
        return surface[row - half : row + half, column - half : column + half]

    def paleness(turn):
        patches = [patch(0.8 * OUTER_LINE, 90 * seat + turn, 20).mean(axis=(0, 1)) for seat in range(4)]
        return np.mean([blue / red for red, _, blue in patches])

    assert paleness(wear.LANES[0]) > 1.08 * paleness(45)
    mark, plain = (patch(wear.BRAND_DISTANCE, wear.BRAND_BEARING + turn, 50) for turn in (0, 180))
    assert np.percentile(mark[..., 1], 5) < 0.6 * np.percentile(plain[..., 1], 5)
