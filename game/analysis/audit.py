"""Checks the look-ahead, the hands and the coach against Bullet: `python -m game.analysis.audit PART`."""

import argparse
import time
from collections.abc import Iterator
from itertools import cycle

import numpy as np

from game.analysis.coach import Advice, advise
from game.model.flick import Flick
from game.model.game import LADDER, Level
from game.model.position import Disc, Position
from game.model.ruleset import RuleSet, rule_set
from game.physics import simulate
from game.physics.scenes import over_the_hole
from game.players.benchmark import agreement, played_round, round_agreement
from game.players.flicks import Flicks, typical_errors
from game.players.hands import HANDS, seeded, unsteady
from game.players.opponent import choose, shot_seed
from game.players.outcomes import as_played
from game.players.turns import take_turn
from game.rules.referee import position_after
from game.rules.rings import LEANER

OPEN_SHOTS, OPEN_PLANS = 1000, 50
CHECKING_SHOTS = 150
PLAY_OUTS = 150
AGREEMENT_ROUNDS = ("classic", "tournament") * 5 + ("doubles", "traditional") * 2 + ("cutthroat",)
AGREEMENT_SHOTS = 10  # from each position


def game_positions() -> Iterator[tuple[RuleSet, Level, Position]]:
    """Every position of one round for each level, on each peg layout."""
    for rules in (rule_set("classic"), rule_set("tournament")):
        for seed, level in enumerate(LADDER):
            for position, _ in played_round(rules, level, seed):
                yield rules, level, position


def _attempts(level: Level, flick: Flick, count: int) -> list[Flick]:
    """Spread evenly over the hand's errors, so that luck adds little to what is being measured."""
    strayed = Flicks.of([flick]).strayed(HANDS[level], typical_errors(count, seeded(count)))
    return [strayed.flick(row) for row in range(count)]


def shot_odds(
    rules: RuleSet, position: Position, level: Level, advice: Advice, shots: int
) -> tuple[float, float]:
    """How often the advised shot is valid, and sinks a 20, when that hand plays it on Bullet."""
    flicks = _attempts(level, advice.flick, shots)
    outcomes = as_played([take_turn(rules, rules.board(), position, flick) for flick in flicks])
    return float(outcomes.valid.mean()), float(outcomes.twenty.mean())


def round_odds(rules: RuleSet, start: Position, level: Level, advice: Advice, rounds: int) -> float:
    """How often the advised shot wins the round, when that level plays out both sides on Bullet."""
    board, wins = rules.board(), 0
    for number, flick in enumerate(_attempts(level, advice.flick, rounds)):
        position = start
        while True:
            position = position_after(rules, position, take_turn(rules, board, position, flick).verdict)
            if position.round_over:
                break
            flick = choose(rules, board, position, level, rounds * len(position.discs) + number).played
        *others, top = sorted(position.totals)
        wins += position.totals[start.shooter.side] == top > max(others)
    return wins / rounds


def agreement_by_round(seed: int, shots: int) -> list[float]:
    """Every rule set and every level. Many short rounds, since one leaner can stay all through a round."""
    rounds = zip(AGREEMENT_ROUNDS, cycle(LADDER))
    return [
        round_agreement(rule_set(name), level, shot_seed(seed, number), shots)
        for number, (name, level) in enumerate(rounds)
    ]


def audit_look_ahead() -> None:
    shares = agreement_by_round(0, AGREEMENT_SHOTS)
    print(f"Same verdict and score: {np.mean(shares):.1%} over {len(shares)} rounds")
    print(f"In the worst round: {min(shares):.1%}")
    dying = (simulate(*over_the_hole(speed)).rest[0] for speed in range(-165, 0))
    leaner = Disc(1, next(pose for pose in dying if pose.leaning), value=LEANER)
    shares = [
        agreement(rule_set("tournament"), Position((leaner,)), level, seed, AGREEMENT_SHOTS)[0]
        for seed, level in enumerate(LADDER * 3)
    ]
    print(f"With a leaner to hit: {np.mean(shares):.1%} of {AGREEMENT_SHOTS * len(shares)} shots")


def audit_open_twenties() -> None:
    rules = rule_set("tournament")
    board, empty = rules.board(), rules.opening(0)
    for level in LADDER:
        plans = [choose(rules, board, empty, level, seed).intended for seed in range(OPEN_PLANS)]
        flicks = (unsteady(HANDS[level], plans[seed % OPEN_PLANS], seed) for seed in range(OPEN_SHOTS))
        sunk = as_played([take_turn(rules, board, empty, flick) for flick in flicks]).twenty
        print(f"{level.label}: {sunk.mean():.1%} of {OPEN_SHOTS} open 20s")


def audit_shot_odds() -> None:
    errors, seconds = [], []
    for rules, level, position in list(game_positions())[1::7]:
        started = time.process_time()
        shown = advise(rules, rules.board(), position, level)
        seconds.append(time.process_time() - started)
        for advice in shown:
            valid, twenty = shot_odds(rules, position, level, advice, CHECKING_SHOTS)
            errors.append((advice.valid - valid, advice.twenty - twenty))
    for name, column in zip(("Valid", "20"), np.transpose(errors), strict=True):
        _report(name, column.tolist())
    print(f"Advice took {np.mean(seconds):.2f} s on average and {max(seconds):.2f} s at most")


def audit_round_odds() -> None:
    """On open contests near the end of a round, where the odds swing most and are hardest to get right."""
    errors = []
    for rules, level, position in game_positions():
        if 2 <= sum(position.left) <= 4:
            advice = advise(rules, rules.board(), position, level)[0]
            if 0.1 < advice.win < 0.9:
                played = round_odds(rules, position, level, advice, PLAY_OUTS)
                errors.append(advice.win - played)
                print(
                    f"{level.label}, {sum(position.left)} to shoot: said {advice.win:.0%}, won {played:.0%}"
                )
    _report("Winning the round", errors)


def _report(name: str, errors: list[float]) -> None:
    points = 100 * np.abs(errors)
    print(
        f"{name}: out by {points.mean():.1f} points on average and {points.max():.1f} at most; "
        f"{(points <= 10).sum()} of {len(points)} within 10"
    )


PARTS = {
    "look-ahead": audit_look_ahead,
    "open-20s": audit_open_twenties,
    "shot-odds": audit_shot_odds,
    "round-odds": audit_round_odds,
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Checks the opponents and the coach against Bullet.")
    parser.add_argument("part", choices=PARTS)
    PARTS[parser.parse_args().part]()


if __name__ == "__main__":
    main()
