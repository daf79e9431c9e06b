"""The daily puzzle's result, as text for a message. It gives nothing of the answer away."""

from datetime import date

from game.wording.commentary import counted

MISS, HIT, MOST_SHOWN = "⚫", "🟡", 12


def day_in_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


def solved_in(tries: int, helped: bool) -> str:
    how = "Solved at the first try" if tries == 1 else f"Solved in {tries} tries"
    return how + ", with help" * helped


def streak_of(days: int) -> str:
    return f"Streak: {counted(days, 'day')}"


def standing(solved: bool, streak: int) -> str:
    """For the corner of a menu's entry."""
    return " · ".join(["Solved"] * solved + [streak_of(streak)] * bool(streak))


def to_share(day: date, title: str, tries: int, helped: bool, streak: int) -> str:
    marks = MISS * min(tries - 1, MOST_SHOWN) + "…" * (tries - 1 > MOST_SHOWN) + HIT
    lines = [f"Crokinole daily, {day.isoformat()}: {title}", f"{marks} {solved_in(tries, helped)}"]
    return "\n".join(lines + [streak_of(streak)] * bool(streak))
