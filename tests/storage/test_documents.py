import json
import shutil
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from game.model.game import LADDER, Level, Player
from game.rules.match import standing
from game.storage.document import Document
from game.storage.profile import Profile
from game.storage.progress import LadderResult, Outcome, Progress
from game.storage.requests import read_request, write_request
from game.storage.settings import Settings

SAMPLES = Path(__file__).parent / "samples"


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


@pytest.mark.parametrize(("name", "kind"), [("settings-1.json", Settings), ("progress-1.json", Progress)])
def test_version_1_opens_whole(tmp_path, name, kind):
    document, notices = load(Path(shutil.copy(SAMPLES / name, tmp_path)), kind)
    assert holds(
        {"version": 1, **msgspec.to_builtins(document.value)}, json.loads((SAMPLES / name).read_bytes())
    )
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
    ("text", "cause"), [('{"version": 2}', "newer"), ('{"ladd', "not valid JSON"), ("[" * 99, "nested")]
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


def on_the_ladder(game, ladder=True):
    return replace(
        game,
        setup=replace(game.setup, ladder=ladder, players=(Player("You"), Player("Novice", Level.NOVICE))),
    )


def test_a_ladder_game_counts_once_even_after_a_crash_before_it_was_counted(home, finished_game):
    first = Profile(home)
    first.autosave.begin(on_the_ladder(finished_game))
    first.close()
    for _ in range(2):
        profile = Profile(home)
        profile.close()
    (result,) = profile.progress.value.ladder
    assert (
        result.outcome
        is {0: Outcome.WON, 1: Outcome.LOST, None: Outcome.DRAWN}[standing(finished_game).winner]
    )


def test_only_a_finished_ladder_game_counts(finished_game):
    assert Progress().with_result(on_the_ladder(finished_game.until(40))) == Progress()
    assert Progress().with_result(on_the_ladder(finished_game, ladder=False)) == Progress()


@pytest.mark.parametrize("outcome", Outcome)
def test_only_a_win_unlocks_the_next_level_and_no_further(outcome):
    progress = Progress((LadderResult("a game", Level.NOVICE, outcome),))
    assert [progress.unlocked(level) for level in LADDER] == [
        True,
        outcome is Outcome.WON,
        False,
        False,
        False,
    ]


def test_one_bad_ladder_entry_leaves_the_rest_of_the_ladder(tmp_path):
    (tmp_path / "progress.json").write_text(
        (SAMPLES / "progress-1.json").read_text().replace("drawn", "drwn")
    )
    document, (notice,) = load(tmp_path / "progress.json", Progress)
    assert document.value.unlocked(Level.APPRENTICE) and "did you mean 'drawn'" in notice
