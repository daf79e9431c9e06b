import pytest

from game.model.display import Quality
from game.play.governor import Governor


@pytest.mark.parametrize(
    ("frames", "expected"),
    [
        ([1 / 60] * 600, Quality.HIGH),
        ([3.0, 1.0] + [1 / 60] * 600, Quality.HIGH),
        ([1 / 15] * 40 + [1 / 60] * 600, Quality.MEDIUM),
        ([1 / 5] * 100, Quality.LOW),
    ],
)
def test_only_lasting_slowness_lowers_the_quality(frames, expected):
    governor, quality = Governor(), Quality.HIGH
    for frame in frames:
        quality = governor.verdict(quality, frame)
    assert quality is expected
