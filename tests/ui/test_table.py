import math

import pytest
from msgspec.structs import replace

from game.model.board import OUTER_LINE, polar
from game.model.display import View
from game.model.flick import MAX_SPEED, Flick
from game.model.game import Level
from game.model.position import Seat
from game.play.flow import Phase
from game.rules.match import standing
from game.ui.actions import Action
from game.ui.events import FocusLost, Key, Move, Press, Release
from game.ui.kit import theme
from game.ui.screens.match import MatchScreen
from game.ui.seat_names import draw_seat_names
from game.view.discs import PAINT
from tests.driver import SHAPES
from tests.tables import new_game, played_on


def pull_to(game, match, aim, share):
    """The pixels of a pull that aims that way, with that share of its full length."""
    x, y = match.aim.start
    dx, dy = polar(10, match.position.shooter.seat.bearing + match.aim.flick.place - aim)
    disc, behind = game.pixel_at(x, y), game.pixel_at(x + dx, y + dy)
    stretch = share * game.screen.slingshot.full_pull / math.dist(disc, behind)
    return disc, (disc[0] + (behind[0] - disc[0]) * stretch, disc[1] + (behind[1] - disc[1]) * stretch)


@pytest.mark.parametrize("size", SHAPES)
@pytest.mark.parametrize("view", ["eye", "top"])
def test_a_pull_aims_the_same_and_has_room_in_both_views_at_any_window_shape(game, size, view):
    game.resize(size)
    for player, place, aim in ((0, -48, 12), (0, 0, -20), (1, 48, 0)):
        match = game.start(new_game(people=(0, 1), first=player))
        game.screen.camera.choose(View(view))
        match.aim.move_to(place)
        game.wait()
        disc, hand = pull_to(game, match, aim, 1.001)
        point = (hand[0] / game.ui.scale, hand[1] / game.ui.scale)
        assert game.ui.bounds.contains(point)
        assert not [control.name for control in game.controls.values() if control.rect.contains(point)]
        game.drag(disc, hand)
        game.until(lambda match=match: match.turn)
        assert (match.turn.flick.aim, match.turn.flick.speed) == pytest.approx((aim, MAX_SPEED), abs=0.05)


def test_the_disc_is_placed_by_a_drag_by_keys_and_by_the_arrows_on_screen(game):
    match = game.start(new_game())
    game.drag(game.pixel_at(*polar(350, -95)), game.pixel_at(*polar(350, -120)), release=False)
    camera = game.stage.rig.viewpoint
    game.wait()
    assert match.aim.flick.place == pytest.approx(-30, abs=0.01) and game.stage.rig.viewpoint == camera
    game.send(Release(1, game.pixel_at(*polar(350, -120))))
    game.wait()
    assert game.stage.rig.viewpoint != camera
    game.key("arrow_right arrow_right")
    game.click(Action.PLACE_LEFT)
    assert match.aim.flick.place == pytest.approx(-28.5, abs=0.01) and not match.game.turns


@pytest.mark.parametrize("event", [Key("escape"), Press(3, (9, 9)), FocusLost(), Move(None)])
def test_a_pull_can_be_cancelled(game, event):
    match = game.start(new_game())
    disc, hand = pull_to(game, match, 5, 0.6)
    game.drag(disc, hand, release=False)
    game.send(event, Release(1, None if event == Move(None) else hand))
    assert isinstance(game.screen, MatchScreen) and match.aim.flick.aim == 0 and not match.game.turns


def test_a_click_or_space_skips_and_a_held_key_fires_nothing(game):
    match = game.start(new_game(people=(0, 1)))
    for skip in (lambda: game.drag((640, 200)), lambda: game.key("space")):
        game.key("enter")
        game.until(lambda: match.phase is Phase.SHOT)
        skip()
        assert match.phase is Phase.RULING
        for _ in range(50):
            game.send(Key("space", repeated=True), dt=0.1)
        game.wait(1.1)
    assert len(match.game.turns) == 2


def test_the_screen_says_whose_turn_what_to_do_and_why_a_foul(game):
    match = game.start(new_game(people=(0, 1)))
    assert "Player 1 to shoot Open board: reach the 15" in game.text
    game.key("space")
    game.until_aiming()
    assert "Player 2 to shoot Hit the cream disc" in game.text and "Count 15 20s 0" in game.text
    assert game.screen.seat is Seat.NORTH
    game.key("arrow_down " * 20 + "space")
    game.until(lambda: match.phase is Phase.RULING)
    assert "Foul No cream disc was hit" in game.text
    assert [mark.x for mark in game.screen.marks()][:1] == [match.turn.record.rest[1].x]


def test_cutthroat_shows_whom_to_hit_and_who_would_score(game):
    match = game.start(new_game("cutthroat", people=range(4), first=3))
    game.key("space")
    game.until_aiming()
    assert "Hit the blue disc (Player 4)" in game.text and "+15 now" in game.text
    assert next(game.screen.marks()).x == match.position.discs[0].pose.x


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "options"),
    [
        ("classic", {}),
        ("tournament", {"to": 5}),
        ("doubles", {}),
        ("traditional", {"to": 50}),
        ("cutthroat", {"short": True, "players": 3}),
    ],
)
def test_every_rule_set_is_played_from_start_to_result_and_a_rematch(game, rules, options):
    match = game.start(new_game(rules, options=options, seed=2))
    summed = set()
    while "Rematch" not in game.controls:
        if f"= {match.position.totals[0]}" in game.ui.words:
            summed.add(len(match.score.rounds))
        game.press_on()
    assert standing(match.game).over and len(summed) == len(match.score.rounds)
    game.click("Rematch")
    assert game.screen.match.game.turns == () and game.screen.match.rules == match.rules


def test_a_game_that_was_left_fires_nothing_into_the_next(game):
    game.start(played_on(new_game(), 1))
    game.key("r")
    match = game.start(new_game())
    game.wait(10)
    assert match.game.turns == game.profile.autosave.game.turns == ()


@pytest.mark.slow
def test_a_great_shot_is_replayed_by_itself_if_the_setting_is_on(game):
    game.profile.settings.set(replay_great_shots=True)
    match = game.start(new_game(people=(), level=Level.MASTER))
    game.until(lambda: "REPLAY" in game.text, seconds=400)
    shots = len(match.game.turns)
    game.until(lambda: isinstance(game.screen, MatchScreen))
    assert len(match.game.turns) == shots


@pytest.mark.parametrize("size", SHAPES[:2])
def test_a_close_call_is_magnified_with_its_ruling(game, size):
    game.resize(size)
    match = game.start(new_game("tournament"))
    match.aim.flick = Flick(speed=(2 * match.board.deceleration * (304.8 - 115.6)) ** 0.5)
    game.key("space")
    game.until(lambda: match.phase is Phase.RULING)
    assert "CLOSE CALL Foul 0.8 mm short of the 15 line" in game.text
    game.check_layout()


def test_the_result_comes_up_by_itself(game, finished_game):
    game.start(finished_game)
    game.wait(3)
    assert "Rematch" in game.ui.words


def test_a_replay_starts_at_your_own_shot_and_goes_on_to_the_reply(game):
    game.start(played_on(new_game(), 4))
    game.key("r")
    theatre = game.screen.theatre
    assert theatre.shot == 2
    game.until(lambda: not theatre.playing)
    assert theatre.shot == 3


def test_the_top_view_is_kept_for_the_next_game(game, finished_game):
    game.start(finished_game)
    game.key("v")
    game.click("Result")
    game.wait(1.1)
    game.click("Rematch")
    assert not game.screen.match.game.turns and game.screen.camera.view is View.TOP


def test_each_sides_discs_to_come_are_drawn_in_its_colour(game, monkeypatch):
    drawn, circle = [], game.ui.circle
    monkeypatch.setattr(game.ui, "circle", lambda *how, **more: (drawn.append(how[2]), circle(*how, **more)))
    match = game.start(new_game("cutthroat"))
    assert theme.IVORY not in drawn
    for colour in match.setup.colours:
        assert drawn.count((*PAINT[colour], 1.0)) >= match.rules.discs_a_side


@pytest.mark.parametrize(("rules", "times"), [("classic", 1), ("cutthroat", 2)])
def test_with_more_than_two_players_each_seat_is_named_on_the_table_as_well(game, rules, times):
    game.start(new_game(rules))
    assert game.ui.words.count("Player 2") == times


@pytest.mark.parametrize("size", SHAPES[:2])
def test_a_long_name_hides_no_part_of_the_shooting_line(game, size, monkeypatch):
    game.resize(size)
    record, rooms, boxes = new_game("doubles", people=range(4)), [], []
    monkeypatch.setattr("game.ui.screens.match.draw_seat_names", lambda ui, rig, room, *_: rooms.append(room))
    players = tuple(replace(player, name=f"Bartholomew {player.name}") for player in record.setup.players)
    game.start(replace(record, setup=replace(record.setup, players=players)))
    monkeypatch.setattr(game.ui, "box", lambda rect, *_, **__: boxes.append(game.ui.to_pixels(rect)))
    draw_seat_names(game.ui, game.stage.rig, rooms[-1], game.screen.match.setup, 0)
    line = [game.pixel_at(*polar(OUTER_LINE, bearing)) for bearing in range(0, 360, 2)]
    assert len(boxes) >= 4 and not [box for box in boxes if any(map(box.contains, line))]


def test_cutthroats_coach_keeps_the_score_in_view_and_calls_no_tie(game):
    match = game.start(played_on(new_game("cutthroat"), 20))
    game.key("h")
    game.until(lambda: game.screen.advice)
    assert "Count {} {} {} {} Points 0 0 0 0".format(*match.position.totals) in game.text
    assert "No score" in game.ui.words and "Tie" not in game.ui.words
