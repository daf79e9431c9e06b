"""The organiser's secret, and the lesser ones that are made from it. Each of those says what it opens."""

import hmac
import logging
from enum import StrEnum
from pathlib import Path

from msgspec import Struct

from game.net.invite import derived, new_secret
from game.storage.document import Document

journal = logging.getLogger(__name__)


class Role(StrEnum):
    ORGANISER = "organiser"
    HALL = "hall"  # reads one event
    BOARD = "board"  # reads one board of it, and is given the card of the game there
    CARD = "card"  # writes one game's score


class Pass(Struct, frozen=True):
    role: Role
    event: str = ""
    subject: str = ""  # a board's number, or a game's id


class Kept(Struct, frozen=True):
    secret: str = ""


class Keys:
    def __init__(self, folder: Path) -> None:
        kept = Document(folder / "club.json", Kept, journal.warning)
        if not kept.value.secret:
            kept.set(secret=new_secret())
        self._secret = kept.value.secret

    def secret(self, role: Role, event: str = "", subject: object = "") -> str:
        claim = "_".join(filter(None, (role, event, str(subject))))
        return f"{claim}_{derived(self._secret, claim)}"

    def read(self, secret: str) -> Pass | None:
        claim, _, seal = secret.rpartition("_")
        if not (secret.isascii() and hmac.compare_digest(seal, derived(self._secret, claim))):
            return None
        role, *about = claim.split("_", 2)
        return Pass(Role(role), *about)
