"""Whatever an organiser does, in whatever order, the event stays sound and can be finished."""

import os
import random
from collections import Counter
from itertools import combinations

import pytest
from msgspec import json

from game.club.changes import Advance, Change, Edit, Enter, Rejoin, SetScore, ShootOut, Undraw, Withdraw
from game.club.event import Event, Leaving, Playoff, Pools, Rotation, Ties, entrant
from game.club.places import order_after, places, seeding
from game.club.preview import preview
from game.club.refusal import RefusedError
from game.club.scores import check_score
from game.wording.club import refusal_text
from game.wording.club_changes import preview_lines
from tests.club.evenings import drawn, player, random_score

EVENINGS = int(os.environ.get("EVENINGS", 20))  # set it to some hundreds after changing the draws


def any_event(chance):
    count, boards, ties = chance.randint(6, 11), chance.randint(1, 6), chance.choice(list(Ties))
    playoff = Playoff(
        chance.randint(2, 6), 5, chance.choice((1, 3)), chance.random() < 0.5, chance.randint(1, 2)
    )
    stages = chance.choice(
        [
            (Pools(),),
            (Pools(2), playoff),
            (Pools(2), Pools(2, graded=True), playoff),
            (playoff,),
            (Rotation(),),
        ]
    )
    rules = "doubles" if stages == (Rotation(),) else "tournament"
    return drawn(count, *stages, boards=boards, ties=ties, rules=rules)


def any_change(event, chance):
    if chance.random() < 0.75 or not event.fixtures:
        if not event.to_play:
            return Advance(by_seed=chance.random() < 0.5)
        game = chance.choice(event.to_play[: event.boards + 1])
        return SetScore(game.id, random_score(event.rules_of(game), chance))
    game, somebody = chance.choice(event.fixtures), chance.choice(event.entrants).id
    stage = chance.randint(0, event.stage)
    level = max(order_after(event, stage), key=len)
    return chance.choice(
        [
            *[SetScore(game.id, random_score(event.rules_of(game), chance))] * 4,
            SetScore(game.id, None),
            Enter(entrant(player(len(event.entrants) + 100))),
            Withdraw(somebody, chance.choice(list(Leaving)), close_up=chance.random() < 0.5),
            Rejoin(next((each.id for each in event.entrants if each.left), somebody)),
            ShootOut(stage, tuple(chance.sample(level, len(level)))),
            Edit(boards=chance.randint(1, 6)),
            Undraw() if event.stage else Edit(name="Another name"),
        ]
    )


def check_sound(event):
    assert len({game.id for game in event.fixtures}) == len(event.fixtures)
    ties = {(game.stage, game.round, game.board, game.meeting[1]): game for game in event.fixtures}.values()
    busy = Counter((game.stage, game.round, what) for game in ties for what in (game.board, *game.entrants))
    assert max(busy.values(), default=1) == 1
    assert sorted(each.entrant for each in places(event)) == sorted(each.id for each in event.entrants)
    gone = {each.id for each in event.entrants if each.left}
    for game in event.to_play:
        assert game.stage == event.stage and gone.isdisjoint(game.entrants)
        assert game.round > 0 and game.board > 0
        assert game.board <= event.boards or game.round == event.current_round
    for stage, groups in enumerate(event.draws):
        if isinstance(event.format.stages[stage], Pools):
            meetings = Counter(frozenset(game.entrants) for game in event.games(stage))
            for pool in groups:
                here = [who for who in pool if who not in gone and event.entrant(who).joined <= stage]
                assert all(meetings[frozenset(pair)] == 1 for pair in combinations(here, 2))


def check_qualified(event):
    """Nobody is in a playoff in place of one who did better."""
    if event.stage > 0 and isinstance(event.format.stages[event.stage], Playoff):
        standing = [who for flight in event.draws[-1] for who in flight]
        assert list(map(set, seeding(event, event.stage, standing))) == list(map(set, event.draws[-1]))


def results(event):
    games = (*event.fixtures, *event.shelved)
    return {game.id: game.score for game in games if game.score and not game.score.walkover}


@pytest.mark.parametrize("seed", range(EVENINGS))
def test_an_evening_of_mishaps_stays_sound_loses_no_result_and_ends(seed):
    chance = random.Random(seed)
    event = any_event(chance)
    for _ in range(1500):
        if event.finished and chance.random() < 0.3:
            break
        change = json.decode(json.encode(any_change(event, chance)), type=Change)
        try:
            seen = preview(event, change)
        except RefusedError as error:
            assert refusal_text(error.refusal)
            if not event.to_play and sum(not each.left for each in event.entrants) < 2:
                return
            continue
        assert preview_lines(seen)
        kept = results(event)
        if isinstance(change, SetScore):
            kept = {game: score for game, score in (kept | {change.fixture: change.score}).items() if score}
        event = seen.after
        assert results(event) == kept, change
        check_sound(event)
        check_qualified(event)
    assert event.finished
    for game in event.fixtures:
        check_score(event.rules_of(game), game.score)
    assert json.decode(json.encode(event), type=Event) == event
