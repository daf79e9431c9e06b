"""Fits the evaluation to self-play on the look-ahead: `python -m game.players.training duel|free-for-all`.

A round between two sides is learnt backwards from its end. A position's chances are those of its best
shot, averaged over the hand's errors, and the chances after a last shot are simply the result. Where a flick
sends the discs depends on neither the 20s count nor the discs left, so one search teaches many of both.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context

import numpy as np
from rich.progress import track

from game.model.board import Board, Pegs
from game.model.position import Position
from game.model.ruleset import Essential, RuleSet, rule_set
from game.players import duel, free_for_all
from game.players.arrays import Indices, Reals
from game.players.evaluation import Outlook
from game.players.fitted import Fitted, save, staleness
from game.players.flicks import typical_errors
from game.players.hands import FITTED_SKILLS, Hand, hand_of_skill, seeded
from game.players.network import Adam, Network
from game.players.outcomes import as_it_lies
from game.players.search import FINALISTS, Finalists, Search
from game.rules.rings import TWENTY

HIDDEN = (48, 24)
TRIES = 40
SWEEPS, EPOCHS, BATCH = 110, 6, 256
REMEMBERED_SWEEPS = 8
DUELS = ("classic",) * 4 + ("tournament",) * 4 + ("doubles", "traditional")

Row = tuple[Reals, ...]


def play_round(
    rules: RuleSet, board: Board, hands: Sequence[Hand], rng: np.random.Generator
) -> Iterator[tuple[Search, Finalists, Position]]:
    """Each shot's search, and the position that the shot leaves."""
    position = rules.opening(int(rng.integers(rules.players)))
    while not position.round_over:
        search = Search(rules, board, position, Outlook.after_shot(rules, board, position, hands), rng)
        finalists = search.finalists()
        outcome = search.foresee(finalists.flicks[:1].strayed(search.hand, rng.standard_normal((1, 2))))
        position = search.position_left(outcome, 0)
        yield search, finalists, position


def _self_play(
    one_round: Callable[[np.random.Generator], list[Row]],
    rounds: int,
    rng: np.random.Generator,
    jobs: int | None,
) -> list[Reals]:
    """Every round's rows, as columns. Each round has its own stream, so `jobs` changes no result."""
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        played = track(pool.map(one_round, rng.spawn(rounds)), "Playing", rounds)
        rows = [row for each in played for row in each]
    return [np.array(column) for column in zip(*rows, strict=True)]


@dataclass(frozen=True)
class Lessons:
    """Searched positions, along the first axis, with what each finalist led to on each try."""

    features: Reals
    lead: Reals
    shots: Reals
    skill: Reals
    features_after: Reals
    swing: Reals  # the points that the shot added to the shooter's lead


def gather_lessons(rounds: int, rng: np.random.Generator, jobs: int | None = None) -> Lessons:
    return Lessons(*_self_play(_duel_round, rounds, rng, jobs))


def _duel_round(rng: np.random.Generator) -> list[Row]:
    rules = rule_set(str(rng.choice(DUELS)))
    board = rules.board(Pegs(rng.choice(list(Pegs))) if rng.random() < 0.2 else None)
    hands = [hand_of_skill(rng.uniform(*FITTED_SKILLS)) for _ in range(2)]
    return [_lesson(search, finalists) for search, finalists, _ in play_round(rules, board, hands, rng)]


def _lesson(search: Search, finalists: Finalists) -> Row:
    rules, board, position = search.rules, search.board, search.position
    side, following = position.shooter.side, rules.shooter((position.shooter.player + 1) % rules.players)
    flicks = finalists.flicks[np.arange(FINALISTS) % len(finalists.flicks)]
    outcomes = search.foresee(flicks.strayed(search.hand, typical_errors(TRIES, search.rng)))
    lead = position.totals[side] - position.totals[1 - side]
    return (
        duel.board_features(rules, board, as_it_lies(position), position.shooter)[:, 0],
        *np.array([lead, sum(position.left), search.hand.skill], np.float32),
        duel.board_features(rules, board, outcomes, following).astype(np.float16),
        outcomes.total(side) - outcomes.total(1 - side) - np.float32(lead),
    )


def _imagined_stakes(lessons: Lessons, which: Indices, rng: np.random.Generator) -> duel.Stakes:
    """The same discs on the board, at other moments of other rounds."""
    count, skill = len(which), lessons.skill[which]
    kind = rng.random(count)
    shots = np.where(kind < 0.35, lessons.shots[which], rng.integers(1, np.where(kind < 0.7, 5, 25)))
    lead = lessons.lead[which]
    wanted = rng.normal(-8, 13 + 6 * np.sqrt(shots)) * np.where(rng.random(count) < 0.1, 2.5, 1)
    lead = lead + TWENTY * np.rint((wanted - lead) / TWENTY)
    rival_skill = np.where(rng.random(count) < 0.55, skill, rng.uniform(*FITTED_SKILLS, count))
    return duel.Stakes(*np.array([lead, shots, skill, rival_skill], np.float32))


def _backed_up(network: Network, lessons: Lessons, which: Indices, stakes: duel.Stakes) -> Reals:
    """The forecast for each position, from the network's forecasts one shot later."""
    swing = lessons.swing[which].ravel()
    features = np.hstack(list(lessons.features_after[which]), dtype=np.float32)
    lead, shots, skill, rival_skill = (
        np.repeat(each, FINALISTS * TRIES)
        for each in (stakes.lead, stakes.shots, stakes.skill, stakes.rival_skill)
    )
    loss, tie, win, rival_gain = duel.forecast(
        features, duel.Stakes(-lead - swing, shots - 1, rival_skill, skill), network
    )
    by_finalist = np.stack([win, tie, loss, swing - rival_gain]).reshape(4, -1, FINALISTS, TRIES).mean(axis=3)
    best = (by_finalist[duel.WIN] - by_finalist[duel.LOSS]).argmax(axis=1)
    return np.vstack(
        [by_finalist[: duel.GAIN, np.arange(len(which)), best], by_finalist[duel.GAIN].max(axis=1)]
    )


def _slope(wanted: Reals, outputs: Reals) -> Reals:
    """Of cross-entropy on the chances, and of squared error on the gain."""
    slope = duel.read_outputs(outputs) - wanted
    slope[duel.GAIN] *= 0.3 / duel.GAIN_SCALE
    return slope


def fit_duel(lessons: Lessons, rng: np.random.Generator) -> Network:
    positions = np.arange(len(lessons.lead))
    width = len(duel.inputs(lessons.features.T, _imagined_stakes(lessons, positions, rng)))
    network = Network.untrained((width, *HIDDEN, 4), rng)
    adam, remembered = Adam(network), []
    for sweep in track(range(SWEEPS), "Fitting"):
        for which in np.array_split(positions, len(positions) // 8):  # few enough to stay in the CPU's cache
            stakes = _imagined_stakes(lessons, which, rng)
            seen = duel.inputs(lessons.features[which].T, stakes)
            remembered.append(np.vstack([seen, _backed_up(network, lessons, which, stakes)]).T)
        remembered = remembered[-(len(positions) // 8) * (1 + REMEMBERED_SWEEPS * sweep // SWEEPS) :]
        cases = np.concatenate(remembered)
        rate = 0.004 * min(1.0, 2.02 - 2 * sweep / SWEEPS)
        for _ in range(EPOCHS * len(cases) // BATCH):
            batch = cases[rng.integers(len(cases), size=BATCH)].T
            adam.step(batch[:width], partial(_slope, batch[width:]), rate)
    return network


def _cutthroat_round(rng: np.random.Generator) -> list[Row]:
    """For each side after each shot: its prospects, what it went on to gain, and the shots left to each."""
    players, essential = [(4, None), (4, None), (3, None), (4, Essential.OPPOSITE)][rng.integers(4)]
    rules = rule_set("cutthroat", players, essential)
    skills = np.clip(rng.uniform(*FITTED_SKILLS) + rng.normal(0, 0.2, players), *FITTED_SKILLS).tolist()
    hands = [hand_of_skill(skill) for skill in skills]
    *positions, end = (after for _, _, after in play_round(rules, rules.board(), hands, rng))
    rows: list[Row] = []
    for position in positions:
        terms = free_for_all.prospects(rules, as_it_lies(position), position.left, skills)[0]
        gains = np.subtract(end.totals, position.totals)
        rows += zip(terms, gains, np.full(players, sum(position.left) / players), strict=True)
    return rows


def fit_free_for_all(rounds: int, rng: np.random.Generator, jobs: int | None = None) -> dict[str, Reals]:
    """Least squares, from each position of a round to the totals that the round ended with."""
    x, y, shots = _self_play(_cutthroat_round, rounds, rng, jobs)
    weights = np.linalg.lstsq(x / np.sqrt(shots)[:, None], y / np.sqrt(shots))[0]
    moments = np.unique(shots)
    scatter = [np.sqrt(np.mean((y - x @ weights)[shots == moment] ** 2)) for moment in moments]
    power, scale = np.polyfit(np.log(moments), np.log(scatter), 1)
    return {"terms": weights.round(3), "spread": np.round([np.exp(scale), power], 3)}


def main() -> None:
    parser = argparse.ArgumentParser(description="Fits the opponents' evaluation to self-play.")
    parser.add_argument("part", choices=("duel", "free-for-all"))
    parser.add_argument("--rounds", type=int, help="rounds of self-play (default: 500, or 120 of cutthroat)")
    parser.add_argument("--jobs", type=int, help="processes; default one a core")
    args, rng = parser.parse_args(), seeded(0)
    if problem := staleness(Fitted.HOLE):  # what was fitted on it would be stale too, under a fresh stamp
        parser.error(problem)
    if args.part == "duel":
        layers = fit_duel(gather_lessons(args.rounds or 500, rng, args.jobs), rng).layers
        save(Fitted.DUEL, {name: layer.round(3) for name, layer in zip(duel.LAYERS, layers, strict=True)})
    else:
        save(Fitted.FREE_FOR_ALL, fit_free_for_all(args.rounds or 120, rng, args.jobs))


if __name__ == "__main__":
    main()
