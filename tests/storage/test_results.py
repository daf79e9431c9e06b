"""A game keeps the result that was played, whatever becomes of the rules."""

import json
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from game.cli.main import main
from game.model.game import Concession, Control, Ending, GameRecord, Level, Player, RoundResult
from game.model.position import Position
from game.model.ruleset import RuleSet
from game.rules import match, referee
from game.rules.match import Tally, standing, taken_up
from game.storage.consistency import check_next_turn
from game.storage.files import BadFileError
from game.storage.gamefile import pack_turn, read_game, read_header, unpack_turn, write_game
from game.storage.profile import Profile
from tests.tables import new_game, played_on

SAMPLES = Path(__file__).parent / "samples"
PLAYED = {
    "game-1": Tally(((60, 10),), (2, 0)),
    "game-1-won": Tally(((35, 40), (45, 0), (70, 0), (50, 15)), (6, 2), True, 0),
    "game-1-race": Tally(((55, 80), (40, 10), (75, 15)), (90, 25), True, 0),
    "game-2": Tally(((35, 40), (45, 0)), (2, 2), True, 1, Ending.ON_TIME),
}
RULE_CHANGES = {
    "points": (match, "round_points", lambda rules, totals: tuple(3 * (t == max(totals)) for t in totals)),
    "sooner end": (match, "_ended", lambda *_: True),
    "later end": (match, "_ended", lambda *_: False),
    "winner": (match, "_leader", lambda points, sides: None),
    "totals": (Position, "totals", property(lambda position: (5,) * len(position.left))),
    "turn order": (referee, "_next_shooter", lambda rules, shooter, left: shooter),
    "who opens": (RuleSet, "opening", lambda rules, first: Position((), (8, 8), rules.shooter(0))),
}


def sample(name):
    return read_game(SAMPLES / f"{name}.crokinole")


@pytest.fixture
def reopened(tmp_path):
    def reopened(game, **header_edits):
        path = tmp_path / "game.crokinole"
        write_game(path, game)
        line, blocks = path.read_bytes().split(b"\n", 1)
        path.write_bytes(msgspec.json.encode(json.loads(line) | header_edits) + b"\n" + blocks)
        return read_game(path)

    return reopened


def test_a_version_2_game_opens_whole():
    game = sample("game-2")
    assert game.setup.players == (
        Player("Zoë", None, "0b7d2c9e41f84a6d9c35e8f1a2d67b40", "", Control.FLICK, Level.CLUB),
        Player("Club Player", Level.CLUB, character="club"),
    )
    assert (game.id, game.setup.rated, game.setup.shot_clock) == (
        "5f0c1d7e9a3b4c62b8e4d1a07c93f25e",
        True,
        30,
    )
    assert (len(game.turns), game.starred, game.conceded) == (7, (2,), Concession(0, Ending.ON_TIME))


@pytest.mark.parametrize("change", [None, *RULE_CHANGES])
@pytest.mark.parametrize("name", PLAYED)
def test_an_old_game_keeps_its_results_after_a_rule_changes(name, change, monkeypatch, reopened):
    before = sample(name)
    shot_by_shot = [standing(before.until(shots)) for shots in range(len(before.turns))]
    if change:
        monkeypatch.setattr(*RULE_CHANGES[change])
    game = sample(name)
    assert standing(game) == PLAYED[name]
    assert reopened(game) == game
    for shots, score in enumerate(shot_by_shot):
        assert standing(game.until(shots)) == standing(GameRecord(game.setup, game.turns[:shots])) == score


def test_a_game_continued_under_new_rules_keeps_its_old_rounds_and_its_id(monkeypatch, reopened):
    monkeypatch.setattr(*RULE_CHANGES["points"])
    game = reopened(played_on(sample("game-1"), 14))
    first, second = match.round_results(game)
    assert (first.points, max(second.points)) == ((2, 0), 3)
    assert game.id == read_header(SAMPLES / "game-1.crokinole").id == "4718e52ea42e96f86ef7a24e0c30f923"
    assert standing(reopened(GameRecord(taken_up(game)))) == standing(game)


def test_a_game_scored_by_other_rules_than_todays_opens_with_its_result(monkeypatch, tmp_path, finished_game):
    with monkeypatch.context() as patch:
        for change in ("points", "totals"):
            patch.setattr(*RULE_CHANGES[change])
        write_game(tmp_path / "game", finished_game.until(40))
    assert standing(read_game(tmp_path / "game")) == Tally(((5, 5), (5, 5)), (6, 6))


def test_a_game_equals_itself_after_saving(finished_game, reopened):
    resigned = replace(finished_game.until(20), conceded=Concession(1))
    for game in (finished_game, finished_game.until(0), resigned, GameRecord(taken_up(resigned))):
        assert reopened(game) == game


def test_a_concession_stays_with_the_whole_game_and_not_with_a_part():
    game = sample("game-2")
    assert game.until(7) == game and not standing(game.until(6)).over
    assert not standing(GameRecord(taken_up(game))).over


def test_an_id_survives_the_editing_of_a_name(finished_game, reopened):
    game = finished_game.until(2)
    renamed = replace(game.setup, players=(Player("North"), Player("South")))
    assert reopened(game, setup=msgspec.to_builtins(renamed)).id == game.id


WON = {"totals": [60, 10], "points": [2, 0]}


@pytest.mark.parametrize(
    "edits",
    [
        {"points": [0, 2]},
        {"over": True, "winner": 0},
        {"rounds": []},
        {"rounds": [WON, WON], "points": [4, 0]},
        {"rounds": [WON | {"totals": [65, 10]}]},
        {"rounds": [WON | {"points": [0, 2]}], "points": [0, 2]},
        {"rounds": [WON | {"points": [2]}]},
        {"rounds": [WON | {"ends_game": True, "winner": 0}], "over": True, "winner": 0},
        {"ending": "resigned"},
        {"ending": "resigned", "over": True, "winner": 0, "conceded": {"player": 0}},
        {"ending": "resigned", "over": True, "winner": 0, "conceded": {"player": 7}},
        {"id": "../elsewhere"},
    ],
)
def test_a_header_that_contradicts_its_game_is_refused(edits, reopened):
    with pytest.raises(BadFileError, match="inconsistent"):
        reopened(sample("game-1"), **edits)


def test_a_version_1_result_that_was_not_played_is_refused(tmp_path):
    data = (SAMPLES / "game-1-won.crokinole").read_bytes()
    (tmp_path / "game").write_bytes(data.replace(b'"points":[6,2]', b'"points":[8,0]'))
    with pytest.raises(BadFileError, match="does not follow"):
        read_game(tmp_path / "game")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"id": "a b"}, "its id"),
        ({"shot_clock": 0}, "shot clock"),
        ({"players": (Player("A", id="x" * 65), Player("B"))}, "player's id"),
        ({"players": (Player("A", character="x" * 65), Player("B"))}, "character"),
    ],
)
def test_an_impossible_set_up_is_refused(fields, cause, reopened):
    with pytest.raises(BadFileError, match=cause):
        reopened(GameRecord(replace(new_game().setup, **fields)))


def test_turns_are_checked_one_at_a_time_as_a_file_checks_them(finished_game):
    turns = finished_game.turns
    for shots, turn in enumerate(turns):
        check_next_turn(finished_game.until(shots), unpack_turn(pack_turn(turn)))
    for game, turn, cause in (
        (finished_game.until(3), turns[2], "shot 4 does not start"),
        (finished_game.until(3), turns[4], "shot 4 does not start"),
        (
            finished_game.until(3),
            replace(turns[3], result=RoundResult((5, 0), (2, 0))),
            "does not end a round",
        ),
        (
            finished_game.until(15),
            replace(turns[15], result=RoundResult((5, 0), (2,))),
            "result is impossible",
        ),
        (finished_game, turns[0], "after the game ended"),
    ):
        with pytest.raises(BadFileError, match=cause):
            check_next_turn(game, turn)
    with pytest.raises(BadFileError, match="damaged"):
        unpack_turn(b"hello")


def test_a_summary_names_the_game_its_ending_and_a_flick(capsys):
    assert main(["replay", str(SAMPLES / "game-2.crokinole"), "--summary", "--shot", "3"]) == 0
    summary, game = json.loads(capsys.readouterr().out), sample("game-2")
    assert (summary["id"], summary["ending"]) == (game.id, "on-time")
    assert summary["flick"] == msgspec.structs.asdict(game.turns[2].flick)


def test_a_data_folder_keeps_one_player_id_of_its_own(profile, home, tmp_path):
    second, stranger = Profile(home), Profile(tmp_path / "elsewhere")
    assert len(profile.player_id) == 32 and second.player_id == profile.player_id != stranger.player_id
    second.close()
    stranger.close()
