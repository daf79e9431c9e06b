"""Says what a shot sets out to do, as one player would tell another."""

from game.model.board import DISC_RADIUS, FIFTEEN_LINE, PEG_RADIUS, TEN_LINE, Board, polar
from game.model.game import Turn
from game.model.pose import Pose
from game.model.position import Seat, State
from game.model.ruleset import RuleSet
from game.model.shot import Event, EventKind
from game.players.features import openness

TAKEOUTS = ("hit", "takeout", "double takeout", "triple takeout")
SOFT = 600.0  # mm/s
HIDDEN = 0.25  # the share of the next player's line from which a disc can be hit
STUCK = 3 * DISC_RADIUS  # a shooter that stops this near its hit has stayed, not rolled
CLOSE_BEHIND = 4 * DISC_RADIUS + PEG_RADIUS


def first_contact(turn: Turn) -> Event | None:
    contacts = (event for event in turn.record.events if event.kind in (EventKind.DISC, EventKind.PEG))
    return next(contacts, None)


def first_struck(turn: Turn) -> int | None:
    """The disc that the shooter hit first."""
    for event in turn.record.events:
        if event.kind is EventKind.DISC and event.other is not None:
            return min(event.disc, event.other)
    return None


def describe_plan(rules: RuleSet, board: Board, turn: Turn) -> str:
    side = turn.before.shooter.side
    changes = [
        (was.owner, now.state)
        for was, now in zip(turn.before.discs, turn.verdict.discs, strict=False)
        if was.state is State.BOARD
    ]
    taken = sum(owner != side and state is State.DITCH for owner, state in changes)
    moved_a_rival = any(
        disc.owner != side and turn.record.moved(index) for index, disc in enumerate(turn.before.discs)
    )
    if turn.verdict.foul is not None:
        spoiler = f"give up the disc to {'take out' if taken else 'move'} a rival's"
        return spoiler if moved_a_rival else "throw the disc away"

    struck, bumped_in = first_struck(turn), (side, State.TWENTY) in changes
    next_seat = rules.shooter((turn.before.shooter.player + 1) % rules.players).seat
    if struck is None:
        return _open_shot(board, turn, next_seat)
    through_own = turn.before.discs[struck].owner == side
    if through_own and not moved_a_rival:
        hit = "bump your own disc in for a 20" if bumped_in else "bump your own disc"
    else:
        hit = TAKEOUTS[min(taken, len(TAKEOUTS) - 1)]
        contact = first_contact(turn)
        if contact and contact.kind is EventKind.PEG:
            hit += " off a peg"
        elif contact and contact.strength < SOFT and not taken:
            hit = f"soft {hit}"
        if through_own:
            hit += " through your own disc"
        if bumped_in:
            hit += " that sinks one of yours"
    return f"{hit}, and {_finish(board, turn, next_seat)}"


def _open_shot(board: Board, turn: Turn, next_seat: Seat) -> str:
    shooter = turn.verdict.discs[-1]
    if shooter.state is State.TWENTY:
        return "20 off a peg" if first_contact(turn) else "open 20"
    if _behind_a_peg(board, shooter.pose, next_seat):
        return "tuck it behind the peg"
    return "stop in the 15" if shooter.value == 15 else "stop on the 15 line"


def _finish(board: Board, turn: Turn, next_seat: Seat) -> str:
    """What becomes of the shooter after its hit."""
    shooter, contact = turn.verdict.discs[-1], first_contact(turn)
    if shooter.state is not State.BOARD:
        return "ricochet in for a 20" if shooter.state is State.TWENTY else "roll off"
    verb = "stay" if contact and shooter.pose.gap_to(*contact.place[:2]) < STUCK else "roll"
    if _behind_a_peg(board, shooter.pose, next_seat):
        return f"{verb} behind the peg"
    if shooter.pose.radius < FIFTEEN_LINE:
        return "stay in the middle" if verb == "stay" else "roll to the middle"
    if shooter.pose.gap_to(*polar(TEN_LINE, turn.before.shooter.seat.bearing)) < FIFTEEN_LINE:
        return "stay on your side" if verb == "stay" else "roll to your side"
    return f"{verb} outside"


def _behind_a_peg(board: Board, pose: Pose, attacker: Seat) -> bool:
    near_a_peg = any(pose.gap_to(*peg) < CLOSE_BEHIND for peg in board.peg_centres)
    return near_a_peg and openness(board, pose, attacker) < HIDDEN
