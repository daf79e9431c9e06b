"""How fast the opponents think, and how well their look-ahead agrees with Bullet."""

import time
from collections.abc import Callable, Iterator
from random import Random

import numpy as np

from game.model.board import TEN_LINE
from game.model.game import LADDER, Level
from game.model.position import Disc, Position
from game.model.ruleset import RuleSet, rule_set
from game.physics.scenes import scatter
from game.players.candidates import candidates
from game.players.flicks import Flicks
from game.players.hands import HANDS, seeded
from game.players.opponent import choose, search_for, shot_seed
from game.players.outcomes import as_played, foresee
from game.players.turns import take_turn
from game.rules.referee import position_after
from game.rules.rings import value


def strewn(rules: RuleSet, discs: int, seed: int) -> Position:
    """A position with that many discs lying at random, of each colour in turn."""
    spread = TEN_LINE * max(1.0, (discs / 22) ** 0.5)
    poses = (disc.pose for disc in scatter(Random(seed), rules.board(), discs, spread))
    lying = (Disc(index % rules.sides, pose, value=value(rules, pose)) for index, pose in enumerate(poses, 1))
    return Position(tuple(lying), (2,) * rules.sides)


def agreement(
    rules: RuleSet, position: Position, level: Level, seed: int, shots: int
) -> tuple[float, Position]:
    """The share of a level's best shots, with its errors, on which both give the same verdict and score.

    The position is the one that the first of those shots leaves.
    """
    search = search_for(rules, rules.board(), position, level, seed)
    best = search.finalists().flicks[:shots]
    flicks = best.strayed(HANDS[level], search.rng.standard_normal((len(best), 1, 2)))
    turns = [take_turn(rules, search.board, position, flicks.flick(row)) for row in range(len(flicks))]
    foreseen, played = search.foresee(flicks), as_played(turns)
    same = (foreseen.valid == played.valid) & (foreseen.totals == played.totals).all(axis=1)
    return float(same.mean()), position_after(rules, position, turns[0].verdict)


def round_agreement(rules: RuleSet, level: Level, seed: int, shots: int) -> float:
    """The same over a whole round, with fresh errors in each position."""
    position, shares = rules.opening(seed), list[float]()
    while not position.round_over:
        share, position = agreement(rules, position, level, shot_seed(seed, len(shares)), shots)
        shares.append(share)
    return float(np.mean(shares))


def played_round(rules: RuleSet, level: Level, seed: int) -> Iterator[tuple[Position, float]]:
    """Each position of a round between two of that level, and the milliseconds spent thinking about it."""
    board, position = rules.board(), rules.opening(0)
    while not position.round_over:
        started = time.process_time()
        choice = choose(rules, board, position, level, 100 * seed + len(position.discs))
        yield position, 1000 * (time.process_time() - started)
        position = position_after(rules, position, take_turn(rules, board, position, choice.played).verdict)


def measure() -> dict[str, float]:
    """Times are CPU time, so that a busy machine does not change them."""
    rules, crowded, rng = rule_set("classic"), rule_set("cutthroat"), seeded(0)
    board = rules.board()
    batches = []
    for seed in range(10):
        position = strewn(rules, 6, seed)
        flicks, _ = candidates(rules, board, position, 640, rng)
        batches.append(
            (position, flicks.strayed(HANDS[Level.CLUB], rng.standard_normal((len(flicks), 4, 2))))
        )

    def on_look_ahead(position: Position, flicks: Flicks) -> int:
        return len(foresee(rules, board, position, flicks))

    def on_bullet(position: Position, flicks: Flicks) -> int:
        return len(
            [take_turn(rules, board, position, flicks.flick(row)) for row in range(0, len(flicks), 200)]
        )

    def rate(play: Callable[[Position, Flicks], int]) -> int:
        started = time.process_time()
        return round(sum(play(*batch) for batch in batches) / (time.process_time() - started))

    def crowded_think_ms(seed: int) -> float:
        position = strewn(crowded, 40, seed)
        started = time.process_time()
        choose(crowded, crowded.board(), position, Level.MASTER, seed)
        return 1000 * (time.process_time() - started)

    thinks = [ms for seed, level in enumerate(LADDER[::2]) for _, ms in played_round(rules, level, seed)]
    return {
        "lookahead_per_s": rate(on_look_ahead),
        "bullet_per_s": rate(on_bullet),
        "think_ms_mean": round(float(np.mean(thinks)), 1),
        "think_ms_p95": round(float(np.percentile(thinks, 95)), 1),
        "think_ms_crowded": round(float(np.median([crowded_think_ms(seed) for seed in range(3)])), 1),
    }
