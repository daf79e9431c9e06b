"""One of our own levels in a guest's seat."""

from game.model.game import GameRecord, Level
from game.net.guest import Guest
from game.net.messages import Stage
from game.players.opponent import choose, shot_seed
from game.rules.match import current_position, standing
from game.wording.network import Reason, RefusedError


def play_on(guest: Guest, level: Level) -> GameRecord | None:
    """Does whatever the table is waiting for it to do. Returns the game once it is over."""
    table, game = guest.table, guest.game
    if table and not table.you:
        raise RefusedError(Reason.WATCH_ONLY)
    if table and table.stage is Stage.LOBBY and not (table.ready or guest.pending):
        guest.ready()
    if table is None or game is None:
        return None
    number, record = game.so_far
    setup, score, position = record.setup, standing(record), current_position(record)
    if score.over:
        return record
    if table.undo:  # it agrees, as any computer does, and holds the shot that would end the asking
        if not (set(table.you).isdisjoint(table.undo.awaited) or guest.pending):
            guest.answer(True)
    elif position.shooter.player in table.you and not guest.has_flicked(number):
        seed = shot_seed(setup.seed, len(record.turns))
        choice = choose(setup.rules, setup.board, position, level, seed, score.points)
        game.flick(position.shooter.player, number, choice.played)
    return None
