"""What the hall screen, a scorecard and the organiser's pages say."""

from collections.abc import Sequence

from game.club.brackets import Tie, bracket
from game.club.cards import Reading
from game.club.event import Event, Fixture, Playoff, Pools, Rotation, Stage, Surface
from game.club.places import places
from game.club.results import Discipline
from game.club.season import Season
from game.model.ruleset import RuleSet
from game.wording.club import (
    SURFACES,
    counted,
    game_text,
    group_name,
    listed,
    ordinal,
    score_text,
    stage_name,
    tie_name,
)

STANDINGS, PLACES, ENTRANTS = "Standings", "Final places", "Entrants"
POOL_HEADINGS = "Points", "20s", "Games", "W–T–L"
RATING_HEADINGS = "Rating", "±", "Games"
SEASON_HEADINGS = "Points", "Events"
WITHDRAWN, PROVISIONAL, BYE, FORFEIT = "withdrawn", "provisional", "Bye", "Forfeit"
DISPUTED, AT_A_TABLE, TABLE_OPEN = "Cards disagree", "Being played on screen", "Table open"
KINDS = {"tournament": "Singles", "classic": "Singles, classic rules", "doubles": "Doubles"}
STAGES: dict[str, Stage] = {"Pools": Pools(), "Playoffs": Playoff(), "Rotating partners": Rotation()}
WRONG_LINK = (
    "That link is incomplete, or for another host. Scan the code again, or copy all of the link, "
    "with the part after the #. The organiser's is printed by crokinole serve, and shown in the game."
)
NO_SUCH_SEASON = "That season is no longer there."
NO_SUCH_FILE = "There is no such file."
LOOPBACK_ONLY = (
    "Phones cannot reach these codes, because the host is listening to its own machine only. "
    "Start it with crokinole serve --listen 0.0.0.0, or from the game, open it to the network."
)
NOT_STORING = "The host cannot use the club's records just now. Tell the organiser."
OPENING_TABLE = "The table is being opened…"


def too_large(limit: int) -> str:
    return f"the limit is {limit // 1024} kB"


def bad_file(problem: str) -> str:
    return f"Nothing was taken from that file: {problem.removesuffix('.')}."


def status(event: Event) -> str:
    if not event.draws:
        return f"{counted(len(event.entrants), 'entrant')}, not drawn yet"
    if event.finished:
        winners = [each.name for each in places(event) if each.place == 1]
        return f"{'Won' if len(winners) == 1 else 'First place shared'} by {listed(winners, 3)}"
    stage = stage_name(event.format.stages[event.stage])
    if not event.to_play:
        return f"{stage}: all played"
    if isinstance(event.format.stages[event.stage], Playoff):
        return stage
    return f"{stage} · round {event.current_round} of {max(each.round for each in event.games(event.stage))}"


def progress(stage: int, played: int, games: int, finished: bool) -> str:
    return "Finished" if finished else "Not drawn" if stage < 0 else f"{played} of {games} games played"


def round_title(number: int, ties: Sequence[Tie]) -> str:
    names = dict.fromkeys(tie_name(tie) for tie in ties if tie.round == number)
    return ", ".join(names) or f"Round {number}"


def resting(names: Sequence[str]) -> str:
    return f"Sitting out: {listed(names, 8)}" if names else ""


def game_title(event: Event, game: Fixture) -> str:
    """Its place in the event. Within a game, a round is something else, so this one is the draw's."""
    ties = (tie for tie in bracket(event, game.stage) if any(each.id == game.id for each in tie.games))
    tie = next(ties, None)
    parts = group_name(event, game.stage, game.group), tie_name(tie) if tie else f"Draw round {game.round}"
    return ", ".join(filter(None, (*parts, of_several(event, game).lower())))


def of_several(event: Event, game: Fixture) -> str:
    kind = event.format.stages[game.stage]
    return f"Game {game.game}" if isinstance(kind, Playoff) and kind.best_of > 1 else ""


def terms(rules: RuleSet) -> str:
    if rules.goal:
        return f"Race to {rules.goal}"
    return counted(rules.rounds, "round") + ", and another if level" * bool(rules.tie_breaks)


def after_rounds(rounds: int) -> str:
    return f"After {counted(rounds, 'round')}"


def on_board(board: int) -> str:
    return f"Board {board}"


def outcome(names: tuple[str, str], winner: int | None) -> str:
    return "Tied" if winner is None else f"{names[winner]} won"


def up_next(event: Event, board: int) -> str:
    if game := event.on_board(board):
        return f"{game_title(event, game)}: {game_text(event, game)}"
    if event.finished:
        return f"The event is over. {status(event)}."
    return "There is no game on this board just now." if event.draws else "The draw has not been made yet."


def disagreement(reading: Reading) -> str:
    rounds = f"round{'s' * (len(reading.disputed) > 1)} {listed([str(each) for each in reading.disputed])}"
    return f"The phones disagree about {rounds}."


def verdict(event: Event, game: Fixture, reading: Reading) -> str:
    """For those at the board."""
    if game.score and reading.disputed:
        return f"A card here differs from the result, {score_text(game.score)}. The organiser has been told."
    if reading.disputed:
        return f"{disagreement(reading)} Correct yours if it is wrong. The organiser has been told."
    if not game.score:
        return ""
    winner = "A tie" if game.score.winner is None else outcome(event.names(game), game.score.winner)
    return f"Result entered. {winner}: {score_text(game.score.flipped if game.score.winner else game.score)}."


def dispute(event: Event, game: Fixture, reading: Reading) -> str:
    """For the organiser."""
    what = (
        f"A card differs from the result, {score_text(game.score)}." if game.score else disagreement(reading)
    )
    return f"{on_board(game.board)}, {game_text(event, game)}. {what}"


def card_name(number: int) -> str:
    return f"Phone {number}"


def level(names: Sequence[str], needed: bool) -> str:
    return f"{listed(names)} are level{' across the cut, and need a shoot-out' if needed else ''}."


def shot_out(names: Sequence[str]) -> str:
    return f"Shoot-out: {', then '.join(names)}."


def advance(event: Event) -> str:
    """What drawing the next stage is called, when that can be done."""
    if event.to_play or event.finished:
        return ""
    return f"Draw the {stage_name(event.format.stages[event.stage + 1]).lower()}"


def rating_list(surface: Surface, discipline: Discipline) -> str:
    return f"{discipline.capitalize()}, {SURFACES[surface].lower()}"


RATING_LISTS = {f"{on}/{kind}": rating_list(on, kind) for on in Surface for kind in Discipline}


def rating_again(results: int) -> str:
    return f"{counted(results, 'result')} still being rated again. Until then, these are the earlier figures."


def season_terms(season: Season, events: int) -> str:
    return f"{counted(events, 'event')}. Each player's best {season.best} count."


def computer(name: str, rating: float) -> str:
    return f"{name} (computer, {rating:.0f})"


def best(number: int) -> str:
    return "Best" if number == 1 else ordinal(number)
