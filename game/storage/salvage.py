"""Keeps all that is good in a file that was edited by hand."""

import contextlib
import re
from collections.abc import Callable
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

import msgspec
from msgspec import NODEFAULT, Struct

from game.model.errors import unknown
from game.model.text import printable
from game.storage.typed_json import STRINGS, InputError, convert, plain_name

T = TypeVar("T", bound=Struct)
REPEATED = object()
COMMENT = re.compile(rf"({STRINGS.pattern})|//.*")
LAST_COMMA = re.compile(rf"({STRINGS.pattern})|,(?=\s*[]}}])")


def without_slips(text: str, complain: Callable[[InputError], None]) -> str:
    """JSON forbids comments, and a comma after the last entry, but neither should cost the whole file."""
    bare = COMMENT.sub(r"\1", text)
    if bare != text:
        complain(InputError("comments cannot be kept"))
    return LAST_COMMA.sub(r"\1", bare)


def spoiling_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """For the JSON decoder. Nobody can say which of two values was meant, so neither is kept."""
    fields: dict[str, Any] = {}
    for name, value in pairs:
        name = "version" if plain_name(name) == "version" else name
        fields[name] = REPEATED if name in fields and fields[name] != value else value
    return fields


def salvage(raw: dict[str, Any], kind: type[T], complain: Callable[[InputError], None]) -> T:
    """A bad value gives way to its default. With none, the entry that holds it is left out."""
    value: T = _Salvage(complain).value(raw, kind, kind(), "")
    return value


class _Salvage:
    def __init__(self, complain: Callable[[InputError], None]) -> None:
        self._complain = complain

    def value(self, raw: object, kind: Any, usual: Any, where: str) -> Any:
        """`usual`, which may be `NODEFAULT`, if nothing of `raw` can be kept."""
        if raw is REPEATED:
            return self._lost(where, "it is given twice", usual)
        with contextlib.suppress(InputError):
            return convert(raw, kind)
        try:
            parts = self._parts(raw, kind, usual, where)
            return usual if parts is NODEFAULT else convert(msgspec.to_builtins(parts), kind)
        except InputError as error:
            return self._lost(where, str(error), usual)

    def _parts(self, raw: object, kind: Any, usual: Any, where: str) -> object:
        bare = _bare(kind)
        origin, inner = get_origin(bare), get_args(bare)
        if isinstance(raw, dict) and origin is None and issubclass(bare, Struct):
            return self._fields(raw, bare, usual, where)
        if isinstance(raw, dict) and origin is dict:
            entries = (
                (
                    self.value(key, inner[0], NODEFAULT, where),
                    self.value(item, inner[1], NODEFAULT, f"{where}.{printable(key[:40])}"),
                )
                for key, item in raw.items()
            )
            return dict(entry for entry in entries if NODEFAULT not in entry)
        if isinstance(raw, list) and origin is tuple and inner[-1] is not ...:
            return self._places(raw, inner, usual, where)
        if isinstance(raw, list) and origin in (tuple, list):
            items = (self.value(item, inner[0], NODEFAULT, f"{where}[{at}]") for at, item in enumerate(raw))
            return [item for item in items if item is not NODEFAULT]
        return convert(raw, kind)

    def _fields(self, raw: dict[str, object], kind: type[Struct], usual: Any, where: str) -> object:
        fields, kept = {field.name: field for field in msgspec.structs.fields(kind)}, {}
        for name, item in spoiling_repeats([(plain_name(key), item) for key, item in raw.items()]).items():
            if name in fields:
                inside = f"{where}.{name}".lstrip(".")
                kept[name] = self.value(item, fields[name].type, getattr(usual, name, NODEFAULT), inside)
            else:
                self._lost(where, unknown("field", name, fields), None)
        for name, field in fields.items():
            if field.required and name not in kept:
                kept[name] = self._lost(where, f"it has no '{name}'", getattr(usual, name, NODEFAULT))
            if field.required and kept[name] is NODEFAULT:
                return NODEFAULT
        return {name: item for name, item in kept.items() if item is not NODEFAULT}

    def _places(self, raw: list[object], kinds: tuple[Any, ...], usual: Any, where: str) -> object:
        """A list of a fixed length, such as the four seats."""
        if len(raw) != len(kinds):
            self._lost(where, f"it takes {len(kinds)} entries, not {len(raw)}", None)
        kept = list(usual) if isinstance(usual, tuple) else [NODEFAULT] * len(kinds)
        for at, (item, kind) in enumerate(zip(raw, kinds, strict=False)):
            kept[at] = self.value(item, kind, kept[at], f"{where}[{at}]")
        return NODEFAULT if NODEFAULT in kept else kept

    def _lost(self, where: str, why: str, usual: Any) -> Any:
        self._complain(InputError(f"{where}: {why}" if where else why))
        return usual


def _bare(kind: Any) -> Any:
    """The type without its limits, and without `| None`."""
    inner = [part for part in get_args(kind) if part is not NoneType]
    wrapped = get_origin(kind) is Annotated or (get_origin(kind) in (Union, UnionType) and len(inner) == 1)
    return _bare(inner[0]) if wrapped else kind
