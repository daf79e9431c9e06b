import json

import numpy as np
import pytest
from PIL import Image

from game.export import still, tiles
from game.export.studio import ExportError
from game.model.display import Quality, View
from game.model.game import Colour
from game.model.ruleset import rule_set
from game.view.sample import sample_position
from tests.desktop import crokinole


def write(path, size):
    still.write_still(
        path, rule_set(), rule_set().board(), tuple(Colour), sample_position(), View.EYE, size, Quality.LOW
    )
    with Image.open(path) as image:
        return np.asarray(image, float)


@pytest.mark.slow
def test_render_draws_the_requested_position_with_no_display(tmp_path):
    request, output = tmp_path / "shot.json", tmp_path / "new" / "board.png"
    request.write_text(json.dumps({"rules": "cutthroat", "discs": [{"owner": 2, "x": 150, "y": 0}]}))
    assert crokinole("render", "-o", output, "--view", "top", "--size", "301x301", request) == (0, "", "")
    with Image.open(output) as image:
        assert (image.format, image.size) == ("PNG", (301, 301))
        middle = np.asarray(image, int)[110:170, 60:240]
    _, columns = np.nonzero(middle[..., 0] > 100 + middle[..., 1])
    assert len(columns) > 40, "a red disc"
    assert 60 + np.median(columns) == pytest.approx(198, abs=4)


@pytest.mark.usefixtures("studio")
def test_a_picture_drawn_in_tiles_has_no_seams(tmp_path, monkeypatch):
    whole = write(tmp_path / "whole.png", (301, 200))
    monkeypatch.setattr(tiles, "LARGEST_WHOLE", 0)
    monkeypatch.setattr(tiles, "TILE_SIDE", 160)
    error = abs(write(tmp_path / "tiled.png", (301, 200)) - whole)
    assert max(error.mean(axis=(0, 2)).max(), error.mean(axis=(1, 2)).max()) < 2


@pytest.mark.usefixtures("studio")
@pytest.mark.parametrize("size", [(16, 16), (16, 900), (900, 16)])
def test_any_shape_can_be_drawn(tmp_path, size):
    pixels = write(tmp_path / "board.png", size)
    assert pixels.shape == (size[1], size[0], 3)
    assert pixels.max() > 150


@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [
        ("board.png", (15, 100), "out of range"),
        ("board.png", (100, 8193), "out of range"),
        ("board.jpg", (100, 100), "must end in .png"),
        ("folder.png", (100, 100), "it is a folder"),
        ("file/board.png", (100, 100), "not a folder"),
    ],
)
def test_a_bad_request_is_refused_before_any_drawing(tmp_path, name, size, cause):
    (tmp_path / "folder.png").mkdir()
    (tmp_path / "file").touch()
    with pytest.raises(ExportError, match=cause):
        write(tmp_path / name, size)
