import json

import pytest
from msgspec.structs import replace

from game.model.board import Rail
from game.play.practice import proving
from game.play.practice.puzzles import Grade, PuzzleRun, all_puzzles, puzzle_paths, read_puzzle
from game.play.practice.solver import has_window
from game.storage.files import BadFileError
from game.storage.practice import Solved
from tests.practice.shooting import shoot
from tests.tables import prompt_worker

PUZZLES = all_puzzles()
HARDER = [puzzle for puzzle in PUZZLES if puzzle.grade is not Grade.EASY]


def key(puzzle):
    return puzzle.key


def test_there_are_twenty_from_easy_to_hard():
    grades = [list(Grade).index(puzzle.grade) for puzzle in PUZZLES]
    assert len({puzzle.key for puzzle in PUZZLES}) == len(PUZZLES) == 20
    assert grades == sorted(grades) and len(set(grades)) == 3


@pytest.mark.parametrize("rail", Rail)
@pytest.mark.parametrize("puzzle", PUZZLES, ids=key)
def test_the_answer_works_on_bullet_with_a_key_press_of_error_every_way(puzzle, rail):
    assert has_window(replace(puzzle.task, board=replace(puzzle.task.board, rail=rail)), puzzle.answer)


@pytest.mark.slow
@pytest.mark.parametrize("puzzle", HARDER, ids=key)
def test_no_straight_shot_solves_a_harder_one(puzzle):
    assert not proving.yields_to_a_straight_shot(puzzle.task)


def test_a_straight_shot_does_solve_an_easy_one():
    assert proving.yields_to_a_straight_shot(PUZZLES[1].task)


@pytest.mark.parametrize("puzzle", PUZZLES, ids=key)
def test_the_shot_that_is_offered_first_does_not_solve_it(puzzle, profile):
    run = PuzzleRun(puzzle, profile, prompt_worker())
    assert not puzzle.task.met_by(puzzle.task.play(run.flick))


def test_a_brief_that_gives_a_deficit_is_right():
    for puzzle in PUZZLES:
        mine, *others = puzzle.task.position.totals
        if " behind" in puzzle.brief and "Last shot" in puzzle.brief:
            assert f", {max(others) - mine} behind" in puzzle.brief
            assert sum(puzzle.task.position.left) == 1


def test_solving_records_the_tries_and_any_help(profile):
    puzzle = PUZZLES[1]
    run = PuzzleRun(puzzle, profile, prompt_worker())
    shoot(run)
    assert not profile.practice.value.puzzles
    run.go_on()
    run.show_answer()
    shoot(run)
    assert profile.practice.value.puzzles == {puzzle.key: Solved(2, helped=True)}
    shoot(PuzzleRun(puzzle, profile, prompt_worker()), puzzle.answer)
    assert profile.practice.value.puzzles == {puzzle.key: Solved(1)}


def copied(tmp_path, change):
    fields = json.loads(puzzle_paths()[1].read_text("utf-8"))
    change(fields)
    (path := tmp_path / "02-copy.json").write_text(json.dumps(fields))
    return path


def test_mending_replaces_an_answer_that_has_stopped_working(tmp_path):
    path = copied(tmp_path, lambda fields: fields["request"]["shot"].update(aim=30))
    broken = read_puzzle(path)
    assert not has_window(broken.task, broken.answer)
    proving.mend(path, broken)
    assert has_window(broken.task, read_puzzle(path).answer)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda fields: fields.update(version=2), "newer"),
        (lambda fields: fields.update(goal="tripel"), "triple"),
        (lambda fields: fields["request"].pop("shot"), "needs a shot"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, change, cause):
    with pytest.raises(BadFileError, match=cause):
        read_puzzle(copied(tmp_path, change))
