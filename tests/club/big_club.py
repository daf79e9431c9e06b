"""A club of 500 players and 50,000 results, with made-up names and scores."""

import datetime
import random
from contextlib import closing
from itertools import count, product

from msgspec.structs import replace

from game.club.changes import Advance, apply
from game.club.event import Event, entrant
from game.club.season import Season
from game.model.game import Player
from game.model.ruleset import rule_set
from game.storage import club_figures
from game.storage.club import Club
from game.storage.gamefile import SUFFIX, pack_turn, write_game
from game.storage.profile import Profile
from tests.club.evenings import random_score
from tests.tables import computer_game

PLAYERS, RESULTS, ON_SCREEN = 500, 50_000, 1000
OPEN, OPEN_PLAYED = "open", 1900  # the largest event that there can be, near the end of its 2,016 games
NIGHT, SEASON = 16, 52  # entrants; weeks
FIRST_NIGHT = datetime.date(2018, 1, 2)


def big_club(home):
    """The profile's owner plays in every event, and has a library of rated games."""
    chance = random.Random(0)
    with closing(Profile(home)) as profile:
        owner = Player("You", id=profile.player_id)
    syllables = product(
        ("Al", "Bre", "Cor", "Da", "Emi"), ("na", "ric", "son", "la"), "ABCDEFGHJKLMNOPQRSTUVWXYZ"
    )
    others = [Player(f"{a}{b} {initial}", id=f"{a}{b}{initial}") for a, b, initial in syllables][
        : PLAYERS - 1
    ]
    scores = [random_score(rule_set("tournament"), chance) for _ in range(500)]

    def played(event, size, games):
        entrants = tuple(map(entrant, (owner, *chance.sample(others, size - 1))))
        event = apply(replace(event, entrants=entrants, boards=size // 2), Advance())
        scored = (replace(game, score=chance.choice(scores)) for game in event.fixtures[:games])
        return replace(event, fixtures=(*scored, *event.fixtures[games:]))

    with closing(Club(home)) as club:
        left = RESULTS - ON_SCREEN - OPEN_PLAYED
        for week in count():
            date = str(FIRST_NIGHT + datetime.timedelta(weeks=week))
            season = club.save_season(Season(f"season-{week // SEASON}", f"Season {week // SEASON + 1}")).id
            if left <= 0:
                break
            night = played(Event(f"night-{week}", f"Night {week + 1}", date, season=season), NIGHT, left)
            club.add_event(night)
            left -= len(night.fixtures)
        club.add_event(played(Event(OPEN, "The Open", date, season=season), 64, OPEN_PLAYED))
        _fill_library(club, home, owner, chance.choices(others, k=ON_SCREEN))
        club.ratings.catch_up()
        assert (len(club.players()), len(club.results())) == (PLAYERS, RESULTS)


def _fill_library(club, home, owner, rivals):
    game, games = computer_game("classic"), []
    blocks = [pack_turn(turn) for turn in game.turns]
    for day, rival in enumerate(rivals):
        started = f"{FIRST_NIGHT + datetime.timedelta(days=day)}T20:00:00+00:00"
        players = (owner, rival) if day % 3 else (rival, owner)
        setup = replace(game.setup, id=f"game-{day}", rated=True, players=players, started=started)
        games.append((replace(game, setup=setup), owner))
        write_game(home / "games" / f"{day}{SUFFIX}", games[-1][0], blocks)
    club_figures.enter(club, games)
    club_figures.unread(club, home, list(club_figures.game_files(home, home, owner)))
