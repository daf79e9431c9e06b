import signal

import av
import numpy as np
import pytest
from PIL import Image, ImageSequence

from game.export import gif, video
from game.export.film import write_film
from game.export.script import BEFORE, script
from game.export.studio import ExportError
from game.model.display import View

pytestmark = pytest.mark.usefixtures("studio")
SMALL = (160, 90)


def frames_of(path):
    with Image.open(path) as image:
        return [np.asarray(frame.convert("RGB"), float) for frame in ImageSequence.Iterator(image)]


def test_a_gif_plays_the_shot_and_reports_progress(tmp_path, two_shots):
    shares = []
    write_film(tmp_path / "shot.gif", two_shots, [1], View.TOP, SMALL, progress=shares.append)
    frames = frames_of(tmp_path / "shot.gif")
    assert len(frames) == len(shares) > gif.FRAME_RATE * two_shots.turns[1].record.duration
    assert shares == sorted(shares)
    assert shares[-1] == 1
    assert abs(frames[0] - frames[5]).max() == 0
    assert abs(frames[0] - frames[-1]).max() > 80


def test_gif_frames_decode_to_what_was_drawn(tmp_path):
    ramp = np.linspace((20, 10, 0), (240, 190, 120), 64)[None].repeat(48, axis=0).astype(np.uint8)
    pictures = [ramp.copy() for _ in range(4)]
    pictures[1][5:15, 5:15] = pictures[2][5:15, 5:15] = 0, 60, 220
    (tmp_path / "test.gif").write_bytes(gif.encode(map(Image.fromarray, pictures)))
    for decoded, picture in zip(frames_of(tmp_path / "test.gif"), pictures, strict=True):
        assert abs(decoded - picture).max() < 12


def test_a_director_chooses_the_view_and_slows_the_shot(two_shots):
    turn = two_shots.turns[0]
    frames = script([turn], lambda _, time: (View.HOLE, 0.25) if time > 0.2 else (View.EYE, 1.0), 30)
    moving = [frame for frame in frames if frame.until > frame.time]
    assert len(moving) == pytest.approx(30 * (0.2 + (turn.record.duration - 0.2) / 0.25), abs=5)
    assert (moving[0].view, moving[-1].view, moving[-1].until) == (View.EYE, View.HOLE, turn.record.duration)


def test_an_mp4_has_the_flick_in_time_and_on_its_own_side(tmp_path, two_shots):
    write_film(tmp_path / "shot.mp4", two_shots, [0], View.TOP, (161, 90))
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


def test_a_png_shows_each_shot(tmp_path, two_shots):
    write_film(tmp_path / "shots.PNG", two_shots, [0, 1], View.TOP, (400, 200))
    (sheet,) = frames_of(tmp_path / "shots.PNG")
    assert sheet.shape == (200, 400, 3)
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
    monkeypatch.setattr(video, "find_spec", lambda name: None)
    with pytest.raises(ExportError, match=r'pip install "\.\[video\]"'):
        write_film(tmp_path / "shot.mp4", two_shots, [0])


@pytest.mark.parametrize(
    ("name", "shots", "size", "cause"),
    [
        ("shot.avi", [0], None, "must end in .gif"),
        ("shot.gif", [], None, "no shots"),
        ("shot.gif", [0, 2], None, "no shot 3"),
        ("shot.gif", [0], (4097, 100), "out of range"),
    ],
)
def test_a_bad_request_is_refused(tmp_path, two_shots, name, shots, size, cause):
    with pytest.raises(ExportError, match=cause):
        write_film(tmp_path / name, two_shots, shots, size=size)
