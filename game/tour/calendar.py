"""The stops of a season, in order, as data."""

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from game.club.event import Format, Playoff, Pools
from game.club.season import Season
from game.model.board import Board, Rail, Wax
from game.model.look import Finish, Look, Place
from game.model.ruleset import RuleSet, rule_set

POOL = 4  # entrants
SHORT_ROUNDS, SHORT_RACE, SHORT_PLAYOFF = 2, 3, 4

# One scale for the whole Tour. A lesser stop starts further down it.
POINTS = (100, 80, 65, 52, 42, 34, 28, 23, 19, 16, 13, 11, 9, 8, 7, 6, 5, 4, 3, 2, 1)


class Kind(Enum):
    SINGLES = auto()
    DOUBLES = auto()
    CUTTHROAT = auto()


class Stop(Struct, frozen=True):
    key: str  # under which it is stored
    name: str
    blurb: str
    look: Look
    wax: Wax
    rail: Rail
    players: int  # the person included
    band: tuple[int, int]  # of the cast, counted from the weakest: the others are drawn from it
    first_prize: int  # one of `POINTS`
    playoff: int = 2  # how many go through from the pools
    race_to: int = 5
    kind: Kind = Kind.SINGLES

    @property
    def entrants(self) -> int:
        return self.players // 2 if self.kind is Kind.DOUBLES else self.players

    def format(self, short: bool) -> Format:
        pools, playoff = Pools(self.entrants // POOL), Playoff(self.playoff, self.race_to)
        if short:
            pools = replace(pools, rounds=SHORT_ROUNDS)
            playoff = Playoff(min(self.playoff, SHORT_PLAYOFF), SHORT_RACE)
        return Format((pools, playoff), "doubles" if self.kind is Kind.DOUBLES else "tournament")

    def cutthroat(self, short: bool) -> RuleSet:
        return rule_set("cutthroat", self.players, short=short)

    def board(self, rules: RuleSet) -> Board:
        return rules.board(wax=self.wax, rail=self.rail)

    def on_the_scale(self, place: int) -> int:
        return place + POINTS.index(self.first_prize)

    def points_for(self, place: int) -> int:
        return SCALE.points_for(self.on_the_scale(place))


KITCHEN, COTTAGE = Look(Finish.HEIRLOOM, Place.KITCHEN), Look(Finish.WALNUT, Place.COTTAGE)
HALL = Look(Finish.MAPLE, Place.HALL)

STOPS = (
    Stop(
        "kitchen-table",
        "The Kitchen Table",
        "Three neighbours, a pot of tea, and an old board that could do with wax.",
        KITCHEN, Wax.SLOW, Rail.OCTAGON, players=4, band=(0, 4), first_prize=16,
    ),
    Stop(
        "club-night",
        "Club Night",
        "Two boards in a borrowed kitchen. Newcomers are welcome, and then beaten.",
        Look(Finish.MAPLE, Place.KITCHEN), Wax.NORMAL, Rail.ROUND,
        players=8, band=(0, 9), first_prize=23, playoff=4,
    ),
    Stop(
        "cottage-doubles",
        "Cottage Doubles",
        "A weekend by the lake. Choose a partner, and sit across from them.",
        COTTAGE, Wax.NORMAL, Rail.OCTAGON, players=8, band=(4, 13), first_prize=23, kind=Kind.DOUBLES,
    ),
    Stop(
        "league-night",
        "League Night",
        "The regulars keep score here, and remember it.",
        Look(Finish.WALNUT, Place.HALL), Wax.NORMAL, Rail.ROUND,
        players=8, band=(7, 16), first_prize=34, playoff=4, race_to=7,
    ),
    Stop(
        "cutthroat-evening",
        "Cutthroat Evening",
        "Four round one board by lamplight, and nobody has a friend.",
        Look(Finish.HEIRLOOM, Place.COTTAGE), Wax.SLOW, Rail.OCTAGON,
        players=4, band=(8, 14), first_prize=23, kind=Kind.CUTTHROAT,
    ),
    Stop(
        "lakeshore-open",
        "Lakeshore Open",
        "The first of the regional opens. Anybody may enter, and most do.",
        HALL, Wax.NORMAL, Rail.ROUND, players=16, band=(4, 21), first_prize=52, playoff=8, race_to=7,
    ),
    Stop(
        "highland-open",
        "Highland Open",
        "Fresh wax, fast boards, and the last points before the championship.",
        Look(Finish.WALNUT, Place.HALL), Wax.FAST, Rail.ROUND,
        players=16, band=(7, 24), first_prize=65, playoff=8, race_to=9,
    ),
    Stop(
        "championship",
        "The Championship",
        "The fifteen best players on the Tour, and you.",
        HALL, Wax.FAST, Rail.ROUND, players=16, band=(9, 24), first_prize=100, playoff=8, race_to=11,
    ),
)  # fmt: skip
BY_KEY = {stop.key: stop for stop in STOPS}
SCALE = Season("tour", "The Tour", best=len(STOPS), points=POINTS)
