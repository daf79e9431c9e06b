"""`crokinole render`: a picture of a position, with no window."""

from argparse import Namespace

from game.export.still import write_still
from game.model.flick import Flick, check_flick
from game.model.game import Colour
from game.model.ruleset import rule_set
from game.storage.requests import ShotRequest, read_request
from game.view.sample import SAMPLE_FLICK, sample_position


def run(args: Namespace) -> int:
    request = read_request(args.file) if args.file else _sample()
    rules, position = request.rules, request.position
    flick = request.shot if isinstance(request.shot, Flick) else None
    if flick:
        check_flick(position, flick, rules.reach)
    write_still(
        args.output, rules, request.board, tuple(Colour), position, args.view, args.size, args.quality, flick
    )
    return 0


def _sample() -> ShotRequest:
    return ShotRequest(rule_set(), rule_set().board(), sample_position(), (), SAMPLE_FLICK)
