"""What a computer player's card says, beside its name and its own `card` line."""

from game.players.characters import Character
from game.players.styles import Method, Trait

TRAITS = {
    Trait.TWENTIES: "Goes for 20s",
    Trait.HIDING: "Hides behind pegs",
    Trait.OUTSIDE: "Keeps play outside",
    Trait.COMBINATIONS: "Loves combinations",
    Trait.HARD: "Shoots hard",
    Trait.SOFT: "Shoots softly",
    Trait.WEAK_LEFT: "Weak from its left",
    Trait.WEAK_RIGHT: "Weak from its right",
    Trait.NERVES: "Nervous on the last disc",
}


def billing(character: Character) -> str:
    return f"Computer player, rated {character.rating}"


def style_of(character: Character) -> str:
    if character.style.method is Method.FORESIGHT:
        return "Thinks ahead"
    return ", ".join(TRAITS[trait] for trait in character.style.traits).capitalize() or "All-rounder"


def steadiness(character: Character) -> str:
    label = character.level.label
    return f"About as steady as {'an' if label[0] in 'AEIOU' else 'a'} {label}"
