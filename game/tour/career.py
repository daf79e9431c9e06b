"""The season in progress, and the honours of those before it. This is what `tour.json` holds."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.club.event import Score
from game.club.season import SeasonRow, added_up
from game.model.game import GameRecord, Player
from game.tour.calendar import SCALE, STOPS, Stop
from game.tour.contests import PREFIX, Contest, is_out, key_of, your_place
from game.tour.field import drawn

PODIUM = 3


class Honour(Struct, frozen=True):
    season: int
    stop: str  # its key; empty for the table of tour points
    place: Annotated[int, Meta(ge=1, le=PODIUM)]


def earns_a_cup(contest: Contest) -> bool:
    """A place on the podium does, if it is in the top half of the field."""
    return contest.finished and your_place(contest) <= min(PODIUM, contest.stop.entrants // 2)


class Career(Struct, frozen=True):
    VERSION: ClassVar[int] = 1

    season: Annotated[int, Meta(ge=1)] = 1
    contests: tuple[Contest, ...] = ()  # this season's, in the order entered
    earlier: tuple[Honour, ...] = ()

    def at(self, stop: Stop) -> Contest | None:
        return next((each for each in self.contests if each.key == stop.key), None)

    @property
    def next_stop(self) -> Stop | None:
        """Where the person plays next. None once they have played the season's last game."""
        return next((stop for stop in STOPS if not (here := self.at(stop)) or not is_out(here)), None)

    @property
    def season_over(self) -> bool:
        return self.next_stop is None and all(each.finished for each in self.contests)

    @property
    def table(self) -> tuple[SeasonRow, ...]:
        """Tour points, from the stops that are finished."""
        placings = (
            (each.key, key_of(player), player.name, each.stop.on_the_scale(place))
            for each in self.contests
            if each.finished
            for player, place in each.places
        )
        return added_up(SCALE, placings)

    @property
    def your_row(self) -> SeasonRow | None:
        return next((row for row in self.table if not row.player), None)

    @property
    def honours(self) -> tuple[Honour, ...]:
        """The oldest first."""
        places = [(each.key, your_place(each)) for each in self.contests if earns_a_cup(each)]
        if self.season_over and (row := self.your_row) and row.rank <= PODIUM:
            places.append(("", row.rank))
        return *self.earlier, *(Honour(self.season, key, place) for key, place in places)

    def name_of_season(self, you: Player) -> str:
        """Every draw and every computer's luck follows from it."""
        return f"{you.id}/{self.season}"

    def entered(self, stop: Stop, you: Player, short: bool, partner: int = 0) -> "Career":
        if stop != self.next_stop or self.at(stop):
            return self
        points = {row.player: row.points for row in self.table}
        contest = drawn(stop, self.name_of_season(you), you, short, partner, points)
        return replace(self, contests=(*self.contests, contest))

    def awaits(self, game_id: str) -> Contest | None:
        """The stop at which this is the person's next game."""
        if not game_id.startswith(PREFIX):
            return None
        return next((each for each in self.contests if (own := each.your_game) and own.id == game_id), None)

    def with_game(self, game: GameRecord) -> "Career":
        """Counts a finished game of the person's, once. Any other game changes nothing."""
        return replace(self, contests=tuple(each.with_game(game) for each in self.contests))

    def caught_up(self, scores: dict[str, Score]) -> "Career":
        return replace(self, contests=tuple(each.caught_up(scores) for each in self.contests))

    def next_season(self) -> "Career":
        return Career(self.season + 1, earlier=self.honours) if self.season_over else self
