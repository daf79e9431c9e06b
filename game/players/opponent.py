"""A computer player's turn: choose a flick, then make it with an imperfect hand."""

from collections.abc import Callable, Sequence

import numpy as np
from msgspec import Struct

from game.model.board import Board
from game.model.flick import Flick
from game.model.game import Level
from game.model.position import Position
from game.model.ruleset import RuleSet
from game.players.characters import CHARACTERS, Character
from game.players.evaluation import Outlook
from game.players.foresight import foresight
from game.players.hands import Hand, seeded, unsteady
from game.players.search import Search
from game.players.styles import Method
from game.players.traits import shakiness
from game.players.yardsticks import casual, sampler

METHODS: dict[Method, Callable[[Search], Flick]] = {
    Method.SEARCH: Search.best,
    Method.CASUAL: casual,
    Method.SAMPLER: sampler,
    Method.FORESIGHT: foresight,
}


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
    return choose_as(rules, board, position, CHARACTERS[level], seed, points)


def choose_as(
    rules: RuleSet,
    board: Board,
    position: Position,
    character: Character,
    seed: int,
    points: Sequence[int] = (),
    rivals: Sequence[Hand] = (),
) -> Choice:
    """`choose`, for any character. `rivals` is each side's hand, which only the champion heeds."""
    style = character.style
    flick = METHODS[style.method](_search(rules, board, position, character, seed, points, rivals))
    times = float(shakiness(style, rules, position, np.array([flick.place]))[0])
    hand = Hand(character.hand.aim * times, character.hand.strength * times)
    return Choice(flick, unsteady(hand, flick, seed))


def search_for(
    rules: RuleSet, board: Board, position: Position, level: Level, seed: int, points: Sequence[int] = ()
) -> Search:
    """A level's search. It takes its rivals to be as steady as itself."""
    return _search(rules, board, position, CHARACTERS[level], seed, points)


def _search(
    rules: RuleSet,
    board: Board,
    position: Position,
    character: Character,
    seed: int,
    points: Sequence[int],
    rivals: Sequence[Hand] = (),
) -> Search:
    hands = [character.hand] * rules.sides
    if rivals and character.style.method is Method.FORESIGHT:
        hands = [
            character.hand if side == position.shooter.side else hand for side, hand in enumerate(rivals)
        ]
    outlook = Outlook.after_shot(rules, board, position, hands, points)
    return Search(rules, board, position, outlook, seeded(seed, 1), character.style)
