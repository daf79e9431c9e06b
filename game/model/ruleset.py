"""Every way to play, as data. A new rule set is one more entry in `RULE_SETS`."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from game.model.board import DISC_RADIUS, DISC_ROUNDING, Board, Pegs, Rail, Wax
from game.model.errors import RulesError, unknown
from game.model.position import Position, Seat, Shooter

MAX_GOAL = 1000


class Essential(StrEnum):
    """Whose discs must be hit. With two sides, the previous shooter is always the other side."""

    PREVIOUS = "previous"
    OPPOSITE = "opposite"


class Award(StrEnum):
    TWO_POINTS = "two-points"  # or one each for a tie
    LEAD = "lead"  # the top total scores its lead over the second


class RuleSet(Struct, frozen=True):
    name: str
    players: int = 2
    sides: int = 2
    discs_each: int = 8
    essential: Essential = Essential.PREVIOUS
    shooter_must_reach: bool = False  # an open shot is made by the shot disc only
    judged_by_outline: bool = False  # otherwise by the bottom edge
    lifts_twenties: bool = False
    pegs: Pegs = Pegs.OPEN
    award: Award = Award.TWO_POINTS
    rounds: int = 4
    tie_breaks: int = 0
    goal: int | None = None  # when set, the game is a race to it and `rounds` does not apply
    short: bool = False  # except that this race also ends once `rounds` are played and a side leads

    @property
    def reach(self) -> float:
        """The radius by which a flat disc touches a line."""
        return DISC_RADIUS if self.judged_by_outline else DISC_RADIUS - DISC_ROUNDING

    @property
    def discs_a_side(self) -> int:
        return self.discs_each * self.players // self.sides

    def board(self, pegs: Pegs | None = None, wax: Wax = Wax.NORMAL, rail: Rail = Rail.ROUND) -> Board:
        return Board(pegs or self.pegs, wax, self.lifts_twenties, rail)

    def shooter(self, player: int) -> Shooter:
        return Shooter(player, Seat(2 * player if self.players == 2 else player), player % self.sides)

    def target_side(self, player: int) -> int:
        step = 2 if self.essential is Essential.OPPOSITE else 1
        return (player - step) % self.players % self.sides

    def opening(self, first: int) -> Position:
        return Position((), (self.discs_a_side,) * self.sides, self.shooter(first % self.players))


class Variant(Struct, frozen=True):
    """A rule set as it is offered: its defaults, and the options that go with it."""

    rules: RuleSet
    blurb: str
    goals: tuple[int, ...] = ()  # the usual choices; a game that is always a race accepts any
    table_sizes: tuple[int, ...] = ()  # for a free-for-all, how many can play


RACES = (5, 7, 9, 11)
RULE_SETS = {
    variant.rules.name: variant
    for variant in (
        Variant(
            RuleSet(
                "classic",
                shooter_must_reach=True,
                judged_by_outline=True,
                lifts_twenties=True,
                pegs=Pegs.CENTRE,
                tie_breaks=1,
            ),
            "Two players, eight discs each. Four rounds, and a fifth if level.",
        ),
        Variant(RuleSet("tournament"), "Competition singles: four rounds, or a race.", RACES),
        Variant(
            RuleSet("doubles", players=4, discs_each=6),
            "Two teams, partners opposite, six discs each.",
            RACES,
        ),
        Variant(
            RuleSet("traditional", discs_each=12, award=Award.LEAD, goal=100),
            "Twelve discs each. A round's winner scores the difference.",
            (50, 100, 150),
        ),
        Variant(
            RuleSet("cutthroat", players=4, sides=4, discs_each=12, award=Award.LEAD, goal=50),
            "Three or four colours, no partners. Only a round's leader scores.",
            (25, 50, 100),
            table_sizes=(3, 4),
        ),
    )
}


def rule_set(
    name: str = "classic",
    players: int | None = None,
    essential: Essential | None = None,
    to: int | None = None,
    short: bool = False,
) -> RuleSet:
    """A rule set by name, with its options checked and applied."""
    if name not in RULE_SETS:
        raise RulesError(unknown("rules", name, RULE_SETS))
    variant = RULE_SETS[name]
    rules = variant.rules
    if players is not None and players != rules.players:
        if players not in variant.table_sizes:
            sizes = " or ".join(map(str, variant.table_sizes or (rules.players,)))
            raise RulesError(f"{name} takes {sizes} players, not {players}")
        rules = replace(rules, players=players, sides=players)
    if essential is Essential.OPPOSITE:
        if rules.sides != 4:
            raise RulesError("essential 'opposite' needs cutthroat with four players")
        rules = replace(rules, essential=essential)
    if to is not None:
        _check_goal(variant, to)
        rules = replace(rules, goal=to)
    if short:
        if not variant.table_sizes:
            raise RulesError(f"{name} has no short game: that is for cutthroat")
        rules = replace(rules, short=True, rounds=rules.players)  # so that each has the hammer once
    return rules


def _check_goal(variant: Variant, to: int) -> None:
    name = variant.rules.name
    if not variant.goals:
        raise RulesError(f"{name} is played over {variant.rules.rounds} rounds and takes no 'to'")
    if variant.rules.goal is None and to not in variant.goals:
        raise RulesError(f"'to' is {to}, but a {name} race is to {', '.join(map(str, variant.goals))}")
    if not 1 <= to <= MAX_GOAL:
        raise RulesError(f"'to' is {to}, but must be from 1 to {MAX_GOAL}")
