import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.model.board import FIFTEEN_LINE, OUTER_LINE, Wax
from game.model.flick import Flick, check_flick
from game.model.position import Position, Seat, State
from game.model.ruleset import RULE_SETS, rule_set
from game.physics import check_position
from game.play.practice.editor import Editor
from game.play.practice.sandbox import Sandbox, empty_board
from game.play.practice.shelf import Shelf
from game.players.turns import take_turn
from game.rules.referee import position_after
from game.storage.profile import Profile
from game.storage.requests import read_request
from tests.practice.shooting import shoot
from tests.tables import position, prompt_worker

RULES = rule_set()
TWENTY = Flick(place=22.5, speed=920)


def sandbox(profile, start=None, rules=RULES):
    return Sandbox(rules, rules.board(), start or empty_board(rules), profile, prompt_worker())


def put(editor, x, y, owner=1):
    editor.owner = owner
    editor.point(x, y)
    editor.use()
    return editor.refused


def spots(box):
    return [(disc.owner, round(disc.pose.x), round(disc.pose.y)) for disc in box.position.in_play]


@pytest.fixture(scope="module")
def leaner():
    start = empty_board(RULES)
    turns = (
        take_turn(RULES, RULES.board(), start, Flick(22.5, aim=aim / 2, speed=speed))
        for speed in range(750, 800, 3)
        for aim in range(6)
    )
    turn = next(turn for turn in turns if turn.verdict.discs[0].pose.leaning)
    return position_after(RULES, start, turn.verdict)


def test_retry_brings_back_the_position_and_the_shot(profile):
    box = sandbox(profile, position(RULES, (1, 60, -150)))
    before, flick = box.position, Flick(10, aim=3, speed=2000, spin=720)
    shoot(box, flick)
    assert box.position != before
    box.retry()
    assert (box.position, box.flick) == (before, flick)


def test_a_miss_is_explained_and_a_success_is_not(profile):
    box = sandbox(profile)
    shoot(box, Flick(22.5, speed=2500))
    assert box.miss.reason == "Too hard"
    shoot(box, TWENTY)
    assert box.miss is None and box.position.twenties == (1, 0)


def test_the_discs_never_run_out(profile):
    box = sandbox(profile)
    for _ in range(RULES.discs_each + 2):
        shoot(box, TWENTY)
        assert box.position.shooter.seat is Seat.SOUTH and box.position.left[0] >= 1
        assert len(box.position.discs) + box.position.left[0] <= RULES.discs_each


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_seat_can_shoot(profile, name):
    rules = rule_set(name)
    box, seats = sandbox(profile, rules=rules), set()
    for _ in range(rules.players):
        box.next_seat()
        seats.add(shoot(box).before.shooter.seat)
    assert len(seats) == rules.players


@pytest.mark.parametrize(
    "flick",
    [Flick(speed=0), Flick(speed=9e9), Flick(place=float("nan"), speed=900), Flick(back=99, speed=900)],
)
def test_an_opened_shot_that_is_illegal_still_leaves_one_to_play(profile, flick):
    box = sandbox(profile)
    box.open(RULES, RULES.board(), empty_board(RULES), flick)
    assert shoot(box).flick.speed


def test_retry_never_throws_away_an_arrangement(profile):
    box = sandbox(profile)
    shoot(box, TWENTY)
    put(Editor(box), 150, 150)
    box.retry()
    assert spots(box) == [(1, 150, 150)]


def test_a_change_of_wax_keeps_the_score(profile):
    box = sandbox(profile, position(RULES, (0, 150, 150), left=(2, 1)))
    shoot(box, TWENTY)
    assert box.change_table(RULES, RULES.board(wax=Wax.FAST), box.position) == 0
    assert (box.position.totals, box.position.left) == ((25, 0), (2, 1))


def test_a_finished_round_can_be_played_on(profile):
    box = sandbox(profile, position(RULES, (1, 60, -150), left=(0, 0)))
    assert box.aim and all(box.position.left) and spots(box) == [(1, 60, -150)]


@pytest.mark.parametrize(
    ("x", "y", "reason"),
    [
        (0, 5, "hole"),
        (FIFTEEN_LINE + 10, 0, "peg"),
        (0, OUTER_LINE - 10, "outer line"),
        (0, 350, "off the playing surface"),
        (175, 150, "Another disc"),
    ],
)
def test_an_illegal_spot_is_refused_with_the_reason(profile, x, y, reason):
    box = sandbox(profile, position(RULES, (1, 150, 150)))
    assert reason in put(Editor(box), x, y)
    assert spots(box) == [(1, 150, 150)]


def test_a_colour_has_only_its_own_discs_and_the_shooter_keeps_one(profile):
    editor = Editor(sandbox(profile))
    rivals = [put(editor, 40 * step - 160, 160) for step in range(9)]
    own = [put(editor, 40 * step - 160, -160, owner=0) for step in range(8)]
    assert not any(rivals[:8]) and "no more" in rivals[8]
    assert not any(own[:7]) and "to shoot" in own[7]


def test_discs_are_moved_removed_and_brought_back(profile):
    box = sandbox(profile, position(RULES, (1, 150, 0), (0, 0, 150)))
    editor = Editor(box)
    editor.next_disc()
    editor.use()
    editor.point(0, 140)
    editor.use()
    assert editor.holding and "Another disc" in editor.refused
    editor.point(50, 0)
    editor.use()
    assert spots(box) == [(0, 0, 150), (1, 50, 0)] and box.position.totals == (10, 15)
    editor.use()
    editor.point(400, 0)
    editor.use()
    assert spots(box) == [(0, 0, 150)]
    editor.clear()
    for _ in range(3):
        editor.undo()
    assert spots(box) == [(1, 150, 0), (0, 0, 150)]


def test_a_disc_put_where_the_shooter_stands_moves_the_shooter(profile):
    box = sandbox(profile)
    box.aim.move_to(0)
    assert not put(Editor(box), 0, -284)
    check_flick(box.position, box.flick, RULES.reach)


ACTIONS = st.one_of(
    st.tuples(st.integers(-340, 340), st.integers(-340, 340), st.integers(0, 1)),
    st.sampled_from(["next_disc", "use", "remove", "undo", "put_back"]),
)


@given(st.lists(ACTIONS, max_size=30))
def test_whatever_is_arranged_is_legal_and_can_be_saved(tmp_path_factory, actions):
    profile = Profile(home := tmp_path_factory.mktemp("home"))
    box = sandbox(profile)
    editor = Editor(box)
    for action in actions:
        getattr(editor, action)() if isinstance(action, str) else put(editor, *action)
    profile.close()
    check_position(box.board, box.position)
    assert read_request(Shelf(home).save("", box.rules, box.board, box.position)).position == box.position


def test_a_leaner_survives_arranging_saving_and_opening(profile, leaner):
    box = sandbox(profile, leaner)
    put(Editor(box), 150, 150)
    request = read_request(Shelf(profile.home).save("Leaner", box.rules, box.board, box.position))
    box.open(request.rules, request.board, request.position)
    assert box.position.discs[0].pose.leaning and box.position.discs[0].value == 15
    assert shoot(box).before.shooter.seat is Seat.NORTH


def test_another_table_keeps_the_discs_it_has_room_for(profile):
    cutthroat, on_a_classic_peg = rule_set("cutthroat"), (1, FIFTEEN_LINE, 0)
    box = sandbox(
        profile, position(cutthroat, (3, 150, 0), (0, 0, 150), on_a_classic_peg, player=3), cutthroat
    )
    assert box.change_table(RULES, RULES.board(), box.position) == 2
    assert spots(box) == [(0, 0, 150)] and len(box.position.left) == 2


@pytest.mark.parametrize("name", ["../up", "a/b\\c:d", "", "NUL", "é" * 200, "."])
def test_any_name_makes_a_new_file_in_the_folder(tmp_path, name):
    shelf = Shelf(tmp_path)
    paths = {shelf.save(name, RULES, RULES.board(), Position(left=(4, 4))) for _ in range(2)}
    assert set(shelf.paths()) == paths and len(paths) == 2
    assert all(path.stem.lower() != "nul" for path in paths)


def test_discs_in_the_ditch_are_used_before_any_in_play(profile):
    box = sandbox(profile, position(RULES, (0, 150, 150)))
    for _ in range(RULES.discs_each):
        shoot(box, Flick(aim=-60, speed=3000))
    assert spots(box) == [(0, 150, 150)]
    assert any(disc.state is State.DITCH for disc in box.position.discs)
