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
from game.storage.files import data_folder, write_atomically
from game.storage.gamefile import SUFFIX, read_game
from game.storage.spreadsheet import has_columns, read_rows
from game.wording.club import counted, format_text, worded
from game.wording.club_changes import preview_lines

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
    return has_columns(data, ("name",)) and not has_columns(data, ("a", "b"))


def _loose(club: Club, data: bytes, date: str) -> list[str]:
    if _lists_entrants(data):
        raise CrokinoleError("entrants need an event to enter: name it with --event")
    done = club_import.import_results(club, data, date)
    return [f"{counted(done.added, 'result')} added, {done.corrected} corrected, {done.known} here already."]


def _into_event(club: Club, data: bytes, args: Namespace) -> list[str]:
    known = _matching([each for each in club.events() if args.date in ("", each.date)], args.event)
    pairs = has_columns(data, ("name", "partner")) and any(
        row["partner"] for row in read_rows(data, ("name",))
    )
    if known:
        event = club.event(known.id)
    else:
        pairs = pairs or (not _lists_entrants(data) and all(PARTNERS in name for name in _names(data)))
        form = Format(rules="doubles" if pairs else "tournament", ties=Ties(args.ties))
        event = apply(blank_event(), Edit(args.event, args.date or None, form))
    if _lists_entrants(data):
        changes = club_import.entrant_changes(club, event, data)
    else:
        changes = [] if event.draws else _drawn(club, event, data)
        changes += club_import.result_changes(apply(event, *changes), data)
    change = preview(event, *changes)
    if known:
        club.apply(event.id, *changes, revision=event.revision)
    else:
        club.add_event(change.after)
    return [f"{event.name} is a new event."] * (not known) + preview_lines(change)


def _names(data: bytes) -> list[str]:
    return sorted(club_import.names_in(club_import.read_results(data)).values(), key=folded)


def _drawn(club: Club, event: Event, data: bytes) -> list[Change]:
    """An event with no entrants takes them from its results."""
    with club.writing() as db:
        teams = (
            []
            if event.entrants
            else [club_import.team(db, name, event.format.team_size) for name in _names(data)]
        )
    return [*(Enter(entrant(*players)) for players in teams), Advance()]
