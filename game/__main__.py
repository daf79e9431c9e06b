"""Runs the `crokinole` command as `python -m game`, and starts a frozen build."""

import re
import sys
from multiprocessing import resource_tracker, spawn

from game.cli.main import main


def serve_if_relaunched() -> None:
    """A frozen build has no Python beside it, so `multiprocessing` starts copies of the game instead."""
    spawn.freeze_support()
    if tracker := re.fullmatch(
        r"from multiprocessing\.resource_tracker import main;main\((\d+)\)", sys.argv[-1]
    ):
        resource_tracker.main(int(tracker[1]))
        sys.exit()


if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        serve_if_relaunched()
    sys.exit(main())
