"""What a computer opponent is saying just now, to a lone person."""

from typing import NamedTuple

from game.analysis.remarks import remarks
from game.play.flow import Phase
from game.play.match import Match
from game.players.characters import Character, character_of
from game.wording.remarks import said

LINGERS = 6.0  # seconds
UNDECIDED = (Phase.RELEASED, Phase.SHOT)


class Saying(NamedTuple):
    speaker: Character
    words: str


class Banter:
    """Only the cast talks. A remark waits until its shot, and any count, has been seen."""

    def __init__(self, match: Match) -> None:
        self.saying: Saying | None = None
        self._match, self._left = match, 0.0
        self._heard = len(match.game.turns)  # shots that have had their chance of a remark
        people = [seat for seat, player in enumerate(match.setup.players) if player.level is None]
        self._person = people[0] if len(people) == 1 and match.people else None

    def update(self, dt: float, wanted: bool) -> bool:
        """Returns whether `saying` changed."""
        match, was = self._match, self.saying
        self._left -= dt
        shots = len(match.game.turns)
        if self._left <= 0 or not wanted or shots < self._heard:
            self.saying = None
        counted = not match.counting and not (match.phase is Phase.RULING and match.position.round_over)
        if shots != self._heard and match.phase not in UNDECIDED and counted:
            fresh, self._heard = shots > self._heard, shots
            if fresh and wanted and (saying := self._about_the_last_shot()):
                self.saying, self._left = saying, LINGERS
        return self.saying != was

    def _about_the_last_shot(self) -> Saying | None:
        game = self._match.game
        if self._person is None or not any(player.character for player in game.setup.players):
            return None
        for remark in remarks(game, self._person)[-1:]:
            speaker = character_of(game.setup.players[remark.speaker])
            if remark.shot == len(game.turns) - 1 and speaker and speaker.emblem:
                return Saying(speaker, said(game.setup, remark))
        return None
