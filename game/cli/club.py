"""`crokinole club`: lists the club's events, and imports to and exports from its records."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from typing import TypeVar

from game.cli.sheets import about, print_rows, read_input
from game.club.changes import Advance, Change, Edit, Enter, apply
from game.club.event import Event, Format, Ties, entrant
from game.club.names import PARTNERS, folded
from game.club.preview import preview
from game.club.season import Season
from game.club.setup import check_date
from game.model.errors import CrokinoleError, unknown
from game.storage import club_export, club_import
from game.storage.club import Club, blank_event
from game.storage.club_events import EventSummary
from game.storage.club_import import RESULT_COLUMNS, read_results
from game.storage.club_players import Roster
from game.storage.files import BadFileError, data_folder, write_atomically
from game.storage.gamefile import SUFFIX, read_game
from game.storage.spreadsheet import has_columns, read_rows
from game.wording.club import format_text, worded
from game.wording.club_changes import imported, preview_lines

Named = TypeVar("Named", EventSummary, Season)


def run(args: Namespace) -> int:
    with closing(Club(data_folder())) as club, worded():
        {"events": _list, "import": _import, "export": _export}[args.task](club, args)
    return 0


def _list(club: Club, args: Namespace) -> None:
    rows = [
        (
            each.id,
            each.date,
            each.name,
            format_text(each.format),
            each.entrants,
            f"{each.played} of {each.games}",
        )
        for each in club.events()
    ]
    print_rows(("id", "date", "name", "format", "entrants", "played"), rows, args.json)


def _matching(among: Sequence[Named], word: str) -> Named | None:
    """By id, or the newest of that name."""
    return next((each for each in among if word == each.id or folded(word) == folded(each.name)), None)


def _chosen(what: str, among: Sequence[Named], word: str | None) -> Named:
    if not among:
        raise CrokinoleError(f"the club has no {what} yet")
    if found := among[0] if word is None else _matching(among, word):
        return found
    raise CrokinoleError(unknown(what, word or "", dict.fromkeys(each.name for each in among[:20])))


def _export(club: Club, args: Namespace) -> None:
    if args.what == "ratings":
        data = club_export.ratings_csv(club)
    elif args.what == "season":
        data = club_export.season_csv(club, _chosen("season", club.seasons(), args.name))
    elif args.what == "results" and args.name is None:
        data = club_export.all_results_csv(club)
    else:
        data = club_export.OF_AN_EVENT[args.what](club.event(_chosen("event", club.events(), args.name).id))
    if args.output:
        write_atomically(args.output, [data])
    else:
        sys.stdout.buffer.write(data)


def _import(club: Club, args: Namespace) -> None:
    if args.date:
        check_date(args.date)
    for path in args.files:
        if path.suffix.lower() == SUFFIX:
            news = ["Added." if club.record_game(read_game(path)) else "Unfinished, or here already."]
        else:
            data = read_input(path)
            with about(path):
                news = _into_event(club, data, args) if args.event else _loose(club, data, args.date)
        print(f"{path}:", *news, sep="\n  ")


def _lists_entrants(data: bytes) -> bool:
    named = has_columns(data, ("name",))
    if not (named or any(has_columns(data, (column,)) for column in RESULT_COLUMNS)):
        needs = f"name, for entrants, or {', '.join(RESULT_COLUMNS)}, for results"
        raise BadFileError(f"it has no header row with the column {needs}")
    return named and not has_columns(data, ("a", "b"))


def _loose(club: Club, data: bytes, date: str) -> list[str]:
    if _lists_entrants(data):
        raise CrokinoleError("entrants need an event to enter: name it with --event")
    done = club_import.import_results(club, data, date)
    return [imported(done.added, done.corrected, done.known)]


def _into_event(club: Club, data: bytes, args: Namespace) -> list[str]:
    dates = [args.date] if args.date else [] if _lists_entrants(data) else read_results(data)[0].dates
    candidates = [  # each week's "Club night" is another event
        each
        for each in club.events()
        if not dates or each.date in dates or each.id == args.event or not (args.date or each.played)
    ]
    known = _matching(candidates, args.event)
    event = club.event(known.id) if known else _new_event(data, dates, args)
    if _lists_entrants(data):
        changes = club_import.entrant_changes(club, event, data)
    else:
        changes = [] if event.draws else _drawn(club, event, data)
        changes += club_import.result_changes(apply(event, *changes), data)
    change = preview(event, *changes)
    if any(each.before.score for each in change.rescored) and not args.correct:
        print(f"It would change {event.name}, of {event.date}:", *preview_lines(change), sep="\n  ")
        raise BadFileError("nothing was imported: add --correct to do that, or --date for another evening")
    if known:
        club.apply(event.id, *changes, revision=event.revision)
    else:
        club.add_event(change.after)
    return [f"{event.name} is a new event."] * (not known) + preview_lines(change)


def _new_event(data: bytes, dates: list[str], args: Namespace) -> Event:
    if len(dates) > 1:
        raise BadFileError(f"its date could be {' or '.join(dates)}: say which with --date")
    if _lists_entrants(data):
        pairs = any(row["partner"] for row in read_rows(data, ("name",)))
    else:
        pairs = all(PARTNERS in name for name in _names(data))
    form = Format(rules="doubles" if pairs else "tournament", ties=Ties(args.ties))
    return apply(blank_event(), Edit(args.event, dates[0] if dates else None, form))


def _names(data: bytes) -> list[str]:
    return sorted(club_import.names_in(read_results(data)).values(), key=folded)


def _drawn(club: Club, event: Event, data: bytes) -> list[Change]:
    """An event with no entrants takes them from its results."""
    with club.reading() as db:
        roster = Roster(db)
        teams = [] if event.entrants else [roster.team(name, event.format.team_size) for name in _names(data)]
    return [*(Enter(entrant(*players)) for players in teams), Advance()]
