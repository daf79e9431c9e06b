"""What the screens of a shared table have in common."""

from game.play.company import Company
from game.ui import routes
from game.ui.kit.controls import Callback
from game.ui.shell import Shell

WAY_BACK = "Continue, on the title screen, takes you there."


class Seated:
    """A screen that gives way when the next game begins."""

    shows_cues = False  # among its own panels, so that none need be laid over it
    shows_chat = False


class WayIn:
    """The screen beneath all those of one table."""


def go_back_out(shell: Shell) -> None:
    """To wherever the table was joined from."""
    for screen in shell.screens:
        if isinstance(screen, WayIn):
            shell.close(screen)


def warn_and_leave(shell: Shell, company: Company, leave: Callback) -> None:
    """Asks first, where others would be left waiting."""
    if warning := _warning(company):
        shell.open(routes.Confirm("Leave the table?", warning, "Leave", leave))
    else:
        leave()


def _warning(company: Company) -> str:
    table, hosting = company.table, company.visit.hosting
    if table is None or company.visit.ended or not company.others:
        return ""
    if not company.playing:
        return "The table closes for everyone, and its invite stops working." if hosting else ""
    if hosting:
        return f"The game stops for everyone until you come back. {WAY_BACK}"
    if not table.you:
        return ""
    clock = " The shot clock keeps running, and can lose you the game." if table.setup.shot_clock else ""
    return f"The others will be waiting. Your seat is kept. {WAY_BACK}{clock}"
