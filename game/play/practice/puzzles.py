"""The puzzles: one shot each, read from `models/puzzles`."""

from enum import StrEnum
from functools import cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.model.assets import asset_path
from game.model.board import Rail
from game.model.errors import CrokinoleError
from game.model.flick import Flick
from game.play.practice.attempts import Attempts
from game.play.practice.goals import Goal, Task
from game.players.workers import Worker
from game.storage.files import BadFileError, check_version, failure
from game.storage.practice import Solved
from game.storage.profile import Profile
from game.storage.requests import RequestFields, build_request
from game.storage.typed_json import InputError, convert, parse_object

VERSION = 1


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class PuzzleFields(Struct, frozen=True):
    version: int
    title: str
    grade: Grade
    goal: Goal
    brief: str
    hint: str
    request: RequestFields  # its shot is the answer


class Puzzle(Struct, frozen=True):
    key: str  # the file's name without its number, so that renumbering loses nobody's progress
    title: str
    grade: Grade
    brief: str
    hint: str
    task: Task
    answer: Flick


def puzzle_paths() -> list[Path]:
    return sorted(asset_path("models", "puzzles").glob("*.json"))


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    return tuple(map(read_puzzle, puzzle_paths()))


def read_puzzle(path: Path) -> Puzzle:
    try:
        raw = parse_object(path.read_text("utf-8"))
        check_version(raw.get("version"), VERSION)
        fields = convert(raw, PuzzleFields)
        request = build_request(fields.request)
        if not isinstance(request.shot, Flick):
            raise InputError("its request needs a shot, which is the answer")
    except OSError as error:
        raise failure("read", path, error) from error
    except (CrokinoleError, UnicodeError) as error:
        raise BadFileError(f"cannot open {path}: {error}") from error
    task = Task(request.rules, request.board, request.position, fields.goal)
    key = path.stem.lstrip("0123456789-")
    return Puzzle(key, fields.title, fields.grade, fields.brief, fields.hint, task, request.shot)


class PuzzleRun(Attempts):
    def __init__(self, puzzle: Puzzle, profile: Profile, worker: Worker, rail: Rail | None = None) -> None:
        board = replace(puzzle.task.board, rail=rail or profile.settings.value.new_game.rail)
        puzzle = replace(puzzle, task=(task := replace(puzzle.task, board=board)))
        super().__init__(task.rules, task.board, task.position, profile, worker)
        self.puzzle = puzzle
        self.tries = 0
        self.hinted = False
        self.set_up(task.position)

    def task(self) -> Task:
        return self.puzzle.task

    def count(self) -> None:
        self.tries += 1
        key, solved = self.puzzle.key, Solved(self.tries, self.helped)
        if self.made:
            self.profile.practice.update(lambda progress: progress.with_solution(key, solved))

    def go_on(self) -> None:
        if not self.made:
            self.retry()

    def show_answer(self) -> None:
        self.helped, self.miss = True, None
        self.advise(self.puzzle.task.position, self.puzzle.answer)
