#!/usr/bin/env python3
"""Installs Crokinole into a virtual environment beside this file, and starts it.

python3 run.py [ARGUMENTS]    plays; any arguments go to `crokinole`
python3 run.py test           runs every check; further arguments go to pytest
python3 run.py build          makes stand-alone builds for Linux, Windows and macOS, in dist/
"""

import ctypes.util
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))
PLAYING = ["-e", "."]
DEVELOPING = ["-e", ".[video]", "-r", "requirements-dev.txt"]
OPENGL_PACKAGES = "libgl1 libegl1 libegl-mesa0 libgl1-mesa-dri libglx-mesa0 libx11-6"
WINDOW_PACKAGES = f"{OPENGL_PACKAGES} xvfb xdotool"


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
    return all(libraries) and all(map(shutil.which, ("Xvfb", "xdotool")))


def build(arguments: list[str]) -> int:
    import tomllib

    install(DEVELOPING)
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    (ROOT / "build").mkdir(exist_ok=True)
    (ROOT / "build" / "requirements.txt").write_text("\n".join(needs), "utf-8")
    return subprocess.call([PYTHON, "setup.py", "bdist_apps", *arguments], cwd=ROOT)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this is the one file that an older Python may meet)
        sys.exit("run.py: Crokinole needs Python 3.11 or later")
    if arguments[:1] == ["test"]:
        if sys.platform == "linux" and not has_window_packages():
            apt_install(WINDOW_PACKAGES)
        install(DEVELOPING)
        for check in ("ruff check", "ruff format --check", "mypy"):
            run(PYTHON, "-m", *check.split())
        run(str(PROGRAMS / "lint-imports"))
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    if arguments[:1] == ["build"]:
        return build(arguments[1:])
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
