"""Plays a shot's sounds as it is played back. With no audio device, everything here is silent."""

import math

from panda3d.core import AudioManager, AudioSound

from game.model.shot import ShotRecord
from game.view.assets import filename
from game.view.cues import Cue, Score, Voice
from game.view.rig import Rig

MOST_AT_ONCE = 6  # knocks started in one frame; the loudest are kept
ABANDONED = 0.2  # the slide stops when playback has not been followed for this long
RAP = Cue(0.0, Voice.RAIL, 0, gain=0.7, pitch=0.75, x=0.0, y=0.0)  # deeper than any disc's


class Sound:
    def __init__(self, manager: AudioManager, rig: Rig) -> None:
        self.volume = 1.0
        self.muted = False
        self._manager, self._rig = manager, rig
        manager.audio_3d_set_drop_off_factor(0)  # a sound is given a direction only to place it in stereo
        manager.audio_3d_set_listener_attributes(0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1)
        manager.set_cache_limit(sum(voice.variations for voice in Voice))
        self._files = {
            (voice, variation): filename(voice.path(variation))
            for voice in Voice
            for variation in range(voice.variations)
        }
        self._slide = self._load(Voice.SLIDE, 0)
        self._slide.set_loop(True)
        self._score: Score | None = None
        self._unfollowed = 0.0

    def follow(self, record: ShotRecord, from_time: float, to_time: float, rate: float = 1.0) -> None:
        """Sounds what happens between two moments of forward playback."""
        if self.muted or self.volume <= 0 or to_time <= from_time:
            self._slide.stop()
            return
        if self._score is None or self._score.record is not record:
            self._score = Score(record)
        self._unfollowed = 0.0
        knocks = sorted(self._score.between(from_time, to_time), key=lambda cue: -cue.gain)
        for cue in knocks[:MOST_AT_ONCE]:
            self._play(self._load(cue.voice, cue.variation), cue, rate)
        if (slide := self._score.slide(to_time)).gain > 0:
            self._play(self._slide, slide, rate)
        else:
            self._slide.stop()

    def rap(self) -> None:
        """A knuckle on the rail, for a player who may be looking elsewhere."""
        if not self.muted:
            self._play(self._load(RAP.voice, RAP.variation), RAP, 1.0)

    def hush(self) -> None:
        self._manager.stop_all_sounds()

    def update(self, dt: float) -> None:
        if self._unfollowed > ABANDONED:
            self._slide.stop()
        self._unfollowed += dt

    def _load(self, voice: Voice, variation: int) -> AudioSound:
        """A new player for a sound, so that it can overlap itself. The manager keeps the samples."""
        return self._manager.get_sound(self._files[voice, variation], True, AudioManager.SM_sample)

    def _play(self, sound: AudioSound, cue: Cue, rate: float) -> None:
        angle = cue.pan(self._rig.viewpoint.azimuth) * math.pi / 3
        sound.set_3d_attributes(math.sin(angle), math.cos(angle), 0, 0, 0, 0)
        sound.set_volume(cue.gain * min(1.0, self.volume) ** 2)  # squared, so that the control feels even
        sound.set_play_rate(cue.pitch_at(rate))
        if sound.status() != AudioSound.PLAYING:
            sound.play()
