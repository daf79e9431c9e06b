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

    play, _ = server.table(rules="doubles", seats=[None, "apprentice", None, "apprentice"])
    ann = Phone(handset(browser, device_scale_factor=1.5)).open(play).sit("Ann")
    bo = Phone(handset(browser, device_scale_factor=1.5)).open(play)
    bo.page.get_by_label("Name").fill("Bo")
    bo.page.keyboard.press("Enter")
    bo.sees("Waiting for Bo")
    yield seen(bo)
    bo.press("Ready")
    for phone, pace, lean in ((ann, 620, 6), (bo, 1500, 3), (ann, 700, -4), (bo, 640, -7)):
        phone.play(pace=pace, lean=lean)
    scene = ann.shot(7)["scene"]
    ann.skip_to_own_shot()
    for target in scene["targets"][:1]:
        ann.aim_at(*scene["position"]["discs"][target][1][:2])
    yield seen(ann)
    ann.press("Replay")
    ann.press("Close up")
    ann.button("Play").wait_for()
    yield seen(ann)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, serving(home) as server, chromium() as browser:
        taken = list(screens(server, browser))
    width, height = taken[0].size
    sheet = Image.new("RGB", (len(taken) * (width + GAP) - GAP, height), DARK)
    for index, screen in enumerate(taken):
        sheet.paste(screen, (index * (width + GAP), 0))
    sheet.save(ROOT / "docs" / "images" / "phones.jpg", quality=86)
