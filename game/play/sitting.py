"""The game that this application is at. The application ticks it, whatever screen is on top."""

from collections.abc import Collection
from typing import NamedTuple

from game.live.game import LiveGame
from game.live.keeper import Keeper
from game.live.log import GameInPlay
from game.live.seats import seats_for
from game.model.flick import Flick
from game.model.game import GameRecord
from game.players.processes import WorkerError
from game.players.workers import Worker
from game.storage.profile import Profile


class Gesture(NamedTuple):
    """A shot as it is being lined up."""

    flick: Flick
    finger: float | None = None  # how far behind the disc, during a stroke


class Sitting:
    def __init__(self, game: GameInPlay, keeper: Keeper, here: Collection[int], goes_on: bool) -> None:
        self.game, self.keeper = game, keeper
        self.here = here  # the players who shoot from this screen
        self.goes_on = goes_on  # whether or not this screen is watching
        self.watched_to = -1  # the entry that the viewer is waiting for
        self.failure: WorkerError | None = None  # for the viewer to take
        self.refused: int | None = None  # likewise: the number of a flick that will not be played
        self.you: int | None = None  # the reader's own seat, where everybody has a name

    def gesture(self, number: int) -> Gesture | None:
        """Of somebody elsewhere, who is lining up that entry."""
        return None

    def show(self, number: int, gesture: Gesture) -> None:
        """To those elsewhere."""

    def tick(self) -> None:
        try:
            self.game.tick()
        except WorkerError as error:
            self.failure = error
        self.keeper.tick()

    def close(self) -> None:
        self.keeper.tick()
        self.game.close()


def sit_down(record: GameRecord, profile: Profile, worker: Worker, goes_on: bool = False) -> Sitting:
    """A game at this screen alone. Unless it `goes_on`, a computer waits for the viewer."""
    setup = record.setup
    worker.warm_up(setup.rules, setup.board)
    seats = seats_for(setup, worker, lambda prompt: goes_on or prompt.number == sitting.watched_to)
    game = LiveGame(record, worker, seats)
    people = [number for number, player in enumerate(setup.players) if player.level is None]
    sitting: Sitting = Sitting(game, Keeper(game, profile.save), people, goes_on)
    return sitting
