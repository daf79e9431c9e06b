import json
import shutil
from pathlib import Path

from game.play.practice.drills import DRILLS, Record
from game.play.practice.puzzles import all_puzzles
from game.storage.document import Document
from game.storage.practice import PracticeProgress, Solved

SAMPLE = Path(__file__).parent.parent / "storage" / "samples" / "practice-1.json"


def opened(path):
    notices = []
    return Document(path, PracticeProgress, notices.append), notices


def test_a_version_1_file_opens_whole(tmp_path):
    document, notices = opened(Path(shutil.copy(SAMPLE, tmp_path)))
    assert not notices
    assert document.value == PracticeProgress(
        lesson_offered=True,
        lesson_finished=True,
        drills={"open-20s": "01101110010011111011110", "doubles": "0001"},
        puzzles={"another-lane": Solved(1), "triple": Solved(14, helped=True)},
    )
    assert set(document.value.drills) <= {drill.key for drill in DRILLS}
    assert set(document.value.puzzles) <= {puzzle.key for puzzle in all_puzzles()}


def test_damaged_drills_cost_nothing_else_and_the_original_is_kept(tmp_path):
    path = tmp_path / "practice.json"
    path.write_text(damaged := json.dumps(json.loads(SAMPLE.read_text()) | {"drills": {"doubles": "01x"}}))
    document, notices = opened(path)
    assert document.value.drills == {} and len(document.value.puzzles) == 2
    assert len(notices) == 1
    assert (tmp_path / "set-aside" / "practice.json").read_text() == damaged


def test_two_running_copies_keep_each_others_shots(tmp_path):
    (one, _), (other, _) = opened(tmp_path / "practice.json"), opened(tmp_path / "practice.json")
    one.update(lambda progress: progress.with_shot("doubles", True))
    other.update(lambda progress: progress.with_shot("doubles", False))
    assert opened(tmp_path / "practice.json")[0].value.drills == {"doubles": "10"}


def test_a_puzzle_keeps_its_best_solution():
    progress = PracticeProgress()
    for solved in (Solved(1, helped=True), Solved(9), Solved(4), Solved(1, helped=True), Solved(6)):
        progress = progress.with_solution("triple", solved)
    assert progress.puzzles == {"triple": Solved(4)}


def test_runs_are_tens_and_a_streak_crosses_them():
    record = Record("0100000111" + "1110101010" + "011")
    assert record.runs == [4, 6] and record.new_best
    assert record.this_run == [False, True, True]
    assert sum(record.last_run) == 6
    assert (record.streak, record.best_streak) == (2, 6)
    assert record.rate == 12 / 23


def test_a_first_or_an_equal_run_is_no_personal_best():
    assert not Record("1" * 10).new_best and not Record("1" * 20).new_best
    assert (Record("").runs, Record("").streak, Record("").rate) == ([], 0, 0)
