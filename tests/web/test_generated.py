"""The page's share of the desktop game is generated, and must not fall behind."""

import re

import pytest

from game.model.assets import asset_path
from models.generator import page_facts

MADE = asset_path("web", "made")


@pytest.mark.parametrize("name", ["facts.js", "palette.css"])
def test_the_facts_are_those_of_the_desktop_game(name):
    fresh = (MADE / name).read_text("utf-8") == page_facts.files()[name]
    assert fresh, "run: python -m models.generator --only page-facts"


def test_every_look_and_colour_has_its_pictures_and_no_picture_is_left_over():
    named = set(re.findall(r'"([\w-]+\.webp)"', page_facts.files()["facts.js"]))
    shipped = {path.name for path in MADE.glob("*.webp")}
    assert named == shipped, "run: python -m models.generator --only page-pictures"
