import os
import subprocess
import sys
import wave

import numpy as np
import pytest

from game.model.board import Board
from game.model.flick import Flick
from game.model.pose import Pose
from game.model.position import Disc, Position, Seat
from game.physics import simulate
from game.physics.scenes import OPEN_LANE, over_the_hole, seven_discs
from game.view.cues import SAMPLE_RATE, Score, Voice
from tests.desktop import ROOT

PLAY_ONE_FLICK = """
import sys
from game.model.flick import Flick
from game.model.position import Position
from game.physics import simulate
from game.physics.scenes import OPEN_LANE
from game.view.assets import filename
from game.view.cues import Voice
from game.view.rig import Rig
from game.view.sound import Sound
from game.view.window import open_window

base = open_window((64, 64))
manager = base.sfxManagerList[0]
sound = Sound(manager, Rig((64, 64)))
sound.muted = sys.argv[1] == "muted"
sound.follow(simulate(OPEN_LANE, Position(), Flick(place=45, speed=3000)), 0, 0.01)
silent_twin = manager.get_sound(filename(Voice.FLICK.path(0)))
silent_twin.set_volume(0)
silent_twin.play()
while silent_twin.status() == silent_twin.PLAYING:
    manager.update()
base.destroy()
"""


def takeout(speed):
    flick = Flick(aim=Flick().aim_at(Seat.SOUTH, 150, -150), speed=speed)
    return Score(simulate(OPEN_LANE, Position((Disc(1, Pose(150, -150)),)), flick))


def first(score, voice):
    return next(cue for cue in score.knocks if cue.voice is voice)


def test_each_kind_of_contact_has_its_own_sound():
    assert {Voice.FLICK, Voice.CLACK, Voice.RAIL, Voice.DITCH} <= {cue.voice for cue in takeout(2000).knocks}
    assert first(Score(simulate(*over_the_hole(300))), Voice.DROP).gain > 0.1
    assert first(Score(simulate(Board(), Position(), Flick(speed=1200))), Voice.THUD).gain > 0.1


def test_a_harder_blow_is_louder():
    for voice in (Voice.FLICK, Voice.CLACK):
        assert first(takeout(3000), voice).gain > 2 * first(takeout(900), voice).gain


def test_a_sound_is_placed_as_the_camera_sees_it():
    clack = first(takeout(1500), Voice.CLACK)
    assert clack.pan(Seat.SOUTH.bearing) > 0.2
    assert clack.pan(Seat.NORTH.bearing) < -0.2


def test_like_sounds_vary():
    scores = (Score(simulate(*seven_discs(seed))) for seed in range(12))
    assert len({first(score, Voice.FLICK).variation for score in scores}) > 2


@pytest.mark.parametrize("step", [1 / 240, 1 / 7, 100])
def test_every_knock_sounds_once_at_any_frame_rate(step):
    score = takeout(2500)
    frames = range(int(score.record.duration / step) + 3)
    assert [
        cue for frame in frames for cue in score.between(frame * step, (frame + 1) * step)
    ] == score.knocks


def test_the_slide_dies_away_with_the_disc():
    score = Score(simulate(OPEN_LANE, Position(), Flick(aim=10, speed=700)))
    arrival = score.record.travel_time
    gains = [score.slide(time).gain for time in (0, 0.5 * arrival, 0.9 * arrival, score.record.duration)]
    assert gains == sorted(set(gains), reverse=True)
    assert gains[-1] == 0


def test_rubber_sounds_duller_than_wood():
    def brightness(voice):
        with wave.open(str(voice.path(0))) as file:
            samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        return np.average(
            np.fft.rfftfreq(len(samples), 1 / SAMPLE_RATE), weights=abs(np.fft.rfft(samples)) ** 2
        )

    assert brightness(Voice.THUD) < 700 < 1800 < brightness(Voice.CLACK)


def play(how, **environment):
    command = [sys.executable, "-c", PLAY_ONE_FLICK, how]
    return subprocess.run(command, cwd=ROOT, env=os.environ | environment, capture_output=True, check=True)


@pytest.mark.slow
def test_openal_plays_a_flick_on_the_right_unless_muted(tmp_path, display):
    def loudness(how):
        (tmp_path / "openal.conf").write_text(
            f"[general]\nchannels=stereo\nsample-type=int16\n[wave]\nfile={tmp_path / how}\n"
        )
        play(how, DISPLAY=display, ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(tmp_path / "openal.conf"))
        samples = (tmp_path / how).read_bytes().partition(b"data")[2][4:]
        return abs(np.frombuffer(samples[: len(samples) // 4 * 4], "<i2").reshape(-1, 2).astype(int)).max(
            axis=0
        )

    left, right = loudness("aloud")
    assert right > 1.5 * left > 500
    assert loudness("muted").max() <= 2


def test_no_audio_device_is_silence_with_nothing_on_the_terminal(tmp_path, display):
    (tmp_path / "alsa.conf").touch()
    done = play("aloud", DISPLAY=display, ALSOFT_DRIVERS="alsa", ALSA_CONFIG_PATH=str(tmp_path / "alsa.conf"))
    assert (done.stdout, done.stderr) == (b"", b"")
