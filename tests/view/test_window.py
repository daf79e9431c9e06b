from unittest.mock import Mock

import pytest

from game.model.display import Quality
from game.view.window import suggested_quality
from tests.desktop import crokinole

OLD_DRIVER = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}


def refusal(*arguments, **environment):
    status, output, errors = crokinole(*arguments, **environment)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    return errors


def test_no_display_says_what_to_do():
    assert "crokinole render" in refusal("play")


def test_a_display_that_cannot_be_opened_is_named():
    assert "'not-a-display'" in refusal("play", DISPLAY="not-a-display")


@pytest.mark.slow
def test_an_old_driver_is_refused_on_screen_and_off(tmp_path, display):
    assert "OpenGL 3.2" in refusal("play", DISPLAY=display, ALSOFT_DRIVERS="null", **OLD_DRIVER)
    assert "OpenGL 3.2" in refusal("render", "-o", tmp_path / "board.png", **OLD_DRIVER)


def test_a_software_renderer_starts_on_low(base):
    assert suggested_quality(base) is Quality.LOW


@pytest.mark.parametrize(
    ("renderer", "quality"),
    [("Mesa Intel(R) UHD Graphics 620", Quality.MEDIUM), ("NVIDIA GeForce GTX 1060/PCIe/SSE2", Quality.HIGH)],
)
def test_a_graphics_card_starts_higher(renderer, quality):
    base = Mock()
    base.win.get_gsg().get_driver_renderer.return_value = renderer
    assert suggested_quality(base) is quality
