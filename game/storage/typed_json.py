"""Reads JSON that people have typed or saved, in whatever encoding their editor chose."""

import codecs
import functools
import io
import json
import re
from collections.abc import Callable, Iterator
from enum import Enum
from typing import Any, BinaryIO, TextIO, TypeVar

import msgspec
from msgspec import inspect

from game.model.errors import CrokinoleError, unknown

MAX_LENGTH = 2**18  # characters in one request
MAX_NESTING = 16
STRINGS = re.compile(r'"(?:[^"\\]|\\.)*+"?')
BRACKETS = re.compile(r"[][{}]")
OPENING = re.compile(r"\s*(\{|\[\s*$)")
JSON_TOKEN = re.compile(r'\s*([][{}",:\d-]|true|false|null)')
INNER_OBJECT = re.compile(r'\s*\{\s*"(owner|x|y|place|back|aim|speed|spin|by|seed)"', re.IGNORECASE)

T = TypeVar("T")


class InputError(CrokinoleError):
    """Text that is not the JSON that was asked for."""


def as_text(stream: BinaryIO) -> TextIO:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, with any line ending."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    return io.TextIOWrapper(buffered, json.detect_encoding(buffered.peek(4)[:4]), errors="replace")


def split_objects(text: TextIO) -> Iterator[tuple[int, str]]:
    """Each object's first line number and its text, whether it takes one line or many."""
    pending: list[str] = []
    first = depth = length = 0
    for number, line in enumerate(_bounded_lines(text), 1):
        if not line.strip():
            continue
        if pending and _starts_afresh(line, pending):
            yield first, "".join(pending)
            pending = []
        if not pending:
            first, depth, length = number, 0, 0
        if length <= MAX_LENGTH:
            pending.append(line)
        length += len(line)
        bare = STRINGS.sub("", line)
        depth += bare.count("{") + bare.count("[") - bare.count("}") - bare.count("]")
        if depth <= 0 or len(line) > MAX_LENGTH or not OPENING.match(pending[0]):
            yield first, "".join(pending)
            pending = []
    if pending:
        yield first, "".join(pending)


def _bounded_lines(text: TextIO) -> Iterator[str]:
    """Of an oversized line, only enough is kept to show that it is too long."""
    while line := text.readline(MAX_LENGTH + 1):
        yield line.lstrip(codecs.BOM_UTF8.decode()).replace("\N{NO-BREAK SPACE}", " ")
        while line and not line.endswith("\n"):
            line = text.readline(MAX_LENGTH)


def _starts_afresh(line: str, pending: list[str]) -> bool:
    """Whether a line begins the next request, so that one left unclosed does not swallow the rest."""
    if not JSON_TOKEN.match(line):
        return len(pending) == 1  # deeper in, it is a slip inside an indented request
    if not line.lstrip().startswith("{") or line.index("{") > len(pending[0]) - len(pending[0].lstrip()):
        return False
    awaits_value = pending[-1].rstrip().endswith(("[", ",", ":"))
    return not awaits_value or (line.rstrip().endswith("}") and not INNER_OBJECT.match(line))


def parse_object(
    text: str,
    max_length: int = MAX_LENGTH,
    make_object: Callable[[list[tuple[str, Any]]], dict[str, Any]] | None = None,
) -> dict[str, Any]:
    if len(text) > max_length:
        raise InputError(f"too long: the limit is {max_length} characters")
    depth = 0
    for bracket in BRACKETS.findall(STRINGS.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_NESTING:
            raise InputError(f"nested too deeply: the limit is {MAX_NESTING} levels")
    try:
        value = json.loads(text, object_pairs_hook=make_object or _without_repeats)
    except json.JSONDecodeError as error:
        where = f"column {error.colno}" if error.lineno == 1 else f"its line {error.lineno}"
        raise InputError(f"not valid JSON: {error.msg.removesuffix(' at')} at {where}") from error
    except ValueError as error:
        raise InputError("a number has too many digits") from error
    if not isinstance(value, dict):
        raise InputError("expected a JSON object, in braces; put several one after another, not in a list")
    return value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise InputError(f"field {name[:40]!r} is given twice")
        fields[name] = value
    return fields


def convert(raw: object, kind: type[T]) -> T:
    """Typed data from parsed JSON. Capitals in names are forgiven; a misspelt name is an error."""
    try:
        return msgspec.convert(_tidy(raw, _type_info(kind), "value"), kind, strict=False)
    except UnicodeError as error:
        raise InputError("some text is broken (it holds lone surrogates): save it as UTF-8") from error
    except (msgspec.ValidationError, OverflowError) as error:
        raise InputError(str(error).replace("`$.", "`")[:200]) from error


_type_info: Callable[[type], inspect.Type] = functools.cache(inspect.type_info)


def plain_name(name: str) -> str:
    return name.strip().lower()


def _tidy(raw: object, info: inspect.Type, name: str) -> object:
    match info, raw:
        case inspect.UnionType(types=types), _:
            for member in types:
                raw = _tidy(raw, member, name)
        case inspect.StructType(fields=fields), dict():
            types_by_name = {field.name: field.type for field in fields}
            named = _without_repeats([(plain_name(key), value) for key, value in raw.items()])
            if strangers := [key for key in named if key not in types_by_name]:
                raise InputError(unknown("field", strangers[0], types_by_name))
            return {key: _tidy(value, types_by_name[key], key) for key, value in named.items()}
        case inspect.CollectionType(item_type=item_type), list():
            return [_tidy(item, item_type, name) for item in raw]
        case inspect.TupleType(item_types=item_types), list() if len(raw) == len(item_types):
            return [_tidy(item, item_type, name) for item, item_type in zip(raw, item_types, strict=True)]
        case inspect.DictType(key_type=key_type, value_type=value_type), dict():
            return {_tidy(key, key_type, name): _tidy(item, value_type, name) for key, item in raw.items()}
        case inspect.IntType() | inspect.FloatType() | inspect.BoolType(), str():
            return raw.strip()
        case inspect.StrType(), str():
            raw.encode()  # raises for half a surrogate pair, which could never be written back
        case inspect.EnumType(cls=choices), str():
            return choice(choices, raw, name).value
    return raw


E = TypeVar("E", bound=Enum)


def choice(choices: type[E], word: str, what: str) -> E:
    """By its stored name, or by the label that the game shows for it."""
    for member in choices:
        if plain_name(word) in (member.value, plain_name(getattr(member, "label", member.value))):
            return member
    raise InputError(unknown(what, word, (str(member.value) for member in choices)))
