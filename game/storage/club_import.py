"""Entrants and results from CSV. One bad row refuses the whole file."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from sqlite3 import Connection

from msgspec import Struct
from msgspec.structs import replace

from game.club.changes import Change, Enter, SetScore, apply
from game.club.event import Event, Fixture, Score, Side, Surface, Ties, digest, entrant
from game.club.names import LONGEST_TITLE, PARTNERS, check_name, folded, tidy
from game.club.results import IMPORTED, Result, ranks_by
from game.club.standings import Row as Standing
from game.club.standings import rank_pool
from game.model.game import Player
from game.storage import club_players, club_results
from game.storage.club import Club
from game.storage.club_players import Roster
from game.storage.files import BadFileError
from game.storage.spreadsheet import Row, read_dates, read_rows

RESULT_COLUMNS = ("a", "b", "a_points", "b_points", "a_20s", "b_20s")
SIDES = "abcd"  # the last two are for cutthroat
NO = ("", "no", "n", "false", "0")
SHORTEST_ID = 16


class Line(Struct, frozen=True):
    """A row of results. A game that is still to be played has no points."""

    row: Row
    names: tuple[str, ...]
    points: tuple[int, ...]
    twenties: tuple[int, ...]
    dates: list[str]  # that its date could mean

    @property
    def score(self) -> Score | None:
        if len(self.names) > 2:
            raise self.row.bad("it has more than two sides, which a pool or an event cannot")
        if not self.points:
            return None
        (a, b), (a_20s, b_20s) = self.points, self.twenties
        return Score((a, b), (a_20s, b_20s), walkover=self.row["forfeit"].casefold() not in NO)


def _name(row: Row, column: str) -> str:
    if not (name := tidy(row[column])):
        raise row.bad(f"{column} is empty, but needs a name")
    if len(row[column].splitlines()) > 1:
        raise row.bad(f"{column} runs over several lines: is a quotation mark left open?")
    with row.blamed():
        check_name(name, LONGEST_TITLE)
    return name


def read_results(data: bytes) -> list[Line]:
    lines, rows = [], read_rows(data, RESULT_COLUMNS)
    dates = read_dates(row["date"] for row in rows)
    for row in rows:
        sides = [side for side in SIDES if side in "ab" or (row[side] and f"{side}_points" in row.cells)]
        names = tuple(_name(row, side) for side in sides)
        if len(set(map(folded, names))) < len(names):
            raise row.bad(f"{Counter(names).most_common(1)[0][0]} is on two sides")
        columns = [[f"{side}_{what}" for side in sides] for what in ("points", "20s")]
        played = any(row[column] for group in columns for column in group)
        points, twenties = (tuple(map(row.whole, group)) if played else () for group in columns)
        lines.append(Line(row, names, points, twenties, dates[row["date"]]))
    if not lines:
        raise BadFileError("it has no games under its header")
    return lines


def names_in(lines: list[Line]) -> dict[str, str]:
    """By their folded form, each as it is most often spelt."""
    spellings = Counter(name for line in lines for name in line.names)
    return {folded(name): name for name, _ in reversed(spellings.most_common())}


def pool_standings(lines: list[Line], ties: Ties) -> tuple[Standing, ...]:
    games = [
        Fixture("", 0, 0, (folded(line.names[0]),), (folded(line.names[1]),), score=line.score)
        for line in lines
    ]
    return rank_pool(dict(sorted(names_in(lines).items())), games, ties)


def entrant_changes(club: Club, event: Event, data: bytes) -> list[Change]:
    """Those not yet in the event, in the order of `seed` or else of the file."""
    rows, changes = read_rows(data, ("name",)), list[Change]()
    if not rows:
        raise BadFileError("it has no names under its header")
    rows.sort(key=lambda row: (not row["seed"], row.whole("seed") if row["seed"] else 0))
    with club.reading() as db:
        roster = Roster(db)
        for row in rows:
            with row.blamed():
                players = roster.team(_name(row, "name"), 1 if row["partner"] else event.format.team_size)
                players += (roster.player(_name(row, "partner")),) if row["partner"] else ()
                newcomer = entrant(*players, name=tidy(row["team"]) if len(players) > 1 else "")
                if all(each.id != newcomer.id for each in event.entrants):
                    changes.append(Enter(newcomer))
                    event = apply(event, changes[-1])
    return changes


def result_changes(event: Event, data: bytes) -> list[Change]:
    """Finds each row's game in the draw. One that has that score already makes no change."""
    changes, claimed = list[Change](), set[str]()
    for line in read_results(data):
        with line.row.blamed():
            if score := line.score:
                for change in _entered(event, line, score, claimed):
                    changes.append(change)
                    event = apply(event, change)
    return changes


def _side(event: Event, line: Line, name: str) -> Side:
    known = {folded(each.name): each.id for each in event.entrants}
    if folded(name) in known:
        return (known[folded(name)],)
    parts = sorted(map(folded, name.split(PARTNERS)))
    for each in event.entrants:
        if sorted(folded(player.name) for player in each.players) == parts:
            return (each.id,)
    if not known.keys() >= set(parts):
        raise line.row.bad(f"{name} is not in this event")
    return tuple(known[part] for part in parts)


def _entered(event: Event, line: Line, score: Score, claimed: set[str]) -> Iterator[SetScore]:
    a, b = (frozenset(_side(event, line, name)) for name in line.names)
    stage = line.row.whole("stage") - 1 if line.row["stage"].isdigit() else None
    meetings = [
        (game, score if a == set(game.a) else score.flipped)
        for game in event.fixtures
        if game.a[0] in a | b and game.meeting[1] == {a, b} and stage in (None, game.stage)
    ]
    same = [game.id for game, given in meetings if game.score and _totals(game.score) == _totals(given)]
    free = [(game, given) for game, given in meetings if game.id not in claimed]
    if not free:
        if not same:
            raise line.row.bad(f"the draw has no {'other ' * bool(meetings)}game {' v '.join(line.names)}")
        return
    game, given = min(reversed(free), key=lambda each: (each[0].id not in same, bool(each[0].score)))
    claimed.add(game.id)
    if game.id not in same:
        yield SetScore(game.id, given)


def _totals(score: Score) -> tuple[tuple[int, int], tuple[int, int]]:
    return score.points, score.twenties


class Imported(Struct, frozen=True):
    added: int = 0
    corrected: int = 0
    known: int = 0


def import_results(club: Club, data: bytes, date: str = "") -> Imported:
    """Games from no event. One is known by its exported `id`, or else by its date, players and score."""
    lines, seen, counts = read_results(data), Counter[str](), Counter[str]()
    with club.writing() as db:
        roster, held = Roster(db), cache(partial(club_results.by_likeness, db))
        for line in lines:
            if not line.points or line.row["forfeit"].casefold() not in NO:
                continue
            with line.row.blamed():
                stored = club_results.find(db, _id(line.row))
                result, players = _result(line, roster, _date(line, stored, date))
                if stored:
                    outcome = _corrected(db, line.row, stored, result)
                else:
                    seen[like := result.likeness] += 1  # the same score may well come twice in an evening
                    result = replace(result, id=result.id or digest(like, seen[like]))
                    is_new = seen[like] > len(held(result.date).get(like, ())) or bool(_id(line.row))
                    outcome = "added" if is_new and club_results.add(db, result) else "known"
            counts[outcome] += 1
            if outcome != "known":
                club_players.introduce(db, players)
    return Imported(**counts)


def _id(row: Row) -> str:
    """A short one is a spreadsheet's own numbering, which next week's file will use for other games."""
    return row["id"] if len(row["id"]) >= SHORTEST_ID else ""


def _date(line: Line, stored: Result | None, given: str) -> str:
    row = line.row
    if stored and (stored.date in line.dates or not row["date"]):
        return stored.date
    if not row["date"]:
        if not given and not _id(row):
            raise row.bad("it needs a date, to tell it from a later game: add a column called date")
        return given
    if len(line.dates) != 1:
        trouble = f"could be {' or '.join(line.dates)}" if line.dates else "is not a date"
        raise row.bad(f"{row['date'][:20]!r} {trouble}: write it with the year first, as in 2027-01-31")
    return line.dates[0]


def _result(line: Line, roster: Roster, date: str) -> tuple[Result, list[Player]]:
    row, teams = line.row, [roster.team(name) for name in line.names]
    players = [player for team in teams for player in team]
    if len(set(players)) != len(players) or len(set(map(len, teams))) > 1:
        raise row.bad("its sides must be of one size, with nobody on two of them")
    return Result(
        _id(row),
        f"{date}{IMPORTED}{row.number:07}",
        Surface.SCREEN if row["surface"].casefold() == Surface.SCREEN else Surface.REAL,
        tuple(tuple(player.id for player in team) for team in teams),
        *(line.points, line.twenties, ranks_by(line.points)),
        rated=not row["rated"] or row["rated"].casefold() not in NO,
    ), players


def _corrected(db: Connection, row: Row, stored: Result, result: Result) -> str:
    if not stored.imported:
        if (stored.points, stored.twenties) != (result.points, result.twenties):
            raise row.bad("its score differs from that of the event or the game on screen with this id")
        return "known"
    if result.date == stored.date:
        result = replace(result, when=stored.when)
    if result == stored:
        return "known"
    club_results.remove(db, stored.id)
    club_results.add(db, result)
    return "corrected"
