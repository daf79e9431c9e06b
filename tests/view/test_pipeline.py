import pytest
from panda3d.core import AntialiasAttrib

from game.model.display import Quality


@pytest.mark.slow
def test_simplepbr_is_not_left_to_smooth_polygons(stage, canvas):
    """Panda3D turns GL_POLYGON_SMOOTH on for M_polygon, and for M_auto where there is no multisampling."""
    stage.set_quality(Quality.MEDIUM)
    assert stage.quality is Quality.MEDIUM
    _, buffer = canvas
    roots = {region.camera.get_top() for region in buffer.display_regions if region.camera}
    nodes = [node for root in roots for node in (root, *root.find_all_matches("**"))]
    assert {node.get_antialias() for node in nodes if node.has_antialias()} == {AntialiasAttrib.M_multisample}
