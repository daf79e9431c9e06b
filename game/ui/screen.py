"""What every screen is: a layer of the shell's stack, which reaches the others by route."""

from game.ui.layer import Layer
from game.ui.shell import Shell


class Screen(Layer):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.stage = shell.stage

    def close(self) -> None:
        self.shell.close(self)
