"""`python -m tests.club.benchmark`: how long each page takes to open, in a club of 50,000 results."""

import argparse
import os
import shutil
import sys
import tempfile
import time
from contextlib import closing, suppress
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median

from game.club.changes import Enter, SetScore, Withdraw
from game.club.event import Score, entrant
from game.model.display import Quality
from game.net.club.keys import Keys
from game.net.club.links import links
from game.storage.club import Club
from game.storage.profile import Profile
from game.ui import club_routes
from game.ui.kit.widgets import Ui
from game.view.stage import Stage
from game.view.window import open_window
from tests.club.big_club import OPEN, big_club
from tests.club.evenings import player
from tests.desktop import children_of, eventually, virtual_display
from tests.driver import SHAPES, Driver
from tests.web.hosts import serving
from tests.web.phones import UPRIGHT, chromium, handset

LIMIT = 500  # milliseconds
NIGHT, SEASON = "night-200", "season-3"
LAPTOP, TELEVISION = (1280, 800), (1920, 1080)
PAINTED = """(selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector) && requestAnimationFrame(() => setTimeout(resolve));
  if (!look()) new MutationObserver(look).observe(document, { childList: true, subtree: true });
})"""


def processor_times(pid):
    """In milliseconds, for it and all its descendants."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()
    times = {pid: (int(fields[11]) + int(fields[12])) * 1000 / os.sysconf("SC_CLK_TCK")}
    for child in children_of(argparse.Namespace(pid=pid)):
        with suppress(OSError):
            times |= processor_times(child)
    return times


class Stopwatch:
    def __init__(self, runs):
        self.runs, self.too_slow = runs, []

    def time(self, name, action, prepare=lambda: None):
        waits, costs = [], []
        for _ in range(self.runs):
            prepare()
            before, start = processor_times(os.getpid()), time.perf_counter()
            action()
            waits.append(1000 * (time.perf_counter() - start))
            costs.append(sum(now - before.get(pid, 0) for pid, now in processor_times(os.getpid()).items()))
        print(
            f"{name:44}{median(waits):8.0f}{max(waits):8.0f}{median(costs):11.0f}{max(costs):8.0f}",
            flush=True,
        )
        self.too_slow += [name] * (max(waits) >= LIMIT)


def browser(watch, home):
    """From asking for the address until the page is painted, with nothing cached."""
    with serving(home) as server, chromium() as program:
        page = handset(program, LAPTOP, touch=False).new_page()
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.setCacheDisabled", {"cacheDisabled": True})

        def visit(url, selector):
            page.goto(url, wait_until="commit")
            page.evaluate(PAINTED, selector)

        def leave(size, url):
            page.set_viewport_size({"width": size[0], "height": size[1]})
            page.goto(url)
            page.wait_for_timeout(300)

        # Both are on the same site, so that the tab keeps its process.
        starts = {"loaded": f"{server.address}nothing", "by a link": f"{server.organiser}/event/nothing"}
        own, event = links(Keys(home / "tables"), server.address, OPEN, 1), f"{server.organiser}/event/{OPEN}"
        pages = {
            "events": (server.organiser, ".listed", LAPTOP),
            "an event of 16": (f"{server.organiser}/event/{NIGHT}", ".ranking", LAPTOP),
            "an event of 64": (event, ".game", LAPTOP),
            "ratings and players": (f"{server.organiser}/players", ".ranking", LAPTOP),
            "seasons": (f"{server.organiser}/season", ".listed", LAPTOP),
            "a season": (f"{server.organiser}/season/{SEASON}", ".ranking", LAPTOP),
            "hall screen for 64": (own.hall, ".game", TELEVISION),
            "scorecard": (own.boards[0], ".matchup", UPRIGHT),
            "draw of 64, to print": (own.print_draw, ".paper section", LAPTOP),
            "32 codes, to print": (own.print_codes, ".paper section", LAPTOP),
            "blank cards": (own.print_cards, ".paper section", LAPTOP),
            "standings of 64, to print": (f"{event}/print/standings", ".ranking", LAPTOP),
        }
        leave(LAPTOP, starts["loaded"])
        page.wait_for_timeout(8000)  # the browser, and the host's workers, are still starting
        watch.time("loaded: an empty page", partial(visit, starts["loaded"], "body"))
        for (how, start), (name, (url, selector, size)) in product(starts.items(), pages.items()):
            watch.time(f"{how}: {name}", partial(visit, url, selector), partial(leave, size, start))


def desktop(watch, home):
    """From the click until its frame is drawn."""
    with virtual_display(SHAPES[0], outlive_process=True) as os.environ["DISPLAY"]:
        os.environ["ALSOFT_DRIVERS"] = "null"
        base = open_window(SHAPES[0])
        game = Driver(base, Stage(base, Quality.LOW), Ui(base.pixel2d), Profile(home))
        shell, profile = game.shell, club_routes.ProfilePage(game.shell.profiles.me)
        unplayed = shell.registrar.club.event(OPEN).to_play[0].id

        def drawn(action, *arguments):
            action(*arguments)
            base.win.set_active(True)
            base.graphicsEngine.render_frame()
            base.graphicsEngine.sync_frame()

        def leave(*route):
            shell.go_home(*route)
            eventually(lambda: game.send(dt=0.01) is None or not shell.registrar.busy)
            drawn(game.wait)

        for _ in range(3):  # the title is up before anybody can click, and its first frames compile shaders
            leave()
        screens = {
            "events": (club_routes.Club(), "Seasons", "Ratings", "Players"),
            "an event of 16": (club_routes.Event(NIGHT),),
            "an event of 64": (club_routes.Event(OPEN), "Standings", "Entrants"),
            "a score": (club_routes.Scoring(OPEN, unplayed),),
            "a season": (club_routes.Season(SEASON),),
            "profile": (profile, "Shots", "Head to head", "Fouls"),
        }
        for name, (route, *tabs) in screens.items():
            watch.time(f"desktop: {name}", partial(drawn, game.open, route), leave)
            for tab in tabs:
                watch.time(f"desktop: {name} > {tab}", partial(drawn, game.click, tab), partial(leave, route))
        shell.quit()
        game.profile.close()


def changes(watch, home):
    with closing(Club(home)) as club:
        scores = (SetScore(game.id, Score((5, 3))) for game in club.event(OPEN).to_play)
        watch.time("among 64: a score stored", lambda: club.apply(OPEN, next(scores)))
        leaver = Withdraw(club.event(OPEN).entrants[0].id, close_up=True)
        watch.time("among 64: a withdrawal previewed", lambda: club.preview(OPEN, leaver))
        watch.time(
            "among 16: a late arrival previewed", lambda: club.preview(NIGHT, Enter(entrant(player(1))))
        )
        first = club.event("night-0").fixtures[0]
        club.apply("night-0", SetScore(first.id, Score((4, 4), (9, 9))))
        start = time.process_time()
        club.ratings.catch_up()
        print(f"every rating again, after the first result is corrected: {time.process_time() - start:.1f} s")


PARTS = {part.__name__: part for part in (browser, desktop, changes)}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.club.benchmark", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="build the club there, or use the one there"
    )
    args = parser.parse_args()
    watch = Stopwatch(args.runs)
    with tempfile.TemporaryDirectory() as scratch:
        built = args.keep or Path(scratch, "built")
        if not built.exists():
            big_club(built)
        home = shutil.copytree(built, Path(scratch, "home"))
        with closing(Club(home)) as club:
            club.ratings.catch_up()
        os.environ |= {"CROKINOLE_HOME": str(home), "CROKINOLE_LISTEN": "127.0.0.1"}
        print(f"{'milliseconds':44}{'wait':>8}{'worst':>8}{'processor':>11}{'worst':>8}")
        for name in args.only or PARTS:
            PARTS[name](watch, home)
    sys.exit(f"over {LIMIT} ms: {'; '.join(watch.too_slow)}" if watch.too_slow else 0)


if __name__ == "__main__":
    main()
