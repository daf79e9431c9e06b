"""The profiles of one data folder. The first is the folder itself, where a release with only one left it."""

from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from game.model.errors import CrokinoleError
from game.model.game import MAX_NAME_LENGTH
from game.storage.document import Document
from game.storage.files import failure, move, unused_name
from game.storage.gamefile import SUFFIX
from game.storage.identity import Identity, drawn
from game.storage.library import Library
from game.storage.profile import Profile
from game.storage.settings import Settings
from game.wording import profiles as words

MOST_PROFILES = 32
OF_THE_MACHINE = (
    "quality",
    "fullscreen",
    "window",
)  # settings that a change of profile leaves alone
INHERITED = (*OF_THE_MACHINE, "interface_size", "volume", "muted")  # by a new profile
PERSONAL = ("games", "positions", "tickets", "hosted", "exports", "tour", "*.json", f"current*{SUFFIX}")
CHOICE = "profiles.json"


class ProfileError(CrokinoleError):
    """A name or a removal is refused. The message is a sentence for the player."""


class Choice(Struct, frozen=True):
    current: str = ""  # a folder in `profiles/`; empty for the first profile


class Member(NamedTuple):
    """A profile as the others see it, without opening it."""

    id: str
    home: Path
    settings: Settings

    @property
    def name(self) -> str:
        return words.called(self.settings.own_name)


def last_used(root: Path) -> Profile:
    homes = homes_in(root)
    chosen = Document(root / CHOICE, Choice, lambda _: None).value.current
    return Profile(next((home for home in homes if home != root and home.name == chosen), homes[0]), root)


def homes_in(root: Path) -> list[Path]:
    """The folders are the list, so no damaged file can lose a profile."""
    others = sorted(path.parent for path in root.glob("profiles/*/settings.json"))
    return others if others and not any(root.glob("identity.json")) else [root, *others]


class Profiles:
    """Owns the profile that is open. Changes may raise `ProfileError` or `StorageError`."""

    def __init__(self, current: Profile) -> None:
        self.current, self.root = current, current.root

    @property
    def me(self) -> Member:
        return self._member(self.current.home)

    def members(self) -> list[Member]:
        return [self._member(home) for home in homes_in(self.root)]

    def create(self, name: str) -> Member:
        if len(self.members()) >= MOST_PROFILES:  # which also gives the first its id, and so its place
            raise ProfileError(words.too_many(MOST_PROFILES))
        name = self._checked(name)
        number = max((int(home.name) for home in self.root.glob("profiles/[0-9][0-9][0-9]")), default=1)
        home = unused_name(self.root / "profiles" / f"{number + 1:03}")
        try:
            home.mkdir(parents=True)
        except OSError as error:
            raise failure("make", home, error) from error
        self._settings(home).set(name=name, **self._own(INHERITED))
        return self._member(home)

    def rename(self, member: Member, name: str) -> None:
        self._settings(member.home).set(name=self._checked(name, member))

    def switch(self, member: Member) -> None:
        if member.home == self.current.home:
            return
        was, kept = self.current, self._own(OF_THE_MACHINE)
        was.close()
        self.current = Profile(member.home, self.root, was.notices)
        self.current.settings.set(**kept)
        choice = Document(self.root / CHOICE, Choice, was.notices.append)
        choice.set(current="" if member.home == self.root else member.home.name)

    def remove(self, member: Member) -> Path:
        """Its files go to `set-aside/`, except for games that another profile played in. Returns where."""
        others = [each for each in self.members() if each.home != member.home]
        if not others:
            raise ProfileError(words.THE_ONLY_ONE)
        if member.home == self.current.home:
            self.switch(others[0])
        _hand_on_games(member, others)
        aside = unused_name(self.root / "set-aside" / "profile")
        if member.home != self.root:
            return move(member.home, aside)
        personal = {path for pattern in PERSONAL for path in self.root.glob(pattern) if path.name != CHOICE}
        for path in sorted(personal, key=lambda path: path.name == "identity.json"):  # listed until the last
            move(path, aside / path.name)
        return aside

    def _member(self, home: Path) -> Member:
        if home == self.current.home:
            return Member(self.current.player_id, home, self.current.settings.value)
        identity = Document(home / "identity.json", Identity, self.current.notices.append)
        return Member(drawn(identity), home, self._settings(home).value)

    def _settings(self, home: Path) -> Document[Settings]:
        if home == self.current.home:
            return self.current.settings
        return Document(home / "settings.json", Settings, self.current.notices.append)

    def _own(self, fields: tuple[str, ...]) -> dict[str, object]:
        return {field: getattr(self.current.settings.value, field) for field in fields}

    def _checked(self, name: str, owner: Member | None = None) -> str:
        if not (name := " ".join(name.split())):
            raise ProfileError(words.NO_NAME)
        if len(name) > MAX_NAME_LENGTH:
            raise ProfileError(words.too_long(MAX_NAME_LENGTH))
        for member in self.members():
            if member.name.casefold() == name.casefold() and not (owner and owner.home == member.home):
                raise ProfileError(words.taken(member.name))
        return name


def _hand_on_games(leaving: Member, others: list[Member]) -> None:
    """It fails, with nothing moved, if another copy of the game has that profile open."""
    profile = Profile(leaving.home)
    try:
        if profile.autosave.path.stem != "current":
            raise ProfileError(words.in_use(leaving.name))
        entries = profile.games()
    finally:
        profile.close()
    for entry in entries:
        if entry.header:
            players = {player.id for player in entry.header.setup.players}
            if heir := next((member for member in others if member.id in players), None):
                Library(heir.home).add(entry.path, entry.header.setup)
