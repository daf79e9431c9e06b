"""Every practice screen at every shape of window: nothing cut short, overprinted, or over the board."""

from concurrent.futures import Future
from datetime import date, timedelta
from itertools import combinations

import pytest
from msgspec.structs import replace

from game.model.game import Colour, Control
from game.model.ruleset import rule_set
from game.play.practice.attempts import JUDGED
from game.play.practice.drills import DRILLS, Record
from game.play.practice.lesson_steps import FLICK_LESSON, RULES, STEPS
from game.play.practice.misses import Miss
from game.play.practice.puzzles import all_puzzles
from game.play.practice.shelf import Shelf
from game.play.stroke.modelled import Push
from game.players.workers import AtOnce, Worker
from game.storage.practice import Day
from game.storage.settings import Size, Stroke
from game.ui import routes
from game.ui.events import Hold
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Rect
from game.ui.practice.drills import DrillReport
from game.ui.practice.menu import welcome
from tests.driver import overlap
from tests.stroke.pushing import stroke
from tests.tables import position

WINDOWS = [
    ((1280, 720), Size.NORMAL),
    ((540, 960), Size.LARGE),
    ((3440, 1440), Size.LARGE),
    ((1024, 768), Size.LARGE),
    ((1000, 1000), Size.LARGE),
]
LONGEST_PLAN = (
    "double takeout off a peg through your own disc that sinks one of yours, and roll behind the peg"
)
LONGEST_MISS = "Too soft: 188 mm short, and 188 mm right of the hole"
THOUGHTS = {}


class Remembering(AtOnce):
    """Thinks once for all the windows."""

    def submit(self, work, /, *args):
        if (key := (work, repr(args))) not in THOUGHTS:
            THOUGHTS[key] = work(*args)
        future = Future()
        future.set_result(THOUGHTS[key])
        return future


@pytest.fixture(params=WINDOWS, ids=lambda window: f"{window[0][0]}x{window[0][1]}")
def check(game, request, monkeypatch):
    size, interface_size = request.param
    game.shell.worker = Worker(Remembering(), AtOnce())
    game.profile.settings.set(interface_size=interface_size, reduced_motion=True)
    game.resize(size)
    ui, written, boards = game.ui, [], []
    write, begin, frame_board = ui.text, ui.begin, game.shell.frame_board

    def text(rect, words, *style, **named):
        width = write(rect, words, *style, **named)
        align = named.get("align", style[2] if len(style) > 2 else Align.LEFT)
        x = rect.x + (rect.width - width) * align.value
        written.append((words, Rect(x, rect.centre[1] - 6, width, 12)))
        return width

    monkeypatch.setattr(ui, "text", text)
    monkeypatch.setattr(ui, "begin", lambda *frame: (written.clear(), boards.clear(), begin(*frame)))
    monkeypatch.setattr(game.shell, "frame_board", lambda rect: (boards.append(rect), frame_board(rect)))

    def check():
        game.wait(0.2)
        game.send(Hold())
        game.check_layout()
        for (one, here), (other, there) in combinations(written, 2):
            assert not overlap(here, there), f"{one!r} overprints {other!r}"
        for board in boards:
            assert min(board.width, board.height) > 200
            assert not [name for name, control in game.controls.items() if overlap(control.rect, board)]

    return check


def test_menus(game, check):
    game.profile.practice.set(drills={drill.key: "1" * 250 for drill in DRILLS})
    welcome(game.shell)
    check()
    for route in (routes.Practice(), routes.Drills(), routes.Puzzles()):
        game.open(route)
        check()


@pytest.mark.slow
def test_the_lesson(game, check):
    game.open(routes.Lesson())
    lesson = game.screen.attempts
    for number in range(len(STEPS)):
        lesson.go_to(number)
        lesson.miss = Miss(LONGEST_MISS, None) if lesson.task() else None
        check()
        game.key("h")
        if number:
            game.key("space")
            game.until(lambda: lesson.phase is JUDGED)
        check()
    game.key("n")
    check()


def test_free_practice_and_its_dialogs(game, check, home):
    rules = rule_set("cutthroat")
    start = position(rules, (3, 40, -150), (1, -50, 20), (0, 0, 60), (2, 200, 0))
    for number in range(9):
        Shelf(home).save(f"Position {number}", rules, rules.board(), start)
    game.open(routes.FreePractice(rules, rules.board(), tuple(Colour), start))
    game.screen.attempts.miss = Miss(LONGEST_MISS, None)
    check()
    for keys in ("escape", "escape p", "tab", "space", "escape b", "escape s", "escape o", "escape enter m"):
        game.key(keys)
        check()
    game.key("m h")
    check()
    coach = game.screen
    wordy = replace(coach.advice[0], name=LONGEST_PLAN, valid=1.0, twenty=1.0, win=1.0, tie=1.0)
    coach.answers[game.shell.settings.coach_level] = (wordy,) * 3
    check()


def test_pulling_to_the_lessons_label_makes_the_shot(game, check):
    game.open(routes.Lesson())
    game.key("n")
    check()
    lesson = game.screen.attempts
    ((_, label),) = game.screen.labels()
    game.drag(game.pixel_at(*lesson.aim.start), label)
    assert lesson.made


@pytest.mark.slow
def test_drills(game, check):
    for drill in DRILLS:
        game.profile.practice.set(drills={drill.key: "0" * 9 + "1" * 250})
        game.open(routes.Drill(drill, seed=0))
        game.until_aiming()
        check()
        game.key("space")
        game.until(lambda: game.screen.flow.phase is JUDGED)
        check()
        game.key("t")
        check()
        game.key("n")
        game.until(lambda: isinstance(game.screen, DrillReport))
        check()


@pytest.mark.slow
def test_puzzles(game, check):
    for puzzle in all_puzzles():
        game.shell.go_home(routes.Puzzle(puzzle))
        check()
        game.key("n")
        check()
    game.key("s space")
    game.until(lambda: game.screen.flow.phase is JUDGED)
    check()


@pytest.mark.slow
def test_the_daily_puzzle(game, check):
    today = date.today()
    game.profile.practice.set(daily={today - timedelta(ago): Day(188, bool(ago)) for ago in range(1888)})
    game.open(routes.Daily())
    check()
    for keys in ("enter", "n", "s"):
        game.key(keys)
        check()
    game.profile.practice.update(lambda progress: progress.with_day(today, 1, solved=True))
    for route in (routes.Practice(), routes.Daily()):
        game.open(route)
        check()


@pytest.mark.slow
def test_the_review(game, check, finished_game):
    game.open(routes.Review(finished_game))
    check()
    found = game.screen.review
    wordy = tuple(replace(each, advice=replace(each.advice, name=LONGEST_PLAN)) for each in found.mistakes)
    game.screen.reviews[0] = replace(found, mistakes=wordy)
    check()
    for keys in ("1", "2"):
        game.key(keys)
        check()


@pytest.mark.slow
def test_the_flick(game, check):
    game.profile.settings.set(control=Control.FLICK, strokes=(Stroke(-11.5, 0.4),) * 60)
    game.open(routes.YourFlick())
    check()
    game.open(routes.Lesson(FLICK_LESSON))
    for number in range(len(FLICK_LESSON.steps)):
        game.screen.attempts.go_to(number)
        check()
        stroke(game, Push(380, 0.1, -21))
        check()
    game.open(routes.FreePractice(RULES, RULES.board(), tuple(Colour), position(RULES)))
    game.key("q " * 10)
    for place in ("", "arrow_left " * 15):  # with a window that sinks the 20, and with none
        game.key(f"t {place}")
        stroke(game, Push(lean=-21))
        game.until_aiming()
        check()
    game.key("h")
    check()
    game.open(routes.DrillReport(DRILLS[0], Record("01" * 10), game.screen.close))
    check()
