"""The club's words: refusals, and the names of stages, rounds and scores."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from game.club.brackets import Tie
from game.club.event import (
    Event,
    Fixture,
    Format,
    Leaving,
    Playoff,
    Pools,
    Rotation,
    Score,
    Stage,
    Surface,
    Ties,
)
from game.club.refusal import Refusal, RefusedError, Why

# {0}, {1} are a refusal's names, {names} all of them, and {n[0]}, {n[1]} its numbers.
REFUSALS = {
    Why.NOT_A_ROUND: "Round {n[0]} cannot end {n[1]}–{n[2]}: a round is 2–0, 1–1 or 0–2.",
    Why.ROUND_TWENTIES: "{0} cannot have {n[1]} twenties in round {n[0]}: a side has {n[2]} discs.",
    Why.MUST_HAVE_WON: "{0} must have won round {n[0]}, with {n[1]} twenties against {n[2]}: "
    "{1} could not catch up, even with every other disc in the 15.",
    Why.MUST_BE_TIED: "Round {n[0]} must be a tie: both sides sank all {n[1]} discs.",
    Why.CANNOT_HAVE_WON: "{1} cannot have won round {n[0]} with {n[2]} twenties against {n[1]}: "
    "every other disc in the 15 would only tie it.",
    Why.AFTER_THE_END: "The game was over before round {n[0]}.",
    Why.UNFINISHED: "The game is not over yet: enter its other rounds.",
    Why.NOT_THE_SUM: "The rounds add up to {n[0]}–{n[1]}, with {n[2]} and {n[3]} twenties.",
    Why.GAME_POINTS: "A game cannot end {n[0]}–{n[1]}: its {n[2]} rounds share {n[3]} points.",
    Why.RACE_POINTS: "A race to {n[2]} cannot end {n[0]}–{n[1]}: each round gives 2 points, "
    "and it stops as soon as a side leads with {n[2]} or more.",
    Why.GAME_TWENTIES: "{0} cannot have {n[0]} twenties: a side shoots {n[1]} discs in that game.",
    Why.TWENTIES_AGAINST_POINTS: "With {n[2]} and {n[3]} twenties, the rounds could not have come to "
    "{n[0]}–{n[1]}. Are the sides the wrong way round?",
    Why.BAD_NAME: "A name needs 1 to {n[0]} printable characters, on one line.",
    Why.BAD_DATE: "“{0}” is not a date such as 2027-01-31.",
    Why.BOARDS: "An event has 1 to {n[0]} boards.",
    Why.RULES: "An event is played by one of these rules: {names}.",
    Why.ROUNDS: "A game has 1 to {n[0]} rounds.",
    Why.STAGES: "An event has 1 to {n[0]} stages, and only the last can be a playoff.",
    Why.PLAYOFF: "A playoff takes at least 2, in 1, 3 or 5 games, each a race to between 2 and {n[0]}.",
    Why.ROTATION: "Rotating partners is played by doubles rules, as an event's only stage.",
    Why.SEASON: "A season counts at least one event, and gives each place points from 0 to {n[0]}.",
    Why.TIMER: "The timer runs for up to {n[0]} minutes.",
    Why.TOO_FEW: "This draw needs at least {n[0]} entrants, and has {n[1]}.",
    Why.TOO_MANY: "An event takes up to {n[0]} entrants.",
    Why.NEEDS_PARTNER: "{0} needs a partner: this event is for fixed pairs.",
    Why.ENTERS_ALONE: "{0} cannot enter as a pair: in this event everybody enters alone.",
    Why.ALREADY_IN: "{0} has already entered.",
    Why.NAME_TAKEN: "The name {0} is there twice. Add an initial to tell them apart.",
    Why.NO_SUCH_EVENT: "That event is no longer there.",
    Why.NO_SUCH_ENTRANT: "That entrant is not in this event.",
    Why.NO_SUCH_PLAYER: "The club does not know that player.",
    Why.NO_SUCH_GAME: "That game is no longer in the draw, or has moved to another board.",
    Why.NO_SUCH_POOL: "There cannot be such a pool in this event.",
    Why.ALREADY_DRAWN: "That cannot change once it has been drawn. Take back the draw first.",
    Why.NOT_DRAWN: "That has not been drawn yet.",
    Why.ALREADY_LEFT: "{0} has already withdrawn.",
    Why.NOT_LEFT: "{0} has not withdrawn.",
    Why.TOO_LATE: "It is too late for {0} to join this stage. Take back its draw first.",
    Why.GAMES_TO_PLAY: "Not every game has a result: {n[0]} to go.",
    Why.DISPUTED: "The cards for {0} v {1} disagree. Enter that score first.",
    Why.NO_MORE_STAGES: "This was the last stage.",
    Why.SHOOT_OUT_NEEDED: "{names} are level across the cut. Enter a shoot-out, or let their seeding decide.",
    Why.NOT_LEVEL: "A shoot-out is between all of those who share a rank in a pool stage, and nobody else.",
    Why.OUT_OF_DATE: "The event has changed meanwhile. Look again at what this would do.",
    Why.TOO_MANY_CARDS: "{n[0]} phones are already keeping this game's score.",
}
TIES = {Ties.TWENTIES: "20s, then head-to-head", Ties.HEAD_TO_HEAD: "Head-to-head, then 20s"}
SURFACES = {Surface.REAL: "Real boards", Surface.SCREEN: "On screen"}
LEAVING = {
    Leaving.STRIKE: "Strike out all their games",
    Leaving.KEEP: "Keep games played; the rest are byes",
    Leaving.FORFEIT: "Keep games played; the rest are forfeits",
}
FORMATS = {  # the usual ones, to start from
    "Round robin": Format(),
    "Round robin, then playoffs": Format((Pools(), Playoff())),
    "Pools, then playoffs": Format((Pools(2), Playoff())),
    "Pools, graded pools, playoffs": Format((Pools(2), Pools(2, graded=True), Playoff())),
    "Fixed doubles": Format(rules="doubles"),
    "Rotating partners": Format((Rotation(),), "doubles"),
}


def listed(names: Sequence[str], most: int = 6) -> str:
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} others"]
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def ordinal(number: int) -> str:
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def refusal_text(refusal: Refusal) -> str:
    return REFUSALS[refusal.why].format(*refusal.names, names=listed(refusal.names), n=refusal.numbers)


@contextmanager
def worded() -> Iterator[None]:
    """Gives a refusal that passes through its text."""
    try:
        yield
    except RefusedError as error:
        error.args = (refusal_text(error.refusal),)
        raise


def stage_name(stage: Stage) -> str:
    if isinstance(stage, Pools):
        return "Round robin" if stage.count == 1 else "Graded pools" if stage.graded else "Pools"
    return "Playoffs" if isinstance(stage, Playoff) else "Rotating partners"


def stage_details(stage: Stage) -> str:
    if isinstance(stage, Playoff):
        race = f"race to {stage.race_to}"
        games = race if stage.best_of == 1 else f"best of {stage.best_of}, each a {race}"
        return f"Playoffs: top {stage.size}{f' in {stage.flights} flights' * (stage.flights > 1)}, {games}"
    if isinstance(stage, Pools) and stage.count > 1:
        return f"{stage.count} {'graded' if stage.graded else 'seeded'} pools"
    return stage_name(stage)


def format_text(form: Format) -> str:
    return " · ".join(["Doubles"] * (form.team_size > 1) + [stage_details(stage) for stage in form.stages])


def group_name(event: Event, stage: int, group: int) -> str:
    """Empty where the stage has only the one."""
    kind = event.format.stages[stage]
    if len(event.draws[stage]) == 1:
        return ""
    letter = chr(ord("A") + group) if group < 26 else str(group + 1)
    if isinstance(kind, Playoff):
        return f"Flight {letter}"
    return f"Pool {letter if isinstance(kind, Pools) and kind.graded else group + 1}"


def tie_name(tie: Tie) -> str:
    if tie.for_third:
        return "Third place"
    return {0: "Final", 1: "Semi-final", 2: "Quarter-final"}.get(tie.depth, f"Last {2 ** (tie.depth + 1)}")


def game_text(event: Event, game: Fixture) -> str:
    return " v ".join(event.names(game))


def score_text(score: Score | None, twenties: bool = True) -> str:
    if not score:
        return "no result"
    note = " by forfeit" if score.walkover else " (20s {}–{})".format(*score.twenties) * twenties
    return "{}–{}{}".format(*score.points, note)


def rank_text(rank: int, shared: bool) -> str:
    return f"{rank}{'=' * shared}"
