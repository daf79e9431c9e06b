"""The champion's way to choose. It has the levels' look-ahead and evaluation, and does more with them."""

from dataclasses import replace

import numpy as np

from game.model.flick import MAX_SPIN, Flick
from game.model.ruleset import Award
from game.players.arrays import Indices, Reals, spread
from game.players.flicks import Flicks, typical_errors
from game.players.honing import distinct, honed
from game.players.match_odds import tie_worth
from game.players.outcomes import Outcomes, as_it_lies
from game.players.search import Effort, Search
from game.players.styles import Style
from game.rules.referee import targets

DECIDED = 0.01  # a round this near to won or lost is not worth long thought
CROWDED = 6  # discs in play beyond which long thought could take over a second
SPINS = (0.0, -0.85 * MAX_SPIN, 0.85 * MAX_SPIN)
WIDE, NARROW = Effort(((900, 3), (400, 12)), (140, 24), 0), Effort(((300, 2), (72, 12)), (16, 32), 0)
OPEN = Effort(((400, 4), (60, 24), (16, 128), (8, 400)), (6, 600), 0)
HONING = (  # flicks, pairs of tries of each, and the length of the step that follows
    (48, 24, 1.0),
    (40, 24, 1.0),
    (32, 32, 1.0),
    (24, 40, 1.0),
    (16, 56, 0.8),
    (12, 80, 0.7),
    (8, 112, 0.5),
    (8, 128, 0.4),
)
LAST_TRIES, LEADERS = 600, 3
OFTEN_WILD = 0.45  # with fewer wild tries than this, a few looks on Bullet add only noise
# Second looks at each leader, and how many it would take to outweigh the first opinion.
BULLET_LOOKS, REPLY_LOOKS = (4, 3), (4, 6)
REPLY, REPLY_TRIES = Effort(((260, 2),), (12, 32), 0), 240


def foresight(search: Search) -> Flick:
    search = playing_to_the_score(search)
    if not DECIDED < _worth_as_it_lies(search) < 1 - DECIDED:
        return replace(search, style=Style(hurried=True)).best()
    if len(search.position.in_play) > CROWDED:
        return search.best()
    if not targets(search.rules, search.position):  # spin only spoils an open 20
        return search.best() if search.style.hurried else search.finalists_at(OPEN).flicks.flick(0)
    if search.style.hurried:
        return _with_spin(search, NARROW).flick(0)
    flicks = _with_spin(search, WIDE)
    for kept, pairs, stride in HONING:
        flicks = honed(search, flicks[distinct(flicks, kept)], pairs, stride)
    return _best_of(search, flicks)


def playing_to_the_score(search: Search) -> Search:
    """A race in points needs no help: every player's outlook weighs that."""
    rules, outlook = search.rules, search.outlook
    if rules.award is not Award.TWO_POINTS or rules.sides != 2 or not outlook.points:
        return search
    tie = tie_worth(rules, search.board, outlook.hands, outlook.points, search.position.shooter.side)
    return replace(search, outlook=replace(outlook, tie=tie))


def _worth_as_it_lies(search: Search) -> float:
    position = search.position
    return float(
        replace(search.outlook, position=position).worth(as_it_lies(position), position.shooter.side)[0]
    )


def _with_spin(search: Search, effort: Effort) -> Flicks:
    """Spin throws both discs aside as they meet, which opens angles that a plain hit lacks."""
    batches, plans = zip(*(search.candidates(effort.heats[0][0]) for _ in SPINS), strict=True)
    spun = Flicks.joined(batch.spun(spin) for batch, spin in zip(batches, SPINS, strict=True))
    return search.sifted(spun, np.concatenate(plans), effort).flicks


def _best_of(search: Search, flicks: Flicks) -> Flick:
    """By many tries on the look-ahead, with a second look where that or the evaluation is weakest."""
    tries = search.strayed(flicks, typical_errors(LAST_TRIES, search.rng))
    outcomes = search.foresee(tries)
    worths, rows = search.worth(outcomes), np.arange(len(tries)).reshape(len(flicks), -1)
    order = np.argsort(-worths[rows].mean(axis=1), kind="stable")
    leaders = order[distinct(flicks[order], LEADERS)]
    worth = worths[rows[leaders]].mean(axis=1)
    if outcomes.wild[rows[leaders]].mean(axis=1).max() > OFTEN_WILD:
        worth += [_on_bullet(search, tries, worths, own[outcomes.wild[own]]) for own in rows[leaders]]
    elif sum(search.outlook.position.left) == 1 and search.rules.award is Award.TWO_POINTS:  # a race is slow
        worth += [_after_replies(search, outcomes, worths, own) for own in rows[leaders]]
    return flicks.flick(int(leaders[worth.argmax()]))


def _on_bullet(search: Search, tries: Flicks, worths: Reals, wild: Indices) -> float:
    """What Bullet adds to a flick's worth, by playing some of the tries that strike a leaner or hop."""
    if not len(wild):
        return 0.0
    looks, trust = BULLET_LOOKS
    sample = spread(wild[np.argsort(worths[wild], kind="stable")], min(looks, len(wild)))
    surprise = search.worth(search.on_bullet(tries[sample])) - worths[sample]
    return float(surprise.sum() / (len(sample) + trust) * len(wild) / LAST_TRIES)


def _after_replies(search: Search, outcomes: Outcomes, worths: Reals, rows: Indices) -> float:
    """The same, by searching for the round's last shot, which the evaluation only guesses at."""
    (looks, trust), side, surprise = REPLY_LOOKS, search.position.shooter.side, 0.0
    for row in spread(rows[np.argsort(worths[rows], kind="stable")], looks):
        reply = search.reply(outcomes, row)
        best = reply.finalists_at(REPLY).flicks[:1]
        ends = reply.foresee(reply.strayed(best, typical_errors(REPLY_TRIES, search.rng)))
        surprise += float(
            replace(reply.outlook, tie=search.outlook.tie).worth(ends, side).mean() - worths[row]
        )
    return surprise / (looks + trust)
