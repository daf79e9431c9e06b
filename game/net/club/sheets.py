"""The CSV files that the organiser's pages take in and give out."""

from game.net.club.orders import Receipt, previewed
from game.net.club.records import MissingError, season
from game.storage import club_export, club_import
from game.storage.club import Club
from game.storage.files import BadFileError
from game.wording import club_pages as words
from game.wording.club_changes import imported


class BadSheetError(BadFileError):
    """The fault is in the file that was handed in, and not in the club's own."""


def taken_in(club: Club, event_id: str, sheet: str, data: bytes) -> Receipt:
    """Changes no event: the receipt says what the file would do, and has the steps that do it."""
    event = club.event(event_id)
    try:
        if sheet == "entrants":
            changes = club_import.entrant_changes(club, event, data)
        else:
            changes = club_import.result_changes(event, data)
    except BadFileError as error:
        raise BadSheetError(words.bad_file(str(error))) from error
    return previewed(club, event.id, changes)


def taken_loose(club: Club, data: bytes, date: str) -> str:
    """Stores results that belong to no event, and says what became of them. `date` is for rows with none."""
    try:
        counts = club_import.import_results(club, data, date)
    except BadFileError as error:
        raise BadSheetError(words.bad_file(str(error))) from error
    return imported(counts.added, counts.corrected, counts.known)


def exported(club: Club, path: list[str]) -> tuple[str, bytes]:
    """A name for the file, and the file."""
    match path:
        case ["ratings"]:
            return "ratings", club_export.ratings_csv(club)
        case ["results"]:
            return "results", club_export.all_results_csv(club)
        case ["season", season_id]:
            return "season", club_export.season_csv(club, season(club, season_id))
        case ["event", event_id, sheet] if sheet in club_export.OF_AN_EVENT:
            event = club.event(event_id)
            return f"{event.date}-{sheet}".lstrip("-"), club_export.OF_AN_EVENT[sheet](event)
    raise MissingError(words.NO_SUCH_FILE)
