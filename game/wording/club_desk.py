"""What the organiser's screens in the desktop game say, beyond what they share with the pages."""

from collections.abc import Sequence
from pathlib import Path

from game.club.event import Round

NO_EVENTS = (
    "An event is an evening’s play, on real boards or on screen. Make one, enter the players, and draw it."
)
NO_SEASONS = "A season adds events up, with points by place. Make one, and then choose it in each event."
NO_RATINGS = "Nobody has played a rated game of this kind yet."
NO_PLAYERS = "The club meets its players as they enter events."
NO_FINISHES = "An event counts here once it is finished."
NO_ENTRANTS = "Nobody has entered yet."
NO_DRAW = "There are no games until the draw is made."
SEEDING = "The order is the seeding, best first."
FINISHING_ORDER = "Choose them in the order that they finished, the winner first."
RENAMING = "It changes in every event and list."
PLACE_POINTS = "For 1st, 2nd, 3rd and so on. Any later place gets the last."
CLOSED_TO_PHONES = (
    "Each board gets a code that opens its scorecard on a phone. The phones must be on this machine’s "
    "network, and the game must keep running."
)
STARTING = "Starting…"
BOARD_CODE = "Opens the scorecard of whichever game is on this board. It stays the same all evening."
HALL_CODE = "The draw, the standings and the timer. It can change nothing."
ORGANISER_CODE = "All that you can do here, from a browser. Keep this one to yourself."
SEAT_CODE = "Scan to play this seat on a phone, or paste the link into another copy of the game."
WATCH_CODE = "Scan to watch."
AT_A_TABLE = "The table is open, and its result will enter itself. Open it to phones for a code to each seat."
IN_THE_BROWSER = "It is open in your browser."
NO_BROWSER = "No browser could be opened here. Under Phones, the organiser’s link leads to the same pages."
UNDATED = "The file has no date column. A date tells a game from a later one with the same score."
WORKING = "Working…"


def not_hosting(cause: str) -> str:
    return f"The club’s pages and tables cannot open: {cause}"


def deleting_event(name: str) -> str:
    return f"{name} goes for good, with its results. Ratings and seasons are worked out again without it."


def deleting_season(name: str) -> str:
    return f"{name} goes for good. Its events and their results stay."


def closing_table(begun: bool) -> str:
    return "The game there ends with no result." if begun else "Its invites stop working."


def place_points(points: Sequence[int]) -> str:
    first = ", ".join(map(str, points[:5]))
    return f"Points by place: {first}" + f" … {points[-1]}" * (len(points) > 5)


def bad_points(text: str) -> str:
    return f"“{text[:20]}” is not a whole number of points."


def entered(name: str, entrants: int) -> str:
    return f"{name} is in. That makes {entrants}."


def partner_for(name: str) -> str:
    return f"Now a partner for {name}."


def who_enters(pairs: bool) -> str:
    return f"Type {'one of a pair' if pairs else 'a name'} and press Enter, or choose from the list."


def round_text(played: Round) -> str:
    return "{}–{} ({}, {})".format(*played.points, *played.twenties)


def rounds_text(rounds: Sequence[Round]) -> str:
    return f"Rounds, with their 20s: {' · '.join(map(round_text, rounds))}" if rounds else ""


def exported(path: Path) -> str:
    return f"Saved as {path}"
