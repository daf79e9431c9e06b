import shutil
import subprocess
import sys
import zipfile

import pytest

from game.storage.gamefile import read_header
from tests.desktop import ROOT, eventually

SOURCES = ("game", "models", "shaders", "web")


@pytest.mark.slow
def test_the_wheel_holds_every_file_and_plays_under_a_path_with_spaces_and_accents(desktop, tmp_path, home):
    source, site = tmp_path / "source", tmp_path / "à côté" / "site"
    for folder in SOURCES:
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    files = [
        path.relative_to(source).as_posix() for folder in SOURCES for path in (source / folder).rglob("*.*")
    ]
    wanted = {
        name if name.startswith("game/") else f"game/{name}" for name in files if "generator" not in name
    }
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", tmp_path, source], check=True)
    (wheel,) = tmp_path.glob("crokinole-*.whl")
    assert {name for name in zipfile.ZipFile(wheel).namelist() if name.startswith("game/")} == wanted
    assert wheel.stat().st_size < 25e6

    subprocess.run([*pip, "install", "--no-deps", "--no-compile", "--target", site, wheel], check=True)
    desktop.env["PYTHONPATH"] = str(site)
    where = [sys.executable, "-c", "from game.model.assets import asset_path; print(asset_path('shaders'))"]
    assert subprocess.check_output(where, env=desktop.env, cwd=site.parent, text=True).startswith(str(site))
    desktop.launch("play", "--size", "640x400", command=[site / "bin" / "crokinole"], cwd=site.parent)
    desktop.do("key space")
    eventually(lambda: read_header(home / "current.crokinole").shots == 2, "the computer's reply")
