"""A finished game, wherever it was played, as ratings and head-to-head records need it."""

from datetime import UTC, datetime
from enum import StrEnum

from msgspec import Struct

from game.club.event import Event, Fixture, Surface, digest, player_key
from game.club.scores import twenties_by_round
from game.model.game import GameRecord
from game.model.ruleset import RuleSet
from game.rules.match import standing

IMPORTED = "~~"  # follows the date of a game that came from a spreadsheet, and belongs to no event


class Discipline(StrEnum):
    SINGLES = "singles"
    DOUBLES = "doubles"
    CUTTHROAT = "cutthroat"


class Result(Struct, frozen=True):
    id: str
    when: str  # ISO 8601, so that results sort by it
    surface: Surface
    sides: tuple[tuple[str, ...], ...]  # players' keys
    points: tuple[int, ...]
    twenties: tuple[int, ...]
    ranks: tuple[int, ...]  # 1 for the winner, and equal in a draw
    rated: bool = True
    event: str = ""

    @property
    def turn(self) -> str:
        """Results are rated in the order of this."""
        return f"{self.when} {self.id}"

    @property
    def date(self) -> str:
        return self.when.partition("~")[0][:10]

    @property
    def likeness(self) -> str:
        """The same for the same day, players and score, whichever side is named first."""
        sides = zip(map(sorted, self.sides), self.points, self.twenties, strict=True)
        return digest(self.date, sorted(sides))

    @property
    def imported(self) -> bool:
        return self.when.startswith(IMPORTED, len(self.date))

    @property
    def discipline(self) -> Discipline:
        if len(self.sides) > 2:
            return Discipline.CUTTHROAT
        return Discipline.SINGLES if len(self.sides[0]) == 1 else Discipline.DOUBLES


def discipline_of(rules: RuleSet) -> Discipline:
    if rules.sides > 2:
        return Discipline.CUTTHROAT
    return Discipline.SINGLES if rules.players == 2 else Discipline.DOUBLES


def ranks_by(worth: tuple[float, ...]) -> tuple[int, ...]:
    return tuple(1 + sum(other > own for other in worth) for own in worth)


def event_results(event: Event) -> list[Result]:
    """In the order of the draw, so that ratings do not depend on which card came in first."""
    keys = {each.id: tuple(map(player_key, each.players)) for each in event.entrants}
    return [
        Result(
            event.game_id(game),
            _when(event, game),
            Surface.SCREEN if game.score.game else event.surface,
            tuple(tuple(key for who in side for key in keys[who]) for side in (game.a, game.b)),
            game.score.points,
            game.score.twenties,
            ranks_by(game.score.points),
            event.rated,
            event.id,
        )
        for game in event.fixtures
        if game.score and not game.score.walkover
    ]


def _when(event: Event, game: Fixture) -> str:
    """An event has a date but no times. Its games sort after that day's others, by stage and round."""
    return f"{event.date}~{event.id}~{game.stage}.{game.round:04}.{game.game}"


def game_result(game: GameRecord) -> Result | None:
    """None until it is over. It is rated if it allowed no undo, and nobody sat on two sides."""
    setup, final = game.setup, standing(game)
    if not final.over:
        return None
    count, keys = setup.rules.sides, [player_key(player) for player in setup.players]
    worth: list[float] = list(final.points)
    if game.conceded and final.winner is not None:
        worth[setup.rules.shooter(game.conceded.player).side] = -1
    twenties = twenties_by_round(game)
    return Result(
        game.id,
        _in_utc(setup.started),
        Surface.SCREEN,
        tuple(tuple(keys[side::count]) for side in range(count)),
        final.points,
        tuple(sum(each[side] for each in twenties) for side in range(count)),
        ranks_by(tuple(worth)),
        not setup.casual and all(keys) and len(set(keys)) == len(keys),
    )


def _in_utc(started: str) -> str:
    try:
        return datetime.fromisoformat(started).astimezone(UTC).isoformat(timespec="seconds")
    except (ValueError, OverflowError):
        return ""
