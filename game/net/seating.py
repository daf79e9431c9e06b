"""Who belongs to a table, and where they sit. It is frozen, so it can be stored from another thread."""

from collections.abc import Collection, Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from game.live.starts import computer_name, hand_for
from game.model.errors import RulesError
from game.model.game import MAX_NAME_LENGTH, Level, Player, Setup
from game.model.ruleset import rule_set
from game.net.invite import derived, digest, new_secret
from game.net.requests import Hello, Plan
from game.wording.commentary import counted
from game.wording.network import OPEN_SEAT, seat_name

VACANT = Player(OPEN_SEAT)


class Member(Struct, frozen=True):
    key: str  # the digest of their token
    seats: tuple[int, ...] = ()  # none for a spectator who was admitted, or a host who only looks on
    hosts: bool = False
    ready: bool = False
    played: str = ""  # the id of their last game here

    @property
    def takes_part(self) -> bool:
        return self.hosts or bool(self.seats)


class Booking(Struct, frozen=True):
    """The game of an event that a table is kept for. It is the only one played there."""

    event: str
    game: str
    title: str
    asked: bool = False  # the organiser opened it, for a game that would otherwise be on a real board


class Seating(Struct, frozen=True):
    setup: Setup  # of the next game, with whoever is in each seat now
    members: tuple[Member, ...] = ()  # in order of arrival
    stand_ins: dict[int, Level] = {}  # by seat
    printed: bool = False  # a server opened it, and gave out its invite
    invited: bool = True  # whether its opener was; a visitor's secret opens no tables for others
    id: str = field(default_factory=new_secret)  # public: all that it lets anyone do is knock
    play: str = field(default_factory=new_secret)
    watch: str = field(default_factory=new_secret)
    booking: Booking | None = None  # its players are named already, and each seat has an invite of its own

    def __repr__(self) -> str:
        return f"Seating({self.id!r})"

    def member(self, key: str) -> Member | None:
        return next((member for member in self.members if member.key == key), None)

    def holder(self, seat: int) -> Member | None:
        return next((member for member in self.members if seat in member.seats), None)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.setup.players) if player.level is None)

    @property
    def open_seats(self) -> list[int]:
        return [seat for seat in self.people if not self.holder(seat)]

    @property
    def reserved(self) -> dict[str, tuple[int, ...]]:
        """At a booked table, the seats that each secret takes. `play` takes them all, at one screen."""
        if not (self.booking and self.people):
            return {}
        return {self.seat_secret(seat): (seat,) for seat in self.people} | {self.play: self.people}

    def seat_secret(self, seat: int) -> str:
        return derived(self.play, f"seat {seat}")

    def with_member(self, member: Member) -> "Seating":
        by_key = {each.key: each for each in (*self.members, member)}
        return replace(self, members=tuple(by_key.values()))

    def with_person(self, seat: int, hello: Hello) -> "Seating":
        hand = hand_for(hello.control, hello.hand, self.setup.rated)
        player = self.setup.players[seat] if self.booking else Player(hello.name, id=hello.id)
        return self._with_player(seat, replace(player, control=hello.control, hand=hand))

    def with_computer(self, seat: int, level: Level) -> "Seating":
        return self.vacated(seat)._with_player(seat, Player(level.label, level))

    def with_stand_in(self, seat: int, level: Level | None) -> "Seating":
        others = {each: stand_in for each, stand_in in self.stand_ins.items() if each != seat}
        return replace(self, stand_ins=others | {seat: level} if level else others)

    def vacated(self, seat: int) -> "Seating":
        members = tuple(member for member in self.members if seat not in member.seats)
        seating = replace(self.with_stand_in(seat, None), members=members)
        return seating if self.booking else seating._with_player(seat, VACANT)

    def _with_player(self, seat: int, player: Player) -> "Seating":
        players = list(self.setup.players)
        players[seat] = player if player is VACANT else _named(player, seat, players)
        return replace(self, setup=replace(self.setup, players=tuple(players)))


def _named(player: Player, seat: int, players: Sequence[Player]) -> Player:
    """Everybody needs a name that the others can tell from their own."""
    name = " ".join(player.name.split())
    if player.unnamed or not name:
        name = seat_name(seat)
    elif any(other.name == name for each, other in enumerate(players) if each != seat):
        name = f"{name[: MAX_NAME_LENGTH - 2]} {seat + 1}"
    return replace(player, name=name)


def laid(setup: Setup, here: Collection[int] = (), token: str = "", printed: bool = False) -> Seating:
    """A new table. Whoever has the token hosts it and plays the seats `here`; other people's are open."""
    seating = Seating(replace(setup, ladder=False, shared=True), printed=printed)
    for seat, player in enumerate(setup.players):
        if player.level is None:
            person = replace(player, hand=hand_for(player.control, player.hand, setup.rated))
            seating = seating._with_player(seat, person if seat in here else VACANT)
    return seating.with_member(Member(digest(token), tuple(here), hosts=True)) if token else seating


def booked(setup: Setup, booking: Booking) -> Seating:
    return Seating(replace(setup, ladder=False, shared=True), invited=False, booking=booking)


def planned(plan: Plan) -> Setup:
    rules = rule_set(plan.rules, plan.players, plan.essential, plan.to, plan.short)
    if len(plan.seats) > rules.players or plan.first >= rules.players:
        raise RulesError(f"{rules.name} has {counted(rules.players, 'seat')} here, numbered from 0")
    levels = [*plan.seats, *[None] * (rules.players - len(plan.seats))]
    players = tuple(
        Player(computer_name(levels, seat, level), level) if level else VACANT
        for seat, level in enumerate(levels)
    )
    board = rules.board(plan.pegs, plan.wax)
    return Setup(rules, board, players, first=plan.first, rated=plan.rated, shot_clock=plan.shot_clock)
