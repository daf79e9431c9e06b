"""What a networked table says about itself, and why it refuses."""

import errno
import os
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path

from game.model.errors import CrokinoleError
from game.model.game import Setup
from game.wording.commentary import counted, format_of

OPEN_SEAT = "Open seat"
SPECTATOR = "Spectator"
MOVED = "Your table has a new address, so send the invite again."
IN_USE = "That table is open in another copy of the game"
SEAT_TAKEN = "yours is open on another device: close it there first"
THE_HOST = "the host"
NO_PEOPLE = "a table needs a seat for a person"
ONE_HELLO = "a connection keeps its secret, token and role"
KNOCKING = "Waiting for the host to let you in"
NOBODY_TO_ADMIT = "Waiting for somebody with an invite to sit down and let you in"
CONNECTING = "Connecting…"
RECONNECTING = "The connection is lost. Trying again…"


class Reason(StrEnum):
    WRONG_INVITE = "wrong-invite"
    FULL = "full"
    VERSION = "version"
    BUSY = "busy"
    ORIGIN = "origin"
    TURNED_AWAY = "turned-away"
    REPLACED = "replaced"
    CLOSED = "closed"
    OUT_OF_STEP = "out-of-step"
    BAD_MESSAGE = "bad-message"
    TOO_FAST = "too-fast"
    CHATTY = "chatty"
    NOT_YOURS = "not-yours"
    NOT_NOW = "not-now"
    NOT_CASUAL = "not-casual"
    OUT_OF_TURN = "out-of-turn"
    ILLEGAL = "illegal"
    GAME_OVER = "game-over"
    DECLINED = "declined"
    FAILED = "failed"
    NOT_SAVING = "not-saving"
    WATCH_ONLY = "watch-only"
    # A guest finds these for itself.
    NOT_AN_INVITE = "not-an-invite"
    UNREACHABLE = "unreachable"
    NOT_A_HOST = "not-a-host"
    CERTIFICATE = "certificate"
    BAD_HOST = "bad-host"
    NO_TLS = "no-tls"
    CANNOT_START = "cannot-start"


REASONS = {
    Reason.WRONG_INVITE: "That invite is wrong, or its table has closed. "
    "Copy all of it, with the part after the #, or ask the host for a new one",
    Reason.FULL: "Every seat at that table is taken. You can still watch, or ask the host to open a seat",
    Reason.VERSION: "The host speaks another protocol version. Whoever has the older game must update it",
    Reason.BUSY: "The host is at one of its limits. Try again in a while",
    Reason.ORIGIN: "A page from another site may not use this host. Open the invite itself",
    Reason.TURNED_AWAY: "The host has not given you a place at that table. Ask them for an invite",
    Reason.REPLACED: "Your seat is now open in another window. Play there, or join again here",
    Reason.CLOSED: "The host has closed the table",
    Reason.OUT_OF_STEP: "The host has lost part of this game. Join again to go on from where its copy ends",
    Reason.BAD_MESSAGE: "The host could not read that",
    Reason.TOO_FAST: "That was more than the host takes in a second. Slow down, and join again",
    Reason.CHATTY: "That line was not sent. Wait a moment between lines",
    Reason.NOT_YOURS: "That is for somebody else at the table to do",
    Reason.NOT_NOW: "That cannot be done now",
    Reason.NOT_CASUAL: "A rated game does not allow that",
    Reason.OUT_OF_TURN: "It is not your shot",
    Reason.ILLEGAL: "That shot cannot be played",
    Reason.GAME_OVER: "The game is over",
    Reason.DECLINED: "The others did not agree, so the shot stands",
    Reason.FAILED: "The host could not play that shot. Flick again",
    Reason.NOT_SAVING: "The host cannot store the game, so play waits until it can",
    Reason.NOT_AN_INVITE: "That is not an invite. "
    "One begins with http and ends with a # and a secret: copy all of it",
    Reason.UNREACHABLE: "The host cannot be reached. Check that it is still hosting, "
    "that you are on its network, and that its firewall lets the game in",
    Reason.NOT_A_HOST: "Something answers at that address, but no crokinole host. Ask for the invite again",
    Reason.CERTIFICATE: "The host's certificate is not trusted. Ask whoever runs it to mend that",
    Reason.BAD_HOST: "The host sent something that does not fit the game, so you have left the table",
    Reason.NO_TLS: "An https invite needs a newer OpenSSL than this machine has. Open it in a browser",
    Reason.CANNOT_START: "The game cannot take you to that table",
    Reason.WATCH_ONLY: "That link is only for watching. Ask the host for a player's invite",
}


def refusal(reason: Reason, detail: str = "") -> str:
    return f"{REASONS[reason]} ({detail})." if detail else f"{REASONS[reason]}."


class RefusedError(CrokinoleError):
    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(refusal(reason, detail))
        self.reason = reason


def limit(most: int, noun: str) -> str:
    return f"the limit is {counted(most, noun)}"


def versions(hosts: int, yours: int) -> str:
    return f"the host has {hosts}, and you have {yours}"


def seat_name(seat: int) -> str:
    return f"Player {seat + 1}"


def terms(setup: Setup) -> str:
    """What a guest agrees to by sitting down."""
    clock = [f"{setup.shot_clock} s a shot"] if setup.shot_clock else []
    kind = "casual" if setup.casual else "rated"
    return ", ".join([format_of(setup.rules), f"{setup.board.wax} wax", kind, *clock])


def _listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else names[0]


def awaiting_players(seats: int) -> str:
    return f"Waiting for {counted(seats, 'more player')}"


def awaiting_arrival(names: Sequence[str]) -> str:
    return f"Waiting for {_listed(names)} to sit down"


def awaiting_return(names: Sequence[str]) -> str:
    return f"Waiting for {_listed(names)} to come back"


def awaiting_ready(names: Sequence[str]) -> str:
    return f"Waiting for {_listed(names)} to be ready"


def awaiting_consent(names: Sequence[str]) -> str:
    return f"Asking {_listed(names or ['the others'])} to let you take back your shot"


def knocks(name: str, to_watch: bool) -> str:
    return f"{name} asks to {'watch' if to_watch else 'play'}"


def arrived(name: str, again: bool) -> str:
    return f"{name} is {'back' if again else 'here'}"


def looks_on(name: str) -> str:
    return f"{name} is watching"


def watching(names: Sequence[str]) -> str:
    return f"Watching: {_listed(names) if len(names) <= 3 else counted(len(names), 'spectator')}"


def table_of(name: str) -> str:
    return f"{name}’s table" if name else "A table"


def wants_rematch(names: Sequence[str]) -> str:
    return f"{_listed(names)} would like a rematch"


def wants_undo(name: str) -> str:
    return f"{name} asks to take back a shot"


def took_back(name: str) -> str:
    return f"{name} took back a shot"


def standing_in(name: str, computer: str) -> str:
    return f"{computer} is playing for {name}"


def served(setup: Setup, play: str, watch: str) -> str:
    return f"To play:  {play}\nTo watch: {watch}\n{terms(setup)}"


def organising(url: str) -> str:
    return f"To run a club night (keep this one to yourself): {url}"


def cannot_listen(address: str, port: int, error: Exception) -> str:
    code = getattr(error, "errno", None) or 0
    cause = os.strerror(code) if code > 0 else error
    about_port = code in (errno.EADDRINUSE, errno.EACCES)
    advice = "choose another port" if about_port else "choose an address of this machine"
    return f"cannot listen on {address[:60]} port {port}: {cause}; {advice}"


def port_taken(port: int) -> str:
    return f"port {port} is in use, so the invites have changed: send them again"


def already_hosting(folder: Path) -> str:
    return (
        f"another copy of the game is hosting from {folder}: stop it, or give this one its own CROKINOLE_HOME"
    )


def no_tls(error: ImportError) -> str:
    return f"https needs OpenSSL, which cannot be loaded: {error}"


def bad_certificate(certificate: Path, key: Path) -> str:
    return f"{certificate} and {key} are not a PEM certificate and its key, with no passphrase"
