"""The ladder's record, and its warning."""

from game.model.game import Control, Level, Setup

LOSS_WARNING = "Its first round has been played, so it will count as a loss on the ladder."


def way_of_shooting(control: Control | None, hand: Level | None) -> str:
    if control is None:
        return "Not recorded"
    if control is Control.FLICK:
        return "Flick"
    return f"Slingshot, {hand.label}’s hand" if hand else "Slingshot, perfectly steady"


def abandoning(setup: Setup) -> str:
    return f"Your game against the {setup.players[1].name} is not finished. {LOSS_WARNING}"
