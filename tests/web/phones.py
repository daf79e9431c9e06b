"""The page in real Chromium, worked by touch. All its traffic stays on loopback."""

import json
import math
import shutil
import time
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from game.model.board import OUTER_LINE
from tests.desktop import PATIENCE, require

HOME_NETWORK = "table.test"  # not localhost, so the page is in an insecure context, as on a home network
UPRIGHT = (390, 664)
FLAGS = [
    f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--disable-gpu",
]
VIEW = "async (point) => (await import('./web/main.js')).view.toScreen(...point)"

expect.set_options(timeout=1000 * PATIENCE)


@contextmanager
def chromium():
    require("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        yield browser
        browser.close()


def handset(browser, size=UPRIGHT, touch=True, **options):
    """A browser with storage of its own."""
    viewport = {"width": size[0], "height": size[1]}
    context = browser.new_context(viewport=viewport, has_touch=touch, is_mobile=touch, **options)
    context.set_default_timeout(1000 * PATIENCE)
    return context


class Phone:
    """One tab. `heard` and `sent` are its messages, and `faults` what it should never have logged."""

    def __init__(self, context):
        self.page = page = context.new_page()
        self.devtools = context.new_cdp_session(page)
        self._has_touch = page.evaluate("navigator.maxTouchPoints") > 0
        self.heard, self.sent, self.faults = [], [], []
        page.on("websocket", self._tap_wire)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._note)

    def open(self, address, secure=False):
        self.page.goto(address if secure else address.replace("127.0.0.1", HOME_NETWORK))
        return self

    def press(self, name):
        (self.button(name).tap if self._has_touch else self.button(name).click)()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def sit(self, name):
        self.page.get_by_label("Name").fill(name)
        self.press("Ready")
        return self

    def sees(self, words, within="body"):
        expect(self.page.locator(within)).to_contain_text(words, use_inner_text=True)

    def until(self, condition):
        deadline = time.perf_counter() + PATIENCE
        while not (result := condition()):
            assert time.perf_counter() < deadline, f"gave up, with: {self.page.inner_text('body')}"
            self.page.wait_for_timeout(10)  # events reach Python only while it is inside Playwright
        return result

    def messages(self, kind):
        return [message for message in self.heard if message["type"] == kind]

    @property
    def table(self):
        return self.until(lambda: self.messages("table"))[-1]

    @property
    def aiming(self):
        return self.page.locator("#status .yours").count() > 0

    def skip_to_own_shot(self):
        self.until(lambda: self.aiming or self.tap((self.page.viewport_size["width"] / 2, 2)))

    def pixel(self, x, y):
        return self.page.evaluate(VIEW, [x, y])

    @property
    def flick(self):
        """As it was last shown to the others."""
        number = self.table["entries"]
        aims = lambda: [each for each in self.sent if each["type"] == "aim" and each["number"] == number]  # noqa: E731
        return self.until(aims)[-1]["flick"]

    def lane(self):
        """The disc's pixel, and the direction on screen in which it is aimed."""
        flick, table = self.flick, self.table
        bearing = math.radians(table["seats"][table["you"][0]]["bearing"] + flick["place"])
        disc = self.pixel(*((OUTER_LINE + flick["back"]) * part(bearing) for part in (math.cos, math.sin)))
        return disc, flick["aim"] - flick["place"]

    def aim_at(self, x, y):
        """Taps until one is taken, since the first after a skip is let go by."""
        before = self.flick
        self.until(lambda: self.flick != before or self.tap(self.pixel(x, y)))

    def touch(self, samples, lift=True):
        """Samples are (seconds, x, y). Each carries its own time, so a busy machine changes nothing."""
        began = time.time() - samples[-1][0]
        for index, (moment, x, y) in enumerate(samples):
            self._send("touchMove" if index else "touchStart", [{"x": x, "y": y}], began + moment)
        if lift:
            self._send("touchEnd", [], began + samples[-1][0] + 0.004)

    def tap(self, pixel):
        self.touch([(0, *pixel)])

    def drag(self, start, end, lift=True):
        steps = [step / 4 for step in range(5)]
        self.touch(
            [(0.4 * s, *(a + (b - a) * s for a, b in zip(start, end, strict=True))) for s in steps], lift
        )

    def stroke(self, pace=900, lean=0.0, behind=50, rate=60, length=110, lane=None):
        """A finger that gathers speed, towards that many pixels a second."""
        (x, y), heading = lane or self.lane()
        right, up = (part(math.radians(heading + lean)) for part in (math.sin, math.cos))
        samples, moment, gone = [], 0.0, 0.0
        while gone < length:
            samples.append((moment, x + right * (gone - behind), y - up * (gone - behind)))
            moment += 1 / rate
            gone = pace * (moment - 0.03 * (1 - math.exp(-moment / 0.03)))
        self.touch([*samples, (moment, x + right * (gone - behind), y - up * (gone - behind))])

    def shot(self, number):
        return self.until(lambda: [each for each in self.messages("shot") if each["number"] == number])[0]

    def play(self, **stroke):
        self.skip_to_own_shot()
        number = self.table["entries"]
        self.stroke(**stroke)
        return self.shot(number)

    def _send(self, kind, points, moment):
        self.devtools.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": moment}
        )

    def _tap_wire(self, socket):
        socket.on("framereceived", lambda text: self.heard.append(json.loads(text)))
        socket.on("framesent", lambda text: self.sent.append(json.loads(text)))

    def _note(self, message):
        unreachable = message.text.startswith(("WebSocket connection", "Failed to load resource"))
        if message.type == "error" and not unreachable:
            self.faults.append(message.text)
