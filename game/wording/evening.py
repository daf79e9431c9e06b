"""How long a game of cutthroat is likely to take, as it is set up."""

from game.model.ruleset import RuleSet


def about(minutes: float) -> str:
    return f"{max(5, 5 * round(minutes / 5))} min"


def length(rules: RuleSet, minutes: float) -> str:
    return f"{'Short game' if rules.short else f'First to {rules.goal}'}, about {about(minutes)}"


def note(rules: RuleSet, rounds: int, skipping: float | None) -> str:
    """`skipping` is the minutes for a lone person who skips ahead to each turn."""
    end = (
        f"The leader after {rounds} rounds wins." if rules.short else f"About {rounds} rounds, give or take."
    )
    return end if skipping is None else f"{end} About {about(skipping)} if you skip ahead."
