"""The ways a game comes to be: from the new game screen, the ladder, a rematch or a replay."""

import secrets
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from game.live.starts import computer_name, dealt, for_a_rematch, hand_for
from game.model.game import (
    MAX_NAME_LENGTH,
    NO_NAME,
    USUAL_COLOURS,
    Colour,
    Control,
    GameRecord,
    Level,
    Player,
    Setup,
)
from game.model.ruleset import RULE_SETS, Essential, RuleSet, rule_set
from game.players.characters import Character, player_for
from game.rules.match import standing, taken_up
from game.storage.settings import GameChoices, Settings
from game.wording.profiles import called

YOU = Player(NO_NAME)
AS_IT_COMES = GameChoices()


def against(
    level: Level,
    rules: RuleSet,
    seed: int | None = None,
    ladder: bool = False,
    own: GameChoices = AS_IT_COMES,
) -> GameRecord:
    """One person, shooting first on their `own` board, and the computer in every other seat."""
    players = _named((YOU, *[Player("", level)] * (rules.players - 1)))
    return _fresh(
        Setup(rules, rules.board(rail=own.rail), players, chosen_colours(own), ladder=ladder, look=own.look),
        seed,
    )


def on_the_ladder(level: Level, settings: Settings) -> GameRecord:
    rules = rule_set("tournament" if settings.tournament_ladder else "classic")
    return against(level, rules, ladder=True, own=settings.new_game)


def friendly(character: Character, own: GameChoices) -> GameRecord:
    """Against one of the cast, by tournament rules and for nothing."""
    setup = against(character.level, rule_set("tournament"), own=own).setup
    return GameRecord(replace(setup, players=(YOU, player_for(character))))


def on_tour(setup: Setup, own: GameChoices) -> GameRecord:
    """With the person's `own` discs. It keeps the id by which the Tour knows it."""
    return GameRecord(replace(dealt(setup), id=setup.id, colours=chosen_colours(own)))


def chosen_rules(choices: GameChoices) -> RuleSet:
    """Remembered options that do not apply to this rule set are left out."""
    variant = RULE_SETS.get(choices.rules.lower(), RULE_SETS["classic"])
    size = choices.table_size if choices.table_size in variant.table_sizes else None
    essential = choices.essential if size == 4 else Essential.PREVIOUS
    to = choices.to if choices.to in variant.goals else None
    return rule_set(variant.rules.name, size, essential, to, choices.short and bool(variant.table_sizes))


def chosen_colours(choices: GameChoices) -> tuple[Colour, ...]:
    return tuple(dict.fromkeys((*choices.colours, *USUAL_COLOURS)))[: len(USUAL_COLOURS)]


def with_colour(choices: GameChoices, side: int, colour: Colour) -> GameChoices:
    """A side that had that colour gets this side's in exchange."""
    colours = chosen_colours(choices)
    exchange = {colours[side]: colour, colour: colours[side]}
    return replace(choices, colours=tuple(exchange.get(each, each) for each in colours))


def chosen_players(choices: GameChoices) -> tuple[Player, ...]:
    rules = chosen_rules(choices)
    return _named(choices.seats[: rules.players])


def chosen(choices: GameChoices) -> GameRecord:
    rules = chosen_rules(choices)
    first = secrets.randbelow(rules.players) if choices.first is None else choices.first % rules.players
    board = rules.board(choices.pegs, choices.wax, choices.rail)
    return _fresh(
        Setup(
            rules,
            board,
            chosen_players(choices),
            chosen_colours(choices),
            first,
            rated=choices.rated,
            look=choices.look,
        )
    )


def shared(choices: GameChoices, open_seats: Collection[int]) -> GameRecord:
    """Those seats are for people elsewhere, whoever was last chosen for them."""
    seats = tuple(Player("") if number in open_seats else seat for number, seat in enumerate(choices.seats))
    return GameRecord(replace(chosen(replace(choices, seats=seats)).setup, shot_clock=choices.shot_clock))


def rematch(game: GameRecord) -> GameRecord:
    return _fresh(for_a_rematch(game.setup))


def restart(game: GameRecord) -> GameRecord:
    return _fresh(game.setup)


def branch(game: GameRecord, shots: int) -> GameRecord:
    """A casual game that takes up another after that many shots. Among computers, you take the next."""
    setup = taken_up(game.until(shots))
    players = [replace(player, id="") for player in setup.players]
    if setup.opening and all(player.level for player in players):
        players[setup.opening.shooter.player] = YOU
    return _fresh(replace(setup, players=tuple(players)))


def equipment(settings: Settings, rated: bool) -> tuple[Control, Level | None]:
    return settings.control, hand_for(settings.control, settings.hand, rated)


def equipped(
    game: GameRecord, settings: Settings, owner: str = "", profiles: Mapping[str, Settings] | None = None
) -> GameRecord:
    """Fixes each person's control and hand for the rest of the game. Those who have them keep them.

    A seat with the id of one of this machine's `profiles` shoots as that profile does. The first person is
    taken to be the `owner` of the open profile, unless that seat is another's or the owner sits elsewhere.
    """
    setup, known = game.setup, {**(profiles or {}), owner: settings}
    if standing(game).over:
        return game
    players = list(setup.players)
    people = [seat for seat, player in enumerate(players) if not (player.level or player.control)]
    for seat in people:
        player = players[seat] if players[seat].id in known else replace(players[seat], id="")
        if seat == people[0] and not player.id and all(each.id != owner for each in players):
            in_company = player.unnamed and not game.turns and any(players[each].id for each in people[1:])
            player = replace(player, id=owner, name=called(settings.own_name) if in_company else player.name)
        own = known[player.id] if player.id else settings
        if game.turns:  # it began before there was a choice
            own = replace(own, control=Control.SLINGSHOT)
        control, hand = equipment(own, setup.rated)
        players[seat] = replace(player, control=control, hand=hand)
    return replace(game, setup=replace(setup, players=tuple(players)))


def _fresh(setup: Setup, seed: int | None = None) -> GameRecord:
    players = tuple(replace(player, control=None, hand=None) for player in setup.players)
    return GameRecord(dealt(replace(setup, players=players), seed))


def _named(seats: tuple[Player, ...]) -> tuple[Player, ...]:
    levels = [seat.level for seat in seats]

    def name(number: int, seat: Player) -> str:
        if seat.level is None:
            return seat.name.strip()[:MAX_NAME_LENGTH] or f"Player {number}"
        return computer_name(levels, number - 1, seat.level)

    return tuple(
        Player(name(number, seat), seat.level, "" if seat.level else seat.id)
        for number, seat in enumerate(seats, 1)
    )
