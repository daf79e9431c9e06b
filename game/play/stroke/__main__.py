"""`python -m game.play.stroke`: what modelled hands make of open 20s, and how far equipment moves a shot."""

import argparse
from itertools import product

import numpy as np

from game.analysis.naming import twenties
from game.model.flick import Flick
from game.model.ruleset import rule_set
from game.play.aim import clear_lane
from game.play.stroke.modelled import CARELESS, STEADY, ModelledHand, Push, by_frame, polled, reports
from game.play.stroke.own_hand import own_hand, resembles, stroke_of
from game.play.stroke.recogniser import Sample, read
from game.play.stroke.scale import NATURAL_SPEED, struck
from game.players.arrays import Reals
from game.players.hands import seeded
from game.players.turns import take_turn
from game.storage.settings import Settings

MOUSE_RATES = (125, 250, 500, 1000)
FRAME_RATES = (4, 15, 30, 60, 240)
ROOMS = (40, 70, 100, 140)
PUSHES = {
    "Gentle": Push(110, 0.42),
    "Natural": Push(lean=4),
    "Drawn back": Push(260, 0.4, -6, draw=100),
    "Takeout": Push(220, 0.16, 3),
    "Hardest": Push(380, 0.11, -2),
}


def open_twenties(hand: ModelledHand, strokes: int, seed: int = 0) -> tuple[float, list[Flick]]:
    """The share sunk on Bullet by natural strokes, lined up on the hole, and the shots that were made."""
    rules, rng = rule_set(), seeded(seed)
    board, position = rules.board(), rules.opening(0)
    pushes = (hand.push(1.0, rng) for _ in range(strokes))
    readings = (read(polled(reports(push, 125, rng.random()))) for push in pushes)
    flicks = [struck(Flick(clear_lane(board)), reading, Settings()) for reading in readings if reading]
    return sum(twenties(take_turn(rules, board, position, flick)) for flick in flicks) / strokes, flicks


def speeds(push: Push, fps: float | None, tries: int) -> Reals:
    """One push's speed with each mouse at several phases: by the frame, or polled. Unread, it counts as 0."""
    found = []
    for rate, (mouse_phase, phase) in product(MOUSE_RATES, seeded(0).random((tries, 2))):
        sent = reports(push, rate, mouse_phase)
        found.append(_speed(by_frame(sent, rate, fps, phase) if fps else polled(sent, phase)))
    return np.array(found)


def cut_short(push: Push, room: int) -> Reals:
    """Its speed with each mouse, when the screen ends that many pixels above where the hold began."""
    sent = (polled(reports(push, rate, phase, (0, room))) for rate, phase in product(MOUSE_RATES, (0.2, 0.7)))
    return np.array([_speed([each._replace(y=max(0, each.y)) for each in samples]) for samples in sent])


def _speed(samples: list[Sample]) -> float:
    reading = read(samples)
    return struck(Flick(), reading, Settings()).speed if reading else 0.0


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.play.stroke", description=__doc__)
    parser.add_argument("--strokes", type=int, default=1000, help="for each hand (default: %(default)s)")
    if not 20 <= (strokes := parser.parse_args().strokes) <= 100_000:
        parser.error(f"--strokes {strokes} is out of range: 20 to 100,000")
    print("Modelled hand  Open 20s  Aim error  Speed error  Resembles")
    for name, model in (("Steady", STEADY), ("Careless", CARELESS)):
        share, flicks = open_twenties(model, strokes)
        if hand := own_hand([stroke_of(flick, 0.0, NATURAL_SPEED) for flick in flicks]):
            print(
                f"{name:<14} {share:>8.0%} {hand.aim:>9.1f}° {hand.strength:>12.0%}  {resembles(hand).label}"
            )
    print("\nThe furthest that a mouse of 125 to 1,000 Hz moves a shot's speed from its median:")
    print("polled, timed by the trail at each frame rate, and cut short by the screen with each room")
    print(
        "Push         mm/s  Polled",
        *(f"{fps:>4} fps" for fps in FRAME_RATES),
        *(f"{room:>5} px" for room in ROOMS),
    )
    for name, push in PUSHES.items():
        rows = [speeds(push, fps, strokes // 100 + 1) for fps in (None, *FRAME_RATES)]
        rows += [cut_short(push, room) for room in ROOMS]
        usual = np.median(rows[0])
        print(f"{name:<11} {usual:>5.0f}", *(f"{np.abs(row / usual - 1).max():>7.1%} " for row in rows))


if __name__ == "__main__":
    main()
