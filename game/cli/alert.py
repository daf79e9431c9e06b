"""A message box, for a stand-alone build that was started from its icon and so has no terminal."""

import ctypes
import os
import subprocess
import sys

LAUNCHD = 1
ERROR_ICON = 0x10
SHOW_ALERT = ("on run {cause}", 'display alert "Crokinole" message cause as critical', "end run")


def alert_if_unseen(cause: str) -> None:
    if not getattr(sys, "frozen", False):
        return
    if sys.platform == "win32" and sys.__stderr__ is None and not ctypes.windll.kernel32.GetConsoleCP():
        ctypes.windll.user32.MessageBoxW(None, cause, "Crokinole", ERROR_ICON)
    if sys.platform == "darwin" and os.getppid() == LAUNCHD:
        subprocess.call(
            ["/usr/bin/osascript", *(word for line in SHOW_ALERT for word in ("-e", line)), cause]
        )
