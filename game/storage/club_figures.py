"""The finished games in every profile's library, as rows, so that a player's page opens none of them."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import msgpack
from msgspec.structs import replace

from game.analysis.career import Appearance, Career, appearance
from game.club.event import player_key
from game.club.names import folded
from game.model.game import GameRecord, Player
from game.rules.match import standing
from game.storage.club import Club
from game.storage.files import StorageError
from game.storage.gamefile import SUFFIX, read_game, read_header

_decode = msgpack.Decoder(Appearance).decode


class GameFile(NamedTuple):
    path: str  # within the data folder
    stamp: str  # changes when the file does
    owner: Player  # of the library


def enter(club: Club, games: Sequence[tuple[GameRecord, Player]]) -> None:
    """The one way in for finished games, each with the owner of its library. A result counts once."""
    known = [_identified(game, owner) for game, owner in games if standing(game).over]
    if rated := [game for game in known if game.setup.rated]:
        club.record_games(rated)
    rows = [row for game in known for row in _rows(game)]
    with club.writing() as db:
        db.executemany("INSERT OR REPLACE INTO figures VALUES (?, ?, ?, ?)", rows)


def game_files(root: Path, home: Path, owner: Player) -> Iterator[GameFile]:
    for folder in home, home / "games":
        within = folder.relative_to(root).as_posix()
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    if entry.name.lower().endswith(SUFFIX) and entry.is_file():
                        facts = entry.stat()
                        yield GameFile(
                            f"{within}/{entry.name}", f"{facts.st_mtime_ns} {facts.st_size}", owner
                        )


def unread(club: Club, root: Path, files: Sequence[GameFile]) -> list[GameFile]:
    """Brings the list of files up to date, but for the finished games that are new, which it returns."""
    with club.reading() as db:
        rows = db.execute("SELECT path, stamp FROM replays").fetchall()
        known = {game for (game,) in db.execute("SELECT game FROM replays UNION SELECT game FROM figures")}
    listed, noted, new = {os.fsdecode(path): stamp for path, stamp in rows}, [], []
    for file in files:
        if listed.pop(file.path, None) != file.stamp:
            game = _finished_game_in(root / file.path)
            if game and game not in known:
                new.append(file)
            else:
                noted.append((file, game))
    if noted or listed:
        _note(club, noted, listed)
    return new


def take_in(root: Path, files: Sequence[GameFile]) -> int:
    """The slow part, for a worker process. Returns how many could be read."""
    games: dict[GameFile, GameRecord] = {}
    for file in files:
        with suppress(StorageError):  # Replays says what is wrong with it
            games[file] = read_game(root / file.path)
    club = Club(root)
    try:
        enter(club, [(game, file.owner) for file, game in games.items()])
        _note(club, [(file, games[file].id if file in games else "") for file in files])
    finally:
        club.close()
    return len(games)


def career(club: Club, player: str, rated_only: bool = False) -> Career:
    """A game that has been deleted is no part of it."""
    query = """SELECT body FROM figures WHERE player = ? AND game IN (SELECT game FROM replays)
        ORDER BY started DESC"""
    with club.reading() as db:
        games = [_decode(body) for (body,) in db.execute(query, (player,))]
    return Career(game for game in games if game.rated or not rated_only)


def paths_of(club: Club, root: Path, game: str) -> list[Path]:
    with club.reading() as db:
        rows = db.execute("SELECT path FROM replays WHERE game = ?", (game,))
        return [root / os.fsdecode(path) for (path,) in rows]


def _identified(game: GameRecord, owner: Player) -> GameRecord:
    """A game from before players had ids is its owner's: as the person of their name, or else the first."""
    players = list(game.setup.players)
    people = [seat for seat, player in enumerate(players) if player.level is None]
    if people and not (game.setup.shared or any(player.id for player in players)):
        named = (seat for seat in people if players[seat].unnamed or players[seat].name == owner.name)
        seat = next(named, people[0])
        players[seat] = replace(players[seat], id=owner.id)
    named_players = (replace(each, name=owner.name) if each.id == owner.id else each for each in players)
    return replace(game, setup=replace(game.setup, id=game.id, players=tuple(named_players)))


def _rows(game: GameRecord) -> Iterator[tuple[str, str, str, bytes]]:
    setup = game.setup
    ids = [player_key(player) or f"called {folded(player.name)}" for player in setup.players]
    for seat, player in enumerate(setup.players):
        if player.id and player.level is None:
            yield player.id, game.id, setup.started, msgpack.encode(appearance(game, seat, ids))


def _finished_game_in(path: Path) -> str:
    try:
        header = read_header(path)
    except StorageError:
        return ""
    return header.id if header.over else ""


def _note(club: Club, files: Iterable[tuple[GameFile, str]], gone: Iterable[str] = ()) -> None:
    rows = [(os.fsencode(file.path), file.stamp, game) for file, game in files]
    with club.writing() as db:
        db.executemany("DELETE FROM replays WHERE path = ?", [(os.fsencode(path),) for path in gone])
        db.executemany("INSERT OR REPLACE INTO replays VALUES (?, ?, ?)", rows)
