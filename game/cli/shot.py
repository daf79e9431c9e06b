"""`crokinole shot`: plays and judges shots with no window."""

import math
from argparse import Namespace
from collections.abc import Sequence

import msgspec

from game.cli.json_lines import answer_each
from game.model.flick import Flick
from game.model.game import Level
from game.model.pose import Pose
from game.model.position import Disc
from game.model.shot import ShotRecord
from game.players.turns import take_turn
from game.rules.referee import position_after
from game.storage.requests import Delegated, ShotRequest, parse_request

FRAME_RATE = 120


def run(args: Namespace) -> int:
    return answer_each(args.file, lambda text: answer(parse_request(text), args.frames))


def answer(request: ShotRequest, with_frames: bool) -> dict[str, object]:
    position = request.position
    if request.shot is None:
        discs = [_disc(disc, pose, 0.0) for disc, pose in zip(position.discs, request.listed, strict=False)]
        return {"shot": None, "foul": None, "discs": discs, "score": position.totals}
    flick = _chosen(request, request.shot) if isinstance(request.shot, Delegated) else request.shot
    turn = take_turn(request.rules, request.board, position, flick)
    record = turn.record
    shown = [*range(len(request.listed)), record.shooter]
    reply: dict[str, object] = {
        "shot": msgspec.to_builtins(flick),
        "foul": turn.verdict.foul,
        "discs": [
            _disc(
                turn.verdict.discs[index], _pose(request, record, index, record.duration), record.hop(index)
            )
            for index in shown
        ],
        "score": position_after(request.rules, position, turn.verdict).totals,
    }
    if with_frames:
        reply["frames"] = _frames(request, record, shown)
    return reply


def _chosen(request: ShotRequest, shot: Delegated) -> Flick:
    from game.analysis.coach import advise
    from game.players.opponent import choose

    if shot.level is None:
        return advise(request.rules, request.board, request.position, Level.MASTER, shot.seed)[0].flick
    return choose(request.rules, request.board, request.position, shot.level, shot.seed).played


def _pose(request: ShotRequest, record: ShotRecord, index: int, time: float) -> Pose:
    """A disc that never moved is reported where it was listed, even if it was out and taken away."""
    untouched = index < len(request.listed) and not record.moved(index)
    return request.listed[index] if untouched else record.pose_at(index, time)


def _disc(disc: Disc, pose: Pose, hop: float) -> dict[str, object]:
    return {
        "owner": disc.owner,
        **msgspec.structs.asdict(pose),
        "state": disc.state,
        "value": disc.value,
        "hop": hop,
    }


def _frames(request: ShotRequest, record: ShotRecord, shown: Sequence[int]) -> list[dict[str, object]]:
    steps = math.floor(record.duration * FRAME_RATE) + 1
    frames: list[dict[str, object]] = []
    for step in range(steps + 1):
        time = record.duration * (step / steps)
        poses = (_pose(request, record, index, time) for index in shown)
        frames.append({"t": time, "discs": [[round(part, 4) for part in (at.x, at.y, at.z)] for at in poses]})
    return frames
