"""Reads JSON that people have typed or saved, in whatever encoding their editor chose."""

import codecs
import functools
import io
import itertools
import json
import re
from collections import deque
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
OPENING = re.compile(r"\s*[{[]")
JSON_TOKEN = re.compile(r'\s*([][{}",:\d-]|true|false|null)')
INNER_OBJECT = re.compile(r'\s*\{\s*"(owner|x|y|place|back|aim|speed|spin|by|seed)"', re.IGNORECASE)
BOM = codecs.BOM_UTF8.decode()
DECODER = json.JSONDecoder(parse_int=str)  # it only finds ends, so it need not make sense of numbers
EAGER_LINES = 1000  # more than any real request has; past this, decoding after every line would be slow

T = TypeVar("T")


class InputError(CrokinoleError):
    """Text that is not the JSON that was asked for."""


def as_text(stream: BinaryIO) -> TextIO:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, with any line ending."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    return io.TextIOWrapper(buffered, json.detect_encoding(buffered.peek(4)[:4]), errors="replace")


def split_objects(text: TextIO) -> Iterator[tuple[int, str]]:
    """Each object's first line number and its text, whether it takes one line or many.

    It reads no further than it must, so a program can wait for one answer before it asks again.
    """
    lines = _Lines(text)
    while lines[0]:
        number, length = lines.number, _decoded_length(lines)
        yield number, _take_broken(lines) if length is None else _take_decoded(lines, length)


class _Lines:
    """The lines that are not blank, read only when they are looked at. Past the last, they are empty."""

    def __init__(self, text: TextIO) -> None:
        self._unread = ((number, line) for number, line in enumerate(_bounded_lines(text), 1) if line.strip())
        self._ahead: deque[tuple[int, str]] = deque()

    def __getitem__(self, index: int) -> str:
        self._ahead.extend(itertools.islice(self._unread, max(0, index + 1 - len(self._ahead))))
        return self._ahead[index][1] if index < len(self._ahead) else ""

    @property
    def number(self) -> int:
        return self._ahead[0][0]

    def take(self, length: int | None = None) -> str:
        """The next line, or that much of it."""
        number, line = self._ahead.popleft()
        if length is not None:
            self._ahead.appendleft((number, line[length:].lstrip().lstrip(BOM)))
        return line[:length]


def _bounded_lines(text: TextIO) -> Iterator[str]:
    """Of an oversized line, only enough is kept to show that it is too long."""
    while line := text.readline(MAX_LENGTH + 1):
        yield line.lstrip(BOM).replace("\N{NO-BREAK SPACE}", " ")
        while line and not line.endswith("\n"):
            line = text.readline(MAX_LENGTH)


def _decoded_length(lines: _Lines) -> int | None:
    """The characters in the value that comes next, or None if it is broken or past a limit."""
    text, depth = "", 0
    for count in itertools.count():
        line = lines[count]
        text += line
        last_try = not line or len(text) > MAX_LENGTH or depth > MAX_NESTING
        if last_try or count < EAGER_LINES or count % EAGER_LINES == 0:
            try:
                return DECODER.raw_decode(text, _indent(text))[1]
            except json.JSONDecodeError as error:
                if last_try or error.pos < len(text):  # otherwise it is good so far
                    break
            except RecursionError:
                break
        depth += _opened(line)
    return None


def _what_follows(lines: _Lines, length: int) -> tuple[int, str]:
    """How many lines a value reaches into, and the rest of the last."""
    count = 0
    while length > len(lines[count]):
        count, length = count + 1, length - len(lines[count])
    return count + 1, lines[count][length:]


def _take_decoded(lines: _Lines, length: int) -> str:
    """Whatever else is on its last line goes with it, as a fault, unless that is another object."""
    count, rest = _what_follows(lines, length)
    text = "".join(lines.take() for _ in range(count - 1))
    shared = rest.lstrip().lstrip(BOM).startswith("{") and len(lines[0]) <= MAX_LENGTH
    return text + lines.take(length - len(text) if shared else None)


def _take_broken(lines: _Lines) -> str:
    """The decoder cannot say where this ends: it does when its brackets close, or the next request begins."""
    text = first = line = lines.take()
    depth = _opened(first) if OPENING.match(first) else 0
    while depth > 0 and len(line) <= MAX_LENGTH and lines[0] and not _starts_afresh(lines, first, line):
        line = lines.take()
        depth += _opened(line)
        if len(text) <= MAX_LENGTH:
            text += line
    return text


def _starts_afresh(lines: _Lines, first: str, previous: str) -> bool:
    line = lines[0]
    if _indent(line) > _indent(first):
        return False
    if not line.lstrip().startswith("{"):
        return previous is first and not JSON_TOKEN.match(line)
    if not previous.rstrip().endswith(("[", ",", ":")):
        return True
    if (length := _decoded_length(lines)) is None:  # broken too, so only its look can tell
        return line.strip() != "{" and not INNER_OBJECT.match(line)
    count, rest = _what_follows(lines, length)
    return not (rest.strip() or lines[count].strip()).startswith((",", "]", "}"))


def _opened(line: str) -> int:
    return sum(1 if bracket in "[{" else -1 for bracket in BRACKETS.findall(STRINGS.sub("", line)))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def parse_object(
    text: str,
    max_length: int = MAX_LENGTH,
    make_object: Callable[[list[tuple[str, Any]]], dict[str, Any]] | None = None,
) -> dict[str, Any]:
    if len(text) > max_length:
        raise InputError(f"too long: the limit is {max_length} characters")
    if not text.strip():
        raise InputError("it is empty")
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
        case inspect.StructType(tag_field=str(label), tag=tag), dict() if raw.get(label, tag) != tag:
            pass  # it is another member of a union
        case inspect.StructType(fields=fields, tag_field=label), dict():
            types_by_name = {field.name: field.type for field in fields}
            types_by_name |= {label: inspect.AnyType()} if label else {}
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
