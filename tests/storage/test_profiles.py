import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.model.game import Control
from game.storage.profile import Profile
from game.storage.profiles import ProfileError, Profiles, last_used

SAMPLES = Path(__file__).with_name("samples")


@pytest.fixture
def profiles(profile):
    profiles = Profiles(profile)
    yield profiles
    profiles.current.close()


def held_by(profile):
    documents = profile.settings, profile.progress, profile.practice
    return [document.value for document in documents], [entry.header for entry in profile.games()]


def seated(game, *ids):
    players = tuple(replace(player, id=id) for player, id in zip(game.setup.players, ids, strict=True))
    return replace(game, setup=replace(game.setup, players=players, id="-".join(ids)[-60:]))


def test_the_released_files_are_the_first_profile_whole(home):
    (home / "games").mkdir(parents=True)
    for kind in ("settings", "progress", "practice"):
        shutil.copy(SAMPLES / f"{kind}-1.json", home / f"{kind}.json")
    for sample in SAMPLES.glob("*.crokinole"):
        shutil.copy(sample, home / "games")
    profiles = Profiles(last_used(home))
    first, held = profiles.me, held_by(profiles.current)
    assert held[0][1].ladder and held[0][2].drills and held[1] and all(held[1])

    profiles.switch(profiles.create("Second"))
    (_, progress, practice), games = held_by(profiles.current)
    assert not (progress.ladder or practice.drills or games)
    profiles.current.choose_control(Control.FLICK)
    profiles.switch(first)
    assert held_by(profiles.current) == held and profiles.current.player_id == first.id
    profiles.current.close()
    as_a_script_opens_it = Profile(home)
    assert held_by(as_a_script_opens_it) == held and not as_a_script_opens_it.notices
    as_a_script_opens_it.close()


def test_the_last_profile_used_opens_next_time_with_the_screen_as_it_was(profiles, home):
    second = profiles.create("  Zoë   B ")
    profiles.current.settings.set(fullscreen=True, left_handed=True)
    profiles.switch(second)
    profiles.current.close()
    again = last_used(home)
    assert (again.name, again.player_id, again.root) == ("Zoë B", second.id, home)
    assert again.settings.value.fullscreen and not again.settings.value.left_handed
    again.close()


def test_a_damaged_choice_loses_no_profile(profiles, home):
    profiles.switch(profiles.create("Second"))
    (home / "profiles.json").write_text("{")
    again = Profiles(last_used(home))
    assert [member.name for member in again.members()] == ["Player", "Second"]
    again.current.close()


@pytest.mark.parametrize(("name", "reason"), [(" ", "needs a name"), ("ACE", "already"), ("x" * 41, "40")])
def test_a_bad_name_is_refused_with_the_reason(profiles, name, reason):
    profiles.create("Ace")
    for change in (profiles.create, lambda name: profiles.rename(profiles.me, name)):
        with pytest.raises(ProfileError, match=reason):
            change(name)
    assert [member.name for member in profiles.members()] == ["Player", "Ace"]


@pytest.mark.parametrize("leaving", [0, 1])
def test_a_removed_profile_is_set_aside_and_a_game_with_another_stays(profiles, home, finished_game, leaving):
    profiles.create("Second")
    gone, stays = profiles.members()[leaving], profiles.members()[1 - leaving]
    profiles.switch(gone)
    profiles.current.settings.set(volume=0.3)
    alone, together = seated(finished_game, gone.id, ""), seated(finished_game, gone.id, stays.id)
    for game in alone, together:
        profiles.current.autosave.begin(game)
    aside = profiles.remove(gone)
    assert [member.id for member in profiles.members()] == [stays.id] == [profiles.current.player_id]
    assert [entry.header.id for entry in profiles.current.games()] == [together.id]
    kept = Profile(aside)
    assert (kept.player_id, kept.settings.value.volume) == (gone.id, 0.3)
    assert [entry.header.id for entry in kept.games()] == [alone.id]
    kept.close()
    with pytest.raises(ProfileError, match="only profile"):
        profiles.remove(stays)


def test_a_profile_that_another_copy_has_open_is_not_removed(profiles, home):
    second = profiles.create("Second")
    elsewhere = Profile(second.home, home)
    with pytest.raises(ProfileError, match="another copy"):
        profiles.remove(second)
    elsewhere.close()
    assert len(profiles.members()) == 2
