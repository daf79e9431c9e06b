"""Both referees get the same endings and contacts, and must agree on every shot and every disc."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from game.model.board import DISC_HEIGHT
from game.model.ditch import DITCH_Z
from game.model.flick import Flick
from game.model.pose import LEVEL_Z, Pose
from game.model.position import Disc, Position, State
from game.model.ruleset import RULE_SETS, Essential, rule_set
from game.physics import simulate
from game.physics.scenes import any_flick
from game.players.batch_referee import judge_batch
from game.players.benchmark import strewn
from game.players.candidates import scattered
from game.players.flicks import Flicks
from game.players.hands import seeded
from game.players.lookahead import look_ahead
from game.players.outcomes import foresee
from game.rules.referee import fallen, judge, position_after, reached, targets
from game.rules.rings import is_raised, value
from tests.players.endings import any_position, any_record, columns_of, endings_of, record_of
from tests.rules.scripts import TOURNAMENT, on_edge, scripted

EVERY_GAME = {
    **{name: rule_set(name) for name in RULE_SETS},
    "cutthroat-for-three": rule_set("cutthroat", players=3),
    "cutthroat-opposite": rule_set("cutthroat", essential=Essential.OPPOSITE),
}
every_game = pytest.mark.parametrize("rules", EVERY_GAME.values(), ids=EVERY_GAME)


def agreed_verdicts(rules, position, records, endings):
    verdicts = [judge(rules, rules.board(), position, record) for record in records]
    rulings, columns = judge_batch(rules, position, endings), columns_of(position)
    assert rulings.valid.tolist() == [verdict.foul is None for verdict in verdicts]
    assert rulings.values.tolist() == [[each.discs[disc].value for disc in columns] for each in verdicts]
    assert rulings.owners.tolist() == [verdicts[0].discs[disc].owner for disc in columns]
    return verdicts


def hard_cases(rules, position, record, verdict):
    must_hit, chain = targets(rules, position), reached(position, record)
    touched = {disc for event in record.events for disc in (event.disc, event.other)}
    directly = {
        disc
        for event in record.events
        if record.shooter in (pair := (event.disc, event.other))
        for disc in pair
    }
    ends = list(zip(record.rest, verdict.discs, strict=True))
    return {
        "a hit through another disc": bool(must_hit & chain and not must_hit & directly),
        "a broken chain": bool(verdict.foul and must_hit & touched),
        "a foul that costs another disc": len(verdict.forfeited) > 1,
        "a forfeited 20": any(record.rest[disc].sunk for disc in verdict.forfeited),
        "a fallen disc back in the rings": any(value(rules, record.rest[disc]) for disc in fallen(record)),
        "a valid open shot": not must_hit and not verdict.foul,
        "a leaner": any(pose.leaning and disc.value for pose, disc in ends),
        "a stack that changes a value": any(
            is_raised(pose) and 0 < disc.value != value(rules, pose) for pose, disc in ends
        ),
    }


@pytest.mark.slow
@every_game
def test_they_agree_on_made_up_endings(rules):
    random, seen = Random(0), Counter()
    for _ in range(120):
        position = any_position(random, rules)
        records = [any_record(random, rules, position) for _ in range(15)]
        verdicts = agreed_verdicts(rules, position, records, endings_of(position, records))
        for record, verdict in zip(records, verdicts, strict=True):
            seen.update(hard_cases(rules, position, record, verdict))
    assert min(seen.values()) >= 3, seen


@pytest.mark.slow
@every_game
def test_they_agree_on_bullets_endings(rules):
    random, board = Random(0), rules.board()
    for position in (rules.opening(1), strewn(rules, 12, 0)):
        position = replace(position, left=(8,) * rules.sides)
        for _ in range(8):
            records = [simulate(board, position, any_flick(random, board, position)) for _ in range(3)]
            verdicts = agreed_verdicts(rules, position, records, endings_of(position, records))
            position = position_after(rules, position, verdicts[0])


@every_game
def test_they_agree_on_the_look_aheads_endings_and_its_contacts_explain_every_move(rules):
    for discs in (0, 1, 14):
        position = replace(strewn(rules, discs, discs), shooter=rules.shooter(1))
        endings = look_ahead(rules.board(), position, scattered(rules, position, 100, seeded(0))).endings
        records = [record_of(position, endings, shot) for shot in range(100)]
        agreed_verdicts(rules, position, records, endings)
        for record in records:
            assert reached(position, record) == set(filter(record.moved, range(discs + 1)))


def test_they_agree_on_a_stacked_disc_that_hangs_over_one_in_the_ditch():
    discs = Disc(1, Pose(290, 0)), Disc(1, Pose(318, 0, LEVEL_Z + DISC_HEIGHT))
    for ditch, worth in (((), 5), ((Disc(0, Pose(347, 0, DITCH_Z), State.DITCH),), 0)):
        position = Position((*discs, *ditch))
        records = [scripted(position, shooter=Pose(0, -200))]
        (verdict,) = agreed_verdicts(TOURNAMENT, position, records, endings_of(position, records))
        assert verdict.discs[1].value == worth


def test_the_look_ahead_values_an_untouched_stack_and_a_disc_on_edge_as_they_lie():
    poses = Pose(0, 185), Pose(0, 195, LEVEL_Z + DISC_HEIGHT), on_edge(-198, 0)
    position = Position(tuple(Disc(1, pose) for pose in poses))
    outcomes = foresee(TOURNAMENT, TOURNAMENT.board(), position, Flicks.of([Flick(speed=100)]))
    assert outcomes.values.tolist() == [[10, 10, 10, 0]]
