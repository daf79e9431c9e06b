"""Every computer opponent, as data: the levels, and the cast in `models/cast.toml`."""

import tomllib

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.model.assets import asset_path
from game.model.game import LADDER, Level, Player, Setup
from game.players.hands import HANDS, Hand, average, hand_of_skill
from game.players.ratings import measured_ratings
from game.players.styles import PLAIN, Method, Style


class Emblem(Struct, frozen=True):
    motif: str  # one of `game.ui.motifs.MOTIFS`
    colour: str  # of the ground, as "#rrggbb"


class Character(Struct, frozen=True):
    key: str  # what `Player.character` stores; a level's is the level's own value
    name: str
    hand: Hand
    style: Style = PLAIN
    emblem: Emblem | None = None  # only the cast has these two
    card: str = ""

    @property
    def rating(self) -> int:
        """On Elo's scale, from arena games. The cast and the ladder's levels have one."""
        return measured_ratings()[self.key].rating

    @property
    def level(self) -> Level:
        """The level with the nearest hand, which stands in wherever the character is not known."""
        if self.key in tuple(Level):
            return Level(self.key)
        return min(LADDER, key=lambda level: abs(HANDS[level].skill - self.hand.skill))

    def hurried(self) -> "Character":
        return replace(self, style=replace(self.style, hurried=True))


class _Entry(Struct, forbid_unknown_fields=True):
    name: str
    emblem: Emblem
    skill: float
    style: Style
    card: str


def _cast() -> tuple[Character, ...]:
    entries = tomllib.loads(asset_path("models", "cast.toml").read_text("utf-8"))
    return tuple(
        Character(key, entry.name, hand_of_skill(entry.skill), entry.style, entry.emblem, entry.card)
        for key, entry in msgspec.convert(entries, dict[str, _Entry]).items()
    )


def _level(level: Level, method: Method = Method.SEARCH) -> Character:
    return Character(level.value, level.label, HANDS[level], Style(method))


CAST = _cast()
CHAMPION = next(character for character in CAST if character.style.method is Method.FORESIGHT)
CHARACTERS = {
    character.key: character
    for character in (
        *map(_level, LADDER),
        _level(Level.CASUAL, Method.CASUAL),
        _level(Level.SAMPLER, Method.SAMPLER),
        *CAST,
    )
}


def player_for(character: Character) -> Player:
    level = character.level
    return Player(character.name, level, character="" if character.key == level else character.key)


def character_of(player: Player) -> Character | None:
    """None for a person. A character that this release does not know is stood in for by its level."""
    if player.level is None:
        return None
    return CHARACTERS.get(player.character, CHARACTERS[player.level])


def hands_by_side(setup: Setup, people: Hand = HANDS[Level.CLUB]) -> list[Hand]:
    """A team has its partners' average, and a person is taken to have the hand `people`."""
    hands = [character.hand if character else people for character in map(character_of, setup.players)]
    return [average(hands[side :: setup.rules.sides]) for side in range(setup.rules.sides)]
