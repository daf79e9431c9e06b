"""One stop as it stands: a tournament, which is a club event, or an evening at a single table."""

from msgspec import Struct
from msgspec.structs import replace

from game.club.changes import Advance, SetScore, apply
from game.club.event import Event, Fixture, Score, digest, player_key
from game.club.places import places
from game.club.results import game_result
from game.club.scores import score_of
from game.model.game import GameRecord, Player, Setup
from game.model.ruleset import RuleSet
from game.tour.calendar import BY_KEY, Stop

PREFIX = "tour-"  # begins the id of every game of the Tour
PERSON = 0  # in every game of theirs, the person is the first player


class _AtAStop(Struct, frozen=True):
    key: str  # the stop's

    def __post_init__(self) -> None:
        if self.key not in BY_KEY:
            raise ValueError(f"the Tour has no stop called {self.key[:40]!r}")

    @property
    def stop(self) -> Stop:
        return BY_KEY[self.key]

    def _setup(self, name: str, rules: RuleSet, players: tuple[Player, ...], first: int) -> Setup:
        stop, seed = self.stop, int(name[:8], 16)
        board = stop.board(rules)
        return Setup(
            rules, board, players, first=first, seed=seed, id=PREFIX + name, rated=True, look=stop.look
        )


class Tournament(_AtAStop, frozen=True, tag="tournament"):
    event: Event

    def __post_init__(self) -> None:
        super().__post_init__()
        event = self.event
        named = {who for game in event.fixtures for who in game.entrants}
        named |= {who for groups in event.draws for group in groups for who in group}
        drawn = event.fixtures and 0 < len(event.draws) <= len(event.format.stages)
        if not (drawn and named <= {each.id for each in event.entrants} and self.you):
            raise ValueError("its draw does not match its entrants")

    @property
    def you(self) -> str:
        """The person's entrant."""
        return next((each.id for each in self.event.entrants if each.players[PERSON].level is None), "")

    @property
    def finished(self) -> bool:
        return self.event.finished

    @property
    def your_fixture(self) -> Fixture | None:
        return next((game for game in self.event.to_play if self.you in game.entrants), None)

    @property
    def your_game(self) -> Setup | None:
        return self.setup_of(fixture) if (fixture := self.your_fixture) else None

    @property
    def others_games(self) -> list[Setup]:
        """Those that are drawn and not yet entered, the earliest first."""
        return [self.setup_of(game) for game in self.event.to_play if self.you not in game.entrants]

    @property
    def places(self) -> list[tuple[Player, int]]:
        event = self.event
        return [(who, each.place) for each in places(event) for who in event.entrant(each.entrant).players]

    def setup_of(self, fixture: Fixture) -> Setup:
        event, swapped = self.event, self.you in fixture.b
        players = event.players_of(replace(fixture, a=fixture.b, b=fixture.a) if swapped else fixture)
        return self._setup(digest(event.id, fixture.id), event.rules_of(fixture), players, int(swapped))

    def fixture_of(self, game_id: str) -> Fixture | None:
        named = (game for game in self.event.fixtures if PREFIX + digest(self.event.id, game.id) == game_id)
        return next(named, None)

    def with_game(self, game: GameRecord) -> "Tournament":
        fixture, score = self.fixture_of(game.id), score_of(game)
        if not (fixture and score) or fixture.score:
            return self
        return self._with_score(fixture, score.flipped if self.you in fixture.b else score)

    def caught_up(self, scores: dict[str, Score]) -> "Tournament":
        """Enters the others' results, by game id, but none from the round that the person has yet to play."""
        now = self
        while ready := [game for game in now._behind() if now.setup_of(game).id in scores]:
            now = now._with_score(ready[0], scores[now.setup_of(ready[0]).id])
        return now

    def _behind(self) -> list[Fixture]:
        own = self.your_fixture
        others = (game for game in self.event.to_play if self.you not in game.entrants)
        return [game for game in others if not own or game.round < own.round]

    def _with_score(self, fixture: Fixture, score: Score) -> "Tournament":
        event = apply(self.event, SetScore(fixture.id, score))
        if not (event.to_play or event.finished):
            event = apply(event, Advance(by_seed=True))
        return replace(self, event=event)


class Evening(_AtAStop, frozen=True, tag="evening"):
    """One game of cutthroat, whose finishing order gives the places."""

    id: str
    rules: RuleSet
    players: tuple[Player, ...]
    points: tuple[int, ...] = ()  # this and the next are by player, once it is over
    ranks: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        seats = self.rules.players
        if len(self.players) != seats or not len(self.points) == len(self.ranks) in (0, seats):
            raise ValueError("its players do not fill its seats")

    @property
    def finished(self) -> bool:
        return bool(self.ranks)

    @property
    def setup(self) -> Setup:
        return self._setup(digest(self.id), self.rules, self.players, first=PERSON)

    @property
    def your_game(self) -> Setup | None:
        return None if self.finished else self.setup

    @property
    def others_games(self) -> list[Setup]:
        return []

    @property
    def places(self) -> list[tuple[Player, int]]:
        ranks = self.ranks or (1,) * len(self.players)
        return sorted(zip(self.players, ranks, strict=True), key=lambda each: each[1])

    def with_game(self, game: GameRecord) -> "Evening":
        if self.finished or game.id != self.setup.id or not (result := game_result(game)):
            return self
        return replace(self, points=result.points, ranks=result.ranks)

    def caught_up(self, scores: dict[str, Score]) -> "Evening":
        return self


Contest = Tournament | Evening


def your_place(contest: Contest) -> int:
    return next(place for player, place in contest.places if player.level is None)


def is_out(contest: Contest) -> bool:
    """Whether the person has played their last game here. The others may still have some."""
    if contest.finished or isinstance(contest, Evening):
        return contest.finished
    event = contest.event
    if event.stage == 0:
        return False
    own = [game for game in event.games(event.stage) if contest.you in game.entrants]
    return not own or any(game.score and game.entrants[game.score.winner or 0] != contest.you for game in own)


def key_of(player: Player) -> str:
    """In the table of tour points. A season has one person, whatever becomes of their id."""
    return player_key(player) if player.level else ""
