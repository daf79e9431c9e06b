"""A small program, laid out as `build_apps` leaves one: two processors' code, then the modules."""

import plistlib
import subprocess

import apple_platform
import pytest
from macholib.MachO import MachO

from standalone import mach_o
from standalone.macos import make_app
from tests.desktop import ROOT

MODULES, MODULES_AT = b"frozen modules" * 999, 16 * mach_o.PAGE


@pytest.fixture
def built(tmp_path):
    folder, parts = tmp_path / "a build", [tmp_path / "x86_64", tmp_path / "aarch64"]
    (folder / "shaders").mkdir(parents=True)
    (folder / "shaders" / "wood.frag").touch()
    for part in parts:
        unsigned = apple_platform.macho.create_synthetic(part.name)
        part.write_bytes(apple_platform.sign_macho_bytes(unsigned, binary_identifier="stub"))
    program = folder / "crokinole"
    apple_platform.macho.create_universal(parts, program)
    program.write_bytes(program.read_bytes().ljust(MODULES_AT, b"\0") + MODULES)
    (folder / "intel-only.dylib").write_bytes(parts[0].read_bytes())
    return folder


@pytest.fixture
def program(built):
    make_app(built, "macosx_11_0_arm64", "crokinole", ["shaders"], ROOT / "models" / "icon.png")
    return built / "Crokinole.app" / "Contents" / "MacOS" / "crokinole"


def test_the_app_has_code_for_one_processor_and_its_modules_where_they_were(program):
    contents = program.parent.parent
    description = plistlib.loads((contents / "Info.plist").read_bytes())
    assert [path.name for path in program.parent.iterdir()] == [description["CFBundleExecutable"]]
    assert (contents / "Resources" / f"{description['CFBundleIconFile']}.icns").read_bytes()[:4] == b"icns"
    assert "Resources/shaders/wood.frag" in (contents / "_CodeSignature" / "CodeResources").read_text()
    assert [part.header.cputype for part in MachO(str(program)).headers] == [mach_o.PROCESSORS["arm64"]]
    assert program.read_bytes()[MODULES_AT:].startswith(MODULES)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data.replace(b"frozen", b"molten", 1), "does not match"),
        (lambda data: data + MODULES, "goes on after"),
    ],
)
def test_a_program_that_is_changed_after_signing_fails_the_check(program, spoil, cause):
    program.write_bytes(spoil(program.read_bytes()))
    with pytest.raises(mach_o.BrokenBuildError, match=cause):
        mach_o.check_signature(program)


def test_the_command_beside_the_app_passes_on_its_arguments_and_folder(built, program, tmp_path):
    program.write_text('#!/bin/sh\necho "$PWD|$1|$2"')
    answer = subprocess.check_output([built / "crokinole", "shot", "a file"], cwd=tmp_path, text=True)
    assert answer == f"{tmp_path}|shot|a file\n"
