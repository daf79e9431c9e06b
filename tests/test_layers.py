import re

from tests.desktop import ROOT


def sources_matching(pattern):
    paths = (path for path in (ROOT / "game").rglob("*.py") if re.search(pattern, path.read_text("utf-8")))
    return {path.relative_to(ROOT / "game").parts[0] for path in paths}


def test_only_the_physics_imports_bullet():
    """import-linter sees `panda3d` as one package, so it cannot hold this."""
    assert sources_matching(r"panda3d\.bullet|from panda3d import .*bullet") == {"physics"}
