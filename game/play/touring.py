"""One profile's Tour: entering stops, finding the next game, and keeping the other games going."""

import shutil
from concurrent.futures import Executor
from pathlib import Path

from game.model.game import NO_NAME, Player, Setup
from game.play.backstage import Backstage
from game.players.processes import WorkerError
from game.storage.profile import Profile
from game.tour.calendar import Stop
from game.tour.career import Career
from game.wording.notices import failed


class Touring:
    """It reads no file and starts no process until the Tour is first visited."""

    def __init__(self, profile: Profile, executor: Executor | None = None) -> None:
        self._profile, self._executor = profile, executor
        self._backstage: Backstage | None = None
        self._planned_from: Career | None = None
        self._ahead = Career()  # with the results that are in, but not yet stored

    @property
    def career(self) -> Career:
        return self._profile.tour.value

    @property
    def you(self) -> Player:
        return Player(NO_NAME, id=self._profile.player_id)

    @property
    def backstage(self) -> Backstage:
        if self._backstage is None:
            self._backstage = Backstage(self._profile.home / "tour", self._executor)
        return self._backstage

    def attend(self) -> None:
        """Starts the other games, or tries again after a failure."""
        self._planned_from = None
        self._plan(self.backstage)

    def tick(self) -> None:
        """Nothing is stored here, since a game may be on screen."""
        if backstage := self._backstage:
            try:
                if backstage.collect() or self.career is not self._planned_from:
                    self._plan(backstage)
            except WorkerError as error:
                self._profile.notices.append(failed(error))

    def enter_results(self) -> bool:
        """Whether there were any."""
        self.tick()
        if self._planned_from is None or self._ahead == self.career:
            return False
        scores = dict(self.backstage.scores)
        self._profile.tour.update(lambda career: career.caught_up(scores))
        return True

    def enter(self, stop: Stop, short: bool, partner: int = 0) -> None:
        you = self.you
        self._profile.tour.update(lambda career: career.entered(stop, you, short, partner))

    def next_season(self) -> None:
        """The computers' games of the old one go. The person's own stay in the library."""
        self._profile.tour.update(Career.next_season)
        if not self.career.contests:
            shutil.rmtree(self.backstage.folder, ignore_errors=True)

    def path_of(self, setup: Setup) -> Path | None:
        """Where that game is kept, if it has begun."""
        if all(player.level for player in setup.players):
            return self.backstage.path_of(setup.id)
        autosave = self._profile.autosave
        if autosave.game and autosave.game.id == setup.id:
            autosave.flush()
            return autosave.path
        copies = [
            (each.header.shots, each.path)
            for each in self._profile.games()
            if each.header and each.header.id == setup.id
        ]
        return max(copies)[1] if copies else None

    def close(self) -> None:
        if self._backstage:
            self._backstage.close()

    def _plan(self, backstage: Backstage) -> None:
        if self.career is not self._planned_from:
            self._planned_from = self._ahead = self.career
        self._ahead = self._ahead.caught_up(backstage.scores)
        if not backstage.busy:  # the latest stop first, as that is where somebody may be waiting
            backstage.start_on(game for each in reversed(self._ahead.contests) for game in each.others_games)
