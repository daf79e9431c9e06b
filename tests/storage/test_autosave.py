import contextlib
import errno
import os
from pathlib import Path
from unittest import mock

import pytest

from game.rules.match import standing
from game.storage import files, gamefile
from game.storage.gamefile import read_game, write_game
from game.storage.profile import Profile
from game.wording.notices import NoticeKind
from tests.tables import new_game, played_on


@pytest.fixture
def started(finished_game):
    return finished_game.until(20)


@pytest.fixture
def other():
    return played_on(new_game("doubles"), 2)


def stored_games(home):
    return sorted((read_game(path) for path in home.rglob("*.crokinole")), key=lambda game: len(game.turns))


def test_a_game_comes_back_whole_with_its_finished_rounds(profile, home, started):
    profile.autosave.begin(started).result()
    profile.close()
    again = Profile(home)
    assert again.autosave.game == started
    assert len(standing(again.autosave.game).rounds) == 1
    again.close()


def test_starting_another_game_files_the_unfinished_one_to_be_continued(profile, home, started, other):
    profile.autosave.begin(started)
    profile.autosave.begin(other)
    (filed,) = (entry for entry in profile.games() if entry.path != profile.autosave.path)
    assert profile.autosave.resume(filed.path) == started
    assert read_game(home / "current.crokinole") == started
    assert stored_games(home) == [other, started]


def test_a_game_in_which_nobody_shot_is_not_kept(profile, home, other):
    profile.autosave.begin(new_game())
    profile.autosave.begin(other).result()
    assert stored_games(home) == [other]


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-9], lambda data: data.replace(b'"version":2', b'"version":7')]
)
def test_a_damaged_or_newer_game_is_named_and_kept_aside(home, started, other, damage):
    write_game(home / "current.crokinole", started)
    bad = damage((home / "current.crokinole").read_bytes())
    for _ in range(2):
        (home / "current.crokinole").write_bytes(bad)
        profile = Profile(home)
        profile.autosave.begin(other).result()
        profile.close()
        assert "current.crokinole" in profile.notices[0] and "set-aside" in profile.notices[0]
    assert [path.read_bytes() for path in (home / "set-aside").iterdir()] == [bad, bad]


def test_a_full_disk_gives_one_notice_keeps_the_last_save_and_recovers(profile, home, started, monkeypatch):
    def no_space(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    profile.autosave.begin(started.until(1)).result()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_space)
        for shots in (2, 3):
            profile.save(started.until(shots)).result()
    assert ["No space left" in notice for notice in profile.notices] == [True]
    assert stored_games(home) == [started.until(1)] and not list(home.glob(".*"))
    profile.close()
    assert stored_games(home) == [started.until(3)]


def test_an_unusable_data_folder_gives_a_notice_and_play_goes_on(tmp_path, started):
    (tmp_path / "file").touch()
    profile = Profile(tmp_path / "file" / "home")
    profile.autosave.begin(started).result()
    profile.settings.set(muted=True)
    assert "not being saved" in profile.notices[0] and "CROKINOLE_HOME" in profile.notices[0]
    assert [f"{tmp_path / 'file'} is a file" in notice for notice in profile.notices] == [True, True]
    assert profile.autosave.game == started and profile.settings.value.muted and profile.games() == []
    profile.close()


def test_a_game_that_cannot_be_filed_is_never_overwritten(profile, home, started, other):
    profile.autosave.begin(started).result()
    (home / "games").touch()
    profile.autosave.begin(other).result()
    profile.save(other).result()
    assert stored_games(home) == [started] and profile.notices


def test_a_second_copy_uses_a_file_of_its_own_and_files_it_on_leaving(profile, home, started, other):
    profile.autosave.begin(started).result()
    second = Profile(home)
    assert second.autosave.game is None
    second.autosave.begin(other).result()
    second.close()
    assert read_game(home / "current.crokinole") == started
    assert [read_game(path) for path in (home / "games").iterdir()] == [other]


def test_the_game_of_a_second_copy_that_crashed_is_found(home, other):
    write_game(home / "current-2.crokinole", other)
    profile = Profile(home)
    assert [read_game(entry.path) for entry in profile.games()] == [other]
    profile.close()


def test_shots_that_a_full_disk_missed_are_saved_before_the_game_is_filed(profile, home, started, other):
    profile.autosave.begin(started.until(1)).result()
    with mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        profile.save(started).result()
    profile.autosave.begin(other).result()
    assert stored_games(home) == [other, started]


@contextlib.contextmanager
def read_only():
    refusal = OSError(errno.EROFS, "Read-only file system")
    with contextlib.ExitStack() as stack:
        for name in ("os.fsync", "pathlib.Path.replace", "game.storage.autosave.FileLock.acquire"):
            stack.enter_context(mock.patch(name, side_effect=refusal))
        yield


def test_a_game_is_there_once_after_a_read_only_disk_recovers(home, started):
    write_game(home / "current.crokinole", started.until(2))
    with read_only():
        profile = Profile(home)
        profile.save(profile.autosave.game.with_turn(started.turns[2])).result()
    profile.save(started).result()
    profile.close()
    assert stored_games(home) == [started]
    assert [notice.kind for notice in profile.notices] == [NoticeKind.NOT_SAVING]


def test_every_game_that_the_disk_missed_is_saved_when_it_recovers(profile, home, started, other):
    earlier = played_on(new_game("tournament"), 1)
    write_game(home / "games" / "earlier.crokinole", earlier)
    profile.autosave.begin(started.until(1)).result()
    with read_only():
        profile.save(started)
        profile.autosave.begin(other)
        assert profile.autosave.resume(home / "games" / "earlier.crokinole") == earlier
        profile.settings.set(muted=True)
    profile.close()
    assert stored_games(home) == [earlier, other, started]
    assert read_game(home / "current.crokinole") == earlier and (home / "settings.json").exists()


def test_deleting_a_game_that_was_never_saved_spares_the_one_before_it(profile, home, started, other):
    profile.autosave.begin(started).result()
    with read_only():
        profile.autosave.begin(other)
        profile.autosave.discard()
    assert stored_games(home) == [started]


def test_links_stay_links(home, tmp_path, started, other):
    home.mkdir()
    (tmp_path / "settings.json").write_text('{"volume": 7}')
    for name in ("settings.json", "current.crokinole"):
        (home / name).symlink_to(f"../{name}")
    profile = Profile(home)
    profile.settings.set(muted=True)
    profile.autosave.begin(started)
    profile.autosave.begin(other).result()
    profile.autosave.resume(next(profile.library.folder.iterdir()))
    profile.close()
    assert (home / "settings.json").is_symlink() and (home / "current.crokinole").is_symlink()
    assert '"muted": true' in (tmp_path / "settings.json").read_text()
    assert read_game(tmp_path / "current.crokinole") == started and stored_games(home) == [other, started]


def test_a_game_is_listed_whatever_the_capitals_in_its_name(profile, other):
    write_game(profile.library.folder / "SHARED.CROKINOLE", other)
    assert [entry.header.id for entry in profile.games()] == [other.id]


def test_a_game_past_the_limit_keeps_its_last_good_file(profile, home, started, other, monkeypatch):
    monkeypatch.setattr(gamefile, "MAX_TURNS", 19)
    profile.autosave.begin(started.until(19))
    profile.save(started)
    profile.autosave.begin(other).result()
    assert stored_games(home) == [other, started.until(19)] and "limit of 19 shots" in profile.notices[0]


@pytest.mark.parametrize("refusals", [2, 3])
def test_a_file_that_another_program_holds_is_tried_again_briefly(tmp_path, monkeypatch, refusals):
    replace, answers = Path.replace, [PermissionError(errno.EACCES, "Access is denied")] * refusals

    def held(*paths):
        if answers:
            raise answers.pop()
        replace(*paths)

    monkeypatch.setattr(files, "RETRY_PAUSES", (0, 0))
    monkeypatch.setattr(Path, "replace", held)
    with contextlib.nullcontext() if refusals == 2 else pytest.raises(files.StorageError, match="denied"):
        files.write_atomically(tmp_path / "file", [b"new"])
    assert [path.name for path in tmp_path.iterdir()] == ["file"] * (refusals == 2)
