"""Answers requests one line at a time. A bad one gets an error, and the rest are still answered."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from game.model.errors import CrokinoleError
from game.storage.files import failure
from game.storage.typed_json import as_text, split_objects


def answer_each(path: Path | None, answer: Callable[[str], dict[str, object]]) -> int:
    status = 0
    with as_text(open_input(path)) as text:
        for line, request in split_objects(text):
            try:
                reply = answer(request)
            except CrokinoleError as error:
                reply, status = {"error": str(error), "line": line}, 2
            print(json.dumps(reply), flush=True)
    return status


def open_input(path: Path | None) -> BinaryIO:
    if path is None or path == Path("-"):
        if sys.stdin is None:
            raise CrokinoleError("there is no standard input: name a file")
        return sys.stdin.buffer
    try:
        return path.open("rb")
    except OSError as error:
        raise failure("read", path, error) from error
