"""Turns the folder that `build_apps` made into a signed Crokinole.app.

Panda3D's own bundle is not used, because its program changes directory, which breaks a relative FILE.
"""

import plistlib
from collections.abc import Sequence
from pathlib import Path

import apple_platform
from PIL import Image

from game import __version__
from standalone import mach_o

APP = "Crokinole.app"
LAUNCHER = '#!/bin/sh\nexec "$(dirname "$0")/{path}" "$@"\n'


def make_app(folder: Path, platform: str, program: str, data: Sequence[str], icon: Path) -> None:
    """`platform` is a wheel's tag. Beside the app, a script of the program's name serves the command line."""
    _, major, minor, processor = platform.split("_", 3)
    files, contents = list(folder.iterdir()), folder / APP / "Contents"
    code, resources = contents / "MacOS", contents / "Resources"
    code.mkdir(parents=True)
    resources.mkdir()
    for file in files:
        moved = file.rename((resources if file.name in data else code) / file.name)
        if moved.parent == code:
            mach_o.keep_one_processor(moved, processor)
    with Image.open(icon) as picture:
        picture.save(resources / "icon.icns")
    (contents / "Info.plist").write_bytes(plistlib.dumps(_description(program, f"{major}.{minor}")))

    apple_platform.sign(folder / APP)  # with no certificate, that is ad hoc
    for file in code.iterdir():
        mach_o.check_signature(file)
        mach_o.check_libraries(file)

    (folder / program).write_bytes(LAUNCHER.format(path=f"{APP}/Contents/MacOS/{program}").encode())
    for runnable in (folder / program, code / program):
        runnable.chmod(0o755)


def _description(program: str, oldest_macos: str) -> dict[str, str]:
    return {
        "CFBundleName": "Crokinole",
        "CFBundleIdentifier": "local.crokinole",
        "CFBundleExecutable": program,
        "CFBundleIconFile": "icon",
        "CFBundlePackageType": "APPL",
        "CFBundleVersion": __version__,
        "CFBundleShortVersionString": __version__,
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": oldest_macos,
    }
