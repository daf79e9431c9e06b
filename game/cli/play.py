"""`crokinole` and `crokinole play`: opens the game."""

from argparse import Namespace

from game.app import run_game
from game.model.ruleset import rule_set
from game.play import setups
from game.ui.practice.menu import welcome
from game.ui.shell import Shell


def run(args: Namespace) -> int:
    if args.command is None:
        run_game(welcome)
    else:
        run_game(lambda shell: _sit_down(shell, args), args.size, args.quality)
    return 0


def _sit_down(shell: Shell, args: Namespace) -> None:
    autosave, shell.profile.control_for_now = shell.profile.autosave, args.control
    if args.resume and autosave.game:
        shell.resume_game(autosave.path)
        return
    if args.resume:
        shell.notify("There was no game to resume, so this is a new one.")
    shell.start_game(
        setups.against(args.against, rule_set(args.rules), args.seed, own=shell.settings.new_game)
    )
