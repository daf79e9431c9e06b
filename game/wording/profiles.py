"""What is said of the profiles on this machine."""

from pathlib import Path

UNNAMED = "Player"
NO_NAME = "A profile needs a name."
THE_ONLY_ONE = "The only profile cannot be removed. Make another first."


def called(name: str) -> str:
    return name or UNNAMED


def taken(name: str) -> str:
    return f"There is already a profile called {name}."


def too_long(most: int) -> str:
    return f"A name can have up to {most} characters."


def too_many(most: int) -> str:
    return f"There is room for {most} profiles. Remove one first."


def in_use(name: str) -> str:
    return f"{name} is playing in another copy of the game. Close that first."


def removing(name: str) -> str:
    return (
        f"The controls, ladder, practice and replays of {name} move to the set-aside folder. "
        "Rated results stay, and so do games with another profile."
    )


def removed(name: str, kept_as: Path) -> str:
    return f"{name} was removed. The files are kept in {kept_as}"
