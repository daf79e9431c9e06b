import copy
import errno
import json
import shutil
from pathlib import Path
from unittest import mock

import msgspec
import pytest
from msgspec.structs import replace

from game.model.game import Level, Player
from game.storage.document import Document
from game.storage.identity import Identity
from game.storage.practice import PracticeProgress, Solved
from game.storage.progress import LadderResult, Outcome, Progress
from game.storage.requests import read_request, write_request
from game.storage.salvage import salvage
from game.storage.settings import USUAL_TABLE, Settings
from game.wording.notices import NoticeKind

SAMPLES = Path(__file__).parent / "samples"
KINDS = {"settings": Settings, "progress": Progress, "practice": PracticeProgress, "identity": Identity}


def load(path, kind=Settings):
    notices = []
    return Document(path, kind, notices.append), notices


def holds(found, stored):
    if isinstance(stored, dict):
        return all(holds(found[name], part) for name, part in stored.items())
    return (
        len(found) == len(stored) and all(map(holds, found, stored))
        if isinstance(stored, list)
        else found == stored
    )


@pytest.mark.parametrize(
    ("name", "kind", "version"),
    [
        (name, kind, version)
        for name, kind in KINDS.items()
        for version in range(1, getattr(kind, "VERSION", 1) + 1)
    ],
)
def test_every_version_opens_whole_and_stays_whole_when_saved_again(tmp_path, name, kind, version):
    path = Path(shutil.copy(SAMPLES / f"{name}-{version}.json", tmp_path))
    stored = json.loads(path.read_bytes())
    document, notices = load(path, kind)
    assert stored.pop("version") == version and holds(msgspec.to_builtins(document.value), stored)
    document.set()
    assert holds(json.loads(path.read_bytes()), stored | {"version": getattr(kind, "VERSION", 1)})
    assert document.value != kind() and not notices


def test_a_version_1_position_opens_whole_and_is_written_back_equal(tmp_path):
    request = read_request(SAMPLES / "position-1.json")
    assert (request.rules.name, request.position.shooter.player) == ("cutthroat", 3)
    assert request.position.totals == (20, 15, 10, 0) and request.position.discs[1].pose.leaning
    write_request(tmp_path / "again.json", request.rules, request.board, request.position)
    assert read_request(tmp_path / "again.json") == request


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_settings_read_the_same_however_an_editor_saved_them(tmp_path, encoding):
    (tmp_path / "settings.json").write_bytes('\r\n{\r\n  "Quality": "High"\r\n}\r\n\r\n'.encode(encoding))
    document, notices = load(tmp_path / "settings.json")
    assert (document.value.quality, notices) == ("high", [])


def test_one_bad_setting_falls_back_alone_and_the_original_is_kept(tmp_path):
    text = '{"version": 1, "quality": "hihg", "volume": 7, "mutted": true, "reduced_motion": true}'
    (tmp_path / "settings.json").write_text(text)
    document, (notice,) = load(tmp_path / "settings.json")
    assert document.value == Settings(reduced_motion=True)
    assert "did you mean 'high'" in notice and "did you mean 'muted'" in notice and "volume" in notice
    assert (tmp_path / "set-aside" / "settings.json").read_text() == text
    assert load(tmp_path / "settings.json")[0].value == document.value


@pytest.mark.parametrize(
    ("text", "cause"), [('{"version": 3}', "newer"), ('{"ladd', "not valid JSON"), ("[" * 99, "nested")]
)
def test_a_damaged_or_newer_file_is_named_and_never_overwritten(tmp_path, text, cause):
    (tmp_path / "settings.json").write_text(text)
    document, (notice,) = load(tmp_path / "settings.json")
    document.set(muted=True)
    assert "settings.json" in notice and cause in notice
    assert (tmp_path / "set-aside" / "settings.json").read_text() == text


def test_two_copies_keep_each_others_changes(tmp_path):
    (one, _), (other, _) = load(tmp_path / "settings.json"), load(tmp_path / "settings.json")
    one.set(muted=True)
    other.set(volume=0.3)
    assert load(tmp_path / "settings.json")[0].value == Settings(muted=True, volume=0.3)


def test_one_bad_ladder_entry_leaves_the_rest_of_the_ladder(tmp_path):
    (tmp_path / "progress.json").write_text(
        (SAMPLES / "progress-1.json").read_text().replace("drawn", "drwn")
    )
    document, (notice,) = load(tmp_path / "progress.json", Progress)
    assert document.value.unlocked(Level.APPRENTICE) and "did you mean 'drawn'" in notice


@pytest.mark.parametrize("failing_sync", [1, 2])
def test_a_repair_on_a_full_disk_loses_nothing(tmp_path, failing_sync):
    text, path = (
        (SAMPLES / "progress-1.json").read_text().replace("drawn", "maybe"),
        tmp_path / "progress.json",
    )
    path.write_text(text)
    syncs = [*[None] * (failing_sync - 1), OSError(errno.ENOSPC, "No space left on device")]
    with mock.patch("os.fsync", side_effect=syncs):
        document, (notice,) = load(path, Progress)
    assert notice.kind is NoticeKind.FAILED and path.read_text() == text
    assert document.value.unlocked(Level.APPRENTICE) and load(path, Progress)[0].value == document.value
    assert [kept.read_text() for kept in (tmp_path / "set-aside").iterdir()] == [text]


def typed(tmp_path, text, kind=Settings, encoding="utf-8"):
    (tmp_path / "typed.json").write_text(text if isinstance(text, str) else json.dumps(text), encoding)
    document, notices = load(tmp_path / "typed.json", kind)
    return document.value, [str(cause) for notice in notices for cause in notice.causes]


@pytest.mark.parametrize("version", [{"version": 1.0}, {"version": "1"}, {"Version": 1}, {}])
def test_typed_values_read_like_clean_ones(tmp_path, version):
    seats = [
        {"Name": "A"},
        {"name": "B", "level": "Master"},
        {"name": "C", "level": "Club Player"},
        {"name": "D"},
    ]
    game = {"seats": seats, "colours": ["Red", " blue", "CREAM", "black"], "table_size": 3.0}
    settings, causes = typed(tmp_path, version | {"volume": " 0.3", "muted": "True", "New_Game": game})
    assert (settings.volume, settings.muted, settings.new_game.table_size, causes) == (0.3, True, 3, [])
    assert settings.new_game.seats == (
        Player("A"),
        Player("B", Level.MASTER),
        Player("C", Level.CLUB),
        Player("D"),
    )
    assert settings.new_game.colours == ("red", "blue", "cream", "black")


def test_a_bad_leaf_falls_back_alone_however_deep_it_lies(tmp_path):
    seats = [{"name": "A", "hat": 1}, {"name": "B", "level": "wizard"}, {"name": [], "level": "expert"}]
    settings, causes = typed(tmp_path, {"version": "new", "new_game": {"seats": seats, "wax": "fast"}})
    assert settings.new_game.seats == (
        Player("A"),
        Player("B", Level.NOVICE),
        Player("Player 3", Level.EXPERT),
        USUAL_TABLE[3],
    )
    assert settings.new_game.wax == "fast" and len(causes) == 5
    assert causes[3].startswith("new_game.seats[1].level: unknown value 'wizard'")


def test_a_win_outlasts_a_bad_note_on_it(tmp_path):
    win = {"game": "a", "level": "novice", "outcome": "won", "control": "foot"}
    progress, causes = typed(tmp_path, {"ladder": [win, 7, {"game": "b"}]}, Progress)
    assert progress.ladder == (LadderResult("a", Level.NOVICE, Outcome.WON),) and len(causes) == 3


def test_a_solved_puzzle_outlasts_its_neighbours(tmp_path):
    puzzles = {"a": {"Tries": 2, "helped": "perhaps"}, "b": {"tries": 0}}
    practice, _ = typed(tmp_path, {"puzzles": puzzles, "drills": {"a": "012", "b": "01"}}, PracticeProgress)
    assert (practice.puzzles, practice.drills) == ({"a": Solved(2)}, {"b": "01"})


def test_a_repeated_field_or_a_letter_in_another_encoding_costs_only_itself(tmp_path):
    text = '{"volume": 0.1, "volume": 0.2, "muted": true, "new_game": {"rules": "cl\xe1ssic"}}'
    settings, (twice, letter) = typed(tmp_path, text, encoding="cp1252")
    assert settings == Settings(muted=True) and "twice" in twice and "UTF-8" in letter


def test_a_last_comma_or_a_comment_costs_nothing(tmp_path):
    text = '{"new_game": {"rules": "a,] // b",},\n"volume": 0.3,\n}'
    settings, causes = typed(tmp_path, text)
    assert (settings.new_game.rules, settings.volume, causes) == ("a,] // b", 0.3, [])
    assert typed(tmp_path, text.replace("0.3,", '0.3, // "quiet')) == (settings, ["comments cannot be kept"])


def test_a_number_that_is_not_one_is_named(tmp_path):
    settings, (cause,) = typed(tmp_path, '{"volume": NaN, "muted": true}')
    assert settings == Settings(muted=True) and cause.startswith("volume: Expected `float`")


def test_a_notice_is_a_value_and_still_a_string(tmp_path):
    (tmp_path / "settings.json").write_text('{"volume": 7}')
    _, (notice,) = load(tmp_path / "settings.json")
    kept = tmp_path / "set-aside" / "settings.json"
    assert (notice.kind, notice.path.name, copy.deepcopy(notice).kept_as) == (
        NoticeKind.REPAIRED,
        kept.name,
        kept,
    )
    assert json.dumps(notice).startswith('"settings.json: volume: ') and notice.endswith(str(kept))


def spoiled(value, junk):
    """The value with each of its parts, in turn, replaced."""
    yield junk
    if isinstance(value, dict):
        for name, part in value.items():
            yield from (value | {name: other} for other in spoiled(part, junk))
    elif isinstance(value, list):
        for at, part in enumerate(value):
            yield from ([*value[:at], other, *value[at + 1 :]] for other in spoiled(part, junk))


@pytest.mark.parametrize("name", ["settings", "progress", "practice"])
@pytest.mark.parametrize("junk", [None, "\ud800", -1e308, [[]], {"\ud800": {}}], ids=ascii)
def test_junk_anywhere_leaves_every_other_field_alone(name, junk):
    stored = json.loads((SAMPLES / f"{name}-{KINDS[name].VERSION}.json").read_bytes())
    del stored["version"]
    clean = salvage(stored, KINDS[name], pytest.fail)
    for field, value in stored.items():
        for other in spoiled(value, junk):
            kept = salvage(stored | {field: other}, KINDS[name], lambda problem: str(problem).encode())
            assert replace(kept, **{field: getattr(clean, field)}) == clean
