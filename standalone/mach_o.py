"""macOS programs and libraries: making Panda3D's fit to be signed, and checking the result.

Apple silicon runs no code unless each page of it matches a hash in the file's signature.
"""

import hashlib
import struct
from pathlib import Path
from typing import Any

from macholib.mach_o import LC_CODE_SIGNATURE, LC_SEGMENT_64, LC_SYMTAB
from macholib.MachO import MachO

PROCESSORS = {"x86_64": 0x01000007, "arm64": 0x0100000C}
PAGE, SIGNATURE_ALIGNMENT = 16384, 16
SYSTEM_FOLDERS = ("/usr/lib/", "/System/Library/")
BESIDE = "@loader_path/"
CODE_DIRECTORY = 0xFADE0C02
HASHES = {1: "sha1", 2: "sha256"}


class BrokenBuildError(Exception):
    """macOS would refuse to run it."""


def keep_one_processor(path: Path, processor: str) -> None:
    """Leaves the file unsigned, or removes it if it has no code for that processor.

    `build_apps` puts the Python modules after the end of the program, where a signature would not cover them,
    and notes their offset. They stay at that offset, and the program's last segment grows to take them in.
    """
    data, parts = path.read_bytes(), MachO(str(path)).headers
    part = next((part for part in parts if part.header.cputype == PROCESSORS[processor]), None)
    if part is None:
        path.unlink()
        return
    signature, last = _command(part, LC_CODE_SIGNATURE), _last_segment(part)
    ends = [each.offset + _last_segment(each).fileoff + _last_segment(each).filesize for each in parts]
    code = data[part.offset :][: signature.dataoff if signature else last.fileoff + last.filesize]
    if modules := data[max(ends) :]:
        code = code.ljust(max(ends), b"\0") + modules
    code += bytes(-len(code) % SIGNATURE_ALIGNMENT)

    symbols = _command(part, LC_SYMTAB)
    symbols.strsize = len(code) - symbols.stroff  # Apple's tools refuse bytes that belong to nothing
    last.filesize = len(code) - last.fileoff
    last.vmsize = last.filesize + -last.filesize % PAGE
    path.write_bytes(code)
    with path.open("r+b") as file:
        file.write(_header_without_signature(part))


def check_signature(path: Path) -> None:
    """Hashes every page afresh, with no help from the tool that signed it."""
    (part,), data = MachO(str(path)).headers, path.read_bytes()
    signature = _command(part, LC_CODE_SIGNATURE)
    if signature is None:
        raise BrokenBuildError(f"{path} is not signed")
    if signature.dataoff + signature.datasize != len(data):
        raise BrokenBuildError(f"{path} goes on after its signature")
    code, signed = data[: signature.dataoff], data[signature.dataoff :]
    (count,) = struct.unpack_from(">I", signed, 8)
    blobs = [signed[start:] for _, start in struct.iter_unpack(">II", signed[12 : 12 + 8 * count])]
    directories = [blob for blob in blobs if int.from_bytes(blob[:4]) == CODE_DIRECTORY]
    if not directories or not all(_matches(directory, code) for directory in directories):
        raise BrokenBuildError(f"{path} does not match its signature")


def check_libraries(path: Path) -> None:
    """Each is macOS's own, or lies beside the file."""
    (part,) = MachO(str(path)).headers
    for _, _, library in part.walkRelocatables():
        beside = path.parent / library.removeprefix(BESIDE)
        if not library.startswith(SYSTEM_FOLDERS) and not (library.startswith(BESIDE) and beside.is_file()):
            raise BrokenBuildError(f"{path} needs {library}, which is not in the build")


def _matches(directory: bytes, code: bytes) -> bool:
    start, pages, covered, size, kind, page_bits = struct.unpack_from(">16xI8xIIBBxB", directory)
    page = 1 << page_bits
    hashes = (hashlib.new(HASHES[kind], code[at : at + page]).digest() for at in range(0, len(code), page))
    return bool(covered == len(code) and directory[start : start + pages * size] == b"".join(hashes))


def _header_without_signature(part: Any) -> bytes:
    room = part.header.sizeofcmds
    kept = [
        load.to_str()
        + fields.to_str()
        + (rest if isinstance(rest, bytes) else b"".join(s.to_str() for s in rest))
        for load, fields, rest in part.commands
        if load.cmd != LC_CODE_SIGNATURE
    ]
    part.header.ncmds, part.header.sizeofcmds = len(kept), sum(map(len, kept))
    return bytes(part.header.to_str() + b"".join(kept).ljust(room, b"\0"))


def _command(part: Any, kind: int) -> Any:
    return next((fields for load, fields, _ in part.commands if load.cmd == kind), None)


def _last_segment(part: Any) -> Any:
    return [fields for load, fields, _ in part.commands if load.cmd == LC_SEGMENT_64][-1]
