"""Finds the best flick for a given hand. Its budget is a count of simulations, so a seed repeats exactly."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.model.board import Board
from game.model.flick import Flick
from game.model.pose import Pose
from game.model.position import Disc, Position, State
from game.model.ruleset import RuleSet
from game.players.arrays import Flags, Indices, Reals, unit
from game.players.candidates import candidates
from game.players.evaluation import Outlook
from game.players.flicks import Flicks, typical_errors
from game.players.hands import Hand
from game.players.outcomes import Outcomes, as_played, foresee
from game.players.styles import PLAIN, Style
from game.players.traits import Tries, liking, shakiness
from game.players.turns import take_turn
from game.rules.rings import TWENTY

# Each heat keeps fewer flicks and tries each more often: (flicks, tries of each).
HEATS = ((640, 3), (110, 12), (36, 28))
FINALISTS, FINAL_TRIES = 14, 56
BULLET_FINALISTS = 3
# Tries of each on Bullet, and how many it would take to outweigh the look-ahead.
USUAL_CHECK, CAREFUL_CHECK = (1, 7), (4, 3)
OFTEN_WILD = 0.3
WILD_DISCOUNT = 0.12  # wild shots turn out worse on Bullet than foreseen, most of all in a close round


class Effort(NamedTuple):
    heats: Sequence[tuple[int, int]]
    final: tuple[int, int]
    on_bullet: int


USUAL = Effort(HEATS, (FINALISTS, FINAL_TRIES), BULLET_FINALISTS)
HURRIED = Effort(((300, 2), (48, 12)), (12, 40), 0)


@dataclass(frozen=True)
class Finalists:
    """Best first."""

    flicks: Flicks
    plans: Indices
    worth: Reals  # averaged over the hand's errors
    wild: Reals  # the share of those errors on which the look-ahead is unsure


@dataclass(frozen=True)
class Search:
    rules: RuleSet
    board: Board
    position: Position
    outlook: Outlook
    rng: np.random.Generator
    style: Style = PLAIN

    @property
    def hand(self) -> Hand:
        return self.outlook.hands[self.position.shooter.side]

    @property
    def effort(self) -> Effort:
        return HURRIED if self.style.hurried else USUAL

    def best(self) -> Flick:
        """The finalist that stands up best on Bullet."""
        finalists, checked = self.finalists(), self.effort.on_bullet
        if not checked:
            return finalists.flicks.flick(0)
        leaders = finalists.flicks[:checked]
        count, trust = CAREFUL_CHECK if finalists.wild[:checked].max() > OFTEN_WILD else USUAL_CHECK
        tries = self.strayed(leaders, 0.6 * typical_errors(count, self.rng))
        # The same flicks go to both, so the difference is the look-ahead's mistake and not the hand's luck.
        surprise = self.worth(self.on_bullet(tries)) - self.worth(self.foresee(tries))
        correction = surprise.reshape(len(leaders), -1).sum(axis=1) / (count + trust)
        return leaders.flick(int(np.argmax(finalists.worth[:checked] + correction)))

    def finalists(self, heats: Sequence[tuple[int, int]] = ()) -> Finalists:
        """The best flicks on the look-ahead, with the best of every plan among them."""
        return self.finalists_at(self.effort._replace(heats=heats or self.effort.heats))

    def finalists_at(self, effort: Effort) -> Finalists:
        return self.sifted(*self.candidates(effort.heats[0][0]), effort)

    def candidates(self, count: int) -> tuple[Flicks, Indices]:
        return candidates(self.rules, self.board, self.position, count, self.rng)

    def sifted(self, flicks: Flicks, plans: Indices, effort: Effort) -> Finalists:
        heats, final, _ = effort
        at_stake = 0.0
        for (_, tries), (places, _) in zip(heats, (*heats[1:], final), strict=True):
            errors = self._errors(len(flicks), tries)
            worth, liked, _ = self._tried(flicks, errors)
            at_stake = at_stake or float(worth.std())  # among all candidates, good and bad
            worth = worth + at_stake * liked
            through = _qualifiers(worth.mean(axis=1), plans, places)
            flicks, plans = self._centred(flicks, errors, worth)[through], plans[through]
        worth, liked, wild = (
            each.mean(axis=1) for each in self._tried(flicks, typical_errors(final[1], self.rng))
        )
        worth = worth + at_stake * liked
        order = np.argsort(-worth, kind="stable")
        return Finalists(flicks[order], plans[order], worth[order], wild[order])

    def strayed(self, flicks: Flicks, errors: Reals) -> Flicks:
        """As this player's hand makes them. It knows its own flaws."""
        times = shakiness(self.style, self.rules, self.position, flicks.place)
        return flicks.strayed(self.hand, errors * times[:, None, None])

    def foresee(self, flicks: Flicks) -> Outcomes:
        return foresee(self.rules, self.board, self.position, flicks)

    def on_bullet(self, flicks: Flicks) -> Outcomes:
        return as_played(
            [
                take_turn(self.rules, self.board, self.position, flicks.flick(row))
                for row in range(len(flicks))
            ]
        )

    def position_left(self, outcomes: Outcomes, row: int) -> Position:
        """What the next player would face. Discs that are out are left out, so indices do not carry over."""
        discs = [disc for disc in self.position.discs if disc.state is State.TWENTY]
        for owner, at, value in zip(
            outcomes.owners.tolist(), outcomes.at[row], outcomes.values[row], strict=True
        ):
            if value:
                state = State.TWENTY if value == TWENTY else State.BOARD
                discs.append(Disc(owner, Pose(float(at.real), float(at.imag)), state, int(value)))
        return replace(self.outlook.position, discs=tuple(discs))

    def reply(self, outcomes: Outcomes, row: int) -> "Search":
        """The next player's search, after that outcome."""
        rules, board, position = self.rules, self.board, self.position_left(outcomes, row)
        outlook = Outlook.after_shot(rules, board, position, self.outlook.hands, self.outlook.points)
        return Search(rules, board, position, outlook, self.rng)

    def worth(self, outcomes: Outcomes) -> Reals:
        worth = self.outlook.worth(outcomes, self.position.shooter.side)
        return np.asarray(worth - WILD_DISCOUNT * outcomes.wild * np.sqrt(np.abs(worth * (1 - worth))))

    def _tried(self, flicks: Flicks, errors: Reals) -> tuple[Reals, Reals, Flags]:
        """Worth, the style's liking, and wildness: a row for each flick, and a column for each error."""
        made = self.strayed(flicks, errors)
        outcomes = self.foresee(made)
        liked = liking(self.style, Tries(self.rules, self.board, self.position, made, outcomes))
        shape = len(flicks), -1
        return self.worth(outcomes).reshape(shape), liked.reshape(shape), outcomes.wild.reshape(shape)

    def _errors(self, flicks: int, tries: int) -> Reals:
        """The same spiral of errors for each flick, turned at random so that they do not share its gaps."""
        turned = (typical_errors(tries, self.rng) @ [1, 1j]) * unit(self.rng.uniform(0, 360, (flicks, 1)))
        return np.stack([turned.real, turned.imag], axis=-1)

    def _centred(self, flicks: Flicks, errors: Reals, worth: Reals) -> Flicks:
        """Moves each flick towards the errors that did it good, and so to the middle of its window."""
        better = worth - worth.mean(axis=1, keepdims=True)
        pull = (better[..., None] * errors).mean(axis=1) / (better.std(axis=1, keepdims=True) + 1e-6)
        tries = errors.shape[1]
        return self.strayed(flicks, pull[:, None, :] * tries / (tries + 6))


def _qualifiers(worth: Reals, plans: Indices, places: int) -> Indices:
    """The best overall, after the best few of each plan, since a plan may only need refining."""
    order = np.argsort(-worth, kind="stable")
    seeded_places = max(places // 24, 1)
    is_seeded = np.zeros(len(order), bool)
    for plan in np.unique(plans):
        is_seeded[np.flatnonzero(plans[order] == plan)[:seeded_places]] = True
    return np.concatenate([order[is_seeded], order[~is_seeded]])[:places]
