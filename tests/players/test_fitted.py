"""The physics is changed in a copy of the source, and the real commands are run there."""

import ast
import os
import re
import shutil
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from game.model import board
from game.model.board import polar
from game.model.errors import CrokinoleError
from game.model.pose import Pose
from game.physics import materials, simulate, stamp
from game.players.fitted import STAMP, Fitted, load, staleness
from tests.desktop import ROOT

GRIPPIER_LIP = "physics/materials.py", "LIP = LIP._replace(friction=LIP.friction + 0.001)"


class Copy:
    def __init__(self, root):
        self.root = root
        for folder in ("game", "models/fitted"):
            shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("__pycache__"))

    def append(self, module, line):
        """To the module's definitions, and so before it runs as a command."""
        path = self.root / "game" / module
        definitions, *command = path.read_text("utf-8").partition("if __name__")
        path.write_text("".join([definitions, line, "\n", *command]), "utf-8")

    def python(self, *arguments):
        env = {**os.environ, "PYTHONPATH": str(self.root)}
        return subprocess.run(
            [sys.executable, *arguments], cwd=self.root, env=env, capture_output=True, text=True
        )

    def staleness(self, fitted):
        run = self.python(
            "-c", f"from game.players.fitted import *; print(staleness({fitted}) or '', end='')"
        )
        assert run.returncode == 0, run.stderr
        return run.stdout

    def refit(self, fitted, *options):
        return self.python(*fitted.command.split()[1:], *options)


@pytest.fixture
def copy(tmp_path):
    return Copy(tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("fitted", Fitted)
def test_no_fitted_file_is_stale(fitted):
    assert staleness(fitted) is None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "named"),
    [
        (GRIPPIER_LIP, "(lip friction)"),
        (("physics/friction.py", "RIM_GAIN *= 0.95"), "spinning slide"),
        (("physics/geometry.py", "TIPPING_RADIUS -= 3"), "grazing disc"),
    ],
    ids=["a constant", "the friction law", "the way that a disc tips"],
)
def test_a_change_to_the_physics_makes_a_file_stale(copy, change, named):
    copy.append(*change)
    complaint = copy.staleness(Fitted.DUEL)
    assert named in complaint
    assert Fitted.DUEL.command in complaint


@pytest.mark.slow
def test_losing_every_comment_and_renaming_constants_does_not(copy):
    for path in (copy.root / "game").rglob("*.py"):
        source = re.sub(r"\b(LIP|GRAVITY|slow_down)\b", r"\1_renamed", path.read_text("utf-8"))
        path.write_text(ast.unparse(ast.parse(source)), "utf-8")
    assert copy.staleness(Fitted.DUEL) == ""


@pytest.mark.slow
@pytest.mark.parametrize("turn", [-45, 0, 45])
def test_other_rounding_does_not(monkeypatch, turn):
    """An eighth of a turn is the same board, on which every sum rounds differently."""
    random = Random(turn)

    def on_another_machine(board, position, flick):
        discs = [replace(d, pose=Pose(*polar(d.pose.radius, d.pose.bearing + turn))) for d in position.discs]
        flick = replace(flick, place=flick.place + turn, speed=flick.speed * random.gauss(1, 3e-7))
        return simulate(board, replace(position, discs=tuple(discs)), flick)

    monkeypatch.setattr(stamp, "simulate", on_another_machine)
    assert staleness(Fitted.HOLE) is None


def test_no_size_or_material_is_left_out_of_the_stamp(monkeypatch):
    only_heard = {"FAINTEST_KNOCK"}
    passed_on = {"INCH", "DISC_RESTITUTION", "PEG_RESTITUTION", "RAIL_RESTITUTION"}  # to other constants
    beyond_the_rail = {"RAIL_OUTSIDE", "TABLE_TOP", "ROOM"}  # where a disc is out, whatever it does
    before, missed = stamp.constants(), set()
    for module in (board, materials):
        for name, value in list(vars(module).items()):
            if name.isupper() and isinstance(value, float | materials.Material):
                with monkeypatch.context() as patch:
                    patch.setattr(module, name, 7.0 if isinstance(value, float) else materials.Material(7, 7))
                    missed |= {name} if stamp.constants() == before else set()
    assert missed == only_heard | passed_on | beyond_the_rail


@pytest.mark.slow
def test_the_commands_remake_the_files_for_a_new_physics_with_the_hole_first(copy):
    copy.append(*GRIPPIER_LIP)
    copy.append("players/hole.py", "OFFSETS = OFFSETS[:1]")
    copy.append("players/training.py", "SWEEPS = 2")
    refused = copy.refit(Fitted.FREE_FOR_ALL, "--rounds", "1")
    assert refused.returncode == 2
    assert Fitted.HOLE.command in refused.stderr

    for fitted, options in (
        (Fitted.HOLE, ()),
        (Fitted.DUEL, ("--rounds", "1")),
        (Fitted.FREE_FOR_ALL, ("--rounds", "1")),
    ):
        assert copy.refit(fitted, *options).returncode == 0
        with np.load(copy.root / "models" / "fitted" / fitted.file, allow_pickle=False) as remade:
            assert set(remade) == set(load(fitted))
            assert dict(remade[STAMP].tolist())["lip friction"] == materials.LIP.friction + 0.001
    assert copy.staleness(Fitted.DUEL) == ""


def test_a_missing_file_is_named(monkeypatch):
    monkeypatch.setattr(Fitted.DUEL, "file", "lost.npz")
    with pytest.raises(CrokinoleError, match=r"lost\.npz is missing"):
        load.__wrapped__(Fitted.DUEL)
