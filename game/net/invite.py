"""An invite is a host's address, with a secret after the #. A browser never sends that part."""

import hashlib
import hmac
import re
import secrets
from urllib.parse import urlsplit

from msgspec import Struct

from game.wording.network import Reason, RefusedError

# As it arrives from a chat or an email: among other words, in brackets, before a full stop.
INVITE = re.compile(r"(https?://[^\s#<>\"]+)#([\w-]{1,200})", re.ASCII | re.IGNORECASE)


def new_secret() -> str:
    return secrets.token_hex(16)


def digest(secret: str) -> str:
    """Secrets are looked up by this, so the time that a look-up takes gives nothing away."""
    return hashlib.sha256(secret.encode()).hexdigest()


def derived(secret: str, purpose: str) -> str:
    """A lesser secret, from which neither this one nor one for another purpose can be worked out."""
    return hmac.digest(secret.encode(), purpose.encode(), "sha256")[:16].hex()


class Invite(Struct, frozen=True):
    address: str  # ends with a slash
    secret: str

    def __repr__(self) -> str:
        return f"Invite({self.address!r})"

    @property
    def url(self) -> str:
        return f"{self.address}#{self.secret}"


def address_of(host: str, port: int, secure: bool = False) -> str:
    return f"http{'s' * secure}://{f'[{host}]' if ':' in host else host}:{port}/"


def tidy_address(url: str) -> str:
    """Raises `ValueError` for what is not a web address."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError(url)
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/"


def read_invite(text: str) -> Invite:
    try:
        if found := INVITE.search(text):
            return Invite(tidy_address(found[1]), found[2])
    except ValueError:
        pass
    raise RefusedError(Reason.NOT_AN_INVITE)
