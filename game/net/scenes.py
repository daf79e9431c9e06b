"""Turns a game's log into messages, each with all that a client without rules needs to show it."""

import math

from game.analysis.close_call import close_call
from game.live.log import Entry, Shot, Undo
from game.live.showing import count_up
from game.model.board import DISC_RADIUS, OUTER_LINE
from game.model.flick import nearest_free_spot, widest_place
from game.model.game import Concession, GameRecord, Turn
from game.model.position import Position
from game.net import messages
from game.net.messages import Captions, Conceded, Played, RoundEnd, Scene, Spots, Undone
from game.rules.match import current_position, round_results, standing
from game.rules.referee import position_after, shooting_order, targets
from game.wording import close_calls, commentary, network

NOBODY = -1  # as the reader, for a spectator or several people at one screen
CLEARANCE = 1e-3  # degrees inside each end of an arc, so that the end itself is legal after any rounding


def announcement(start: GameRecord, you: int) -> messages.Game:
    return messages.Game(start.id, start.setup, scene_of(start, you))


def told(before: GameRecord, entry: Entry, after: GameRecord, number: int, you: int) -> messages.Entry:
    setup, scene = after.setup, scene_of(after, you)
    match entry:
        case Shot(turn, meant):
            words = commentary.outcome(setup.rules, setup.colours, turn).line
            ending = _round_end(after, turn, scene, you) if turn.ends_round else None
            call = close_call(setup.rules, turn)
            found = close_calls.finding(call) if call else ""
            return Played(
                turn,
                meant,
                ending,
                found,
                turn.record.travel_time,
                game=after.id,
                number=number,
                words=words,
                scene=scene,
            )
        case Undo(shots):
            words = network.took_back(setup.players[before.turns[shots].before.shooter.player].name)
            return Undone(shots, game=after.id, number=number, words=words, scene=scene)
        case Concession():
            words = commentary.concession(setup, entry, you)
            return Conceded(entry, game=after.id, number=number, words=words, scene=scene)


def scene_of(game: GameRecord, you: int) -> Scene:
    setup, rules, score, position = game.setup, game.setup.rules, standing(game), current_position(game)
    title = commentary.round_title(rules, len(score.rounds) + (not position.round_over))
    facts = position, position.totals, position.twenties, score.points, round_results(game)
    if score.over:
        words = Captions(title, commentary.game_result(setup, score.winner, you), "")
        return Scene(*facts, True, score.winner, words)
    turn = commentary.whose_turn(setup, position.shooter.player, you)
    return Scene(
        *facts,
        False,
        None,
        Captions(title, turn, commentary.task(rules, setup.colours, position)),
        hammer=shooting_order(rules, position)[-1].player,
        targets=tuple(sorted(targets(rules, position))),
        spots=free_spots(position, rules.reach),
    )


def free_spots(position: Position, reach: float) -> Spots:
    back = nearest_free_spot(position, 0.0, reach).back
    line, widest = OUTER_LINE + back, widest_place(reach, back)
    covered = [(widest, math.inf)]
    for pose in (disc.pose for disc in position.in_play if abs(disc.pose.radius - line) < 2 * DISC_RADIUS):
        cosine = (line**2 + pose.radius**2 - (2 * DISC_RADIUS) ** 2) / (2 * line * pose.radius)
        half = math.degrees(math.acos(min(cosine, 1.0)))
        middle = math.remainder(pose.bearing - position.shooter.seat.bearing, 360)
        covered.append((middle - half, middle + half))
    arcs, free_from = [], -widest
    for start, end in sorted(covered):
        if start - free_from > 2 * CLEARANCE:
            arcs.append((free_from + CLEARANCE, start - CLEARANCE))
        free_from = max(free_from, end)
    return Spots(back, tuple(arcs))


def _round_end(game: GameRecord, turn: Turn, scene: Scene, you: int) -> RoundEnd:
    rules, result = game.setup.rules, scene.rounds[-1]
    board = position_after(rules, turn.before, turn.verdict)
    sums = tuple(commentary.arithmetic(board, side) for side in range(rules.sides))
    return RoundEnd(result, sums, commentary.round_result(game.setup, result, you), count_up(board.discs))
