"""The few moments of a game at which an opponent would say something."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.analysis.naming import ShotName, name_shot, twenties
from game.model.game import GameRecord, Turn
from game.model.ruleset import Award
from game.rules.match import Tally, standing, tally
from game.rules.referee import position_after

QUIET = 10  # shots, at least, between two remarks
RUN = 3  # 20s in a row
LAST_DISC_REACH = 20  # points behind, which one disc can make up


class Moment(Enum):
    """As the opponent sees it: "you" is the person."""

    YOU_SNATCH = auto()  # the round, with its last disc
    I_SNATCH = auto()
    YOU_LEVEL = auto()
    ALL_ON_THE_LAST_ROUND = auto()
    YOUR_DOUBLE = auto()
    YOUR_RICOCHET = auto()
    YOUR_RUN = auto()
    YOUR_LEANER = auto()
    MY_DOUBLE = auto()
    MY_RICOCHET = auto()
    MY_RUN = auto()
    MY_COMBINATION = auto()
    MY_FOUL = auto()
    MY_LAST_DISC = auto()
    YOUR_LAST_DISC = auto()


YOURS = {
    ShotName.DOUBLE: Moment.YOUR_DOUBLE,
    ShotName.TRIPLE: Moment.YOUR_DOUBLE,
    ShotName.RICOCHET_TWENTY: Moment.YOUR_RICOCHET,
    ShotName.LEANER: Moment.YOUR_LEANER,
}
MINE = {
    ShotName.DOUBLE: Moment.MY_DOUBLE,
    ShotName.TRIPLE: Moment.MY_DOUBLE,
    ShotName.RICOCHET_TWENTY: Moment.MY_RICOCHET,
    ShotName.COMBINATION: Moment.MY_COMBINATION,
    ShotName.FOUL: Moment.MY_FOUL,
}


class Remark(NamedTuple):
    shot: int  # the one that it follows
    speaker: int  # a player
    moment: Moment


def remarks(game: GameRecord, person: int) -> list[Remark]:
    """No moment is remarked on twice, and later shots never change an earlier remark."""
    made: list[Remark] = []
    for shot in range(len(game.turns)):
        if made and shot - made[-1].shot < QUIET:
            continue
        heard = {remark.moment for remark in made}
        fresh = (remark for remark in _possible(game.until(shot + 1), person) if remark.moment not in heard)
        if remark := next(fresh, None):
            made.append(remark)
    return made


def _possible(game: GameRecord, person: int) -> Iterator[Remark]:
    """After the game's last shot, the weightiest first."""
    rules, shot, turn = game.setup.rules, len(game.turns) - 1, game.turns[-1]
    shooter, you = turn.before.shooter, rules.shooter(person).side
    speaker = (person + 1) % rules.players if shooter.side == you else shooter.player
    if game.setup.players[speaker].level is None or (turn.ends_round and standing(game).over):
        return
    moments = [*_of_the_round(game, you, rules.shooter(speaker).side)]
    if shooter.player in (person, speaker):
        yours = shooter.player == person
        if named := (YOURS if yours else MINE).get(name_shot(rules, turn)):
            moments.append(named)
        if _on_a_run(game.turns, shooter.player):
            moments.append(Moment.YOUR_RUN if yours else Moment.MY_RUN)
    yield from (Remark(shot, speaker, moment) for moment in moments)


def _of_the_round(game: GameRecord, you: int, me: int) -> Iterator[Moment]:
    rules, turn = game.setup.rules, game.turns[-1]
    after, shooter = position_after(rules, turn.before, turn.verdict), turn.before.shooter.side
    if sum(after.left) == 1 and (last := after.shooter.side) in (you, me):
        if -LAST_DISC_REACH < _lead(after.totals, last) < 0:
            yield Moment.YOUR_LAST_DISC if last == you else Moment.MY_LAST_DISC
    elif turn.ends_round:
        if _lead(turn.before.totals, shooter) < 0 < _lead(after.totals, shooter):
            yield Moment.YOU_SNATCH if shooter == you else Moment.I_SNATCH
        if rules.award is Award.TWO_POINTS:
            yield from _of_the_score(game, you)


def _of_the_score(game: GameRecord, you: int) -> Iterator[Moment]:
    rules, score = game.setup.rules, standing(game)
    if all(_with_another(game, score, totals).winner == side for side, totals in enumerate([(5, 0), (0, 5)])):
        yield Moment.ALL_ON_THE_LAST_ROUND
    if _lead(tally(rules, score.rounds[:-1]).points, you) < 0 == _lead(score.points, you):
        yield Moment.YOU_LEVEL


def _with_another(game: GameRecord, score: Tally, totals: tuple[int, int]) -> Tally:
    return tally(game.setup.rules, (*score.rounds, totals))


def _lead(totals: tuple[int, ...], side: int) -> int:
    return totals[side] - max(totals[:side] + totals[side + 1 :])


def _on_a_run(turns: tuple[Turn, ...], player: int) -> bool:
    own = [turn for turn in turns if turn.before.shooter.player == player][-RUN:]
    return len(own) == RUN and all(map(twenties, own))
