"""Goes back over a game: how each round's chances swung, and which shots cost the most."""

from collections.abc import Collection, Iterator, Sequence
from statistics import fmean

from msgspec import Struct

from game.analysis.coach import Advice, advice_from
from game.model.game import GameRecord, Level, Setup
from game.model.position import Position
from game.players.evaluation import Outlook
from game.players.hands import HANDS, Hand, hand_of_skill, seeded
from game.players.outcomes import as_it_lies
from game.players.search import Search
from game.rules.match import standing
from game.rules.referee import position_after

COSTLIEST = 3
NOTICEABLE = 0.005


class Swing(Struct, frozen=True):
    """Each side's chance of winning the round outright. What they leave of 1 is the chance of a tie."""

    shot: int  # an index into the game's turns
    round: int  # from 0
    side: int  # the shooter's
    before: tuple[float, ...]
    after: tuple[float, ...]

    @property
    def cost(self) -> float:
        """What the shot took from its own side's prospects, a tie being shared by all."""
        return share(self.before, self.side) - share(self.after, self.side)


class Mistake(Struct, frozen=True):
    swing: Swing
    advice: Advice


class Review(Struct, frozen=True):
    swings: tuple[Swing, ...]  # one for each shot
    mistakes: tuple[Mistake, ...]  # the costliest first


def share(chances: Sequence[float], side: int) -> float:
    """A side's chance of winning plus its part of a tie's, so that the sides' shares add up to 1."""
    return chances[side] + (1 - sum(chances)) / len(chances)


def review(game: GameRecord, players: Collection[int], level: Level = Level.CLUB) -> Review:
    """The mistakes are those of `players`. People are taken to have the hand of `level`."""
    hands = _hands(game.setup, level)
    swings = tuple(_swings(game, hands))
    theirs = [swing for swing in swings if game.turns[swing.shot].before.shooter.player in players]
    costliest = sorted(theirs, key=lambda swing: -swing.cost)[:COSTLIEST]
    mistakes = (
        Mistake(swing, _better(game, swing.shot, hands)) for swing in costliest if swing.cost > NOTICEABLE
    )
    return Review(swings, tuple(mistakes))


def _hands(setup: Setup, level: Level) -> list[Hand]:
    """By side: a team has its partners' average."""
    skills = [HANDS[player.level or level].skill for player in setup.players]
    return [hand_of_skill(fmean(skills[side :: setup.rules.sides])) for side in range(setup.rules.sides)]


def _swings(game: GameRecord, hands: Sequence[Hand]) -> Iterator[Swing]:
    rules, board = game.setup.rules, game.setup.board

    def chances(position: Position) -> tuple[float, ...]:
        return tuple(Outlook(rules, board, position, hands).wins(as_it_lies(position))[0].tolist())

    number = len(game.setup.earlier_rounds)
    for shot, turn in enumerate(game.turns):
        after = position_after(rules, turn.before, turn.verdict)
        yield Swing(shot, number, turn.before.shooter.side, chances(turn.before), chances(after))
        number += after.round_over


def _better(game: GameRecord, shot: int, hands: Sequence[Hand]) -> Advice:
    rules, board, position = game.setup.rules, game.setup.board, game.turns[shot].before
    outlook = Outlook.after_shot(rules, board, position, hands, standing(game.until(shot)).points)
    return advice_from(Search(rules, board, position, outlook, seeded(shot, 1)), most=1)[0]
