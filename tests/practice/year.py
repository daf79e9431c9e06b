"""`python -m tests.practice.year`: makes a year of daily puzzles, proves each again, and times each kind."""

import argparse
import time
from collections import defaultdict
from datetime import date, timedelta
from statistics import median

from rich.console import Console
from rich.table import Table

from game.play.practice.daily import MARGIN, puzzle_of
from game.play.practice.solver import has_window

FIRST = date(2027, 1, 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=365)
    count = parser.parse_args().days
    puzzle_of(FIRST - timedelta(1))  # the imports and charts, which the game's worker has ready
    seconds, positions = defaultdict(list), set()
    for days in range(count):
        began = time.process_time()
        puzzle = puzzle_of(FIRST + timedelta(days))
        seconds[puzzle.title].append(time.process_time() - began)
        assert has_window(puzzle.task, puzzle.answer, MARGIN), puzzle
        positions.add(puzzle.task.position)
    table = Table("Puzzle", "Days", "Median", "Slowest", "Over 2 s", caption=f"{len(positions)} different")
    for title, each in seconds.items():
        slow = sum(one > 2 for one in each)
        table.add_row(title, str(len(each)), f"{median(each):.2f} s", f"{max(each):.2f} s", str(slow))
    Console().print(table)


if __name__ == "__main__":
    main()
