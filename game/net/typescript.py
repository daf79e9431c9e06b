"""`python -m game.net.typescript FILE` writes the protocol's types, against which the page is checked."""

import json
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import inspect

from game.club import changes
from game.net import requests
from game.net.club import orders
from game.net.club.links import Paper
from game.net.club.office import EventPage
from game.net.club.records import Choices, EventLine, RatingsPage, SeasonPage
from game.net.club.shown import BoardShown, Hall
from game.net.messages import Invites, News
from game.net.page import About, Chapter

ASKING = requests.__name__, orders.__name__, changes.__name__
PLAIN = {
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.BytesType: "string",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
}


def declarations() -> str:
    table = {"News": News, "Request": requests.Request}, [requests.Plan, Invites, About, Chapter]
    pages = [Hall, BoardShown, EventPage, Paper, EventLine, Choices, RatingsPage, SeasonPage, orders.Receipt]
    return _namespace("Wire", *table) + _namespace(
        "Club", {"Order": orders.Order, "Step": orders.Step}, pages
    )


def _namespace(title: str, unions: Mapping[str, object], others: Sequence[object]) -> str:
    named: dict[str, str] = {}
    written = [_written(kind, named) for kind in inspect.multi_type_info([*unions.values(), *others])]
    lines = (
        f"  type {name} = {body};\n"
        for name, body in (named | dict(zip(unions, written, strict=False))).items()
    )
    return f"declare namespace {title} {{\n{''.join(lines)}}}\n"


def _written(kind: inspect.Type, named: dict[str, str]) -> str:
    match kind:
        case inspect.UnionType(types=options):
            return " | ".join(_written(option, named) for option in options)
        case inspect.TupleType(item_types=items):
            return f"[{', '.join(_written(item, named) for item in items)}]"
        case inspect.CollectionType(item_type=item):
            return f"({_written(item, named)})[]"
        case inspect.DictType(value_type=value):
            return f"Record<string, {_written(value, named)}>"
        case inspect.EnumType(cls=cls):
            named[cls.__name__] = " | ".join(json.dumps(member.value) for member in cls)
            return cls.__name__
        case inspect.StructType(cls=cls) | inspect.NamedTupleType(cls=cls):
            named[cls.__name__] = _fields(kind, named)
            return cls.__name__
        case inspect.LiteralType(values=values):
            return " | ".join(map(json.dumps, values))
        case inspect.Metadata(type=inner):
            return _written(inner, named)
    return PLAIN[type(kind)]


def _fields(kind: inspect.StructType | inspect.NamedTupleType, named: dict[str, str]) -> str:
    """A host writes every field, and a guest may leave out those that have defaults."""
    lax = kind.cls.__module__ in ASKING and kind.cls is not orders.Receipt
    fields = [
        f"{field.encode_name}{'?' * (lax and not field.required)}: {_written(field.type, named)}"
        for field in kind.fields
    ]
    if isinstance(kind, inspect.NamedTupleType) or kind.array_like:
        return f"[{', '.join(fields)}]"
    tag = [f"{kind.tag_field}: {json.dumps(kind.tag)}"] if kind.tag else []
    return f"{{ {'; '.join([*tag, *fields])} }}"


if __name__ == "__main__":
    target = Path(sys.argv[1])
    target.parent.mkdir(exist_ok=True)
    target.write_text(declarations(), "utf-8")
