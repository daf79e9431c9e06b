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


def judge(rules: RuleSet, board: Board, position: Position, record: ShotRecord) -> Verdict:
    side = position.shooter.side
    played = (*position.discs, Disc(side, record.rest[-1]))
    resting = [Disc(disc.owner, pose, disc.state) for disc, pose in zip(played, record.rest, strict=True)]
    fallen = {event.disc for event in record.events if event.kind is EventKind.LEFT}
    chain = reached(position, record)
    own = {index for index in chain if resting[index].owner == side and record.moved(index)} | {
        record.shooter
    }

    foul: Foul | None
    if must_hit := targets(rules, position):
        foul = None if must_hit & chain else Foul.NO_HIT
    else:
        eligible = ({record.shooter} if rules.shooter_must_reach else own) - fallen
        foul = None if any(reaches_fifteen(rules, record.rest[index]) for index in eligible) else Foul.SHORT

    forfeited = own if foul else set()
    return Verdict(foul, clear_board(rules, board, resting, fallen | forfeited), tuple(sorted(forfeited)))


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
