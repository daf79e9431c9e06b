"""The ladder, and what the browser remembers."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.hosts import UNPACED, serving

pytestmark = pytest.mark.slow

SAMPLE = json.loads((Path(__file__).parent / "samples" / "memory-1.json").read_text("utf-8"))
ONE_DISC_EACH = """
from msgspec.structs import replace
from game.model.ruleset import RULE_SETS
classic = RULE_SETS["classic"]
RULE_SETS["classic"] = replace(classic, rules=replace(classic.rules, discs_each=1, rounds=1, tie_breaks=0))
"""


def rung(phone, name):
    return phone.page.locator(".rung", has=phone.page.locator("b", has_text=name))


def with_memory(phone, server, stored):
    phone.open(server.address)
    phone.page.evaluate("(text) => localStorage.setItem('crokinole', text)", stored)
    phone.page.reload()
    return phone


def test_a_win_unlocks_the_next_level_and_the_tab_can_be_closed(phone, tmp_path):
    with serving(tmp_path / "own", "--visitors", first=UNPACED + ONE_DISC_EACH) as server:
        first = phone().open(server.address)
        expect(rung(first, "Apprentice")).to_be_disabled()
        rung(first, "Novice").tap()
        first.sees("Your shot")
        ann = phone(beside=first)
        first.page.close()
        rung(ann.open(server.address), "Continue").tap()
        while True:  # the Novice sometimes answers with a 20 of its own
            ann.play()
            ann.until(lambda: ann.button("Download").count() or ann.tap((5, 5)))
            if ann.messages("shot")[-1]["scene"]["winner"] == 0:
                break
            ann.press("Ladder")
            expect(rung(ann, "Apprentice")).to_be_disabled()
            ann.heard.clear()
            rung(ann, "Novice").tap()
        ann.page.reload()
        ann.press("Play the Apprentice")
        ann.sees("Apprentice", "#scores")
        ann.open(server.address)
        expect(rung(ann, "Novice")).to_contain_text("1 won")
        expect(rung(ann, "Apprentice")).to_be_enabled()
        expect(rung(ann, "Club Player")).to_be_disabled()


def test_version_1_is_read_whole(server, phone):
    ann = with_memory(phone(), server, json.dumps(SAMPLE))
    expect(rung(ann, "Apprentice")).to_contain_text("1 won · 1 lost")
    expect(rung(ann, "Expert")).to_be_disabled()
    ann.press("Settings")
    expect(ann.page.get_by_label("Name")).to_have_value("Zoë")
    ann.press("On")
    assert json.loads(ann.page.evaluate("localStorage.crokinole")) == SAMPLE | {"sound": True}
    ann.press("Close")
    rung(ann, "Continue").tap()
    ann.sees("its table has closed")
    assert ann.sent[0]["token"] == next(iter(SAMPLE["seats"].values()))["token"]


@pytest.mark.parametrize("stored", ['{"version": 2, "seats": []}', "{broken"])
def test_a_memory_that_cannot_be_read_does_not_stop_play_and_a_later_one_is_kept(server, phone, stored):
    ann = with_memory(phone(), server, stored)
    rung(ann, "Novice").tap()
    ann.sees("Your shot")
    assert (ann.page.evaluate("localStorage.crokinole") == stored) == ("version" in stored)
