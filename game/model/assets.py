"""Finds the files that ship with the game."""

import sys
from pathlib import Path


def asset_path(*parts: str) -> Path:
    """A path under `models`, `shaders` or `web`, in a checkout, an installed wheel or a frozen build."""
    if getattr(sys, "frozen", False):
        beside = Path(sys.executable).resolve().parent
        return (beside.with_name("Resources") if sys.platform == "darwin" else beside).joinpath(*parts)
    package = Path(__file__).parent.parent
    root = package if (package / "shaders").is_dir() else package.parent
    return root.joinpath(*parts)
