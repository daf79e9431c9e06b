"""What storage tells the player when something goes wrong and play goes on."""

from enum import StrEnum
from pathlib import Path
from typing import Self

from game.model.errors import CrokinoleError

MOST_CAUSES = 3


class NoticeKind(StrEnum):
    FAILED = "failed"  # something could not be read, written, moved or deleted
    NOT_SAVING = "not-saving"  # the game in progress is ahead of its file
    SET_ASIDE = "set-aside"  # a game could not be opened, and was moved out of the way
    REPAIRED = "repaired"  # a file was written again without its bad values


class Notice(str):
    """A kind and its facts. It is also its own English wording, so it can be printed as it is."""

    kind: NoticeKind
    path: Path
    causes: tuple[CrokinoleError, ...]
    kept_as: Path | None  # where the original is now

    def __new__(
        cls, kind: NoticeKind, path: Path, causes: tuple[CrokinoleError, ...], kept_as: Path | None = None
    ) -> Self:
        notice = super().__new__(cls, _worded(kind, path, causes, kept_as))
        notice.kind, notice.path, notice.causes, notice.kept_as = kind, path, causes, kept_as
        return notice

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self.kind, self.path, self.causes, self.kept_as)


def failed(cause: CrokinoleError) -> str:
    """A cause is a clause, which may begin with a file's name, so it cannot begin a sentence."""
    return f"That did not work: {cause}"


def _worded(kind: NoticeKind, path: Path, causes: tuple[CrokinoleError, ...], kept_as: Path | None) -> str:
    cause = "; ".join(map(str, causes[:MOST_CAUSES]))
    if len(causes) > MOST_CAUSES:
        cause += f"; and {len(causes) - MOST_CAUSES} more"
    match kind:
        case NoticeKind.FAILED:
            return f"There is a problem with a file: {cause}"
        case NoticeKind.NOT_SAVING:
            return f"The game is not being saved, but you can play on: {cause}"
        case NoticeKind.SET_ASIDE:
            return f"A game could not be opened: {cause}. It is kept as {kept_as}"
        case NoticeKind.REPAIRED:
            return f"{path.name}: {cause}. The original is kept as {kept_as}"
