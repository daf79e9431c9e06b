import pytest

from game.play import export_job
from game.play.take import Take
from game.ui import routes


@pytest.mark.parametrize("installed", [True, False])
def test_an_mp4_is_offered_only_if_it_can_be_made(game, two_shots, monkeypatch, installed):
    monkeypatch.setattr(export_job, "find_spec", lambda name: installed or None)
    game.open(routes.Export(two_shots, 0, Take()))
    seen = ""
    for _ in range(4):
        game.drag(game.pixel_of("format", across=0.97))
        seen += game.text
    assert "PNG" in seen and ("MP4" in seen) is installed
