import pytest

from game.model.display import Placement
from game.view.placement import Monitor, opening_place

LAPTOP, TO_THE_LEFT = Monitor(0, 0, 1920, 1080), Monitor(-2560, -200, 2560, 1440)


@pytest.mark.parametrize(
    ("monitor", "zoom", "size"),
    [
        ((1920, 1080), 1, (1280, 720)),
        ((1366, 768), 1, (1280, 720)),
        ((1024, 768), 1, (1024, 576)),
        ((1920, 1080), 1.25, (1600, 900)),
        ((1920, 1080), 1.5, (1632, 918)),
        ((3840, 2160), 2, (2560, 1440)),
        ((3840, 2160), 1, (2560, 1440)),
    ],
)
def test_the_first_window_suits_the_screen_and_its_density(monitor, zoom, size):
    place = opening_place([Monitor(0, 0, *monitor)], zoom)
    assert (place.width, place.height) == size
    assert (2 * place.x + place.width, 2 * place.y + place.height) == monitor


@pytest.mark.parametrize(
    ("screens", "last", "place"),
    [
        ([LAPTOP, TO_THE_LEFT], (-2000, -100, 800, 600), (-2000, -100, 800, 600)),
        ([LAPTOP], (-2000, -100, 800, 600), (560, 240, 800, 600)),
        ([LAPTOP, TO_THE_LEFT], (500, -180, 800, 600), (560, 240, 800, 600)),
        ([LAPTOP], (1900, 100, 800, 600), (560, 240, 800, 600)),
        ([LAPTOP], (-8, -8, 3840, 2160), (-8, -8, 1920, 1080)),
    ],
    ids=["second monitor", "unplugged", "between monitors", "only an edge shows", "from a larger monitor"],
)
def test_a_remembered_place_is_used_only_where_it_can_be_reached(screens, last, place):
    assert opening_place(screens, 1, last=Placement(*last)) == Placement(*place)


def test_a_size_that_was_asked_for_wins():
    assert opening_place([LAPTOP], 2, (960, 540), Placement(0, 0, 800, 600)) == Placement(480, 270, 960, 540)
