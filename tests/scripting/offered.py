"""Lists the names that scripts may use. `python -m tests.scripting.offered` records them for a release."""

import ast
import importlib
import inspect
import json
import pkgutil
from enum import Enum
from pathlib import Path

PACKAGES = ("game.model", "game.rules", "game.physics", "game.analysis", "game.storage")
MODULES = ("game.players.turns", "game.players.opponent")
RECORD = Path(__file__).with_name("released.json")


def parameters(thing):
    """In order, each with `=` if it may be left out."""
    if isinstance(thing, type) and issubclass(thing, Enum):
        return [f"{name}=" for name in thing.__members__]
    if not (inspect.isfunction(thing) or inspect.ismethod(thing) or isinstance(thing, type)):
        return []
    try:
        found = inspect.signature(thing).parameters.values()
    except ValueError:  # an exception class has none of its own
        return []
    starred = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
    return [each.name + "=" * (each.default is not each.empty or each.kind in starred) for each in found]


def look_up(name):
    return pkgutil.resolve_name(name)


def defined_in(body, prefix):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names = [node.name]
        elif isinstance(node, ast.Assign) and prefix.endswith(":"):
            stored = (each for target in node.targets for each in ast.walk(target))
            names = [each.id for each in stored if isinstance(each, ast.Name) and type(each.ctx) is ast.Store]
        elif isinstance(node, ast.AnnAssign) and prefix.endswith(":"):
            names = [node.target.id]
        else:
            continue
        for name in names:
            if not name.startswith("_"):
                yield prefix + name
                if isinstance(node, ast.ClassDef):
                    yield from defined_in(node.body, f"{prefix}{name}.")


def offered():
    inner = (
        module.name
        for package in PACKAGES
        for module in pkgutil.iter_modules(importlib.import_module(package).__path__, f"{package}.")
    )
    for name in (*PACKAGES, *MODULES, *inner):
        module = importlib.import_module(name)
        source = Path(module.__file__).read_text("utf-8")
        exported = (f"{name}:{each}" for each in getattr(module, "__all__", ()))
        for public in (*defined_in(ast.parse(source).body, f"{name}:"), *exported):
            yield public, " ".join(parameters(look_up(public)))


if __name__ == "__main__":
    RECORD.write_text(json.dumps(dict(sorted(offered())), indent=0) + "\n", "utf-8")
