"""A game that came as a file. The file is only ever read: what is done with the game goes to the library."""

from pathlib import Path

from msgspec.structs import replace

from game.model.game import GameRecord, Player
from game.rules.match import standing
from game.storage.files import StorageError
from game.storage.gamefile import Header
from game.storage.profile import Profile
from game.wording.commentary import SENDER
from game.wording.notices import failed


def signed(game: GameRecord, name: str) -> GameRecord:
    """For others to see, with that name for a person who gave none."""
    name = " ".join(name.split())
    players = tuple(
        replace(each, name=name) if each.unnamed and name else each for each in game.setup.players
    )
    return replace(game, setup=replace(game.setup, players=players, id=game.id))


class Received:
    def __init__(self, game: GameRecord, profile: Profile) -> None:
        self._profile = profile
        self.path: Path | None = None  # in the library
        copies = [(entry.path, entry.header) for entry in profile.games() if entry.header]
        copies = [(path, header) for path, header in copies if header.id == game.id]
        self.game = self._as_seen_here(game, copies[0][1] if copies else None)
        for path, header in copies:
            if (header.shots, header.over) == (len(game.turns), standing(game).over):
                starred = tuple(sorted({*game.starred, *header.starred}))
                self.path, self.game = path, replace(game, setup=header.setup, starred=starred)

    def keep(self) -> None:
        try:
            self.path = self.path or self._profile.library.keep(self.game)
        except StorageError as error:
            self._profile.notices.append(failed(error))
        else:
            self._profile.notices.append("This game is now under Replays.")

    def restar(self, starred: tuple[int, ...]) -> None:
        """A star needs somewhere to be stored, so it brings the game into the library."""
        self.game = replace(self.game, starred=starred)
        if self.path:
            self._profile.restar(self.path, self.game, starred)
        else:
            self.keep()

    def _as_seen_here(self, game: GameRecord, copy: Header | None) -> GameRecord:
        """Somebody else is not "You", and their unfinished contest cannot count on this player's ladder."""
        setup, own_id = game.setup, self._profile.player_id
        played_here = copy is not None and any(player.unnamed for player in copy.setup.players)
        if played_here or any(player.id == own_id for player in setup.players):
            return game

        def stranger(player: Player) -> Player:
            return replace(player, name=SENDER) if player.unnamed else player

        setup = replace(setup, players=tuple(map(stranger, setup.players)), id=game.id)
        if not standing(game).over:
            setup = replace(setup, ladder=False, rated=False)
        return replace(game, setup=setup)
