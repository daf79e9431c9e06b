"""Every way to make a shot, by a finger that is sometimes clumsy."""

import math

import pytest
from pytest import approx

from game.play.aim import AIM_STEP, FINE_PLACE_STEP, PLACE_STEP, SPIN_STEP
from game.play.stroke.scale import LEAN_SHARE

pytestmark = pytest.mark.slow

UNMOVED = "[scrollX, scrollY, visualViewport.scale, visualViewport.pageTop, window.sameVisit]"

HURRYING = """() => {
    window.hurrying = setInterval(() => dispatchEvent(new KeyboardEvent("keydown", { code: "Space" })), 100);
}"""


def flicks(phone):
    return [each for each in phone.sent if each["type"] == "flick"]


def test_a_steady_finger_sinks_a_20_and_makes_a_takeout_over_plain_http(pair):
    ann, bo = pair()
    assert (
        ann.page.evaluate("[isSecureContext, 'getCoalescedEvents' in PointerEvent.prototype]") == [False] * 2
    )
    ann.page.evaluate("window.sameVisit = true")
    assert ann.play(pace=900, lean=1.5)["scene"]["twenties"] == [1, 0]
    ann.sees("Ann: Open 20", "#announcer")
    resting = bo.play(pace=620, lean=8)["scene"]["position"]["discs"][1]
    assert resting[3] == 15

    ann.skip_to_own_shot()
    ann.sees("Hit the black disc", "#status")
    ann.aim_at(*resting[1][:2])
    takeout = ann.play(pace=3000, lean=-1, behind=70)
    assert takeout["turn"]["verdict"]["foul"] is None
    assert takeout["scene"]["position"]["discs"][1][2] == "ditch", takeout["words"]
    assert ann.page.evaluate(UNMOVED) == [0, 0, 1, 0, True]


def test_a_lean_counts_in_part_along_a_line_and_in_full_with_none(server, phone):
    play, _ = server.table()
    ann = phone().open(play, secure=True).sit("Ann")
    bo = phone().open(play, secure=True).sit("Bo")
    assert ann.play(pace=560, lean=4, rate=240)["meant"]["aim"] == approx(4 * LEAN_SHARE, abs=0.1)
    foul = bo.play(pace=1500, lean=-30)
    assert foul["meant"]["aim"] == approx(-30, abs=0.1)
    ann.sees("Foul: no cream disc was hit", "#status")


def test_what_is_not_a_flick_shoots_nothing(pair):
    ann, bo = pair()
    (x, y), _ = ann.lane()
    ann.tap((x, y))
    ann.tap((x + 15, y + 40))
    ann.drag((x + 20, y + 50), (x + 14, y + 36))
    ann.sees("No shot", "#hint")
    ann.touch(
        [(0, x, y), (0.1, x + 10, y + 40), (0.2, x + 20, y + 70), (0.6, x + 2, y + 4)]
    )  # pulled, put back
    ann.drag((x, y), (x + 20, y + 70), lift=False)
    ann.sees("Let go to shoot", "#hint")
    ann.devtools.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    ann.button("Shoot").tap(force=True)
    bo.touch([(0, x + 20, y + 50), (0.05, x, y), (0.1, x - 20, y - 50)])  # out of turn

    ann.drag((x + 20, y + 20), (ann.pixel(0, 0)[0] - 50, y + 20))
    ann.until(lambda: ann.flick["place"] < -10)
    assert ann.flick["aim"] == 0
    bo.until(lambda: bo.messages("aim")[-1]["flick"] == ann.flick)
    assert flicks(ann) == flicks(bo) == []


def test_the_slingshot_the_buttons_and_the_keys(server, phone):
    play, _ = server.table()
    ann = phone().open(play).sit("Ann")
    bo = phone(size=(1280, 720), touch=False).open(play).sit("Bo")
    ann.sees("Your shot")
    (x, y), heading = ann.lane()
    back = math.radians(heading + 10)
    bo.page.evaluate(HURRYING)
    ann.drag((x, y), (x - 60 * math.sin(back), y + 60 * math.cos(back)))
    assert ann.shot(0)["meant"]["aim"] == approx(10, abs=0.2)

    bo.sees("Quick presses only skip", "#hint")
    bo.page.evaluate("clearInterval(hurrying)")
    lined_up = bo.flick
    for key in ("ArrowLeft", "Shift+ArrowRight", "d", "ArrowUp", "e", "Space"):
        bo.page.keyboard.press(key)
    meant = bo.shot(1)["meant"]
    assert meant["place"] == approx(lined_up["place"] - PLACE_STEP + FINE_PLACE_STEP)
    assert (meant["aim"], meant["spin"], meant["speed"] > lined_up["speed"]) == (AIM_STEP, SPIN_STEP, True)

    ann.skip_to_own_shot()
    for name in ("Next setting", "Aim left", "Next setting", "Strength more", "Shoot"):
        ann.press(name)
    assert ann.shot(2)["meant"]["aim"] == -AIM_STEP


def test_a_rated_game_allows_only_the_control_that_was_chosen(pair):
    ann, _ = pair(rated=True)
    (x, y), _ = ann.lane()
    ann.drag((x, y), (x + 25, y + 60))
    ann.page.keyboard.press("ArrowUp")
    ann.page.keyboard.press("Space")
    assert ann.play(pace=3000)["meant"]["speed"] > 1200
    assert len({each["flick"]["speed"] for each in flicks(ann)}) == 1
    assert ann.page.get_by_role("button", name="Undo").count() == 0


def test_five_strokes_set_the_strength_of_a_20(server, phone):
    play, _ = server.table(seats=[None, "novice"])
    ann = phone().open(play).sit("Ann")
    ann.press("Menu")
    ann.press("Settings")
    disc = ann.page.locator(".pad .chip")
    disc.tap()
    box = disc.bounding_box()
    for _ in range(5):
        ann.stroke(pace=2200, lane=((box["x"] + 10, box["y"] + 10), 0))
    ann.sees("now the right strength")
    ann.press("Close")
    assert ann.play(pace=2200)["scene"]["twenties"] == [1, 0]
