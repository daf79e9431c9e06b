#!/usr/bin/env python3
"""Installs Crokinole into a virtual environment beside this file, and starts it.

python3 run.py [ARGUMENTS]     plays; any arguments go to `crokinole`
python3 run.py test            runs every check, on every core; further arguments go to pytest
python3 run.py test --quick    leaves out the type checks, and the tests that are marked slow
python3 run.py build           makes stand-alone builds for Linux, Windows and macOS, in dist/
"""

from __future__ import annotations  # an older Python must get as far as being told so

import ctypes.util
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)
ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))
PLAYING = ["-e", "."]
DEVELOPING = ["-e", ".[video]", "-r", "requirements-dev.txt"]
OPENGL_PACKAGES = "libgl1 libegl1 libegl-mesa0 libgl1-mesa-dri libglx-mesa0 libx11-6"
WINDOW_PACKAGES = (
    f"{OPENGL_PACKAGES} xvfb xdotool openbox x11-utils x11-xkb-utils gcc libc6-dev iproute2 openssl"
)
PAGE_PROGRAMS = ("chromium", "npm")  # each is also the name of its Debian package
# Each process takes a run of neighbouring tests, so it opens one window and makes each fixture once.
IN_PARALLEL = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]


def run(*command: str) -> None:
    """Its output goes to standard error, so that it never mixes with the game's answers."""
    if status := subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(f"run.py: `{' '.join(command)}` failed with status {status}")


def install(requirements: list[str]) -> None:
    """Does nothing if they were installed here, and have not changed since."""
    recipe = [(ROOT / name).read_text("utf-8") for name in ("pyproject.toml", "requirements-dev.txt")]
    stamp = ENVIRONMENT / hashlib.sha256(repr((ROOT, requirements, recipe)).encode()).hexdigest()[:16]
    if stamp.exists() and shutil.which(PYTHON):
        return
    print("Installing into .venv, which takes a minute the first time.", file=sys.stderr)
    if not shutil.which(PYTHON) or not shutil.which("pip", path=PROGRAMS):
        if not importlib.util.find_spec("ensurepip") and not apt_install("python3-venv"):
            sys.exit(1)
        run(sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT))
    run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *requirements)
    stamp.touch()


def apt_install(packages: str) -> bool:
    """Only when already root. Otherwise it prints the command."""
    if os.name == "nt" or os.geteuid() or not shutil.which("apt-get"):
        print(f"Some Debian packages are missing. Run: sudo apt-get install {packages}", file=sys.stderr)
        return False
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages.split())
    return True


def has_window_packages() -> bool:
    libraries = map(ctypes.util.find_library, ("GL", "EGL", "EGL_mesa", "GLX_mesa"))
    return all(libraries) and all(
        map(shutil.which, ("Xvfb", "xdotool", "openbox", "xprop", "setxkbmap", "cc", "ip", "openssl"))
    )


def check_page(types: bool) -> None:
    npm = shutil.which("npm")
    if not npm:
        print("run.py: the browser page is not checked, since that needs npm", file=sys.stderr)
        if os.environ.get("CI"):
            sys.exit(1)
        return
    run(npm, "install", "--silent", "--no-audit", "--no-fund", "--prefer-offline")
    run(npm, "run", "--silent", "lint")
    if types:
        run(PYTHON, "-m", "game.net.typescript", "build/protocol.d.ts")
        run(npm, "run", "--silent", "types")


def test(arguments: list[str]) -> int:
    if sys.platform == "linux" and not has_window_packages():
        apt_install(WINDOW_PACKAGES)
    if sys.platform == "linux" and (missing := [name for name in PAGE_PROGRAMS if not shutil.which(name)]):
        apt_install(" ".join(missing))
    install(DEVELOPING)
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(str(PROGRAMS / "lint-imports"))
    check_page(types="--quick" not in arguments)
    if "--quick" in arguments:
        arguments = ["-m", "not slow", *(word for word in arguments if word != "--quick")]
    else:
        run(PYTHON, "-m", "mypy")
    return subprocess.call([PYTHON, "-m", "pytest", *IN_PARALLEL, *arguments], cwd=ROOT)


def check_python(version: tuple[int, int]) -> None:
    if not OLDEST_PYTHON <= version <= NEWEST_PYTHON:
        oldest, newest, this = (
            f"{major}.{minor}" for major, minor in (OLDEST_PYTHON, NEWEST_PYTHON, version)
        )
        sys.exit(f"run.py: Crokinole needs Python {oldest} to {newest}, and this is {this}")


def main(arguments: list[str]) -> int:
    check_python(sys.version_info[:2])
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    if arguments[:1] == ["build"]:
        install(DEVELOPING)
        return subprocess.call([PYTHON, "-m", "standalone", *arguments[1:]], cwd=ROOT)
    install(PLAYING)
    if sys.platform == "linux" and arguments[:1] in ([], ["play"]) and not ctypes.util.find_library("GL"):
        apt_install(OPENGL_PACKAGES)
    command = [PYTHON, "-P", "-m", "game", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that signals reach the game itself
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
