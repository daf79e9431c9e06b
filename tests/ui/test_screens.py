import pytest
from msgspec.structs import replace

from game.model.display import View
from game.model.flick import Flick
from game.model.game import Colour, Level
from game.play.export_job import ExportJob
from game.play.take import Take
from game.rules.match import current_position
from game.storage.gamefile import read_game, write_game
from game.storage.progress import LadderResult, Outcome
from game.storage.settings import Size
from game.ui import routes
from game.ui.actions import Action, Page
from game.ui.events import Key, Move, Press, Release
from game.ui.screens.title import TitleScreen
from game.view.layout import lay_out
from tests.desktop import eventually
from tests.driver import SHAPES
from tests.tables import new_game, played_on
from tests.ui.walk import walk


@pytest.mark.slow
@pytest.mark.parametrize("interface", [Size.NORMAL, Size.LARGE])
@pytest.mark.parametrize("size", SHAPES)
def test_every_screen_holds_its_layout(game, finished_game, size, interface):
    game.profile.settings.set(interface_size=interface)
    game.resize(size)
    for name in walk(game, finished_game):
        print(name)
        game.check_layout()


@pytest.mark.slow
@pytest.mark.parametrize("size", SHAPES)
def test_the_interface_is_really_drawn(game, size):
    game.resize(size)
    game.start(new_game())
    red, green, blue = game.picture().getpixel(tuple(map(int, game.pixel_of("Shoot", across=0.04))))
    assert (red, green, blue) == pytest.approx((227, 178, 94), abs=3)


def test_every_control_of_every_menu_is_reached_by_the_arrows_or_tab(game, finished_game):
    for name in walk(game, finished_game):
        if game.screen.navigable:
            reached = set()
            for _ in game.controls:
                game.key("tab")
                reached.add(game.ui.controls.focus)
            assert reached == {control.name for control in game.controls.values() if control.focusable}, name
        else:
            keyed = set(game.ui.controls.shortcuts.values())
            unkeyed = [
                control.label for control in game.controls.values() if control.activate not in (None, *keyed)
            ]
            assert set(unkeyed) <= {"Shooting", "Scoring", "Tips", *(page.value for page in Page)}, name


def test_a_game_is_set_up_by_keyboard_alone_and_the_choices_are_remembered(game):
    game.key("arrow_down arrow_right enter tab arrow_left tab tab arrow_left tab enter tab")
    game.type("{0} [b]\x1b象")
    game.until(lambda: game.key("tab") or game.ui.controls.focus == "start")
    game.key("enter")
    setup = game.screen.match.setup
    assert (setup.rules.name, setup.rules.players, setup.colours[:2]) == (
        "cutthroat",
        3,
        (Colour.BLACK, Colour.CREAM),
    )
    assert setup.players[0].name == "{0} [b]象" and "{0} [b]象" in game.ui.words
    game.click("Menu", "Title screen", "New game", "Start")
    again = game.screen.match.setup
    assert again.id != setup.id
    assert replace(again, seed=setup.seed, started=setup.started, id=setup.id) == setup


def test_the_ladder_shows_records_and_opens_one_level_for_each_win(game):
    game.click("Ladder")
    assert "Novice" in game.controls and "Apprentice" not in game.controls
    game.profile.progress.set(
        ladder=(
            LadderResult("one", Level.NOVICE, Outcome.WON),
            LadderResult("two", Level.NOVICE, Outcome.LOST),
        )
    )
    game.click("Rules")
    assert "1 won · 1 lost" in game.text and "Club Player" not in game.controls
    game.click("Apprentice")
    setup = game.screen.match.setup
    assert (setup.ladder, setup.rules.name, setup.players[1].level) == (True, "tournament", Level.APPRENTICE)
    assert not {"Undo", "Coach"} & set(game.ui.words)


def test_continue_returns_to_the_game_that_was_left(game, finished_game):
    assert "Continue" not in game.controls
    match = game.start(finished_game.until(6))
    game.click("Menu", "Title screen")
    game.key("enter")
    assert (game.screen.match.game, game.screen.match.position) == (match.game, match.position)


def test_scrubbing_and_changing_camera_in_a_replay_returns_to_an_unchanged_game(game, finished_game):
    match = game.start(finished_game.until(6))
    game.key("d d arrow_up arrow_left")
    game.wait()
    before = match.game, match.aim.flick, game.stage.rig.viewpoint
    game.key("r v")
    theatre = game.screen.theatre
    game.drag(game.pixel_of("timeline", 0.9), game.pixel_of("timeline", 0.25))
    game.wait()
    assert "REPLAY" in game.text and game.stage.rig.view is View.TOP
    assert (theatre.shot, theatre.time) == (4, pytest.approx(theatre.duration / 4, abs=0.01))
    game.key("s")
    game.wait(0.4)
    assert theatre.time == pytest.approx(theatre.duration / 4 + 0.1, abs=0.01)
    game.key("r")
    game.wait()
    assert (match.game, match.aim.flick, game.stage.rig.viewpoint) == before


def test_the_library_stars_continues_and_deletes(game, finished_game, home):
    write_game(path := home / "games" / "old.crokinole", finished_game.until(6))
    (home / "games" / "bad.crokinole").write_text("nonsense")
    game.click("Replays", ("watch", 1))
    assert "not a crokinole game" in game.text
    game.click("notice", ("watch", 0), Action.SHOT_ON, "Star", "Leave")
    assert read_game(path).starred == (1,) and "14 Mar 2026, 15:09 · Classic · 6 shots" in game.text
    game.click(("delete", 1), "Cancel")
    assert (home / "games" / "bad.crokinole").exists()
    game.click(("delete", 1), "Delete", ("continue", 0))
    assert not list((home / "games").iterdir()) and game.screen.match.game.starred == (1,)


def test_play_from_here_leaves_the_original_alone(game, finished_game, home):
    game.start(finished_game)
    game.key("r page_up page_up p enter")
    game.profile.autosave.flush()
    assert game.screen.match.position == current_position(finished_game.until(len(finished_game.turns) - 3))
    assert [read_game(path) for path in (home / "games").iterdir()] == [finished_game]


@pytest.mark.slow
def test_a_failed_export_gives_its_cause(finished_game, tmp_path):
    job = ExportJob(finished_game, 0, Take(), tmp_path / "shot.bmp")
    eventually(lambda: job.finished)
    assert job.problem.startswith("cannot") and "shot.bmp" in job.problem


def test_a_notice_leaves_a_name_as_it_was_typed(game):
    game.shell.notify("ann is watching")
    game.send()
    assert "ann is watching" in game.text


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("rules", ["doubles", "cutthroat"])
def test_no_panel_hides_the_discs_of_four_players(game, rules, left_handed):
    game.profile.settings.set(left_handed=left_handed, reduced_motion=True)
    match = game.start(new_game(rules))
    match.aim.flick = Flick()
    game.wait()
    for pose in lay_out(match.rules, match.board, match.position).values():
        pixel = game.pixel_at(pose.x, pose.y, pose.z)
        assert not [each.name for each in game.ui.controls.all.values() if each.rect.contains(pixel)]


def test_a_result_has_room_for_two_partners_names(game):
    game.start(new_game("doubles")).resign(0)
    game.until(lambda: "Rematch" in game.controls)
    game.check_layout()


def test_a_result_names_the_colour_when_the_winners_names_would_hide_the_news(game):
    record = new_game("doubles")
    players = tuple(replace(player, name=f"Bartholomew {player.name}") for player in record.setup.players)
    game.start(replace(record, setup=replace(record.setup, players=players))).resign(0)
    game.until(lambda: "Rematch" in game.controls)
    assert "Black wins" in game.ui.words


@pytest.mark.slow
def test_an_export_shows_progress_and_a_cancelled_one_leaves_nothing(game, finished_game, home):
    game.open(routes.Theatre(finished_game, 3))
    game.click("Export", "What", "Export")
    job = game.screen._job
    eventually(lambda: job.progress > 0)
    game.click("Cancel")
    eventually(lambda: job.finished)
    assert not list((home / "exports").iterdir())
    game.click("What", "As", "As", "Export")
    eventually(lambda: game.send() is None or "Saved as" in game.text)
    assert [path.name for path in (home / "exports").iterdir()] == ["20260314-150926-classic-shot-4.png"]


def test_quit_closes_every_screen(game):
    assert isinstance(game.screen, TitleScreen)
    game.start(new_game())
    game.click("Menu", "Quit")
    assert not game.shell.screens


def test_the_board_behind_a_menu_follows_a_resize(game):
    game.start(new_game())
    game.key("escape")
    game.resize((540, 960))
    assert game.pixel_at(0, 0)[0] == pytest.approx(270, abs=1)


def test_an_orbit_outlasts_a_replay_and_a_drag_does_not_outlast_a_menu(game, finished_game):
    game.start(finished_game.until(2))
    game.send(Press(3, (600, 300)), Move((700, 350)), Key("r"), Release(3, (700, 350)))
    orbit = game.stage.rig.free
    game.key("v v r")
    game.send(Move((300, 100)))
    game.wait()
    assert orbit and game.stage.rig.free == orbit


def test_an_unfinished_ladder_game_cannot_be_taken_to_the_coach(game):
    game.start(played_on(new_game(ladder=True), 2))
    game.key("r")
    assert not {"Play here", "Review"} & set(game.controls)
