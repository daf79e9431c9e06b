"""Copies something that is to be pasted into a message, and says how that went."""

import copykitten

from game.ui.shell import Shell


def copy(shell: Shell, text: str, otherwise: str) -> None:
    try:
        copykitten.copy(text)
    except copykitten.CopykittenError:
        shell.notify(f"The clipboard cannot be used here. {otherwise}")
    else:
        shell.notify("Copied. Paste it into a message.")
