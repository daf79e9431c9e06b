"""Runs an export in a process of its own, which has its own graphics and can be stopped at any moment."""

import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from game.model.display import View
from game.model.game import GameRecord
from game.storage.files import failure
from game.storage.gamefile import SUFFIX, write_game


class ExportJob:
    def __init__(self, game: GameRecord, shot: int | None, view: View | None, output: Path) -> None:
        """With no `shot` it exports the highlights, and with no `view` the director chooses."""
        self.output = output
        self.progress = 0.0
        self.problem: str | None = None
        try:
            output.parent.mkdir(parents=True, exist_ok=True)
            self._scratch = tempfile.TemporaryDirectory(prefix="crokinole-")
        except OSError as error:
            raise failure("write", output, error) from error
        source = Path(self._scratch.name, f"game{SUFFIX}")
        write_game(source, game)
        program = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-P", "-m", "game"]
        command = [*program, "replay", str(source), "--export", str(output), "--progress"]
        command += [] if shot is None else ["--shot", str(shot + 1)]
        command += [] if view is None else ["--view", view]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
        )
        self._reader = threading.Thread(target=self._follow, daemon=True)
        self._reader.start()

    @property
    def finished(self) -> bool:
        return not self._reader.is_alive()

    def cancel(self) -> None:
        """It leaves nothing behind. It also stops if this process dies, as its input then closes."""
        self._process.terminate()

    def _follow(self) -> None:
        last_words = "the export stopped unexpectedly"
        with self._scratch, self._process:
            for line in self._process.stdout or ():
                try:
                    self.progress = float(line)
                except ValueError:
                    last_words = line.strip().removeprefix("crokinole: ") or last_words
            self._process.wait()
        self.problem = last_words if self._process.returncode else None
