"""A board and its scorecard, as one phone sees them."""

from game.club.cards import Reading
from game.club.event import Fixture, Score
from game.club.scores import check_rounds, outcomes
from game.net.club.keys import Keys, Role
from game.net.club.shown import BoardShown, Outcome, Scorecard
from game.net.club.steward import is_for_the_screen
from game.net.club.views import EventView
from game.wording import club_pages as words


def board_shown(view: EventView, keys: Keys, board: int, asked: str | None, phone: str) -> BoardShown:
    """`asked` is the game that the phone is keeping. With none, it is given the one on the board."""
    event = view.event
    here = event.on_board(board)
    game = here if asked is None else next((each for each in event.fixtures if each.id == asked), None)
    return BoardShown(
        view.heading(),
        board,
        keys.secret(Role.HALL, event.id),
        keys.secret(Role.CARD, event.id, here.id) if here else None,
        words.up_next(event, board),
        _scorecard(view, game, phone) if game else None,
    )


def _scorecard(view: EventView, game: Fixture, phone: str) -> Scorecard:
    event, reading, table = view.event, view.readings.get(game.id, Reading()), view.tables.get(game.id)
    rules, names = event.rules_of(game), event.names(game)
    own = next((card.rounds for card in reading.cards if card.phone == phone), ())
    on_screen = bool(game.score.game) if game.score else bool(table) or is_for_the_screen(event, game)
    is_opening = on_screen and not (table or game.score)
    return Scorecard(
        game=view.game(game),
        title=words.game_title(event, game),
        terms=words.terms(rules),
        outcomes=tuple(
            Outcome((a, b), words.outcome(names, Score((a, b)).winner)) for a, b in outcomes(rules)
        ),
        most_twenties=rules.discs_a_side,
        length=None if rules.goal or rules.tie_breaks else rules.rounds,
        own=own,
        own_is_whole=check_rounds(rules, own).over,
        agreed=game.score.rounds if game.score else reading.rounds,
        disputed=reading.disputed,
        words=words.OPENING_TABLE if is_opening else words.verdict(event, game, reading),
        on_screen=on_screen,
        table=None if game.score else table,
    )
