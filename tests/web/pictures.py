"""`python -m tests.web.pictures` remakes the picture in docs/phones.md."""

import io
import tempfile

from PIL import Image

from tests.desktop import ROOT
from tests.web.hosts import serving
from tests.web.phones import Phone, chromium, handset

GAP, DARK = 24, (14, 10, 8)


def screens(server, browser):
    def seen(phone):
        return Image.open(io.BytesIO(phone.page.screenshot(animations="disabled")))

    play, _ = server.table(rules="doubles", seats=[None, "novice", None, "expert"])
    south = Phone(handset(browser, device_scale_factor=1.5)).open(play).sit("South")
    north = Phone(handset(browser, device_scale_factor=1.5)).open(play)
    north.page.get_by_label("Name").fill("North")
    north.page.keyboard.press("Enter")
    north.sees("Waiting for North")
    yield seen(north)
    north.press("Ready")
    for phone, pace, lean in ((south, 620, 6), (north, 1500, 3), (south, 700, -4), (north, 640, -7)):
        phone.play(pace=pace, lean=lean)
    scene = south.shot(7)["scene"]
    south.skip_to_own_shot()
    for target in scene["targets"][:1]:
        south.aim_at(*scene["position"]["discs"][target][1][:2])
    yield seen(south)
    south.press("Replay")
    south.press("Close up")
    south.button("Play").wait_for()
    yield seen(south)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, serving(home) as server, chromium() as browser:
        taken = list(screens(server, browser))
    width, height = taken[0].size
    sheet = Image.new("RGB", (len(taken) * (width + GAP) - GAP, height), DARK)
    for index, screen in enumerate(taken):
        sheet.paste(screen, (index * (width + GAP), 0))
    sheet.save(ROOT / "docs" / "images" / "phones.jpg", quality=86)
