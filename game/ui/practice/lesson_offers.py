"""What a player is offered at the end of a lesson."""

from functools import partial

from game.model.game import Control, Level
from game.model.ruleset import rule_set
from game.play import setups
from game.play.practice.lesson_steps import FIRST_LESSON, FLICK_LESSON, Course
from game.ui import routes
from game.ui.shell import Shell


def offer_what_follows(shell: Shell, finished: Course) -> None:
    first_game = shell.link(_first_game(shell))
    if finished is FIRST_LESSON:
        text = (
            "The slingshot does exactly what you set. With the flick, your own movement makes the shot, "
            "as it does on a real board. It takes a minute to learn."
        )
        lesson = shell.link(routes.Lesson(FLICK_LESSON))
        shell.open(routes.Invitation("Try the flick?", text, "Not now", "Teach me", lesson, first_game))
    elif finished is FLICK_LESSON and shell.profile.control is not Control.FLICK:
        text = "You can change your mind, or calibrate again, in the settings."
        adopt = partial(_adopt_the_flick, shell)
        shell.open(
            routes.Invitation(
                "Play with the flick?", text, "Keep the slingshot", "Use the flick", adopt, first_game
            )
        )
    elif finished is FLICK_LESSON:
        first_game()


def _adopt_the_flick(shell: Shell) -> None:
    shell.profile.choose_control(Control.FLICK)
    shell.open(_first_game(shell))


def _first_game(shell: Shell) -> routes.Invitation:
    return routes.Invitation(
        "You are ready to play",
        shell.ui.keymap.fill(
            "In practice and in casual games, {coach} asks the coach for a shot, "
            "and {replay} replays the last one."
        ),
        "Not now",
        "Play a friendly",
        lambda: shell.start_game(setups.against(Level.NOVICE, rule_set(), own=shell.settings.new_game)),
    )
