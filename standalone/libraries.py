"""Points compiled modules at libraries that will really be there, on Windows and Linux."""

import sys
from pathlib import Path

import lief

# `build_apps` stops at a missing library unless it is one of these, or on Panda3D's own list.
LEFT_TO_THE_SYSTEM = ["api-ms-win-*.dll", "vcruntime140_1.dll", "libssl.so.3", "libcrypto.so.3"]
STABLE_ABI, UNVERSIONED_SQLITE = "python3.dll", "libsqlite3.so"
NOT_BUNDLED = [*LEFT_TO_THE_SYSTEM, STABLE_ABI, UNVERSIONED_SQLITE]


def relink(folder: Path) -> None:
    for module in folder.glob("*.pyd"):
        _use_the_bundled_python(module)
    for module in folder.glob("_sqlite3.so"):
        _use_the_systems_sqlite(module)


def _use_the_bundled_python(module: Path) -> None:
    """Panda3D has no python3.dll, which only forwards. Windows adds ".dll", so the real name fits in.

    It is in capitals, or Python would take the shortened name for another version's and refuse the module.
    """
    old = f"{STABLE_ABI}\0".encode()
    new = "PYTHON{}{}".format(*sys.version_info).encode().ljust(len(old), b"\0")
    module.write_bytes(module.read_bytes().replace(old, new))


def _use_the_systems_sqlite(module: Path) -> None:
    """The name with no version exists only where SQLite's development files are installed."""
    binary = lief.ELF.parse(module)
    if binary and (library := binary.get_library(UNVERSIONED_SQLITE)):
        library.name = f"{UNVERSIONED_SQLITE}.0"
        binary.write(module)
