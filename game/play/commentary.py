"""The words that the table says."""

from collections.abc import Sequence

from game.analysis.naming import name_shot
from game.model.game import Colour, Foul, Setup, Turn
from game.model.position import Position
from game.model.ruleset import Award, RuleSet
from game.play.setups import YOU
from game.rules.match import round_points
from game.rules.referee import targets


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def does(name: str, verb: str) -> str:
    """'You win', 'Novice wins', 'North & South win'."""
    return f"{name} {verb}{'' if name == YOU.name or ' & ' in name else 's'}"


def whose_turn(name: str) -> str:
    return "Your shot" if name == YOU.name else f"{name} to shoot"


def task(rules: RuleSet, colours: Sequence[Colour], position: Position) -> str:
    """What this shot must do."""
    colour = colours[rules.target_side(position.shooter.player)]
    if count := len(targets(rules, position)):
        return f"Hit {'the' if count == 1 else 'a'} {colour} disc"
    return f"No {colour} disc in play: reach the 15" if rules.sides > 2 else "Open board: reach the 15"


def outcome(rules: RuleSet, colours: Sequence[Colour], turn: Turn) -> str:
    """A shot's name, or why it was a foul."""
    if turn.verdict.foul is None:
        return name_shot(rules, turn).label
    colour = colours[rules.target_side(turn.before.shooter.player)]
    reason = f"no {colour} disc was hit" if turn.verdict.foul is Foul.NO_HIT else "it did not end in the 15"
    return f"Foul: {reason}"


def format_of(rules: RuleSet) -> str:
    return rules.name.capitalize() + (f" to {rules.goal}" if rules.goal else "")


def round_title(rules: RuleSet, number: int) -> str:
    if rules.goal is not None:
        return f"Round {number}"
    return f"Round {number} of {rules.rounds}" if number <= rules.rounds else "Deciding round"


def arithmetic(position: Position, side: int) -> str:
    """A side's discs as a sum, the most valuable first."""
    values = [disc.value for disc in position.discs if disc.owner == side and disc.value]
    counts = {value: values.count(value) for value in sorted(values, reverse=True)}
    return (
        " + ".join(f"{count}×{value}" if count > 1 else str(value) for value, count in counts.items())
        or "nothing"
    )


def round_result(setup: Setup, totals: Sequence[int]) -> str:
    gains = round_points(setup.rules, totals)
    top, second = sorted(totals, reverse=True)[:2]
    if top == second:
        return f"Tied at {top}: {'a point each' if any(gains) else 'nobody scores'}"
    name = setup.side_name(list(totals).index(top))
    if setup.rules.award is Award.LEAD:
        return f"{does(name, 'score')} {top} − {second} = {max(gains)}"
    return f"{does(name, 'take')} the round, {top} to {second}"


def game_result(setup: Setup, winner: int | None) -> str:
    return "A draw" if winner is None else does(setup.side_name(winner), "win")


def score_line(points: Sequence[int]) -> str:
    return " – ".join(map(str, points))
