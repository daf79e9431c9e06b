"""Plays a shot's sounds."""

from game.model.shot import ShotRecord


class Sound:
    def __init__(self) -> None:
        self.volume = 1.0
        self.muted = False

    def follow(self, record: ShotRecord, from_time: float, to_time: float, rate: float = 1.0) -> None:
        """Sounds what happens between two moments of forward playback."""

    def hush(self) -> None:
        """Stops whatever is sounding."""
