import subprocess
import sys

import pytest

from standalone.libraries import relink
from tests.desktop import ROOT


def test_a_stable_abi_module_is_pointed_at_the_bundled_python_in_place(tmp_path):
    module = tmp_path / "clipboard.pyd"
    module.write_bytes(before := b"user32.dll\0python3.dll\0ntdll.dll\0")
    relink(tmp_path)
    after = module.read_bytes()
    assert after.split(b"\0")[1] == f"PYTHON3{sys.version_info.minor}".encode()
    assert after.index(b"ntdll") == before.index(b"ntdll")


@pytest.mark.slow
def test_the_game_loads_where_openssl_does_not():
    without = "import sys; sys.modules['_ssl'] = sys.modules['_hashlib'] = None"
    without += "; from game.cli import join, play, serve"
    done = subprocess.run([sys.executable, "-c", without], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
