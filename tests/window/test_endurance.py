"""Short in CI. GAMES=20 and KILLS=100 make the full runs; add -s to see the figures."""

import gc
import os
import random
from pathlib import Path

import pytest

from game.model.game import Level
from game.storage.gamefile import read_game, read_header, write_game
from tests.desktop import children_of, eventually, is_running
from tests.tables import new_game

pytestmark = pytest.mark.slow


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") // 2**20


def test_game_after_game_leaves_nodes_tasks_and_bindings_flat(game):
    base, counts = game.base, []
    for number in range(int(os.environ.get("GAMES", "3"))):
        game.start(new_game(seed=number))
        while "Rematch" not in game.controls:
            game.press_on()
            base.win.set_active(game.screen.flow.clock > 1 if hasattr(game.screen, "flow") else True)
            base.taskMgr.step()
        game.click("Highlights", "Trails")
        game.wait(3)
        game.click("Leave", "Title screen")
        game.picture()
        gc.collect()
        cameras = (
            region.camera for output in base.graphicsEngine.windows for region in output.display_regions
        )
        roots = {camera.get_top() for camera in cameras if camera}
        counts.append(
            {
                "nodes": sum(root.count_num_descendants() for root in roots),
                "buffers": len(base.graphicsEngine.windows),
                "tasks": len(base.taskMgr.getAllTasks()),
                "bindings": len(base.messenger.getEvents()) + len(game.ui.controls.shortcuts),
                "screens": sum(type(thing).__name__.endswith("Screen") for thing in gc.get_objects()),
            }
        )
        print(f"game {number + 1}: {counts[-1]}, {resident_megabytes()} MB")
    assert counts[-1] == counts[1] and counts[-1]["nodes"] > 20


def test_kills_at_random_moments_lose_no_stored_flick_and_leave_no_worker(desktop, home):
    rng, path, kept, workers = random.Random(0), home / "current.crokinole", (), 0
    write_game(path, new_game("traditional", people=(), level=Level.NOVICE, options={"to": 1000}))
    (home / "settings.json").write_text('{"computer_pace": "instant"}')
    for _ in range(int(os.environ.get("KILLS", "2"))):
        desktop.launch("play", "--resume", "--size", "320x320")
        eventually(lambda kept=kept: desktop.do("key space") or read_header(path).shots > len(kept))
        for _ in range(rng.randrange(8)):
            desktop.do("key space")
        stored, children = read_header(path).shots, children_of(desktop.process)
        desktop.kill()
        turns = read_game(path).turns
        assert len(turns) >= stored and turns[: len(kept)] == kept
        eventually(lambda children=children: not any(map(is_running, children)), "the workers to end")
        kept, workers = turns, workers + len(children)
    print(f"{len(kept)} flicks kept, {workers} child processes ended")
    assert workers and not (home / "set-aside").exists()
