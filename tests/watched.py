"""The real command, which also notes after every frame how far it has got, so that a test can wait on that.

python -m tests.watched NOTES FIRST ARGUMENTS...    FIRST is Python to run before it starts
"""

import json
import sys
from pathlib import Path


def take_notes(path):
    from game.ui.shell import Shell

    step, notes = Shell.step, {"frames": 0, "changes": 0, "last_change": 0, "screen": None}

    def noted_step(shell, *arguments, **named):
        changed = step(shell, *arguments, **named)
        notes["frames"] += 1
        if changed:
            notes["changes"], notes["last_change"] = notes["changes"] + 1, notes["frames"]
        notes["screen"] = type(shell.top).__name__ if shell.screens else None
        notes["words"] = " ".join(shell.ui.words)
        path.with_suffix(".new").write_text(json.dumps(notes))
        path.with_suffix(".new").replace(path)
        return changed

    Shell.step = noted_step


if __name__ == "__main__":
    from game.cli.main import main

    take_notes(Path(sys.argv[1]))
    exec(sys.argv[2], {})
    sys.exit(main(sys.argv[3:]))
