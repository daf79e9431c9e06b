"""Every key and gesture."""

from game.ui.kit import theme
from game.ui.kit.geometry import Space
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen

CONTROLS = {
    "Shooting": (
        ("Move the disc", "Drag round the rim, or ← →"),
        ("Shoot", "Pull the disc back and let go, or Space"),
        ("Cancel a pull", "Let go on the disc, Esc or right click"),
        ("Aim, strength", "A and D, ↑ and ↓"),
        ("Fine control", "Hold Shift, with keys or while dragging"),
        ("Skip to the result", "Click or Space"),
        ("Undo, coach, shot map", "U, H, M; not on the ladder"),
        ("In practice", "T retries, Q and E add spin"),
    ),
    "Cameras": (
        ("Player or top view", "V"),
        ("Next camera", "C"),
        ("Orbit", "Right drag, or I J K L"),
        ("Zoom", "Wheel, or + and −"),
    ),
    "Replays": (
        ("Open, leave", "R"),
        ("Play, reverse, loop", "Space, B, O"),
        ("Frame, speed", "← →, ↑ ↓; S for slow motion"),
        ("Shot, round", "Page Up and Down, Home and End"),
        ("Director, trails, star", "D, T, F"),
    ),
}
LINE, HEADING = 24.0, 27.0


class ControlsScreen(Screen):
    navigable = False

    def draw(self, ui: Ui) -> None:
        height = sum(HEADING + LINE * len(rows) for rows in CONTROLS.values())
        space = Space(ui.sheet("Controls", 520, height, self.close).rest, gap=0)
        ui.controls.bind("f1 enter space", self.close)
        for heading, rows in CONTROLS.items():
            ui.text(space.top(HEADING), heading, theme.CAPS, theme.BRASS)
            for what, how in rows:
                left, right = space.top(LINE).columns(1, 1.75)
                ui.text(left, what, theme.SMALL, theme.MUTED)
                ui.text(right, how, theme.BODY if right.width > 290 else theme.SMALL)
