"""Runs an export in a process of its own, which has its own graphics and can be stopped at any moment."""

import json
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import msgspec

from game.model.game import GameRecord
from game.play.take import Take
from game.storage.files import failure
from game.storage.gamefile import SUFFIX, write_game


def why_no_mp4() -> str | None:
    if getattr(sys, "frozen", False):
        return "a stand-alone build cannot write an MP4: use a GIF, or install the game with pip"
    if find_spec("av") is None:
        command = f'"{sys.executable}" -m pip install ".[video]"'
        return f"an MP4 needs the video extra: in the project's folder, run {command}"
    return None


class ExportJob:
    def __init__(self, game: GameRecord, shot: int | None, take: Take, output: Path) -> None:
        """With no `shot` it exports the highlights."""
        self.output = output
        self.progress = 0.0
        self.problem: str | None = None
        try:
            output.parent.mkdir(parents=True, exist_ok=True)
            self._scratch = tempfile.TemporaryDirectory(prefix="crokinole-", ignore_cleanup_errors=True)
        except OSError as error:
            raise failure("write", output, error) from error
        source = Path(self._scratch.name, f"game{SUFFIX}")
        write_game(source, game)
        program = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-P", "-m", "game"]
        command = [*program, "replay", str(source), "--export", str(output), "--progress"]
        command += [] if shot is None else ["--shot", str(shot + 1)]
        command += ["--take", json.dumps(msgspec.to_builtins(take))]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self._reader = threading.Thread(target=self._follow, daemon=True)
        self._reader.start()

    @property
    def finished(self) -> bool:
        return not self._reader.is_alive()

    def cancel(self) -> None:
        """It leaves nothing behind. It also stops if this process dies, as its input then closes."""
        if sys.platform == "win32" and self._process.stdin:
            self._process.stdin.close()  # there, `terminate` would give it no chance to remove its draft
        else:
            self._process.terminate()
        self._scratch.cleanup()

    def _follow(self) -> None:
        cause = "the export stopped unexpectedly"
        with self._scratch, self._process:
            for line in self._process.stdout or ():
                with suppress(msgspec.DecodeError):  # a graphics driver may write here too
                    report = msgspec.json.decode(line, type=float | str)
                    if isinstance(report, str):
                        cause = report
                    else:
                        self.progress = report
            self._process.wait()
        self.problem = cause if self._process.returncode else None
