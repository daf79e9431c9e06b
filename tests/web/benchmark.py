"""`python -m tests.web.benchmark`: the page's frame rate during shots, with the processor throttled."""

import argparse
import tempfile

import numpy as np

from tests.web.hosts import serving
from tests.web.phones import Phone, chromium, handset

LATE = 25.0  # milliseconds: a frame and a half
# A frame that asks for the next one is part of a motion.
NOTING = """
const request = requestAnimationFrame.bind(window);
let within = null;
window.gaps = [];
window.requestAnimationFrame = (draw) => {
  const before = within;
  return request((time) => {
    within = time;
    window.inShot = false;
    draw(time);
    within = null;
    if (before !== null) gaps.push([time - before, Number(inShot)]);
  });
};
"""
# The speaker is told of every frame in which a shot is being played back.
MARKING = """async () => {
  const { speaker } = await import("./web/sound/speaker.js");
  const follow = speaker.follow.bind(speaker);
  speaker.follow = (...moment) => ((window.inShot = true), follow(...moment));
}"""


def measure(throttle, shots, size, density):
    """Plays four-colour cutthroat, whose board grows the most crowded, and watches every shot."""
    with tempfile.TemporaryDirectory() as home, serving(home, first="") as server, chromium() as browser:
        context = handset(browser, size, device_scale_factor=density)
        context.add_init_script(NOTING)
        invite, _ = server.table(rules="cutthroat", seats=[None, "novice", "novice", "novice"])
        phone = Phone(context).open(invite).sit("Ann")
        phone.sees("Your shot")
        phone.page.evaluate(MARKING)
        phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
        phone.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        for turn in range(shots // 4):
            phone.stroke(pace=(750, 2200)[turn % 2])
            while len(phone.messages("shot")) < 4 * (turn + 1) or not phone.aiming:
                phone.page.wait_for_timeout(500)  # seldom, since asking takes the page's time
        metrics = {
            each["name"]: each["value"] for each in phone.devtools.send("Performance.getMetrics")["metrics"]
        }
        return *np.array(phone.page.evaluate("gaps")).T, metrics["TaskDuration"]


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.web.benchmark", description=__doc__)
    parser.add_argument("--throttle", type=float, default=4)
    parser.add_argument("--shots", type=int, default=32, choices=range(4, 48, 4))
    parser.add_argument("--size", type=int, nargs=2, default=(390, 664), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--density", type=float, default=3, help="device pixels to a CSS pixel")
    gaps, in_shot, busy = measure(**vars(parser.parse_args()))
    for name, some in (("during shots", gaps[in_shot > 0]), ("with lining up and rulings", gaps)):
        rate, late = 1000 / some.mean(), (some > LATE).mean()
        print(f"{name}: {rate:.1f} frames a second over {len(some)} frames; {late:.1%} late")
    print(f"the page's thread: {1000 * busy / len(gaps):.1f} ms of processor time for each frame")


if __name__ == "__main__":
    main()
