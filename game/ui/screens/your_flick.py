"""The flick's own page: whether it is in use, its scale, and what its strokes say of the player's hand."""

from game.model.game import Control
from game.play.practice.lesson_steps import CALIBRATION, FLICK_LESSON
from game.play.stroke.own_hand import own_hand, resembles, strokes_wanted
from game.storage.settings import Settings
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.geometry import Rect, Space
from game.ui.kit.widgets import Look, Ui
from game.ui.screen import Screen

CONTROLS = {Control.SLINGSHOT: "Slingshot and keys", Control.FLICK: "Flick"}
SENSITIVITIES = (0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.25, 1.4, 1.6, 1.8, 2.0)
ROW, NOTE, HAND = theme.TOUCH + 6, 38.0, 96.0


class YourFlickScreen(Screen):
    def draw(self, ui: Ui) -> None:
        profile, now = self.shell.profile, self.shell.settings
        space = ui.sheet("The flick", 520, 4 * ROW + 2 * (NOTE + 6) + HAND, self.close)
        ui.chooser(
            space.top(theme.TOUCH), "control", "Control", CONTROLS, profile.control, profile.choose_control
        )
        _note(
            ui,
            space,
            "With the flick, your own movement makes the shot. A game keeps the control that it began with.",
        )
        steps = {step: f"{step:.0%}" for step in sorted({*SENSITIVITIES, now.sensitivity})}
        ui.chooser(
            space.top(theme.TOUCH),
            "sensitivity",
            "Sensitivity",
            steps,
            now.sensitivity,
            self._set_sensitivity,
        )
        _note(
            ui,
            space,
            "More makes the same stroke shoot harder. Calibrating sets your natural stroke to sink a 20.",
        )
        learn, calibrate = space.top(theme.TOUCH).columns(1, 1)
        learned = profile.practice.value.flick_lesson_finished
        lesson = self.shell.link(routes.Lesson(FLICK_LESSON))
        ui.button(learn, "learn", "Learn the flick", lesson, Look.PLAIN if learned else Look.PRIMARY)
        label = "Calibrate again" if now.calibrated else "Calibrate"
        ui.button(calibrate, "calibrate", label, self.shell.link(routes.Lesson(CALIBRATION)))
        _draw_hand(ui, space.top(HAND), now)
        ui.switch(
            space.top(theme.TOUCH),
            "coach_own_hand",
            "Coach's odds are for your hand",
            now.coach_own_hand,
            self._set_coach,
        )

    def _set_sensitivity(self, sensitivity: float) -> None:
        self.shell.profile.settings.set(sensitivity=sensitivity)

    def _set_coach(self, own: bool) -> None:
        self.shell.profile.settings.set(coach_own_hand=own)


def hand_in_words(settings: Settings) -> tuple[str, str]:
    """Whose hand it resembles, and the figures; or else what it will take to say."""
    if hand := own_hand(settings.strokes):
        errors = f"Aim ±{hand.aim:.1f}° and speed ±{hand.strength:.0%}"
        return (
            f"like the {resembles(hand).label}'s",
            f"{errors}, over your last {len(settings.strokes)} strokes",
        )
    return "not known yet", f"Flick at open 20s to find out: {strokes_wanted(settings.strokes)} to go"


def _note(ui: Ui, space: Space, text: str) -> None:
    ui.paragraph(space.top(NOTE).inset(14, 0), text, theme.SMALL, theme.MUTED)


def _draw_hand(ui: Ui, rect: Rect, settings: Settings) -> None:
    ui.box(rect, theme.VEIL)
    space, (likeness, figures) = Space(rect.inset(14, 8), gap=0), hand_in_words(settings)
    ui.text(space.top(18), "Your hand is", theme.CAPS, theme.BRASS)
    ui.text(space.top(28), likeness, theme.HEADING)
    ui.paragraph(space.rest, figures, theme.SMALL, theme.MUTED)
