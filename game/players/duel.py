"""Who will win a round between two sides. Everything here is from the view of the side to shoot."""

from dataclasses import dataclass

import numpy as np

from game.model.board import Board, Pegs
from game.model.position import Shooter
from game.model.ruleset import RuleSet
from game.players.arrays import Reals
from game.players.features import SIDE_FEATURES, side_features
from game.players.fitted import Fitted, load
from game.players.network import Network
from game.players.outcomes import Outcomes

LAYERS = ("first", "second", "third")  # as the fitted network stores them
WIN, TIE, LOSS, GAIN = range(4)  # the rows of a forecast
GAIN_SCALE = 30.0
BEST_TARGET = SIDE_FEATURES + 4  # the feature that holds the worth of the rival's best disc, over 15
LAST_SHOT_STEPS = np.arange(-25, 10, 5, dtype=np.float32)[:, None]
REPLY_STEPS = np.arange(-20, 30, 10, dtype=np.float32)[:, None]


@dataclass(frozen=True)
class Stakes:
    """What the discs on the board do not show. Each array has an entry for every case."""

    lead: Reals  # in points, 20s included
    shots: Reals  # left in the round, by both sides in turn
    skill: Reals
    rival_skill: Reals


def board_features(rules: RuleSet, board: Board, outcomes: Outcomes, shooter: Shooter) -> Reals:
    following = rules.shooter((shooter.player + 1) % rules.players)
    kind_of_game = np.array(
        [board.pegs is Pegs.CENTRE, rules.players > 2, rules.shooter_must_reach], np.float32
    )
    return np.vstack(
        [
            side_features(board, outcomes, shooter.side, following.seat),
            side_features(board, outcomes, following.side, shooter.seat),
            np.repeat(kind_of_game[:, None], len(outcomes), axis=1),
        ]
    )


def inputs(features: Reals, stakes: Stakes) -> Reals:
    shots, lead = stakes.shots, stakes.lead
    nearness = 1 / np.sqrt(np.maximum(shots, 1))
    after_takeout = lead + 15 * features[BEST_TARGET]
    edge = stakes.skill - stakes.rival_skill
    return np.vstack(
        [
            features,
            [shots == 1, shots == 2, shots == 3, shots % 2, nearness, shots / 16],
            [stakes.skill, stakes.rival_skill, edge / nearness / 3],
            [np.clip(lead * nearness / 15, -6, 6), np.clip(after_takeout * nearness / 15, -6, 6)],
            # At the very end five points decide everything, which a smooth input would blur.
            np.clip((after_takeout - LAST_SHOT_STEPS) / 5, 0, 1) * (shots == 1),
            np.clip((after_takeout - REPLY_STEPS) / 10, 0, 1) * (shots == 2),
        ],
        dtype=np.float32,
    )


def read_outputs(outputs: Reals) -> Reals:
    odds = np.exp(outputs[:GAIN] - outputs[:GAIN].max(axis=0))
    return np.vstack([odds / odds.sum(axis=0), outputs[GAIN] * GAIN_SCALE])


def forecast(features: Reals, stakes: Stakes, network: Network | None = None) -> Reals:
    """The chances of a win, a tie and a loss, and the points that the lead should grow by."""
    network = network or Network([load(Fitted.DUEL)[layer] for layer in LAYERS])
    lead = stakes.lead
    settled = np.array([lead > 0, lead == 0, lead < 0, 0 * lead], np.float32)
    return np.where(stakes.shots > 0, read_outputs(network(inputs(features, stakes))), settled)
