import subprocess
import sys
import tomllib

import pytest
from packaging.specifiers import SpecifierSet

from tests.desktop import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


@pytest.mark.parametrize("minor", [10, 15])
def test_a_python_that_panda3d_cannot_use_gets_one_line(minor):
    pretend = (
        f"import runpy, sys; sys.version_info = (3, {minor}); runpy.run_path('run.py', None, '__main__')"
    )
    done = subprocess.run([sys.executable, "-c", pretend], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr == f"run.py: Crokinole needs Python 3.11 to 3.14, and this is 3.{minor}\n"


def test_pip_accepts_the_same_pythons():
    accepted = SpecifierSet(PROJECT["requires-python"])
    assert [minor for minor in range(20) if f"3.{minor}.5" in accepted] == [11, 12, 13, 14]
