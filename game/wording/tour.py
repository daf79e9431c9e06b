"""The Tour's words: its stops, what is at stake, and how it went."""

from game.analysis.debrief import Debrief
from game.club.brackets import bracket
from game.club.event import Fixture, Playoff, Pools
from game.model.game import GameRecord, Player, Setup
from game.model.look import Metal
from game.model.ruleset import RuleSet
from game.rules.match import standing
from game.tour.calendar import BY_KEY, STOPS, Kind, Stop
from game.tour.career import Career, Honour, earns_a_cup
from game.tour.contests import Contest, Evening, Tournament, is_out, your_place
from game.tour.stakes import AtOneTable, InPlayoff, InPool, stakes
from game.wording import commentary
from game.wording.boards import RAILS, WAXES
from game.wording.club import counted, group_name, listed, ordinal, tie_name
from game.wording.evening import about

ABOUT = "Eight events against the cast, from a kitchen table to the championship."
NO_POINTS = "Tour points appear here once the first event is over."
NO_TROPHIES = "Finish in the top three of an event or of a season, and its cup stands in the room."
NO_PLAYOFF = "The playoffs are drawn once the pools are over."
NOT_BEGUN = "That game is still being played. Try again in a moment."
NO_LONGER_KEPT = "That game is no longer kept."
LOSS_WARNING = "Its first round has been played, so it will count as a loss on the Tour."
WAITING = "The other boards are finishing…"


def season_line(career: Career) -> str:
    row = career.your_row
    so_far = f" · {ordinal(row.rank)} with {counted(row.points, 'point')}" if row else ""
    return f"Season {career.season}{so_far}"


def where_next(career: Career) -> str:
    """For the title screen."""
    if not career.contests and career.season == 1:
        return "A season of events"
    if stop := career.next_stop:
        return f"Event {STOPS.index(stop) + 1} of {len(STOPS)}"
    return f"Season {career.season} is over"


def kind_of(stop: Stop) -> str:
    field = f"{stop.entrants} pairs" if stop.kind is Kind.DOUBLES else f"{stop.players} players"
    return f"{stop.kind.name.capitalize()}, {field}"


def conditions(stop: Stop) -> str:
    return f"{kind_of(stop)} · {RAILS[stop.rail]} board · {WAXES[stop.wax]}"


def programme(stop: Stop, short: bool) -> str:
    prize = f"The winner takes {stop.first_prize} tour points."
    if stop.kind is Kind.CUTTHROAT:
        return f"One game. {_how_long(stop.cutthroat(short))}. {prize}"
    pools, playoff = stop.format(short).stages
    assert isinstance(pools, Pools) and isinstance(playoff, Playoff)
    then = "a final" if playoff.size == 2 else f"playoffs for the top {playoff.size}"
    return f"Three pool games of {pools.rounds} rounds, then {then}, racing to {playoff.race_to}. {prize}"


def length(short: bool, minutes: float) -> str:
    return f"{'Short' if short else 'Full'}, about {about(minutes)}"


def _how_long(rules: RuleSet) -> str:
    if rules.short:
        return f"The leader after {rules.rounds} rounds wins"
    if rules.goal:
        return f"{'Race' if rules.sides == 2 else 'First'} to {rules.goal}"
    return f"{rules.rounds} rounds"


def progress(contest: Contest) -> str:
    """Beside a stop in the calendar."""
    if contest.finished:
        place = your_place(contest)
        return f"{ordinal(place)} · {counted(contest.stop.points_for(place), 'point')}"
    return "Out" if is_out(contest) else "Under way"


def occasion(contest: Tournament, fixture: Fixture) -> str:
    event = contest.event
    if fixture.stage:
        return next(tie_name(tie) for tie in bracket(event, fixture.stage) if fixture in tie.games)
    return f"{group_name(event, 0, fixture.group) or 'Pool'}, game {fixture.round}"


def next_occasion(contest: Contest) -> str:
    if isinstance(contest, Tournament) and (fixture := contest.your_fixture):
        return occasion(contest, fixture) if fixture.stage else f"Pool game {fixture.round} of 3"
    return "One game for the cup"


def rivals_of(setup: Setup) -> list[Player]:
    """The person's."""
    return [each for seat, each in enumerate(setup.players) if setup.rules.shooter(seat).side]


def versus(setup: Setup) -> str:
    return "v " + listed([each.name for each in rivals_of(setup)])


def terms(setup: Setup) -> str:
    first = setup.players[setup.first]
    who = "You shoot" if first.level is None else f"{first.name} shoots"
    return f"{_how_long(setup.rules)}. {who} first."


def at_stake(contest: Contest) -> str:
    match stakes(contest):
        case InPool(game=1, through=through):
            return f"Every round is worth 2 points in the pool. {_going_through(through)}"
        case InPool(game, games, through, rank, margin):
            last = "Your last pool game. " * (game == games)
            return f"{last}You are {ordinal(rank)}, {_margin(margin)}. {_going_through(through)}"
        case InPlayoff(0, lost, won):
            return f"The cup, and {won} tour points. The runner-up takes {lost}."
        case InPlayoff(depth, lost, won):
            prize = "the final" if depth == 1 else "the semi-finals"
            return f"A place in {prize}, and at least {won} tour points. The loser leaves with {lost}."
        case AtOneTable(prizes):
            return f"The cup. The four places take {listed([str(each) for each in prizes])} tour points."
    return ""


def _going_through(count: int) -> str:
    return "Only its winner goes through." if count == 1 else f"The top {count} go through."


def _margin(points: int) -> str:
    if not points:
        return "level on points at the cut"
    return f"{counted(abs(points), 'point')} {'clear of' if points > 0 else 'short of'} the cut"


def state_of(contest: Contest) -> str:
    """Where the person stands, in a line."""
    if contest.finished:
        place = your_place(contest)
        points = counted(contest.stop.points_for(place), "tour point")
        prize = f"a {Metal.for_place(place)} cup and {points}" if earns_a_cup(contest) else points
        return f"You win, and take {prize}." if place == 1 else f"You finish {ordinal(place)}, for {prize}."
    if is_out(contest):
        return "You are out. The others play on, and you need not wait."
    if isinstance(contest, Evening) or (contest.your_fixture and not contest.event.stage):
        return at_stake(contest)
    if contest.your_fixture:
        return f"You are in the {next_occasion(contest).lower()}."
    return WAITING


def meetings(won: int, drawn: int, lost: int) -> str:
    if not (won or drawn or lost):
        return "You have never met"
    return "Your record: " + ", ".join(
        f"{count} {word}" for count, word in ((won, "won"), (drawn, "drawn"), (lost, "lost")) if count
    )


def honour(won: Honour) -> str:
    return BY_KEY[won.stop].name if won.stop in BY_KEY else "The table of tour points"


def honour_details(won: Honour) -> str:
    return f"{ordinal(won.place)}, season {won.season}"


def turning_point(game: GameRecord, shot: int) -> str:
    setup, turn = game.setup, game.turns[shot]
    number = len(standing(game.until(shot)).rounds) + 1
    what = commentary.outcome(setup.rules, setup.colours, turn).name
    return f"Round {number} · {setup.players[turn.before.shooter.player].name} · {what}"


def weakness(found: Debrief) -> str:
    return f"{counted(found.shots, 'shot')} cost you about {counted(max(1, round(found.points)), 'point')}"
