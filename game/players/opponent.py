"""A computer player's turn: choose a flick, then make it with an imperfect hand."""

from collections.abc import Sequence

from msgspec import Struct

from game.model.board import Board
from game.model.flick import Flick
from game.model.game import Level
from game.model.position import Position
from game.model.ruleset import RuleSet
from game.players.evaluation import Outlook
from game.players.hands import HANDS, seeded, unsteady
from game.players.search import Search
from game.players.yardsticks import casual, sampler


class Choice(Struct, frozen=True):
    intended: Flick
    played: Flick


def shot_seed(game_seed: int, shot_number: int) -> int:
    """The seed for one shot of a game, so that a resumed game repeats the computer's shot."""
    return int(seeded(game_seed, 2, shot_number).integers(2**63))


def choose(
    rules: RuleSet, board: Board, position: Position, level: Level, seed: int, points: Sequence[int] = ()
) -> Choice:
    """Depends on nothing but its arguments. `points` is the match score by side, if there is one."""
    hand, rng = HANDS[level], seeded(seed, 1)
    if level is Level.CASUAL:
        flick = casual(rules, board, position, rng)
    elif level is Level.SAMPLER:
        flick = sampler(rules, board, position, hand, rng)
    else:
        flick = search_for(rules, board, position, level, seed, points).best()
    return Choice(flick, unsteady(hand, flick, seed))


def search_for(
    rules: RuleSet, board: Board, position: Position, level: Level, seed: int, points: Sequence[int] = ()
) -> Search:
    """A level's search. It takes its rivals to be as steady as itself."""
    outlook = Outlook.after_shot(rules, board, position, (HANDS[level],) * rules.sides, points)
    return Search(rules, board, position, outlook, seeded(seed, 1))
