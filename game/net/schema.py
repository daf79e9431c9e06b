"""`python -m game.net.schema > docs/protocol.schema.json` writes the protocol's JSON Schema."""

import json
from typing import Any

import msgspec

from game.net import limits
from game.net.messages import Invites, News
from game.net.requests import Plan, Request


def schema() -> dict[str, Any]:
    names = "Request", "News"
    (*unions, _, _), definitions = msgspec.json.schema_components([Request, News, Plan, Invites])
    for definition in definitions.values():  # those are for this code's readers; the manual has the meanings
        definition.pop("description", None)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Crokinole protocol, version {limits.VERSION}",
        "description": "A guest sends a Request, and a host sends News. POST tables takes a Plan.",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in names],
        "$defs": dict(zip(names, unions, strict=True)) | definitions,
    }


if __name__ == "__main__":
    print(json.dumps(schema(), indent=1))
