"""Goes back over a game: how each round's chances swung, and which shots cost the most."""

from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct

from game.analysis.coach import Advice, advice_from
from game.model.game import GameRecord, Level
from game.players.characters import hands_by_side
from game.players.evaluation import Outlook, round_chances
from game.players.hands import Hand, hand_of, seeded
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


def review(game: GameRecord, players: Collection[int], level: Level | Hand = Level.CLUB) -> Review:
    """The mistakes are those of `players`. People are taken to have that level's hand, or that hand."""
    hands = hands_by_side(game.setup, hand_of(level))
    swings = tuple(_swings(game, hands))
    theirs = [swing for swing in swings if game.turns[swing.shot].before.shooter.player in players]
    costliest = sorted(theirs, key=lambda swing: -swing.cost)[:COSTLIEST]
    mistakes = (
        Mistake(swing, _better(game, swing.shot, hands)) for swing in costliest if swing.cost > NOTICEABLE
    )
    return Review(swings, tuple(mistakes))


def _swings(game: GameRecord, hands: Sequence[Hand]) -> Iterator[Swing]:
    rules, board = game.setup.rules, game.setup.board
    number = len(game.setup.earlier_rounds)
    for shot, turn in enumerate(game.turns):
        following = position_after(rules, turn.before, turn.verdict)
        before, after = (round_chances(rules, board, each, hands) for each in (turn.before, following))
        yield Swing(shot, number, turn.before.shooter.side, before, after)
        number += following.round_over


def _better(game: GameRecord, shot: int, hands: Sequence[Hand]) -> Advice:
    rules, board, position = game.setup.rules, game.setup.board, game.turns[shot].before
    outlook = Outlook.after_shot(rules, board, position, hands, standing(game.until(shot)).points)
    return advice_from(Search(rules, board, position, outlook, seeded(shot, 1)))[0]
