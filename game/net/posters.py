"""What is announced of a table."""

from typing import Annotated

from msgspec import Meta, Struct

from game.net.invite import Invite
from game.net.requests import Name


class Poster(Struct, frozen=True):
    """The TXT record."""

    version: int
    name: Name | None = None  # of the head of the table
    terms: Annotated[str, Meta(max_length=100)] = ""
    open: Annotated[int, Meta(ge=0, le=4)] = 0  # seats
    playing: int = 0
    secure: int = 0


class Found(Struct, frozen=True):
    id: str
    poster: Poster
    addresses: tuple[str, ...]  # the likeliest first

    @property
    def invite(self) -> Invite:
        """One that only knocks."""
        return Invite(self.addresses[0], self.id)
