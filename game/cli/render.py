"""`crokinole render`: a picture of a position, with no window."""

from argparse import Namespace

from game.export.still import write_still
from game.model.board import polar
from game.model.ditch import DITCH_Z
from game.model.flick import Flick, check_flick
from game.model.game import Colour
from game.model.pose import SUNK_Z, Pose
from game.model.position import Disc, Position, State
from game.model.ruleset import rule_set
from game.storage.requests import ShotRequest, read_request


def run(args: Namespace) -> int:
    request = read_request(args.file) if args.file else sample()
    rules, position = request.rules, request.position
    flick = request.shot if isinstance(request.shot, Flick) else None
    if flick:
        check_flick(position, flick, rules.reach)
    write_still(
        args.output, rules, request.board, tuple(Colour), position, args.view, args.size, args.quality, flick
    )
    return 0


def sample() -> ShotRequest:
    """Late in a close round, with cream about to shoot."""
    discs = (
        Disc(0, Pose(0, 0, SUNK_Z), State.TWENTY),
        Disc(1, Pose(0, 0, SUNK_Z), State.TWENTY),
        Disc(0, Pose(47, 21)),
        Disc(1, Pose(-36, 44)),
        Disc(0, Pose(-158, 62)),
        Disc(1, Pose(-62, -139)),
        Disc(0, Pose(*polar(363, 38), DITCH_Z), State.DITCH),
        Disc(1, Pose(152, 68)),
        Disc(0, Pose(196, -142)),
        Disc(1, Pose(*polar(362, 171), DITCH_Z), State.DITCH),
    )
    rules = rule_set()
    return ShotRequest(rules, rules.board(), Position(discs, (3, 3)), (), Flick(place=7, aim=-6, speed=1400))
