"""Judges one shot."""

from game.model.board import Board
from game.model.game import Foul, Verdict
from game.model.position import Disc, Position, Shooter, State
from game.model.ruleset import RuleSet
from game.model.shot import EventKind, ShotRecord
from game.rules.clearing import clear_board
from game.rules.rings import reaches_fifteen


def targets(rules: RuleSet, position: Position) -> frozenset[int]:
    """The discs of which the shot must touch one. With none, the board is open."""
    side = rules.target_side(position.shooter.player)
    return frozenset(
        index for index, disc in enumerate(position.discs) if disc.owner == side and disc.state is State.BOARD
    )


def reached(position: Position, record: ShotRecord) -> frozenset[int]:
    """The shooter, and every disc that it touched directly or through other discs still in play."""
    out = {index for index, disc in enumerate(position.discs) if disc.state is not State.BOARD}
    chain = {record.shooter}
    for event in record.events:
        if event.kind is EventKind.LEFT:
            out.add(event.disc)
        elif event.kind is EventKind.DISC and event.other is not None:
            pair = {event.disc, event.other}
            if pair & chain and not pair & out:
                chain |= pair
    return frozenset(chain)


def fallen(record: ShotRecord) -> frozenset[int]:
    return frozenset(event.disc for event in record.events if event.kind is EventKind.LEFT)


def own_discs_moved(position: Position, record: ShotRecord) -> frozenset[int]:
    """What a foul would cost."""
    others = reached(position, record) - {record.shooter}
    own = (index for index in others if position.discs[index].owner == position.shooter.side)
    return frozenset((record.shooter, *filter(record.moved, own)))


def open_shot_discs(rules: RuleSet, position: Position, record: ShotRecord) -> frozenset[int]:
    """The discs that can make an open shot valid, by reaching the 15."""
    played = frozenset([record.shooter]) if rules.shooter_must_reach else own_discs_moved(position, record)
    return played - fallen(record)


def foul_in(rules: RuleSet, position: Position, record: ShotRecord) -> Foul | None:
    if must_hit := targets(rules, position):
        return None if must_hit & reached(position, record) else Foul.NO_HIT
    poses = (record.rest[index] for index in open_shot_discs(rules, position, record))
    return None if any(reaches_fifteen(rules, pose) for pose in poses) else Foul.SHORT


def judge(rules: RuleSet, board: Board, position: Position, record: ShotRecord) -> Verdict:
    played = (*position.discs, Disc(position.shooter.side, record.rest[-1]))
    resting = [Disc(disc.owner, pose, disc.state) for disc, pose in zip(played, record.rest, strict=True)]
    foul = foul_in(rules, position, record)
    forfeited = own_discs_moved(position, record) if foul else frozenset()
    discs = clear_board(rules, board, resting, fallen(record) | forfeited)
    return Verdict(foul, discs, tuple(sorted(forfeited)))


def position_after(rules: RuleSet, position: Position, verdict: Verdict) -> Position:
    """The same round, one shot on. After its last shot, `round_over` is true."""
    left = _one_fewer(position.left, position.shooter.side)
    return Position(verdict.discs, left, _next_shooter(rules, position.shooter, left))


def shooting_order(rules: RuleSet, position: Position) -> tuple[Shooter, ...]:
    """Who plays each of the round's remaining shots. The last has the hammer."""
    order: list[Shooter] = []
    shooter, left = position.shooter, position.left
    while any(left):
        order.append(shooter)
        left = _one_fewer(left, shooter.side)
        shooter = _next_shooter(rules, shooter, left)
    return tuple(order)


def _one_fewer(left: tuple[int, ...], side: int) -> tuple[int, ...]:
    return tuple(max(0, count - (index == side)) for index, count in enumerate(left))


def _next_shooter(rules: RuleSet, shooter: Shooter, left: tuple[int, ...]) -> Shooter:
    clockwise = (
        rules.shooter((shooter.player + step) % rules.players) for step in range(1, rules.players + 1)
    )
    return next((following for following in clockwise if left[following.side]), shooter)
