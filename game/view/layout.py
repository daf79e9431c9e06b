"""Where every disc of a round lies: on the board, in a cup, or waiting by a seat."""

import math
from typing import NamedTuple

from game.model.board import DISC_HEIGHT, DISC_RADIUS, RAIL_OUTSIDE, Board, Pegs, polar
from game.model.furniture import TABLE_Z
from game.model.pose import LEVEL_Z, Pose
from game.model.position import Position, Seat, State
from game.model.ruleset import RuleSet
from game.view.room import CUP_FLOOR

CUP_BEARING, CUP_DISTANCE = -43.0, RAIL_OUTSIDE + 66  # at the player's left hand
WAITING_BEARING, WAITING_DISTANCE = 32.0, RAIL_OUTSIDE + 40  # and at the right
CROWDED_TURN = 15.0  # with neighbours, a cup comes this much nearer to its own seat
LANE_TURN = 15.0  # with a peg in the middle, players shoot from the right, so their discs wait further round
WAITING_GAP = 2 * DISC_RADIUS + 6
WAITING_IN_A_LAYER = 12
STACKS, STACK_BEARING, STACK_DISTANCE = 3, 45.0, RAIL_OUTSIDE + 22


class Token(NamedTuple):
    """One wooden disc, which keeps its grain from the table to the board to the ditch."""

    side: int
    number: int  # a side plays its discs in this order


Layout = dict[Token, Pose]


def tokens(position: Position) -> list[Token]:
    """A token for each of the position's discs, then one for the disc about to be shot."""
    owners = [*(disc.owner for disc in position.discs), position.shooter.side]
    return [Token(side, owners[:index].count(side)) for index, side in enumerate(owners)]


def lay_out(rules: RuleSet, board: Board, position: Position) -> Layout:
    """The disc about to be shot is still with those that wait."""
    layout: Layout = {}
    sunk = [0] * rules.sides
    for token, disc in zip(tokens(position), position.discs, strict=False):
        layout[token] = disc.pose
        if disc.state is State.TWENTY:
            layout[token] = in_cup(rules, disc.owner, sunk[disc.owner])
            sunk[disc.owner] += 1
    for side, left in enumerate(position.left):
        played = sum(disc.owner == side for disc in position.discs)
        order = (
            rules.shooter((position.shooter.player + step) % rules.players) for step in range(rules.players)
        )
        seats = [shooter.seat for shooter in order if shooter.side == side]
        for turn in range(left):
            seat, spot = seats[turn % len(seats)], (left - 1 - turn) // len(seats)
            pose = _stacked(board, seat, spot) if _crowding(rules) else _waiting(board, seat, spot)
            layout[Token(side, played + turn)] = pose
    return layout


def cup_centre(rules: RuleSet, side: int) -> tuple[float, float]:
    return polar(CUP_DISTANCE, rules.shooter(side).seat.bearing + CUP_BEARING + _crowding(rules))


def in_cup(rules: RuleSet, side: int, count: int) -> Pose:
    """Where a side's next 20 goes, when its cup holds `count`."""
    layer, spot = divmod(count, 3)
    (x, y), (dx, dy) = cup_centre(rules, side), polar(1.24 * DISC_RADIUS, 70 + 120 * spot + 60 * layer)
    return Pose(x + dx, y + dy, CUP_FLOOR + LEVEL_Z + layer * DISC_HEIGHT)


def _crowding(rules: RuleSet) -> float:
    return CROWDED_TURN if rules.players > 2 else 0.0


def _stacked(board: Board, seat: Seat, count: int) -> Pose:
    """With neighbours, only the corners are clear of the panels on both sides of the window."""
    layer, stack = divmod(count, STACKS)
    along = (stack - (STACKS - 1) / 2) * (WAITING_GAP - 2) + math.sin(12.9 * count + 4 * seat)
    x, y = board.rail.point(
        STACK_DISTANCE, seat.bearing + STACK_BEARING + math.degrees(along / STACK_DISTANCE)
    )
    return Pose(x, y, TABLE_Z + LEVEL_Z + layer * DISC_HEIGHT)


def _waiting(board: Board, seat: Seat, count: int) -> Pose:
    """Two staggered rows along the rail, which grow from the middle."""
    layer, spot = divmod(count, WAITING_IN_A_LAYER)
    pair, row = divmod(spot, 2)
    along = ((pair + 1) // 2 * (1 if pair % 2 else -1) - row / 2) * WAITING_GAP
    untidy = 2 * math.sin(12.9 * spot + 4 * seat), 2 * math.sin(7.3 * spot + 9 * seat + 1)
    turn = math.degrees((along + untidy[0]) / WAITING_DISTANCE)
    x, y = board.rail.point(
        WAITING_DISTANCE + row * 0.88 * WAITING_GAP + untidy[1],
        seat.bearing + WAITING_BEARING + LANE_TURN * (board.pegs is Pegs.CENTRE) + turn,
    )
    return Pose(x, y, TABLE_Z + LEVEL_Z + layer * DISC_HEIGHT)
