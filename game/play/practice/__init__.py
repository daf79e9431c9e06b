"""The lesson, free practice, drills and puzzles, with no window."""
