"""An event as it stands: its format, its entrants, what has been drawn and what has been played."""

import hashlib
from enum import StrEnum

from msgspec import Struct, json
from msgspec.structs import replace

from game.club.refusal import RefusedError, Why
from game.model.game import Player, Setup
from game.model.ruleset import RuleSet, rule_set

MOST_ENTRANTS, MOST_BOARDS, MOST_STAGES = 64, 64, 6
EVENT_RULES = ("tournament", "doubles", "classic")  # those with two sides and two points a round
COMPUTER = "computer-"  # begins a computer's key

Pair = tuple[int, int]  # for sides a and b
Side = tuple[str, ...]  # entrants' ids: one, or two where partners rotate


class Surface(StrEnum):
    REAL = "real"
    SCREEN = "screen"


class Ties(StrEnum):
    TWENTIES = "twenties"  # 20s; then the points won among those still level
    HEAD_TO_HEAD = "head-to-head"  # the points won among those level on points; then 20s


class Pools(Struct, frozen=True, tag="pools"):
    """A round robin in each pool. Seeded pools are equally strong; graded ones put the best together."""

    count: int = 1
    graded: bool = False
    rounds: int = 4  # in a game


class Rotation(Struct, frozen=True, tag="rotation"):
    """Doubles with a new partner each game. Everybody enters, and is ranked, alone."""

    games: int = 0  # the most that anybody plays; 0 for as many as there are partners
    rounds: int = 4


class Playoff(Struct, frozen=True, tag="playoff"):
    """A knockout. The best of three is `race_to=5, best_of=3`."""

    size: int = 4
    race_to: int = 9
    best_of: int = 1
    third_place: bool = False
    flights: int = 1  # brackets: one for each graded pool, or else for each next `size` entrants


Stage = Pools | Rotation | Playoff


class Format(Struct, frozen=True):
    stages: tuple[Stage, ...] = (Pools(),)
    rules: str = "tournament"
    ties: Ties = Ties.TWENTIES

    @property
    def rotating(self) -> bool:
        return any(isinstance(stage, Rotation) for stage in self.stages)

    @property
    def team_size(self) -> int:
        return 1 if self.rotating else rule_set(self.rules).players // 2

    def rules_in(self, stage: int) -> RuleSet:
        kind, rules = self.stages[stage], rule_set(self.rules)
        return (
            replace(rules, goal=kind.race_to)
            if isinstance(kind, Playoff)
            else replace(rules, rounds=kind.rounds)
        )


class Leaving(StrEnum):
    """What becomes of the pool games of somebody who withdraws. Those played are rated in any case."""

    STRIKE = "strike"  # none counts, so everybody else has the same opponents
    KEEP = "keep"  # those played count, and the rest are byes
    FORFEIT = "forfeit"  # those played count, and the rest are lost to nothing


class Departure(Struct, frozen=True):
    stage: int
    games: Leaving


class Entrant(Struct, frozen=True):
    id: str
    name: str
    players: tuple[Player, ...]  # one, or a fixed pair; a computer has a level
    joined: int = 0  # the stage
    left: Departure | None = None


def entrant(*players: Player, name: str = "") -> Entrant:
    """A lone player enters under their own id."""
    ids = "+".join(sorted(map(player_key, players)))
    return Entrant(ids, name or " & ".join(player.name for player in players), players)


def player_key(player: Player) -> str:
    """Who this is in results and ratings. Empty for a person whom a game did not identify."""
    if player.level is None:
        return player.id
    return f"{COMPUTER}{player.character or player.level}"


class Round(Struct, frozen=True):
    points: Pair  # 2-0, 1-1 or 0-2
    twenties: Pair = (0, 0)


class Score(Struct, frozen=True):
    points: Pair
    twenties: Pair = (0, 0)
    rounds: tuple[Round, ...] = ()  # empty when only the totals are known
    game: str = ""  # the id of the game, if it was played on screen
    walkover: bool = False  # not played, so not rated

    @property
    def winner(self) -> int | None:
        a, b = self.points
        return None if a == b else int(b > a)

    @property
    def flipped(self) -> "Score":
        rounds = tuple(Round(each.points[::-1], each.twenties[::-1]) for each in self.rounds)
        return Score(self.points[::-1], self.twenties[::-1], rounds, self.game, self.walkover)


class Fixture(Struct, frozen=True):
    """One game of the draw. Side `a` shoots first."""

    id: str  # never comes to mean other players, or the same ones the other way round
    stage: int  # from 0
    group: int  # the pool or flight, from 0
    a: Side
    b: Side
    round: int = 0  # of the stage's timetable, from 1
    board: int = 0  # from 1
    game: int = 1  # of a best of three, whose games share a round and a board
    score: Score | None = None

    @property
    def entrants(self) -> Side:
        return self.a + self.b

    @property
    def meeting(self) -> tuple[int, frozenset[frozenset[str]], int]:
        """The same for the same game, whoever shoots first."""
        return self.stage, frozenset((frozenset(self.a), frozenset(self.b))), self.game


def new_fixture(stage: int, group: int, a: Side, b: Side, game: int = 1) -> Fixture:
    return Fixture(digest(stage, a, b, game)[:12], stage, group, a, b, game=game)


def digest(*facts: object) -> str:
    return hashlib.sha256(json.encode(facts)).hexdigest()[:32]


Groups = tuple[tuple[str, ...], ...]  # a stage's pools or flights, each in order of seeding


class Event(Struct, frozen=True):
    id: str
    name: str
    date: str = ""  # YYYY-MM-DD
    format: Format = Format()
    boards: int = 4
    surface: Surface = Surface.REAL
    rated: bool = True
    season: str = ""  # its id
    entrants: tuple[Entrant, ...] = ()  # in order of seeding
    draws: tuple[Groups, ...] = ()  # one for each stage drawn so far
    fixtures: tuple[Fixture, ...] = ()  # by stage, round and board
    shoot_outs: tuple[tuple[int, tuple[str, ...]], ...] = ()  # a stage, and entrants from best to worst
    shelved: tuple[Fixture, ...] = ()  # played, and then dropped from the draw; they return if it does
    revision: int = 0  # counts the changes

    @property
    def stage(self) -> int:
        """The stage being played; -1 before the draw."""
        return len(self.draws) - 1

    def entrant(self, entrant_id: str) -> Entrant:
        if found := next((each for each in self.entrants if each.id == entrant_id), None):
            return found
        raise RefusedError(Why.NO_SUCH_ENTRANT)

    def fixture(self, fixture_id: str) -> Fixture:
        if found := next((each for each in self.fixtures if each.id == fixture_id), None):
            return found
        raise RefusedError(Why.NO_SUCH_GAME)

    def games(self, stage: int) -> tuple[Fixture, ...]:
        return tuple(each for each in self.fixtures if each.stage == stage)

    def side_name(self, side: Side) -> str:
        return " & ".join(self.entrant(each).name for each in side)

    def names(self, fixture: Fixture) -> tuple[str, str]:
        return self.side_name(fixture.a), self.side_name(fixture.b)

    def rules_of(self, fixture: Fixture) -> RuleSet:
        return self.format.rules_in(fixture.stage)

    def side_players(self, side: Side) -> tuple[Player, ...]:
        return tuple(player for each in side for player in self.entrant(each).players)

    def players_of(self, fixture: Fixture) -> tuple[Player, ...]:
        """In the order of `Setup.players`, so that side `a` is side 0."""
        seats = zip(self.side_players(fixture.a), self.side_players(fixture.b), strict=True)
        return tuple(player for pair in seats for player in pair)

    def setup_for(self, fixture: Fixture) -> Setup:
        """To play it on screen. It has yet to be given an id, a seed and a time."""
        rules = self.rules_of(fixture)
        return Setup(rules, rules.board(), self.players_of(fixture), rated=True)

    def game_id(self, fixture: Fixture) -> str:
        """What the game is called among all results."""
        return (fixture.score and fixture.score.game) or digest(self.id, fixture.id)

    @property
    def to_play(self) -> tuple[Fixture, ...]:
        return tuple(each for each in self.fixtures if each.score is None)

    @property
    def current_round(self) -> int:
        """The stage's earliest round with a game to play; 0 when there is none."""
        return min((each.round for each in self.to_play), default=0)

    @property
    def finished(self) -> bool:
        return len(self.draws) == len(self.format.stages) and not self.to_play

    def on_board(self, board: int) -> Fixture | None:
        """The game that is on this board now, or next."""
        return next((each for each in self.to_play if each.board == board), None)

    def sitting_out(self, stage: int, round_number: int) -> tuple[str, ...]:
        busy = {who for each in self.games(stage) if each.round == round_number for who in each.entrants}
        busy |= {each.id for each in self.entrants if each.left}
        return tuple(who for group in self.draws[stage] for who in group if who not in busy)
