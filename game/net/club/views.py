"""An event as everybody sees it: its draw, standings and brackets."""

import time
from collections.abc import Mapping
from itertools import groupby

from game.club.brackets import Tie, bracket
from game.club.cards import Reading
from game.club.event import Fixture, Playoff
from game.club.places import places
from game.club.scores import from_rounds
from game.club.standings import Row, standings
from game.net.club.shown import (
    Bracket,
    Clock,
    GameShown,
    Hall,
    Heading,
    Line,
    Ranking,
    RoundShown,
    StageShown,
    State,
    TableShown,
    Tier,
    TieShown,
)
from game.storage.club import Club
from game.wording import club_pages as words
from game.wording.club import group_name, rank_text, stage_name, tie_name


class EventView:
    """One reading of an event. `tables` are its open tables, by game."""

    def __init__(self, club: Club, event_id: str, tables: Mapping[str, TableShown] = {}) -> None:
        self.event = club.event(event_id)
        self.readings = club.readings(self.event)
        self.timer, self.tables = club.timer(event_id), tables
        self._names = {each.id: each.name for each in self.event.entrants}
        self._now = self.event.stage, self.event.current_round

    def heading(self) -> Heading:
        timer = self.timer
        running = timer.ends is not None
        clock = Clock(timer.length, timer.left(time.time()), running, running or timer.paused is not None)
        return Heading(self.event.name, words.status(self.event), None if self.event.finished else clock)

    def hall(self) -> Hall:
        event = self.event
        if not event.draws:
            return Hall(self.heading(), None, None, (self.entrants(),), ())
        numbers = sorted({game.round for game in event.to_play})[:2]
        now, following, *_ = (*self.rounds(event.stage, numbers), None, None)
        rankings, brackets = self.pools(event.stage), self.brackets(event.stage)
        if event.finished and len(rankings) != 1:
            rankings = (self.final_places(),)
        return Hall(self.heading(), now, following, rankings, brackets)

    def stage(self, stage: int) -> StageShown:
        title = stage_name(self.event.format.stages[stage])
        return StageShown(title, self.rounds(stage), self.pools(stage), self.brackets(stage))

    def game(self, game: Fixture) -> GameShown:
        reading, table, score = self.readings.get(game.id, Reading()), self.tables.get(game.id), game.score
        note = words.of_several(self.event, game)
        state = State.DONE if score else State.NOW if (game.stage, game.round) == self._now else State.LATER
        if reading.disputed:
            state, note = State.DISPUTED, words.DISPUTED
        elif score:
            note = words.FORFEIT if score.walkover else note
        elif table:
            note = words.AT_A_TABLE if table.points else words.TABLE_OPEN
        elif reading.rounds:
            note = words.after_rounds(len(reading.rounds))
        so_far = score or (from_rounds(reading.rounds) if reading.rounds else None)
        a, b = (" & ".join(self._names[who] for who in side) for side in (game.a, game.b))
        points = table.points if table and not score else so_far.points if so_far else None
        twenties, winner = so_far.twenties if so_far else None, score.winner if score else None
        return GameShown(game.id, game.board, (a, b), game.entrants, state, points, twenties, winner, note)

    def rounds(self, stage: int, numbers: list[int] | None = None) -> tuple[RoundShown, ...]:
        event, shown = self.event, []
        ties, gone = bracket(event, stage), {each.id for each in event.entrants if each.left}
        field = [who for group in event.draws[stage] for who in group if who not in gone and not ties]
        for number, own in groupby(event.games(stage), lambda game: game.round):
            if numbers is None or number in numbers:
                games = tuple(map(self.game, own))
                busy = {who for game in games for who in game.entrants}
                resting = words.resting([self._names[who] for who in field if who not in busy])
                shown.append(RoundShown(number, words.round_title(number, ties), games, resting))
        return tuple(shown)

    def pools(self, stage: int) -> tuple[Ranking, ...]:
        if isinstance(self.event.format.stages[stage], Playoff):
            return ()
        return tuple(
            Ranking(
                group_name(self.event, stage, group) or words.STANDINGS,
                words.POOL_HEADINGS,
                tuple(map(_pool_line, rows)),
            )
            for group, rows in enumerate(standings(self.event, stage))
        )

    def results(self) -> tuple[Ranking, ...]:
        """The final places, if they are known, and then every stage's tables, the latest first."""
        event = self.event
        tables = tuple(pool for stage in reversed(range(len(event.draws))) for pool in self.pools(stage))
        is_one_table = len(tables) == len(event.draws) == 1
        return (self.final_places(), *tables) if event.finished and not is_one_table else tables

    def entrants(self) -> Ranking:
        lines = (Line(who, str(seed), name) for seed, (who, name) in enumerate(self._names.items(), 1))
        return Ranking(words.ENTRANTS, (), tuple(lines))

    def final_places(self) -> Ranking:
        lines = (
            Line(each.entrant, rank_text(each.place, each.shared), each.name, faded=each.withdrawn)
            for each in places(self.event)
        )
        return Ranking(words.PLACES, (), tuple(lines))

    def brackets(self, stage: int) -> tuple[Bracket, ...]:
        ties, shown = bracket(self.event, stage), []
        for flight in sorted({tie.flight for tie in ties}):
            own = (tie for tie in ties if tie.flight == flight)
            tiers = [Tier(name, tuple(map(self._tie, same))) for name, same in groupby(own, tie_name)]
            third = tiers.pop() if any(tie.for_third and tie.flight == flight for tie in ties) else None
            title = group_name(self.event, stage, flight) or stage_name(self.event.format.stages[stage])
            shown.append(Bracket(title, tuple(tiers), third))
        return tuple(shown)

    def _tie(self, tie: Tie) -> TieShown:
        """The figures are games won, or points where one game decides it."""
        sides, scores = (tie.a, tie.b), ("", "")
        if tie.games and words.of_several(self.event, tie.games[0]):
            scores = str(tie.wins[0]), str(tie.wins[1])
        elif tie.games and (points := self.game(tie.games[0]).points):
            first, second = points if tie.games[0].a == (tie.a,) else points[::-1]
            scores = str(first), str(second)
        a, b = (self._names[who] if who else words.BYE * tie.bye for who in sides)
        note = words.FORFEIT if tie.walkover else "" if tie.winner else words.on_board(tie.board)
        return TieShown((a, b), scores, sides.index(tie.winner) if tie.winner else None, note, tie.bye)


def _pool_line(row: Row) -> Line:
    figures = *map(str, (row.points, row.twenties, row.games)), f"{row.won}–{row.tied}–{row.lost}"
    rank = rank_text(row.rank, row.level) if row.games else "–"
    return Line(row.entrant, rank, row.name, figures, words.WITHDRAWN * row.withdrawn, row.withdrawn)
