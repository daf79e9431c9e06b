"""The licences of everything in a build that others wrote."""

import re
import sys
import sysconfig
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

NAME = "THIRD-PARTY-NOTICES.txt"
KEPT_HERE = Path(__file__).with_name("licences")  # for what Panda3D's wheel contains and does not mention
FONT = Path(__file__).parent.parent / "models" / "fonts" / "LICENSE.txt"
LICENCE_FILE = re.compile(
    r"[^/]+\.dist-info/(licenses/.*[^/]|(LICEN[CS]E|COPYING|NOTICE)[^/]*)", re.IGNORECASE
)


class NoLicenceError(Exception):
    """A library may not be passed on without its licence."""


def write_notices(folder: Path, wheels: Iterable[Path]) -> Path:
    sections = [
        *(section for wheel in sorted(wheels) for section in _of_wheel(wheel)),
        ("Python", _of_python()),
        ("The font, Source Sans Pro", FONT.read_bytes()),
        *((path.stem, path.read_bytes()) for path in sorted(KEPT_HERE.iterdir())),
    ]
    rule = b"=" * 79
    (folder / NAME).write_bytes(
        b"\n\n".join(b"\n".join([rule, title.encode(), rule, text]) for title, text in sections)
    )
    return folder / NAME


def _of_wheel(path: Path) -> Iterator[tuple[str, bytes]]:
    project, version = path.name.split("-")[:2]
    with zipfile.ZipFile(path) as wheel:
        names = [name for name in wheel.namelist() if LICENCE_FILE.fullmatch(name)]
        if not names:
            raise NoLicenceError(f"{path.name} holds no licence file")
        for name in names:
            yield f"{project} {version}: {name.partition('/')[2]}", wheel.read(name)


def _of_python() -> bytes:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return Path(folder, "LICENSE.txt").read_bytes()
