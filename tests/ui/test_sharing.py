"""A game's way from one player's export to another's library."""

import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.analysis.naming import highlights
from game.model.display import View
from game.model.game import NO_NAME, Player
from game.play.received import Received, signed
from game.storage.gamefile import read_game, write_game
from game.ui import routes
from game.ui.screens import export, open_file
from tests.desktop import eventually

FIRST_RELEASE = Path(__file__).parents[1] / "storage" / "samples" / "game-1.crokinole"


def by(game, player, **fields):
    return replace(game, setup=replace(game.setup, players=(player, *game.setup.players[1:]), **fields))


@pytest.fixture
def downloads(tmp_path, monkeypatch, finished_game):
    folder = tmp_path / "Downloads"
    write_game(folder / "chat" / "sent.crokinole", by(finished_game, Player(NO_NAME, id="elsewhere")))
    (folder / "torn.crokinole").write_text("nonsense")
    monkeypatch.setattr(open_file, "usual_folders", lambda: {"Downloads": folder})
    return folder


def test_a_friends_file_is_picked_starred_kept_and_reviewed_and_stays_as_it_was(game, downloads):
    sent = (downloads / "chat" / "sent.crokinole").read_bytes()
    game.click("Replays", "Open a file")
    game.check_layout()
    game.click("torn.crokinole")
    assert "not a crokinole game" in game.text
    game.click("notice", "chat", "sent.crokinole")
    game.check_layout()
    assert "Friend, shot 1" in game.text and NO_NAME not in game.text
    assert "Review" in game.controls and not game.profile.games()
    game.click("Star")
    assert "Add to Replays" not in game.controls
    game.key("page_down f escape")
    (entry,) = game.profile.games()
    assert entry.header.starred == (0, 1) and "Friend v Player 2" in game.text
    assert (downloads / "chat" / "sent.crokinole").read_bytes() == sent


def test_a_pasted_path_opens_and_a_game_is_kept_only_once(game, downloads):
    for first_time in (True, False):
        game.open(routes.OpenFile())
        game.click("path")
        game.type(f'"{downloads}/chat/sent.crokinole" ')
        game.key("enter")
        assert ("Add to Replays" in game.controls) is first_time
        game.key("a escape")
    assert len(game.profile.games()) == 1


def test_ones_own_game_is_still_ones_own_when_it_comes_back(profile, finished_game):
    own = by(finished_game, Player(NO_NAME))
    path = profile.library.keep(own)
    received = Received(replace(signed(own, "Skip"), starred=(3,)), profile)
    assert (received.path, received.game.setup.players[0].name, received.game.starred) == (
        path,
        NO_NAME,
        (3,),
    )
    elsewhere = by(finished_game, Player(NO_NAME, id=profile.player_id), seed=99)
    assert Received(elsewhere, profile).game == elsewhere


def test_a_friends_unfinished_ladder_game_cannot_count_here(profile, finished_game):
    received = Received(by(finished_game.until(20), Player(NO_NAME), ladder=True), profile)
    received.keep()
    assert profile.at_stake(received.path) is None and read_game(received.path).setup.casual


def test_a_file_of_the_first_release_keeps_its_id_in_the_library(profile):
    received = Received(read_game(FIRST_RELEASE), profile)
    received.keep()
    assert read_game(received.path).id == read_game(FIRST_RELEASE).id


def test_the_library_plays_the_highlights_and_the_theatre_exports_as_it_is_set_up(
    game, finished_game, monkeypatch
):
    game.profile.library.keep(finished_game)
    game.click("Replays", ("highlights", 0))
    assert game.screen.theatre.playlist == highlights(finished_game)
    jobs = []
    monkeypatch.setattr(export, "ExportJob", lambda *job: jobs.append(job))
    game.key("j j = t arrow_down")
    game.wait(0.1)
    orbit = game.stage.rig.free
    game.click("Export", ("caption", "right"), "_own_words")
    game.type("At last")
    game.check_layout()
    game.click("export")
    ((_, shot, take, _),) = jobs
    assert (shot, take.view, take.orbit) == (None, View.ORBIT, orbit)
    assert (take.speed, take.trails, take.caption) == (0.5, True, "At last")


@pytest.mark.skipif(sys.platform != "linux", reason="it stands in for xdg-open")
def test_a_game_file_carries_its_senders_name_and_its_folder_can_be_shown(
    game, finished_game, tmp_path, monkeypatch
):
    game.open(routes.Theatre(by(finished_game, Player(NO_NAME)), 0))
    game.click("Export", ("format", "left"), "_name")
    game.type("Skip")
    assert "Show the folder" not in game.controls
    game.click("export")
    (file,) = (game.profile.home / "exports").iterdir()
    assert read_game(file).setup.players[0].name == "Skip"
    monkeypatch.setenv("PATH", str(tmp_path))
    game.click("Show the folder")
    assert "xdg-open" in game.text
    (tmp_path / "xdg-open").write_text(f'#!/bin/sh\nprintf %s "$1" > "{tmp_path}/shown"\n')
    (tmp_path / "xdg-open").chmod(0o700)
    game.click("notice", "Show the folder")
    eventually(lambda: (tmp_path / "shown").exists() and (tmp_path / "shown").read_text() == str(file.parent))
