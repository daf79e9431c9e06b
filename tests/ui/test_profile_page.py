import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.analysis.figures import Figure
from game.analysis.statistics import statistics
from game.club.event import Surface
from game.club.results import Discipline
from game.model.game import Level, Player
from game.storage import club_figures
from game.storage.gamefile import read_game, write_game
from game.ui import club_routes
from tests.desktop import eventually
from tests.driver import SHAPES

pytestmark = pytest.mark.slow
SAMPLES = Path(__file__).parents[1] / "storage" / "samples"


def rated(game, owner, number=0, rival=Player("Expert", Level.EXPERT)):  # noqa: B008
    players = Player("You", id=owner), rival
    started = f"2026-03-{number + 1:02}T10:00:00+00:00"
    return replace(
        game, setup=replace(game.setup, id=f"g{number}", rated=True, players=players, started=started)
    )


def open_page(game, member=None):
    game.shell.go_home(club_routes.ProfilePage(member or game.shell.profiles.me))
    eventually(lambda: game.send(dt=0.01) is None or not game.shell.registrar.busy)
    game.send()
    return game.screen.career


def history(game):
    return game.shell.registrar.club.ratings.history(
        game.profile.player_id, Surface.SCREEN, Discipline.SINGLES
    )


def test_a_rated_game_is_entered_as_it_ends_and_only_once(game, finished_game):
    played = rated(finished_game, game.profile.player_id)
    game.start(played.until(5))
    game.click("Menu", "Resign", "yes")
    eventually(lambda: game.send(dt=0.1) is None or history(game))
    game.wait(2)
    game.click("Result")
    (after,) = history(game)
    assert after.shown < 1500 and f"{after.shown} (−{1500 - after.shown})" in game.text
    game.profile.autosave.flush()
    write_game(game.profile.home / "games" / "copy.crokinole", read_game(game.profile.autosave.path))
    assert len(open_page(game).games) == 1 and history(game) == [after]


def test_a_library_is_taken_in_once_and_each_figure_leads_to_its_shots(game, finished_game, monkeypatch):
    library = game.profile.home / "games"
    for number in range(3):
        write_game(library / f"{number}.crokinole", rated(finished_game, game.profile.player_id, number))
    (library / "damaged.crokinole").write_bytes(b"{")
    open_page(game)
    own = statistics(finished_game, 0)
    assert len(history(game)) == 3 and f"{3 * own.fouls} of {3 * own.shots} shots" in game.text
    game.click("Fouls", ("game", 0))
    turns = [finished_game.turns[shot] for shot in game.screen.theatre.playlist]
    assert len(turns) == own.fouls and all(t.verdict.foul and t.before.shooter.player == 0 for t in turns)

    monkeypatch.setattr(club_figures, "read_game", None)  # no game is opened a second time
    (library / "0.crokinole").unlink()
    (library / "1.crokinole").rename(library / "moved.crokinole")
    assert [each.game for each in open_page(game).games] == ["g2", "g1"] and len(history(game)) == 3
    for shape in SHAPES[:2]:
        game.resize(shape)
        for tab, link in ("Form", "Rating"), ("Shots", "Off"), ("Head to head", "Expert"):
            game.click(tab)
            game.check_layout()
            game.click(link)
            game.check_layout()
            assert "v Expert" in game.text
            game.click("Close")


def test_games_of_the_first_release_are_the_first_profiles(game):
    (library := game.profile.home / "games").mkdir(parents=True)
    shutil.copy(SAMPLES / "game-1-won.crokinole", library)
    first = game.shell.profiles.me
    game.shell.switch_profile(game.shell.profiles.create("Second"))
    assert not open_page(game).games
    (shown,) = open_page(game, first).games
    stored = read_game(SAMPLES / "game-1-won.crokinole")
    assert shown.game == stored.id and shown.figures.counts[Figure.FOULS][0] == statistics(stored, 0).fouls


def test_a_game_between_two_profiles_is_on_both_pages(game, finished_game):
    second = game.shell.profiles.create("Second")
    together = rated(finished_game, game.profile.player_id, rival=Player("Second", id=second.id))
    write_game(game.profile.home / "games" / "together.crokinole", together)
    ours, theirs = open_page(game).games[0], open_page(game, second).games[0]
    assert ours.points == theirs.points[::-1] and ours.outcome + theirs.outcome == 2
    game.click("Games", ("game", 0))
    assert game.screen.theatre.game == together


def test_a_damaged_database_is_named_and_play_goes_on(game, finished_game):
    (path := game.profile.root / "club.sqlite").parent.mkdir(exist_ok=True)
    path.write_bytes(b"not a database" * 100)
    game.start(rated(finished_game, game.profile.player_id))
    game.click("Result")
    open_page(game)
    assert "not a database" in game.shell.notices.text and path.read_bytes() == b"not a database" * 100
