"""Who comes to a stop, and the draw."""

import random
from collections.abc import Mapping, Sequence

from game.club.changes import Advance, apply
from game.club.event import Entrant, Event, Surface, digest, entrant
from game.model.game import Player
from game.players.characters import CAST, Character, player_for
from game.tour.calendar import POOL, Kind, Stop
from game.tour.contests import Contest, Evening, Tournament, key_of

PARTNERS = 3  # to choose from


def field(stop: Stop, season: str) -> list[Character]:
    """The strongest first. It differs from season to season, but the top of the band always comes."""
    *others, top = sorted(CAST, key=lambda each: each.rating)[slice(*stop.band)]
    drawn = random.Random(season + stop.key).sample(others, stop.players - 2)
    return [top, *sorted(drawn, key=lambda each: -each.rating)]


def partners(stop: Stop, season: str) -> list[Character]:
    """From the middle of the field, so that the choice is one of style."""
    everybody = field(stop, season)
    first = (len(everybody) - PARTNERS) // 2
    return everybody[first : first + PARTNERS] if stop.kind is Kind.DOUBLES else []


def drawn(
    stop: Stop, season: str, you: Player, short: bool, partner: int = 0, points: Mapping[str, int] = {}
) -> Contest:
    """The computers are seeded by rating. The person goes above those with fewer tour `points`."""
    name, others = digest(season, stop.key), [player_for(each) for each in field(stop, season)]
    if stop.kind is Kind.CUTTHROAT:
        return Evening(stop.key, name, stop.cutthroat(short), (you, *others))
    if stop.kind is Kind.DOUBLES:
        own = entrant(you, player_for(partners(stop, season)[partner]))
        rivals = _paired([each for each in others if each not in own.players])
    else:
        own, rivals = entrant(you), list(map(entrant, others))
    held = points.get(key_of(you), 0)
    rivals.insert(sum(points.get(key_of(each.players[0]), held) >= held for each in rivals), own)
    boards, entrants = stop.entrants * 2 // POOL, tuple(rivals)
    event = Event(name, stop.name, "", stop.format(short), boards, Surface.SCREEN, entrants=entrants)
    return Tournament(stop.key, apply(event, Advance()))


def _paired(players: Sequence[Player]) -> list[Entrant]:
    """The strongest with the weakest."""
    return [entrant(players[seed], players[-1 - seed]) for seed in range(len(players) // 2)]
