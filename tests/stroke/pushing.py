"""Modelled strokes, made at a table through the interface."""

from game.play.stroke.modelled import Push, reports
from game.ui.events import Glide, Key, KeyUp, Move, Press, Release

NATURAL = Push()
FRAME = 0.05


def glide(game, samples):
    """Frame by frame, from now."""
    samples = [sample._replace(time=sample.time + game.clock) for sample in samples]
    while game.clock < samples[-1].time + 2 * FRAME:
        game.send(Glide(tuple(sample for sample in samples if sample.time <= game.clock)), dt=FRAME)


def take_hold(game, key=False):
    """Returns where."""
    at = (300.0, 300.0) if key else game.pixel_at(*game.screen.flow.aim.start)
    game.send(Move(at), Key("s") if key else Press(1, at))
    return at


def stroke(game, push=NATURAL, key=False):
    """Returns the shot that it made, if any."""
    flow, at = game.screen.flow, take_hold(game, key)
    before = flow.strikes
    samples = reports(push, 125, origin=at)
    glide(game, samples)
    game.send(KeyUp("s") if key else Release(1, samples[-1][1:]))
    return flow.strikes[-1].made if flow.strikes != before else None
