"""Whether the cast play as their cards say: for each trait, how often a shot shows its sign."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from game.analysis.naming import twenties
from game.live.results import Rate
from game.model.board import TEN_LINE
from game.model.game import GameRecord, Setup, Turn
from game.model.position import State
from game.model.shot import EventKind
from game.players.characters import CHARACTERS, Character, character_of
from game.players.features import openness
from game.players.styles import Method, Trait
from game.players.traits import HIDDEN, WEAK_SIDE, hunter, is_last_disc
from game.rules.referee import targets

HARD, SOFT = 2500.0, 1200.0  # mm/s
PEERS = 0.3  # of skill, either way


class Sign(NamedTuple):
    label: str
    among: Callable[[Setup, Turn], bool]
    shown: Callable[[Setup, Turn], bool]


def _must_hit(setup: Setup, turn: Turn) -> bool:
    return bool(targets(setup.rules, turn.before))


def _last_disc(setup: Setup, turn: Turn) -> bool:
    return is_last_disc(setup.rules, turn.before)


def _fouled(setup: Setup, turn: Turn) -> bool:
    return turn.verdict.foul is not None


def _hid(setup: Setup, turn: Turn) -> bool:
    shooter, seat = turn.verdict.discs[-1], hunter(setup.rules, turn.before.shooter.player)
    return shooter.state is State.BOARD and openness(setup.board, shooter.pose, seat) < HIDDEN[0]


def _stayed_outside(setup: Setup, turn: Turn) -> bool:
    shooter = turn.verdict.discs[-1]
    return shooter.state is State.BOARD and shooter.pose.gap_to(0, 0) > TEN_LINE


def _relayed(setup: Setup, turn: Turn) -> bool:
    hits = (event for event in turn.record.events if event.kind is EventKind.DISC)
    return any(turn.record.shooter not in (hit.disc, hit.other) for hit in hits)


def _hit_from(side: int) -> Callable[[Setup, Turn], bool]:
    return lambda setup, turn: _must_hit(setup, turn) and side * turn.flick.place > WEAK_SIDE[1]


SIGNS = {
    Trait.TWENTIES: Sign("Hits that sink a 20", _must_hit, lambda _, turn: twenties(turn) > 0),
    Trait.HIDING: Sign("Hits that finish behind pegs", _must_hit, _hid),
    Trait.OUTSIDE: Sign("Hits that finish in the 5", _must_hit, _stayed_outside),
    Trait.COMBINATIONS: Sign(
        "Hits that drive a disc into another",
        lambda setup, turn: _must_hit(setup, turn) and len(turn.before.in_play) > 1,
        _relayed,
    ),
    Trait.HARD: Sign(f"Hits above {HARD / 1000:g} m/s", _must_hit, lambda _, turn: turn.flick.speed > HARD),
    Trait.SOFT: Sign(f"Hits below {SOFT / 1000:g} m/s", _must_hit, lambda _, turn: turn.flick.speed < SOFT),
    Trait.WEAK_LEFT: Sign("Fouls in hitting from its left", _hit_from(-1), _fouled),
    Trait.WEAK_RIGHT: Sign("Fouls in hitting from its right", _hit_from(1), _fouled),
    Trait.NERVES: Sign("Fouls on the last disc", _last_disc, _fouled),
}


class Habits:
    def __init__(self) -> None:
        self._rates = defaultdict[tuple[str, Trait], Rate](Rate)

    def add(self, game: GameRecord) -> None:
        for turn in game.turns:
            if character := character_of(game.setup.players[turn.before.shooter.player]):
                for trait, sign in SIGNS.items():
                    if sign.among(game.setup, turn):
                        self._rates[character.key, trait].count(sign.shown(game.setup, turn))

    def own(self, character: Character, trait: Trait) -> Rate:
        return self._rates[character.key, trait]

    def of_peers(self, character: Character, trait: Trait) -> Rate:
        """Among those about as steady who lack the trait."""
        rates = [
            self.own(each, trait)
            for each in CHARACTERS.values()
            if abs(each.hand.skill - character.hand.skill) < PEERS
            and each.style.method is Method.SEARCH
            and trait not in each.style.traits
        ]
        return Rate(sum(rate.hits for rate in rates), sum(rate.tries for rate in rates))
