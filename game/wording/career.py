"""A player's page."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from game.analysis.career import Appearance
from game.analysis.figures import Figure
from game.club.event import player_key
from game.club.ratings import Rating
from game.model.game import Setup
from game.wording.commentary import counted, score_line

GAME_OUTCOMES = ("Won", "Tied", "Lost")
NO_GAMES = "Finish a game, and its figures appear here."
NO_RATING = "No rated game yet. Switch on Rated when you start a game."
NO_SHOTS = "That game ended before its first shot."
NO_REPLAY = "That game is no longer under Replays."


class Terms(NamedTuple):
    title: str
    occasion: str
    outcomes: tuple[str, ...]


TERMS = {
    Figure.OPEN_TWENTIES: Terms("Open 20s", "open shot", ("Sunk", "Missed")),
    Figure.TAKEOUTS: Terms("Takeouts", "hit shot", ("Put one out", "Did not")),
    Figure.FOULS: Terms("Fouls", "shot", ("Foul", "Fair")),
    Figure.HAMMER: Terms("With the hammer", "round", GAME_OUTCOMES),
    Figure.NO_HAMMER: Terms("Without the hammer", "round", GAME_OUTCOMES),
    Figure.ENDS: Terms("Where shots end", "shot", ("In the 20", "In the 15", "In the 10", "In the 5", "Off")),
}


def share(counts: Sequence[int], outcome: int = 0) -> str:
    return f"{counts[outcome] / sum(counts):.0%}" if sum(counts) else "–"


def count_of(figure: Figure, counts: Sequence[int], outcome: int = 0) -> str:
    terms = TERMS[figure]
    if terms.occasion == "round":
        return record(counts, terms.outcomes)
    return f"{counts[outcome]:,} of {sum(counts):,} {terms.occasion}{'s' * (sum(counts) != 1)}"


def record(counts: Sequence[int], outcomes: Sequence[str] = GAME_OUTCOMES) -> str:
    return ", ".join(f"{count:,} {word.lower()}" for count, word in zip(counts, outcomes, strict=True))


def day(started: str) -> str:
    return f"{datetime.fromisoformat(started):%d %b %Y}".lstrip("0") if started else "No date"


def against(game: Appearance) -> str:
    return f"v {', '.join(rival.name for rival in game.rivals)}"


def details(game: Appearance) -> str:
    kind = game.rules.capitalize() + " rated" * game.rated
    return f"{day(game.started)} · {kind} · {GAME_OUTCOMES[game.outcome]} {score_line(game.points)}"


def occasions_in(game: Appearance, figure: Figure, outcome: int) -> str:
    return counted(game.figures.counts[figure][outcome], TERMS[figure].occasion.split()[-1])


def choose_a_game(games: int) -> str:
    return f"{games:,} game{'s' * (games != 1)}. Choose one to watch." if games else "There are none."


def rating_basis(rating: Rating) -> str:
    return (
        f"± {rating.spread}, from {rating.games:,} game{'s' * (rating.games != 1)}"
        + ", provisional" * rating.provisional
    )


def rating_move(before: int, after: int) -> str:
    return f"{after} ({after - before:+})".replace("-", "−")


def ratings_after(setup: Setup, moves: Mapping[str, tuple[Rating, Rating]]) -> str:
    """Of a rated game, for those at this screen."""
    if len(moves) == 1:
        ((before, after),) = moves.values()
        unsettled = " It moves fast at first." * after.provisional
        return f"Your rating is now {rating_move(before.shown, after.shown)}.{unsettled}"
    if moves:
        return " · ".join(f"{name} {rating_move(was.shown, now.shown)}" for name, (was, now) in moves.items())
    if guests := [player.name for player in setup.players if not player_key(player)]:
        return f"No rating changes, because {guests[0]} has no profile."
    return "No rating changes."


def taking_in(games: int) -> str:
    return f"Reading {counted(games, 'more game')}…"
