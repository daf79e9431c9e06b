"""What the organiser's pages ask for, and carrying it out."""

import secrets
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.club.changes import Change, Edit, Enter, Seed, SetScore
from game.club.event import Event, entrant, player_key
from game.club.names import check_name, folded, tidy
from game.club.ratings import first_rating
from game.club.refusal import RefusedError, Why
from game.club.results import discipline_of
from game.club.scores import walkover
from game.club.season import Season
from game.club.timer import Press
from game.model.game import Player
from game.players.characters import CHARACTERS, player_for
from game.storage.club import Club
from game.wording.club_changes import preview_lines


class Newcomer(Struct, frozen=True):
    """A person by name, whom the club need not know yet, or a computer by its key."""

    name: str = ""
    computer: str = ""


class Join(Struct, frozen=True, tag="join"):
    players: Annotated[tuple[Newcomer, ...], Meta(min_length=1, max_length=2)]
    pool: int | None = None


class Forfeit(Struct, frozen=True, tag="forfeit"):
    fixture: str
    winner: Literal[0, 1]
    keep_draw: bool = False


class Reseed(Struct, frozen=True, tag="reseed"):
    by: Literal["rating", "lot"]


Step = Change | Join | Forfeit | Reseed


class Alter(Struct, frozen=True, tag="alter"):
    """Changes an event, or with `preview` only says what would change."""

    event: str
    steps: tuple[Step, ...]
    preview: bool = False
    revision: int | None = None  # of the event, as it was previewed


class NewEvent(Struct, frozen=True, tag="new-event"):
    details: Edit


class DeleteEvent(Struct, frozen=True, tag="delete-event"):
    event: str


class PressTimer(Struct, frozen=True, tag="timer"):
    event: str
    press: Press
    length: int | None = None


class Book(Struct, frozen=True, tag="book"):
    """Opens a game as a table, or closes that."""

    event: str
    fixture: str
    wanted: bool = True


class NamePlayer(Struct, frozen=True, tag="player"):
    name: str
    player: str = ""  # none for a new one


class SaveSeason(Struct, frozen=True, tag="season"):
    season: Season


class DeleteSeason(Struct, frozen=True, tag="delete-season"):
    season: str


Paperwork = Alter | NewEvent | DeleteEvent | PressTimer | NamePlayer | SaveSeason | DeleteSeason
Order = Paperwork | Book


class Receipt(Struct, frozen=True):
    id: str = ""  # of what was made
    lines: tuple[str, ...] = ()  # a preview
    revision: int | None = None
    redraws: bool = False  # a later stage would be drawn again, unless the change keeps its draw
    steps: tuple[Change, ...] = ()  # what a file asks for


def carry_out(club: Club, order: Paperwork) -> Receipt:
    match order:
        case Alter():
            return _alter(club, order)
        case NewEvent(details):
            return Receipt(club.new_event(details).id)
        case DeleteEvent(event):
            club.delete_event(event)
        case PressTimer(event, press, length):
            club.press_timer(event, press, length)
        case NamePlayer(name, player):
            club.rename_player(player or secrets.token_hex(16), name)
        case SaveSeason(season):
            return Receipt(club.save_season(season).id)
        case DeleteSeason(season):
            club.delete_season(season)
    return Receipt()


def previewed(club: Club, event_id: str, changes: list[Change]) -> Receipt:
    change = club.preview(event_id, *changes)
    redraws = change.before.draws[1:] != change.after.draws[1:]
    return Receipt("", tuple(preview_lines(change)), change.before.revision, redraws, tuple(changes))


def _alter(club: Club, order: Alter) -> Receipt:
    event = club.event(order.event)
    if order.preview or any(isinstance(step, Join) for step in order.steps):
        # Tried with stand-ins first, so that a refused or abandoned entry leaves no new player behind.
        receipt = previewed(club, event.id, [_change(club, event, step, False) for step in order.steps])
        if order.preview:
            return Receipt("", receipt.lines, receipt.revision, receipt.redraws)
    club.apply(event.id, *(_change(club, event, step, True) for step in order.steps), revision=order.revision)
    return Receipt()


def _change(club: Club, event: Event, step: Step, for_good: bool) -> Change:
    match step:
        case Join(players, pool):
            return Enter(entrant(*(_player(club, each, for_good) for each in players)), pool)
        case Forfeit(fixture, winner, keep_draw):
            return SetScore(fixture, walkover(event.rules_of(event.fixture(fixture)), winner), keep_draw)
        case Reseed("lot"):
            ids = [each.id for each in event.entrants]
            return Seed(tuple(secrets.SystemRandom().sample(ids, len(ids))))
        case Reseed():
            return _by_rating(club, event)
    return step


def _player(club: Club, newcomer: Newcomer, for_good: bool) -> Player:
    if newcomer.computer:
        if newcomer.computer not in CHARACTERS:
            raise RefusedError(Why.NO_SUCH_PLAYER)
        return player_for(CHARACTERS[newcomer.computer])
    if for_good:
        return club.player_named(newcomer.name)
    check_name(tidy(newcomer.name))
    name = folded(newcomer.name)
    known = (player for player in club.players() if folded(player.name) == name)
    return next(known, Player(tidy(newcomer.name), id=f"new {name}"))


def _by_rating(club: Club, event: Event) -> Seed:
    rated = club.ratings.table(event.surface, discipline_of(event.format.rules_in(0)))
    held = {row.player: row.rating for row in rated.rows}
    strength = {
        each.id: sum((held.get(key) or first_rating(key)).mu for key in map(player_key, each.players))
        for each in event.entrants
    }
    return Seed(tuple(sorted(strength, key=lambda who: -strength[who])))
