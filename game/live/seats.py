"""Whoever sits at the table. The game asks each of them for a shot in the same way."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct

from game.model.flick import Flick
from game.model.game import Level, Player, Setup
from game.model.position import Position
from game.players.characters import Character, character_of, hands_by_side
from game.players.hands import HANDS, unsteady
from game.players.opponent import Choice, choose_as
from game.players.workers import Job, Worker

A_PERSONS_HAND = HANDS[Level.EXPERT]  # what the champion, who cannot know it, takes it to be


class Prompt(Struct, frozen=True):
    """The shot that the game is waiting for."""

    number: int  # in the log
    setup: Setup
    position: Position
    points: tuple[int, ...]
    seed: int

    @property
    def player(self) -> int:
        return self.position.shooter.player


class Seat(Protocol):
    @property
    def thinking(self) -> bool: ...

    def offer(self, prompt: Prompt, flick: Flick) -> bool:
        """A legal flick has come from outside. Returns whether this seat takes those."""

    def poll(self, prompt: Prompt) -> Choice | None:
        """Asked at each tick, until it answers."""

    def excuse(self) -> None:
        """The shot that it was asked for is not wanted after all."""


class Person:
    """At this screen or another. The hand strays here, where no screen can steady it."""

    thinking = False

    def __init__(self, player: Player) -> None:
        self._hand = HANDS[player.hand] if player.hand else None
        self._choice: Choice | None = None

    def offer(self, prompt: Prompt, flick: Flick) -> bool:
        self._choice = Choice(flick, unsteady(self._hand, flick, prompt.seed) if self._hand else flick)
        return True

    def poll(self, prompt: Prompt) -> Choice | None:
        choice, self._choice = self._choice, None
        return choice

    def excuse(self) -> None:
        self._choice = None


Pace = Callable[[Prompt], bool]  # whether a computer may start on a shot


def at_once(prompt: Prompt) -> bool:
    return True


class Computer:
    def __init__(self, character: Character, worker: Worker, pace: Pace = at_once) -> None:
        self._character, self._worker, self._pace = character, worker, pace
        self._thought: Job[Choice] | None = None

    @property
    def thinking(self) -> bool:
        return self._thought is not None

    def offer(self, prompt: Prompt, flick: Flick) -> bool:
        return False

    def poll(self, prompt: Prompt) -> Choice | None:
        if self._thought is None and self._pace(prompt):
            setup = prompt.setup
            self._thought = self._worker.start(
                choose_as,
                setup.rules,
                setup.board,
                prompt.position,
                self._character,
                prompt.seed,
                prompt.points,
                hands_by_side(setup, A_PERSONS_HAND),
            )
        return self._thought.poll() if self._thought else None

    def excuse(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._thought = None


def seats_for(setup: Setup, worker: Worker, pace: Pace = at_once, hurried: bool = False) -> list[Seat]:
    """Hurried computers search less, and so play a little worse."""
    return [
        Computer(character.hurried() if hurried else character, worker, pace)
        if (character := character_of(player))
        else Person(player)
        for player in setup.players
    ]
