"""Runs the `crokinole` command as `python -m game`, and starts a frozen build."""

import sys

from game.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
