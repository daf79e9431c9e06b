import pytest

from game.ui.kit.lettering import measure, set_line
from game.ui.kit.theme import Type


@pytest.mark.parametrize("size", [10.5, 13.5, 14, 18.5, 40])
def test_a_line_is_as_wide_as_the_font_says_at_every_size_and_on_every_machine(size):
    assert measure("22.5° R", Type(size, bold=True)) / size == pytest.approx(2.954, abs=0.001)


def test_an_accent_typed_after_its_letter_is_drawn_on_it():
    assert set_line("Zoe\u0308", Type(20)) == set_line("Zo\u00eb", Type(20)) != set_line("Zoe", Type(20))


def test_a_letter_that_the_font_lacks_is_drawn_as_a_box():
    assert set_line("漢", Type(20)).getbbox()
