"""Who the person at this data folder is, whatever name they play under."""

from typing import Annotated

from msgspec import Meta, Struct

from game.storage.consistency import ID


class Identity(Struct, frozen=True):
    id: Annotated[str, Meta(pattern=rf"(?a)\A{ID.pattern}\Z")] = ""  # no secret: it goes into shared games
