"""Names as people type them."""

import unicodedata

from game.club.refusal import RefusedError, Why
from game.model.game import MAX_NAME_LENGTH
from game.model.text import printable

PARTNERS = " & "
LONGEST_TITLE = 2 * MAX_NAME_LENGTH + len(PARTNERS)  # of an event, a season or a pair
UNSEEN = dict.fromkeys(map(ord, "\u200b\u2060\ufeff"))  # spaces of no width, which come with pasted text


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).translate(UNSEEN).split())


def folded(name: str) -> str:
    """The same for two spellings of one name."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold().replace("’", "'").removesuffix(".")


def check_name(name: str, longest: int = MAX_NAME_LENGTH) -> None:
    if not tidy(name) or len(name) > longest or printable(name) != name:
        raise RefusedError(Why.BAD_NAME, longest)
