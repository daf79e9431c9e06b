"""Reads from a shot what it set out to do."""

from msgspec.structs import replace

from game.analysis.plan_words import TAKEOUTS, plan_names
from game.analysis.shot_plan import Approach, End, ShotPlan, Struck
from game.model.board import DISC_RADIUS, FIFTEEN_LINE, PEG_RADIUS, TEN_LINE, Board, polar
from game.model.game import Turn
from game.model.pose import Pose
from game.model.position import Seat, State
from game.model.ruleset import RuleSet
from game.model.shot import Event, EventKind
from game.players.features import openness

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
    return plan_names(plan_of(rules, board, turn))[0]


def plan_of(rules: RuleSet, board: Board, turn: Turn) -> ShotPlan:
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
        if moved_a_rival:
            return ShotPlan(Struck.RIVAL, End.FORFEITED, takeouts=min(taken, 1))
        return ShotPlan(Struck.NOTHING, End.FORFEITED)

    struck, contact = first_struck(turn), first_contact(turn)
    next_seat = rules.shooter((turn.before.shooter.player + 1) % rules.players).seat
    if struck is None or contact is None:
        return _open_shot(board, turn, next_seat)
    shooter, through_own = turn.verdict.discs[-1], turn.before.discs[struck].owner == side
    stays = shooter.state is State.BOARD and shooter.pose.gap_to(*contact.place[:2]) < STUCK
    bump = ShotPlan(
        Struck.OWN, _end(board, turn, next_seat), sinks_own=(side, State.TWENTY) in changes, stays=stays
    )
    if through_own and not moved_a_rival:
        return bump
    return replace(
        bump,
        struck=Struck.RIVAL,
        approach=_approach(contact, taken),
        takeouts=min(taken, len(TAKEOUTS) - 1),
        through_own=through_own,
    )


def _open_shot(board: Board, turn: Turn, next_seat: Seat) -> ShotPlan:
    shooter = turn.verdict.discs[-1]
    if shooter.state is State.TWENTY:
        return ShotPlan(
            Struck.NOTHING, End.TWENTY, Approach.OFF_A_PEG if first_contact(turn) else Approach.PLAIN
        )
    if _behind_a_peg(board, shooter.pose, next_seat):
        return ShotPlan(Struck.NOTHING, End.BEHIND_A_PEG)
    return ShotPlan(Struck.NOTHING, End.MIDDLE if shooter.value == 15 else End.FIFTEEN_LINE)


def _approach(contact: Event, taken: int) -> Approach:
    if contact.kind is EventKind.PEG:
        return Approach.OFF_A_PEG
    return Approach.SOFT if contact.strength < SOFT and not taken else Approach.PLAIN


def _end(board: Board, turn: Turn, next_seat: Seat) -> End:
    """What becomes of the shooter after its hit."""
    shooter = turn.verdict.discs[-1]
    if shooter.state is not State.BOARD:
        return End.TWENTY if shooter.state is State.TWENTY else End.OFF
    if _behind_a_peg(board, shooter.pose, next_seat):
        return End.BEHIND_A_PEG
    if shooter.pose.radius < FIFTEEN_LINE:
        return End.MIDDLE
    near_side = polar(TEN_LINE, turn.before.shooter.seat.bearing)
    return End.YOUR_SIDE if shooter.pose.gap_to(*near_side) < FIFTEEN_LINE else End.OUTSIDE


def _behind_a_peg(board: Board, pose: Pose, attacker: Seat) -> bool:
    near_a_peg = any(pose.gap_to(*peg) < CLOSE_BEHIND for peg in board.peg_centres)
    return near_a_peg and openness(board, pose, attacker) < HIDDEN
