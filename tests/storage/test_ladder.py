import json

import pytest
from msgspec.structs import replace

from game.model.game import LADDER, Concession, Control, Ending, Level, Player
from game.rules.match import standing
from game.storage.gamefile import read_game, write_game
from game.storage.profile import Profile
from game.storage.progress import LadderResult, Outcome, Progress
from tests.tables import new_game

ANOTHER = new_game(seed=99)
RESIGNED = LadderResult(
    "2026-03-14T15:09:26+00:00/0", Level.NOVICE, Outcome.LOST, Control.FLICK, Level.EXPERT, Ending.RESIGNED
)


def on_the_ladder(game, ladder=True, owner=""):
    players = (
        Player("You", id=owner, control=Control.FLICK, hand=Level.EXPERT),
        Player("Novice", Level.NOVICE),
    )
    return replace(game, setup=replace(game.setup, ladder=ladder, players=players))


@pytest.fixture
def under_way(finished_game):
    return on_the_ladder(finished_game.until(16))


def filed(profile, game):
    write_game(profile.library.folder / "filed.crokinole", game)
    return profile.library.folder / "filed.crokinole"


def test_a_ladder_game_counts_once_even_after_a_crash_before_it_was_counted(home, finished_game):
    first = Profile(home)
    first.autosave.begin(on_the_ladder(finished_game))
    first.close()
    for _ in range(2):
        profile = Profile(home)
        profile.close()
    (result,) = profile.progress.value.ladder
    assert (
        result.outcome
        is {0: Outcome.WON, 1: Outcome.LOST, None: Outcome.DRAWN}[standing(finished_game).winner]
    )


def test_only_a_finished_ladder_game_counts(finished_game):
    assert Progress().with_result(on_the_ladder(finished_game.until(40))) == Progress()
    assert Progress().with_result(on_the_ladder(finished_game, ladder=False)) == Progress()


@pytest.mark.parametrize("outcome", Outcome)
def test_only_a_win_unlocks_the_next_level_and_no_further(outcome):
    progress = Progress((LadderResult("a game", Level.NOVICE, outcome),))
    assert [progress.unlocked(level) for level in LADDER] == [
        True,
        outcome is Outcome.WON,
        False,
        False,
        False,
    ]


GIVING_UP = {
    "resign": lambda profile: profile.save(replace(profile.autosave.game, conceded=Concession(0))),
    "start another": lambda profile: profile.autosave.begin(ANOTHER),
    "continue another": lambda profile: profile.autosave.resume(filed(profile, ANOTHER)),
    "delete": lambda profile: profile.delete(profile.autosave.path),
}


@pytest.mark.parametrize("how", GIVING_UP)
def test_giving_up_is_one_loss_and_no_copy_can_be_played_on(profile, home, under_way, finished_game, how):
    profile.autosave.begin(under_way)
    assert profile.at_stake() == under_way
    GIVING_UP[how](profile)
    assert profile.progress.value.ladder == (RESIGNED,) and not profile.at_stake()
    assert all(entry.header.over for entry in profile.games() if entry.header.setup.ladder)
    copy = filed(profile, under_way)
    assert not profile.at_stake(copy) and standing(profile.autosave.resume(copy)).winner == 1
    profile.save(on_the_ladder(finished_game))
    assert profile.progress.value.ladder == (RESIGNED,)


@pytest.mark.parametrize("how", ["start another", "continue another", "delete"])
def test_the_first_round_can_be_left_freely(profile, under_way, how):
    profile.autosave.begin(under_way.until(15))
    assert not profile.at_stake()
    GIVING_UP[how](profile)
    assert profile.progress.value == Progress()
    assert not any(entry.header.over for entry in profile.games())


def test_quitting_and_continuing_costs_nothing(home, under_way):
    first = Profile(home)
    first.autosave.begin(under_way)
    first.close()
    again = Profile(home)
    assert again.autosave.resume(again.autosave.path) == under_way and again.progress.value == Progress()
    again.close()


def test_deleting_from_the_library_is_a_loss_unless_the_game_is_a_friends(profile, under_way):
    profile.delete(filed(profile, on_the_ladder(under_way, owner="a-friend")))
    assert profile.progress.value == Progress()
    profile.delete(filed(profile, on_the_ladder(under_way, owner=profile.player_id)))
    assert profile.progress.value.ladder == (RESIGNED,) and profile.games() == []


def test_a_game_that_version_1_counted_is_not_counted_again(home, finished_game):
    counted = {"game": RESIGNED.game, "level": "novice", "outcome": "won"}
    write_game(home / "current.crokinole", on_the_ladder(finished_game))
    (home / "progress.json").write_text(json.dumps({"version": 1, "ladder": [counted]}))
    profile = Profile(home)
    profile.close()
    assert profile.progress.value.ladder == (LadderResult(RESIGNED.game, Level.NOVICE, Outcome.WON),)
    assert read_game(home / "current.crokinole") == on_the_ladder(finished_game)
