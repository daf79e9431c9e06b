"""Who a profile's person is, whatever name they play under."""

import secrets
from typing import Annotated

from msgspec import Meta, Struct

from game.storage.consistency import ID
from game.storage.document import Document


class Identity(Struct, frozen=True):
    id: Annotated[str, Meta(pattern=rf"(?a)\A{ID.pattern}\Z")] = ""  # no secret: it goes into shared games


def drawn(identity: Document[Identity]) -> str:
    """The id is drawn at random when it is first asked for, and then kept."""
    if not identity.value.id:
        new = Identity(secrets.token_hex(16))
        identity.update(lambda stored: stored if stored.id else new)
    return identity.value.id
