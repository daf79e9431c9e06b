"""What the page loads, and how it fits a screen."""

import math
from urllib.parse import urlsplit

import pytest

from game.model.board import RAIL_OUTSIDE
from game.ui.kit.theme import TOUCH
from tests.web.phones import HOME_NETWORK

pytestmark = pytest.mark.slow

SIZES = [(320, 568), (390, 664), (390, 844), (568, 320), (844, 390), (768, 1024), (1280, 720), (1920, 1080)]
BOXES = """async (selector) => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    await Promise.allSettled(document.getAnimations().map((each) => each.finished));
    const within = document.querySelector("dialog[open]") ?? document;
    return [...within.querySelectorAll(selector)].filter((each) => each.checkVisibility()).map((each) => (
        {...each.getBoundingClientRect().toJSON(), name: each.ariaLabel ?? each.innerText,
         cut: each.scrollWidth > each.clientWidth + 1}));
}"""
INLINE = """() => new Promise((refused) => {
    addEventListener("securitypolicyviolation", ({ violatedDirective }) => refused(violatedDirective));
    document.head.append(Object.assign(document.createElement("style"), { textContent: "p {}" }));
})"""


def check_targets(phone, size, all_in_view):
    phone.page.set_viewport_size({"width": size[0], "height": size[1]})
    for box in phone.page.evaluate(BOXES, "button, input, select"):
        assert min(box["width"], box["height"]) >= TOUCH - 0.01, (size, box)
        assert box["left"] >= 0 and box["right"] <= size[0], (size, box)
        assert not all_in_view or (box["top"] >= 0 and box["bottom"] <= size[1]), (size, box)


def check_board(phone, size):
    (x, y), edge = phone.pixel(0, 0), phone.pixel(RAIL_OUTSIDE, 0)
    radius = math.dist((x, y), edge)
    assert radius <= x <= size[0] - radius and radius <= y <= size[1] - radius, size
    assert radius > 0.38 * min(size), size
    for box in phone.page.evaluate(BOXES, "#scores, #status, #tools button, #controls > *"):
        nearest = min(max(x, box["left"]), box["right"]), min(max(y, box["top"]), box["bottom"])
        assert math.dist((x, y), nearest) > 0.97 * radius and box["bottom"] <= size[1], (size, box)
    (scores,) = phone.page.evaluate(BOXES, "#scores")
    assert scores["right"] < x - radius if size[0] > size[1] else scores["bottom"] < y - radius
    assert not [
        box for box in phone.page.evaluate(BOXES, ".task, .figures, .left, .reading") if box["cut"]
    ], size


def test_everything_fits_and_can_be_hit_at_every_size(server, phone):
    play, _ = server.table(rules="cutthroat", seats=[None, "novice", "novice", "novice"], shot_clock=600)
    ann = phone().open(play)
    ann.sees("Ready")
    for size in SIZES:
        check_targets(ann, size, all_in_view=False)
    ann.sit("W" * 40).play()
    ann.shot(3)
    ann.skip_to_own_shot()
    for size in SIZES:
        check_targets(ann, size, all_in_view=True)
        check_board(ann, size)
    ann.press("Replay")
    for size in SIZES:
        check_targets(ann, size, all_in_view=True)
    ann.page.set_viewport_size({"width": 320, "height": 568})
    for sheet in ("Rules", "Players", "Invite", "Settings", "Resign"):
        ann.press("Menu")
        ann.press(sheet)
        ann.sees(sheet, "#sheet-title")
        check_targets(ann, SIZES[0], all_in_view=False)
        ann.press("Resign" if sheet == "Resign" else "Close")
    ann.press("Leave the replay")
    ann.sees("Rematch")
    for size in (SIZES[0], SIZES[3]):
        check_targets(ann, size, all_in_view=True)


def test_the_first_load_is_small_and_all_from_the_host_under_a_strict_policy(server, phone):
    play, _ = server.table(rules="cutthroat", seats=[None, "novice", "novice", "novice"])
    ann, loaded = phone(), []
    ann.page.on("requestfinished", lambda request: loaded.append(request))
    ann.open(play).sit("Ann")
    ann.until(lambda: sum(each.url.endswith((".webp", ".flac")) for each in loaded) >= 7)
    ann.sees("Your shot")
    assert {urlsplit(each.url).hostname for each in loaded} == {HOME_NETWORK}
    assert (
        sum(each.sizes()["responseBodySize"] + each.sizes()["responseHeadersSize"] for each in loaded) < 10**6
    )
    assert sum("board-" in each.url for each in loaded) == 1

    policy = loaded[0].response().headers["content-security-policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert ann.page.evaluate(INLINE) == "style-src-elem"
    ann.until(lambda: ann.faults).clear()
