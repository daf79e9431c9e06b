import errno
import os
from unittest import mock

import pytest

from game.rules.match import standing
from game.storage.gamefile import read_game, write_game
from game.storage.profile import Profile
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
    assert "not being saved" in profile.notices[0]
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
