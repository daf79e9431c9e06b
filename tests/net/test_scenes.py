"""What a client with no rules is told."""

import json
import re
from typing import get_args

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.live.log import Shot
from game.model.board import OUTER_LINE, polar
from game.model.errors import IllegalFlickError
from game.model.flick import Flick, check_flick
from game.model.game import GameRecord
from game.model.pose import Pose
from game.model.position import Disc, Position
from game.model.ruleset import rule_set
from game.net import limits
from game.net.messages import News
from game.net.requests import Request
from game.net.scenes import NOBODY, announcement, free_spots, told
from game.net.schema import schema
from game.rules.match import standing
from game.wording.network import Reason
from tests.desktop import ROOT

MANUAL = (ROOT / "docs" / "protocol.md").read_text("utf-8")


def is_legal(position, place, back, reach):
    try:
        check_flick(position, Flick(place, back, speed=1), reach)
    except IllegalFlickError:
        return False
    return True


@given(
    st.sampled_from(["classic", "doubles"]),
    st.integers(0, 1),
    st.lists(st.tuples(st.floats(-40, 20), st.floats(-70, 70)), max_size=12),
    st.floats(-50, 50),
)
def test_the_spots_are_exactly_where_the_referee_allows_a_disc(name, player, lying, place):
    rules = rule_set(name)
    shooter = rules.shooter(player)
    discs = tuple(Disc(0, Pose(*polar(OUTER_LINE + out, shooter.seat.bearing + at))) for out, at in lying)
    position = Position(discs, shooter=shooter)
    spots = free_spots(position, rules.reach)
    ends = [end for arc in spots.arcs for end in arc]
    assert ends and all(is_legal(position, end, spots.back, rules.reach) for end in ends)
    if min(abs(place - end) for end in ends) > 0.01:
        assert is_legal(position, place, spots.back, rules.reach) == any(a < place < b for a, b in spots.arcs)


def test_a_whole_game_can_be_shown_from_its_messages_alone(finished_game):
    game, entries = GameRecord(finished_game.setup), []
    opening = announcement(game, you=0).scene
    assert (opening.hammer, opening.words.turn, opening.words.round) == (1, "Your shot", "Round 1 of 4")
    for number, turn in enumerate(finished_game.turns):
        before, game = game, game.with_turn(turn)
        entries.append(told(before, Shot(turn, turn.flick), game, number, NOBODY))
    assert msgspec.json.decode(msgspec.json.encode(entries), type=list[News]) == entries
    score, last = standing(game), entries[-1].scene
    assert [entry.round_end.result.totals for entry in entries if entry.round_end] == list(score.rounds)
    assert (last.over, last.winner, last.points, last.spots) == (True, score.winner, score.points, None)
    assert (entries[15].scene.hammer, entries[15].scene.words.round) == (0, "Round 2 of 4")
    assert all(entry.words.startswith("Foul: ") == bool(entry.turn.verdict.foul) for entry in entries)
    assert any(entry.scene.targets and entry.scene.words.task.startswith("Hit") for entry in entries)


def test_the_published_schema_is_the_generated_one():
    published = json.loads((ROOT / "docs" / "protocol.schema.json").read_text("utf-8"))
    assert published == json.loads(json.dumps(schema())), (
        "run: python -m game.net.schema > docs/protocol.schema.json"
    )


@pytest.mark.parametrize("kind", dict.fromkeys((*get_args(Request), *get_args(News))))
def test_the_manual_names_every_message_and_field(kind):
    names = kind.__struct_config__.tag, *kind.__struct_fields__
    assert [name for name in names if f"`{name}`" not in MANUAL] == []


def test_the_manual_gives_every_reason_that_a_host_sends_and_the_limits():
    reasons = list(Reason)
    assert all(f"`{reason}`" in MANUAL for reason in reasons[: reasons.index(Reason.NOT_AN_INVITE)])
    stated = re.findall(r"\d[\d,]*\d|\d", MANUAL.partition("## Limits")[2])
    names = (
        "REQUEST_SIZE REQUEST_RATE REQUEST_BURST CHAT_LENGTH CONNECTIONS STRANGERS SPECTATORS KNOCKS TABLES"
    )
    assert all(f"{getattr(limits, name):,.0f}" in stated for name in names.split())
