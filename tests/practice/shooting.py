"""Plays practice shots with no window."""

from game.play.flow import Phase


def shoot(attempts, flick=None):
    """Flicks, and lets time pass until the shot has been ruled on."""
    if flick:
        attempts.aim.flick = flick
    attempts.adjusted()
    attempts.shoot()
    assert attempts.phase is Phase.RELEASED
    while attempts.phase in (Phase.RELEASED, Phase.SHOT, Phase.RULING):
        attempts.update(0.1)
    return attempts.turn
