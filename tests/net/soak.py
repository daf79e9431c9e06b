"""`python -m tests.net.soak [GAMES] [FIRST_SEED]`: short games with drops, duplicates, delays and kills."""

import sys
import tempfile
from collections import Counter
from pathlib import Path
from unittest import mock

from msgspec.structs import replace

from game.live.log import Shot, Undo
from game.model.flick import nearest_free_spot
from game.model.game import Level
from game.model.ruleset import RULE_SETS, Award
from game.net.messages import Stage
from game.net.table import journal
from game.rules.match import current_position, standing
from game.storage.gamefile import read_game
from tests.net.world import Weather, World

SHORT = {"discs_each": 2, "rounds": 2, "tie_breaks": 0, "goal": None, "award": Award.TWO_POINTS}
STEP, LONGEST_GAME = 0.25, 3600  # seconds, on the made-up clock


def facts(entry):
    """What was meant is only for show, and a host forgets it when it restarts."""
    return entry.turn if isinstance(entry, Shot) else entry


class Evening:
    """One table, and people who play, chat, undo and resign at random while things break."""

    def __init__(self, home, seed, tally):
        self.world = world = World(home, seed)
        self.rng, self.tally = world.rng, tally
        rng, rules = world.rng, list(RULE_SETS)[seed % len(RULE_SETS)]
        options = {"players": rng.choice((3, 4))} if rules == "cutthroat" else {}
        seats = options.get("players", RULE_SETS[rules].rules.players)
        people = rng.sample(range(seats), rng.randint(1, seats))
        world.open(rules, people, SHORT, options=options, shot_clock=rng.choice((None, None, None, 45)))
        delays = rng.choice(((0.01,), (0.1,), (0.01, 0.05, 0.4, 3.0)))
        world.weather = Weather(rng.choice((0, 0.05, 0.25)), rng.choice((0, 0.05, 0.25)), delays)
        self.players = [world.join(f"Guest {number}") for number in people]
        self.games = 1 + (rng.random() < 0.2)  # with a rematch
        self.seen = {}  # by game: each entry, as the first guest to have it had it
        self.flicks = {}  # by game and number: every flick that was made for it
        self.broken = set()

    def play(self):
        world = self.world
        while not self.everyone_has_the_end():
            assert world.now < LONGEST_GAME, "the table is stuck"
            self.break_something()
            for party in world.parties:
                assert party.ended is None, party.ended
                if party not in self.broken and party.table:
                    self.compare(party)
                    self.act(party)
            world.run(STEP)
        self.check()

    def everyone_has_the_end(self):
        if len(self.seen) < self.games or self.broken:
            return False
        last = list(self.seen)[-1]
        return all(last in each.library and standing(each.library[last]).over for each in self.world.parties)

    def break_something(self):
        world, rng = self.world, self.rng
        party, luck = rng.choice(world.parties), rng.random()
        if luck < 0.004 + 0.2 * bool(world.host and world.disk.waiting) and world.host:
            world.kill_host(rng.choice(("lost", "half", "whole")))
            self.for_a_while("host kills", world, world.start_host)
        elif luck > 0.996 and party not in self.broken:
            party.kill()
            self.for_a_while("guest kills", party, party.start)
        elif luck > 0.992 and party not in self.broken:
            party.cut_off = True
            self.for_a_while("partitions", party, lambda: setattr(party, "cut_off", False))
        elif luck > 0.988 and len(world.parties) == len(self.players):
            world.join("Late", world.seating.watch)

    def for_a_while(self, fault, broken, mend):
        self.tally[fault] += 1
        self.broken.add(broken)
        self.world.after(self.rng.choice((0.1, 2, 12)), lambda: (mend(), self.broken.remove(broken)))

    def compare(self, party):
        if game := party.game:
            seen, theirs = self.seen.setdefault(game.id, []), [facts(entry) for entry in game.log]
            seen += theirs[len(seen) :]
            assert theirs == seen[: len(theirs)], "two copies differ"

    def act(self, party):
        table, game, rng = party.table, party.game, self.rng
        if not table.you or party.pending or rng.random() < 0.5:
            return
        seat, luck = table.you[0], rng.random()
        away = [each for each in table.awaited if not table.seats[each].open]
        if table.stage is not Stage.PLAYING:
            if not table.ready and (table.stage is Stage.LOBBY or len(self.seen) < self.games):
                party.ready()
        elif game is None:
            return
        elif table.undo and seat in table.undo.awaited:
            party.answer(luck < 0.8)
        elif luck < 0.01:
            game.undo(seat)
        elif luck < 0.0105:
            game.resign(seat)
        elif luck < 0.02:
            party.say(f"At {self.world.now}")
        elif luck < 0.1 and table.head and away:
            party.assign(away[0], Level.CASUAL)
        elif (position := current_position(game.record)).shooter.player == seat and not position.round_over:
            number = len(game.log)
            spot = nearest_free_spot(position, rng.uniform(-40, 40), game.start.setup.rules.reach)
            flick = replace(
                spot, aim=rng.uniform(-5, 5), speed=rng.uniform(500, 1100), spin=rng.uniform(1, 9)
            )
            party.show_aim(number, flick)
            if not party.has_flicked(number):
                self.flicks.setdefault((game.id, number), []).append(flick)
                game.flick(seat, number, flick)

    def check(self):
        world = self.world
        world.weather = Weather()
        world.run(5)
        for party in world.parties:
            self.compare(party)
        files = {game.id: game for game in map(read_game, world.home.rglob("*.crokinole"))}
        assert [facts(entry) for entry in world.game.log] == self.seen[world.game.start.id]
        for game_id, entries in self.seen.items():
            for party in self.players if game_id != world.game.start.id else world.parties:
                game = party.library[game_id]
                assert game == files[game_id] if game.turns else game.conceded, "a copy is not the host's"
            for number, entry in enumerate(entries):
                if (flick := getattr(entry, "flick", None)) and 1 <= flick.spin <= 9:  # a person's
                    assert flick in self.flicks.get((game_id, number), ()), (
                        "a flick was played out of its turn"
                    )
            self.tally.update(games=1, entries=len(entries), undos=sum(isinstance(e, Undo) for e in entries))
            self.tally[standing(self.players[0].library[game_id]).ending] += 1


def soak(home, seed, tally):
    bug = AssertionError("the host met a bug, which it would only have logged")
    with (
        mock.patch("secrets.randbits", lambda bits: seed),
        mock.patch.object(journal, "exception", side_effect=bug),
    ):
        Evening(home, seed, tally).play()


if __name__ == "__main__":
    games, seed = (*map(int, sys.argv[1:]), *(1000, 0)[len(sys.argv) - 1 :])
    tally = Counter()
    while tally["games"] < games:
        with tempfile.TemporaryDirectory() as folder:
            try:
                soak(Path(folder), seed, tally)
            except AssertionError as error:
                error.add_note(f"The seed was {seed}.")
                raise
        seed += 1
    print("No copy differed.", ", ".join(f"{count} {name}" for name, count in tally.items()))
