"""Goes back over a game: how each round's chances swung, and which shots cost the most."""

from collections.abc import Collection, Iterator, Sequence
from statistics import fmean

from msgspec import Struct

from game.analysis.coach import Advice, advice_from
from game.model.game import GameRecord, Level, Setup
from game.model.position import Position
from game.players.characters import hands_by_side
from game.players.evaluation import Outlook
from game.players.hands import Hand, hand_of, seeded
from game.players.outcomes import as_it_lies
from game.players.search import Search
from game.rules.match import standing
from game.rules.referee import position_after

COSTLIEST = 3
NOTICEABLE, NOTICEABLE_POINTS = 0.005, 1.0
ONE_SIDED = 0.85  # where one side's chance averages more, no shot moves it much


class Swing(Struct, frozen=True):
    """Each side's chance of winning the round outright. What they leave of 1 is the chance of a tie."""

    shot: int  # an index into the game's turns
    round: int  # from 0
    side: int  # the shooter's
    before: tuple[float, ...]
    after: tuple[float, ...]
    lead_before: tuple[float, ...] = ()  # the points by which each side is expected to end the round ahead
    lead_after: tuple[float, ...] = ()

    @property
    def cost(self) -> float:
        """What the shot took from its own side's prospects, a tie being shared by all."""
        return share(self.before, self.side) - share(self.after, self.side)

    @property
    def points_cost(self) -> float:
        return self.lead_before[self.side] - self.lead_after[self.side]


class Mistake(Struct, frozen=True):
    swing: Swing
    advice: Advice


class Review(Struct, frozen=True):
    swings: tuple[Swing, ...]  # one for each shot
    mistakes: tuple[Mistake, ...]  # the costliest first
    by_points: bool = False  # the game was so one-sided that mistakes are ranked by expected points


def share(chances: Sequence[float], side: int) -> float:
    """A side's chance of winning plus its part of a tie's, so that the sides' shares add up to 1."""
    return chances[side] + (1 - sum(chances)) / len(chances)


def review(game: GameRecord, players: Collection[int], level: Level | Hand = Level.CLUB) -> Review:
    """The mistakes are those of `players`. People are taken to have that level's hand, or that hand."""
    hands = hands_by_side(game.setup, hand_of(level))
    swings = swings_of(game, hands)
    theirs, by_points = shots_by(game, swings, players), one_sided(swings)
    costs = {swing: swing.points_cost if by_points else swing.cost for swing in theirs}
    costliest = sorted(theirs, key=lambda swing: -costs[swing])[:COSTLIEST]
    least = NOTICEABLE_POINTS if by_points else NOTICEABLE
    mistakes = (Mistake(each, _better(game, each.shot, hands)) for each in costliest if costs[each] > least)
    return Review(swings, tuple(mistakes), by_points)


def swings_of(game: GameRecord, hands: Sequence[Hand]) -> tuple[Swing, ...]:
    """`hands` are by side."""
    return tuple(_swings(game, hands))


def shots_by(game: GameRecord, swings: Sequence[Swing], players: Collection[int]) -> list[Swing]:
    return [swing for swing in swings if game.turns[swing.shot].before.shooter.player in players]


def one_sided(swings: Sequence[Swing]) -> bool:
    sides = range(len(swings[0].before)) if swings else ()
    return any(fmean(share(swing.before, side) for swing in swings) > ONE_SIDED for side in sides)


def _swings(game: GameRecord, hands: Sequence[Hand]) -> Iterator[Swing]:
    setup = game.setup
    number = len(setup.earlier_rounds)
    for shot, turn in enumerate(game.turns):
        following = position_after(setup.rules, turn.before, turn.verdict)
        before, lead_before = _prospects(setup, turn.before, hands)
        after, lead_after = _prospects(setup, following, hands)
        yield Swing(shot, number, turn.before.shooter.side, before, after, lead_before, lead_after)
        number += following.round_over


def _prospects(setup: Setup, position: Position, hands: Sequence[Hand]) -> list[tuple[float, ...]]:
    """Each side's chance of winning the round, and its expected lead."""
    outlook, lie = Outlook(setup.rules, setup.board, position, hands), as_it_lies(position)
    return [tuple(figures[0].tolist()) for figures in (outlook.wins(lie), outlook.leads(lie))]


def _better(game: GameRecord, shot: int, hands: Sequence[Hand]) -> Advice:
    rules, board, position = game.setup.rules, game.setup.board, game.turns[shot].before
    outlook = Outlook.after_shot(rules, board, position, hands, standing(game.until(shot)).points)
    return advice_from(Search(rules, board, position, outlook, seeded(shot, 1)))[0]
