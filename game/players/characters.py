"""Every computer opponent, as data. A new one is one more entry in `CHARACTERS`."""

from enum import StrEnum

from msgspec import Struct

from game.model.game import LADDER, Level, Player, Setup
from game.players.hands import HANDS, Hand, average


class Method(StrEnum):
    SEARCH = "search"
    CASUAL = "casual"  # this and the next are in `yardsticks`
    SAMPLER = "sampler"


class Style(Struct, frozen=True):
    """How an opponent makes up its mind, whatever its hand then does."""

    method: Method = Method.SEARCH


class Character(Struct, frozen=True):
    key: str  # what `Player.character` stores; a level's is the level's own value
    name: str
    hand: Hand
    style: Style = Style()


def _level(level: Level, method: Method = Method.SEARCH) -> Character:
    return Character(level.value, level.label, HANDS[level], Style(method))


CHARACTERS = {
    character.key: character
    for character in (
        *map(_level, LADDER),
        _level(Level.CASUAL, Method.CASUAL),
        _level(Level.SAMPLER, Method.SAMPLER),
    )
}


def character_of(player: Player) -> Character | None:
    """None for a person. A character that this release does not know is stood in for by its level."""
    if player.level is None:
        return None
    return CHARACTERS.get(player.character, CHARACTERS[player.level])


def hands_by_side(setup: Setup, people: Hand = HANDS[Level.CLUB]) -> list[Hand]:
    """A team has its partners' average, and a person is taken to have the hand `people`."""
    hands = [character.hand if character else people for character in map(character_of, setup.players)]
    return [average(hands[side :: setup.rules.sides]) for side in range(setup.rules.sides)]
