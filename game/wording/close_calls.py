"""What the magnifier found, and what follows from it."""

from game.analysis.close_call import CloseCall, Question

LINES = {15: "the 15 line", 10: "the 10 line", 5: "the outer line"}
MISSES = {Question.REACHED: "short of", Question.RING: "clear of"}


def finding(call: CloseCall) -> str:
    return f"{call.margin:.1f} mm {'onto' if call.touches else MISSES[call.question]} {LINES[call.ring]}"


def ruling(call: CloseCall) -> str:
    if call.question is Question.REACHED:
        return "Foul" if call.foul else "Valid shot"
    return f"Counts {call.worth}" if call.worth else "Out"
