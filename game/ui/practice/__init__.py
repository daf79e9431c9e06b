"""The screens of practice: the lesson, free practice, drills, puzzles, the coach and the review."""
