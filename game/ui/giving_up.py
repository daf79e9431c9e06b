"""Resigning and restarting, each after a question."""

from functools import partial

from game.play import setups
from game.play.match import Match
from game.ui import routes
from game.ui.routes import Item
from game.ui.shell import Shell


def giving_up(shell: Shell, match: Match) -> list[Item]:
    """The lines that a game in progress adds to the menu."""
    resign = resigning(shell, match)
    return resign and [*resign, Item("restart", "Restart", partial(_restart, shell, match))]


def resigning(shell: Shell, match: Match) -> list[Item]:
    if match.score.over or not match.people:
        return []
    return [Item("resign", "Resign", shell.link(_resignation(match)))]


def _resignation(match: Match) -> routes.Confirm:
    """Among several people, the one who is next to shoot."""
    setup, players = match.setup, match.rules.players
    player = min(match.people, key=lambda person: (person - match.position.shooter.player) % players)
    alone = len(match.people) == 1
    whose = "your" if alone else f"{setup.players[player].name}’s"
    counted = " It counts on the ladder." if setup.ladder else " It is rated." * setup.rated
    detail = f"The game ends here, as a loss for {whose} side.{counted}"
    return routes.Confirm("Resign?", detail, "Resign", partial(match.resign, player))


def _restart(shell: Shell, match: Match) -> None:
    start = partial(shell.start_game, setups.restart(match.game))
    if shell.profile.at_stake():
        start()  # which asks for itself
    else:
        detail = "The same table starts afresh. Any shots played so far are kept under Replays."
        shell.open(routes.Confirm("Restart?", detail, "Restart", start))
