import signal

import av
import numpy as np
import pytest
from PIL import Image, ImageSequence

from game.export import gif, reel, tiles, video
from game.export.caption import captioned
from game.export.film import write_film
from game.export.script import BEFORE, CLEARING, script
from game.export.studio import ExportError
from game.model.display import View
from game.play import export_job
from game.play.take import Take
from game.wording.commentary import Caption

pytestmark = pytest.mark.usefixtures("studio")
SMALL = (160, 90)
FROM_ABOVE = Take(View.TOP)


def frames_of(path):
    with Image.open(path) as image:
        return [np.asarray(frame.convert("RGB"), float) for frame in ImageSequence.Iterator(image)]


def test_a_gif_plays_the_shot_and_reports_progress(tmp_path, two_shots):
    shares = []
    write_film(tmp_path / "shot.gif", two_shots, [1], FROM_ABOVE, SMALL, progress=shares.append)
    frames = frames_of(tmp_path / "shot.gif")
    assert len(frames) == len(shares) > gif.FRAME_RATE * two_shots.turns[1].record.duration
    assert shares == sorted(shares)
    assert shares[-1] == 1
    assert abs(frames[0] - frames[5]).max() == 0
    assert abs(frames[0] - frames[-1]).max() > 80


def test_gif_frames_decode_to_what_was_drawn(tmp_path, monkeypatch):
    ramp = np.linspace((20, 10, 0), (240, 190, 120), 64)[None].repeat(48, axis=0).astype(np.uint8)
    pictures = [ramp.copy() for _ in range(4)]
    pictures[1][5:15, 5:15] = pictures[2][5:15, 5:15] = 0, 60, 220
    monkeypatch.setattr(gif, "BAND", 10)
    gif.write(tmp_path / "test.gif", pictures)
    for decoded, picture in zip(frames_of(tmp_path / "test.gif"), pictures, strict=True):
        assert abs(decoded - picture).max() < 12


def test_a_director_chooses_the_view_and_slows_the_shot(two_shots):
    turn = two_shots.turns[0]
    frames = script(turn, lambda _, time: (View.HOLE, 0.25) if time > 0.2 else (View.EYE, 1.0), 30)
    moving = [frame for frame in frames if frame.until > frame.time]
    assert len(moving) == pytest.approx(30 * (0.2 + (turn.record.duration - 0.2) / 0.25), abs=5)
    assert (moving[0].view, moving[-1].view, moving[-1].until) == (View.EYE, View.HOLE, turn.record.duration)


def test_an_mp4_has_the_flick_in_time_and_on_its_own_side(tmp_path, two_shots):
    write_film(tmp_path / "shot.mp4", two_shots, [0], FROM_ABOVE, (161, 90))
    with av.open(tmp_path / "shot.mp4") as film:
        pictures = [frame.to_ndarray(format="rgb24") for frame in film.decode(video=0)]
    with av.open(tmp_path / "shot.mp4") as film:
        rate = film.streams.audio[0].rate
        sound = abs(np.hstack([frame.to_ndarray() for frame in film.decode(audio=0)]))
    assert pictures[0].shape == (90, 162, 3)
    assert pictures[0][45, 95].tolist() == pytest.approx([222, 186, 134], abs=22)
    assert sound.shape[1] / rate == pytest.approx(len(pictures) / video.FRAME_RATE, abs=0.06)
    assert np.argmax(sound[1] > 0.03) / rate == pytest.approx(BEFORE, abs=0.03)
    assert sound[1].max() > 1.5 * sound[0].max()


def test_an_mp4_can_be_played_as_it_arrives(tmp_path, two_shots):
    write_film(tmp_path / "shots.mp4", two_shots, [0, 1], FROM_ABOVE, (32, 32))
    data = (tmp_path / "shots.mp4").read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")
    with av.open(tmp_path / "shots.mp4") as film:
        packets = sorted(
            (packet.pos, float(packet.pts * packet.time_base)) for packet in film.demux() if packet.size
        )
    times = np.array([time for _, time in packets])
    assert times[-1] > 4 and (np.maximum.accumulate(times) - times).max() < 0.2, (
        "sound and picture interleave"
    )


@pytest.mark.slow
def test_a_film_drawn_in_tiles_by_a_worker_is_the_same_film(tmp_path, two_shots, monkeypatch):
    write_film(tmp_path / "whole.gif", two_shots, [0, 1], FROM_ABOVE, (121, 60))
    monkeypatch.setattr(reel, "LARGEST_DRAWN_HERE", 0)
    monkeypatch.setattr(tiles, "TILE_SIDE", 70)
    shares = []
    write_film(tmp_path / "tiled.gif", two_shots, [0, 1], FROM_ABOVE, (121, 60), progress=shares.append)
    error = abs(np.array(frames_of(tmp_path / "tiled.gif")) - frames_of(tmp_path / "whole.gif"))
    assert error.mean(axis=(1, 3)).max() < 5 and error.max() < 60
    assert shares == sorted(shares) and shares[-1] == 1
    assert sorted(path.name for path in tmp_path.iterdir()) == ["tiled.gif", "whole.gif"]


def test_a_film_goes_to_its_draft_as_it_is_made(tmp_path, two_shots):
    sizes = []

    def note(share):
        sizes.extend(path.stat().st_size for path in tmp_path.glob(".*.draft"))

    write_film(tmp_path / "shot.gif", two_shots, [1], FROM_ABOVE, SMALL, progress=note)
    assert sizes[-1] > (tmp_path / "shot.gif").stat().st_size / 2


def test_a_png_shows_each_shot_in_a_cell_of_its_own(tmp_path, two_shots):
    write_film(tmp_path / "shots.PNG", two_shots, [0, 1], FROM_ABOVE, (400, 200))
    write_film(tmp_path / "second.png", two_shots, [1], FROM_ABOVE, (200, 200))
    (sheet,), (second,) = frames_of(tmp_path / "shots.PNG"), frames_of(tmp_path / "second.png")
    assert abs(sheet[:, 200:] - second).max() < 8 and abs(sheet[:, :200] - second).max() > 80
    assert min(sheet[100, 140, 0], sheet[100, 340, 0]) > 170


@pytest.mark.parametrize("name", ["shot.gif", "shot.mp4"])
def test_terminating_an_export_leaves_the_old_file_and_nothing_else(tmp_path, two_shots, name):
    def terminate(share):
        if share > 0.2:
            signal.raise_signal(signal.SIGTERM)

    (tmp_path / name).write_text("earlier")
    with pytest.raises(KeyboardInterrupt):
        write_film(tmp_path / name, two_shots, [0], size=SMALL, progress=terminate)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "earlier")]


def test_without_av_the_message_gives_the_install_command(tmp_path, two_shots, monkeypatch):
    monkeypatch.setattr(export_job, "find_spec", lambda name: None)
    with pytest.raises(ExportError, match=r'pip install "\.\[video\]"'):
        write_film(tmp_path / "shot.mp4", two_shots, [0])


@pytest.mark.parametrize(
    ("name", "shots", "size", "cause"),
    [
        ("shot.avi", [0], None, "must end in .gif"),
        ("shot.gif", [], None, "no shots"),
        ("shot.gif", [0, 2], None, "no shot 3"),
        ("shot.gif", [0], (4097, 100), "4097x100 is out of range, .* 16 to 4096 pixels"),
    ],
)
def test_a_bad_request_is_refused(tmp_path, two_shots, name, shots, size, cause):
    with pytest.raises(ExportError, match=cause):
        write_film(tmp_path / name, two_shots, shots, size=size)


@pytest.mark.slow
def test_a_film_has_the_speed_the_trails_the_orbit_and_the_caption_of_its_take(tmp_path, two_shots):
    def filmed(**fields):
        write_film(
            tmp_path / "take.gif", two_shots, [1], Take(**{"view": View.TOP, "speed": 2} | fields), SMALL
        )
        return frames_of(tmp_path / "take.gif")

    plain, resting = filmed(), -round(CLEARING * gif.FRAME_RATE) - 1
    duration = two_shots.turns[1].record.duration
    assert len(filmed(speed=1)) - len(plain) == pytest.approx(gif.FRAME_RATE * duration / 2, abs=2)
    marked = abs(filmed(trails=True, caption="Look at this")[resting] - plain[resting]).max(axis=2) > 40
    assert marked[:16, :32].sum() > 30 and marked[20:, 45:115].sum() > 10 and not marked[:, 135:].any()
    orbits = [filmed(view=View.ORBIT, orbit=(0, 0, 0, 0, 60, away, 1.5, 0, 0))[0] for away in (400, 1500)]
    assert abs(orbits[0] - orbits[1]).mean() > 15


def test_a_caption_leaves_the_picture_that_was_lent_as_it_was():
    lent = np.full((90, 160, 3), 200, np.uint8)
    seen = [picture.copy() for picture in captioned([lent] * 3, [Caption("W" * 80), Caption("W" * 80), None])]
    assert seen[0].min() < 100 and (seen[0] == seen[1]).all() and (seen[2] == 200).all()
