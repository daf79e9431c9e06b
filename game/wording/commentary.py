"""The words that the table says. `you` is the player who is reading, where a screen has just one."""

from collections.abc import Sequence
from typing import NamedTuple

from game.analysis.naming import name_shot
from game.model.game import Colour, Concession, Ending, Foul, GameRecord, RoundResult, Setup, Turn
from game.model.position import Position
from game.model.ruleset import Award, RuleSet
from game.rules.referee import targets

CONCESSIONS = {Ending.RESIGNED: "resigned", Ending.ON_TIME: "ran out of time"}
SENDER = "Friend"  # in a file from somebody who gave no name


class Caption(NamedTuple):
    heading: str
    note: str = ""


class Outcome(NamedTuple):
    name: str
    reason: str = ""  # for a foul

    @property
    def line(self) -> str:
        return f"{self.name}: {self.reason}" if self.reason else self.name


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _is_reader(setup: Setup, player: int, you: int | None) -> bool:
    return setup.players[player].unnamed if you is None else player == you


def _does(setup: Setup, side: int, verb: str, you: int | None) -> str:
    """'You win', 'Novice wins', 'North & South win'."""
    if setup.rules.players > setup.rules.sides:
        return f"{setup.side_name(side)} {verb}"
    return f"You {verb}" if _is_reader(setup, side, you) else f"{setup.side_name(side)} {verb}s"


def whose_turn(setup: Setup, player: int, you: int | None = None) -> str:
    return "Your shot" if _is_reader(setup, player, you) else f"{setup.players[player].name} to shoot"


def task(rules: RuleSet, colours: Sequence[Colour], position: Position) -> str:
    """What this shot must do."""
    colour = colours[rules.target_side(position.shooter.player)]
    if count := len(targets(rules, position)):
        return f"Hit {'the' if count == 1 else 'a'} {colour} disc"
    return f"No {colour} disc in play: reach the 15" if rules.sides > 2 else "Open board: reach the 15"


def outcome(rules: RuleSet, colours: Sequence[Colour], turn: Turn) -> Outcome:
    colour = colours[rules.target_side(turn.before.shooter.player)]
    short = (
        "it flew off the board" if turn.record.flew_off(turn.record.shooter) else "it did not end in the 15"
    )
    reasons = {None: "", Foul.NO_HIT: f"no {colour} disc was hit", Foul.SHORT: short}
    return Outcome(name_shot(rules, turn).label, reasons[turn.verdict.foul])


def caption(game: GameRecord, shot: int, own_words: str = "") -> Caption:
    """For a picture that others will see, so a person with no name goes by their colour."""
    setup, turn = game.setup, game.turns[shot]
    shooter, line = turn.before.shooter, outcome(setup.rules, setup.colours, turn).line
    player = setup.players[shooter.player]
    who = setup.colours[shooter.side].capitalize() if player.unnamed else player.name
    if own_words:
        return Caption(own_words, f"{who} · {line}")
    return Caption(line, f"{who}, shot {shot + 1} of {len(game.turns)}")


def forfeit(setup: Setup, turn: Turn) -> str:
    name = setup.players[turn.before.shooter.player].name
    return f"{name}: {counted(len(turn.verdict.forfeited), 'disc')} to the ditch"


def format_of(rules: RuleSet) -> str:
    if rules.short:
        return f"Short {rules.name}"
    return rules.name.capitalize() + (f" to {rules.goal}" if rules.goal else "")


def kind_of_game(setup: Setup) -> str:
    """For the score panel, which has room for about two words."""
    rules = setup.rules
    if not setup.rated:
        return format_of(rules)
    if rules.short:
        return "Rated, short"
    return f"Rated, to {rules.goal}" if rules.goal else f"Rated {rules.name}"


def round_title(rules: RuleSet, number: int) -> str:
    if rules.goal is not None and not rules.short:
        return f"Round {number}"
    return f"Round {number} of {rules.rounds}" if number <= rules.rounds else "Deciding round"


def arithmetic(position: Position, side: int) -> str:
    """A side's discs as a sum, the most valuable first."""
    values = [disc.value for disc in position.discs if disc.owner == side and disc.value]
    counts = {value: values.count(value) for value in sorted(values, reverse=True)}
    return " + ".join(times(count, value) for value, count in counts.items()) or "nothing"


def times(count: int, value: int) -> str:
    return f"{count}×{value}" if count > 1 else str(value)


def round_result(setup: Setup, result: RoundResult, you: int | None = None) -> str:
    top, second = sorted(result.totals, reverse=True)[:2]
    if top == second:
        return f"Tied at {top}: {'a point each' if any(result.points) else 'nobody scores'}"
    side = result.totals.index(top)
    if setup.rules.award is Award.LEAD:
        return f"{_does(setup, side, 'score', you)} {top} − {second} = {result.points[side]}"
    return f"{_does(setup, side, 'take', you)} the round, {top} to {second}"


def game_result(setup: Setup, winner: int | None, you: int | None = None) -> str:
    return "A draw" if winner is None else _does(setup, winner, "win", you)


def colour_wins(colour: Colour) -> str:
    return f"{colour.capitalize()} wins"


def concession(setup: Setup, conceded: Concession, you: int | None = None) -> str:
    name = "You" if _is_reader(setup, conceded.player, you) else setup.players[conceded.player].name
    return f"{name} {CONCESSIONS[conceded.how]}"


def score_line(points: Sequence[int]) -> str:
    return " – ".join(map(str, points))
