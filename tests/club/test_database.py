import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest

from game.analysis.figures import Figure
from game.club.changes import SetScore
from game.club.event import Departure, Format, Leaving, Playoff, Pools, Score, Surface, Ties
from game.club.places import places
from game.club.results import Discipline, event_results
from game.storage import database
from game.storage.club import FILE_NAME, Club
from game.storage.club_figures import career
from game.storage.files import BadFileError, NewerFileError, StorageError
from tests.club.evenings import SAMPLES, drawn
from tests.club.killed import STEPS
from tests.desktop import PATIENCE, ROOT

VERSIONS = range(1, len(database.MIGRATIONS) + 1)


def sample(home, version):
    home.mkdir()
    return shutil.copy(SAMPLES / f"club-{version}.sqlite", home / FILE_NAME)


def asked(path, query):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(query).fetchall()


@pytest.mark.parametrize("version", VERSIONS)
def test_each_version_opens_whole_and_can_be_carried_on(home, club, version, tmp_path):
    path = sample(home, version)
    assert asked(path, "PRAGMA user_version") == [(version,)]
    assert [player.name for player in club.players()] == ["Ann", "Bea", "Cal", "Dan", "Zoë"]
    assert [(each.name, each.played, each.games) for each in club.events()] == [
        ("Club night", 1, 4),
        ("January cup", 5, 5),
    ]
    cup, night = club.event("cup"), club.event("night")
    assert cup.format == Format((Pools(), Playoff(2, 5, 3)), ties=Ties.HEAD_TO_HEAD)
    assert cup.shoot_outs == ((0, ("cal", "bea", "ann")),) and len(cup.fixtures[-1].score.rounds) == 3
    assert [each.name for each in places(cup)] == ["Bea", "Cal", "Ann"]
    assert night.entrant("dan").left == Departure(0, Leaving.KEEP) and club.timer("night").paused == 480
    assert [reading.disputed for reading in club.readings(club.event("night")).values()] == [(2,)]
    assert [row.points for row in club.season_table(*club.seasons())] == [50, 47, 45]
    assert club.results()[2:] == event_results(cup) + event_results(night)
    rated = club.ratings.table(Surface.REAL, Discipline.SINGLES).rows
    assert [(row.name, row.rating.shown) for row in rated[:2]] == [("Bea", 1620), ("Dan", 1578)]
    assert career(club, "ann").totals[Figure.FOULS] == (int(version > 1), 0)

    club.apply("night", SetScore(night.to_play[0].id, Score((4, 4))))
    assert len(club.results()) == 9
    with closing(Club(tmp_path)) as new:
        new.revision()
    for query in "PRAGMA user_version", "SELECT sql FROM sqlite_master ORDER BY name":
        assert asked(path, query) == asked(tmp_path / FILE_NAME, query)


def test_a_migration_that_fails_changes_nothing(home, club, monkeypatch):
    before = (path := sample(home, 1)).read_bytes()
    monkeypatch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, ("DROP TABLE nothing_at_all",)))
    with pytest.raises(StorageError):
        club.events()
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "error", "words"),
    [
        (lambda path: asked(path, "PRAGMA user_version = 99"), NewerFileError, "newer Crokinole .format 99"),
        (lambda path: asked(path, "PRAGMA application_id = 7"), BadFileError, "another program's"),
        (lambda path: path.write_text("a,b\n" * 100), BadFileError, "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), BadFileError, "left as it is"),
    ],
    ids=["newer", "foreign", "text", "cut short"],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(home, club, spoil, error, words):
    spoil(path := sample(home, 1))
    before = path.read_bytes()
    with pytest.raises(error, match=f"{FILE_NAME}.*{words}"):
        club.player_named("Eve")
    assert path.read_bytes() == before


def test_a_full_disk_is_reported_and_the_score_can_be_entered_again(club):
    club.add_event(event := drawn(20))
    scores = [SetScore(game.id, Score((5, 3))) for game in event.fixtures]
    with club.reading() as db:
        db.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="full"):
        club.apply(event.id, *scores)
    assert (club.event(event.id), club.results()) == (event, [])
    club.close()
    assert club.apply(event.id, *scores).finished


def test_scores_that_come_at_once_from_several_programs_all_count(home, club):
    event = drawn(8)

    def enter(games):
        with closing(Club(home)) as own:
            own.player_named("Late")
            ready.wait()
            for game in games:
                own.apply(event.id, SetScore(game.id, Score((5, 3))))

    ready = Barrier(4, lambda: club.add_event(event), PATIENCE)
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(enter, (event.fixtures[board::4] for board in range(4))))
    assert club.event(event.id).finished and (len(club.results()), len(club.players())) == (28, 9)


def contents(club):
    names = club.names()
    results = [(each.when, [names[side[0]] for side in each.sides], each.points) for each in club.results()]
    rated = [(row.name, row.rating.mu) for row in club.ratings.table(Surface.REAL, Discipline.SINGLES).rows]
    return (
        club.event("cup"),
        club.event("night"),
        club.readings(club.event("night")),
        sorted(names.values()),
        results,
        rated,
    )


@pytest.mark.slow
def test_a_kill_before_any_write_keeps_all_that_was_acknowledged_and_half_of_nothing(home, club, tmp_path):
    sample(home, 1)
    sample(tmp_path / "start", 1)
    subprocess.run([sys.executable, "-m", "tests.club.killed", tmp_path], cwd=ROOT, check=True)
    states, reached = [contents(club)], set()
    for step in STEPS:
        step(club)
        states.append(contents(club))
    for folder in tmp_path.glob("killed-*"):
        reached.add(done := len((folder / "acknowledged").read_bytes()))
        with closing(Club(folder)) as survivor:
            assert contents(survivor) == states[done], folder.name
        assert asked(folder / FILE_NAME, "PRAGMA integrity_check") == [("ok",)]
    assert reached == set(range(len(STEPS) + 1))


def test_a_commit_waits_for_the_disk(club):
    """A kill cannot show this, and a power cut would."""
    with club.writing() as db:
        assert db.execute("PRAGMA synchronous").fetchone() == (2,)
