"""Every command's arguments. The command `name` runs `game.cli.name.run`."""

import os
import re
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from game import __version__
from game.club.event import MOST_ENTRANTS, Ties
from game.model.display import (
    LARGEST_EXPORT,
    LARGEST_SIDE,
    LONGEST_CAPTION,
    SMALLEST_WINDOW,
    SPEEDS,
    Quality,
    View,
)
from game.model.errors import CrokinoleError, unknown
from game.model.game import Control, Level
from game.model.ruleset import RULE_SETS

MAX_SEED = 2**63 - 1
MAX_JOBS = 60  # the most that a process pool can have on Windows


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if stranger := re.match(r"argument COMMAND: invalid choice: '(.*?)'", message):
            message = unknown("command", stranger[1], COMMANDS)
        raise CrokinoleError(message)


def parse_arguments(arguments: Sequence[str] | None) -> Namespace:
    words = sys.argv[1:] if arguments is None else arguments
    if words and _names_a_file(words[0]):
        return _file_parser().parse_args(words)
    parser = Parser(
        prog="crokinole",
        usage="crokinole [-h] [--version] [COMMAND ... | FILE]",
        description="Crokinole on a lifelike 3D board. With no command, opens the game. "
        "With a FILE, opens a game in the theatre, or a position in practice.",
        epilog="CROKINOLE_HOME overrides the folder that holds games, settings and progress.",
    )
    parser.add_argument("--version", action="version", version=f"crokinole {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog="crokinole")
    for name, (summary, add_arguments) in COMMANDS.items():
        add_arguments(commands.add_parser(name, help=summary, description=f"{summary.capitalize()}."))
    return parser.parse_args(words)


def _names_a_file(word: str) -> bool:
    """A bare word that is no file is left to be a misspelt command."""
    if word in COMMANDS or word.startswith("-"):
        return False
    return bool(re.search(r"[./\\]", word)) or os.path.isfile(word)  # noqa: PTH113 (Path's can raise)


def _file_parser() -> Parser:
    parser = Parser(prog="crokinole", description="Opens a game in the theatre, or a position in practice.")
    parser.add_argument("file", type=Path, metavar="FILE", help="a .crokinole game, or a shot request")
    _picture(parser, None, None, smallest=SMALLEST_WINDOW)
    parser.set_defaults(
        command="open", summary=False, shot=None, view=None, export=None, speed=1.0, trails=False
    )
    return parser


def _play(parser: ArgumentParser) -> None:
    _rules(parser)
    parser.add_argument("--against", default=Level.NOVICE, **_one_of("level", Level, "default novice"))
    parser.add_argument("--control", **_one_of("control", Control, "by default as in the settings"))
    _seed(parser, None, "default random")
    _picture(parser, None, None, smallest=SMALLEST_WINDOW)
    parser.add_argument(
        "--resume", action="store_true", help="continue the game in progress, if there is one"
    )


def _replay(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a .crokinole game")
    parser.add_argument("--summary", action="store_true", help="print the result as JSON, with no window")
    parser.add_argument("--shot", type=_whole(1, 10**9), metavar="N", help="the shot to show, from 1")
    parser.add_argument("--view", **_one_of("view", View, "by default a director chooses"))
    parser.add_argument(
        "--export",
        type=Path,
        metavar="OUT",
        help="write the shot, or without --shot the highlights, to a .gif, .png or .mp4, with no window",
    )
    speeds = ", ".join(f"{speed:g}" for speed in SPEEDS)
    parser.add_argument(
        "--speed", type=float, choices=SPEEDS, default=1.0, metavar="X", help=f"{speeds}; default 1"
    )
    parser.add_argument(
        "--trails", action="store_true", help="draw the discs' paths, the contacts and the aim"
    )
    parser.add_argument(
        "--caption",
        type=_caption,
        nargs="?",
        const="",
        metavar="TEXT",
        help="in an export; with no TEXT, the shot's name",
    )
    parser.add_argument("--progress", action="store_true", help=SUPPRESS)  # how the theatre follows an export
    parser.add_argument("--take", help=SUPPRESS)  # and how it says what to film
    _picture(parser, None, None, exports=True)


def _render(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, nargs="?", metavar="FILE", help="a shot request; default a sample")
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="OUT.png", help="the file to write"
    )
    parser.add_argument("--view", default=View.EYE, **_one_of("view", View, "default eye"))
    _picture(parser, (1600, 900), Quality.HIGH)


def _arena(parser: ArgumentParser) -> None:
    parser.add_argument("first", metavar="A", help=f"{', '.join(Level)}; or one of the cast, such as anvil")
    parser.add_argument("second", metavar="B", help="the other player")
    parser.add_argument("--games", type=_whole(1, 10**6), default=20, metavar="N", help="default 20")
    _rules(parser)
    _seed(parser, 0, "default 0")
    parser.add_argument("--jobs", type=_whole(1, MAX_JOBS), metavar="N", help="processes; default one a core")
    parser.add_argument("--record", type=Path, metavar="DIR", help="write each game to this folder")
    _json(parser)


def _shot(parser: ArgumentParser) -> None:
    _requests(parser)
    parser.add_argument("--frames", action="store_true", help="add every disc's path, 120 samples a second")


def _serve(parser: ArgumentParser) -> None:
    _rules(parser)
    parser.add_argument(
        "--listen",
        default="127.0.0.1",
        metavar="ADDRESS",
        help="default 127.0.0.1; 0.0.0.0 for every network",
    )
    parser.add_argument(
        "--port",
        type=_whole(0, 65535),
        metavar="N",
        help="default as last time, or 8420; 0 for any that is free",
    )
    parser.add_argument("--cert", type=Path, metavar="F", help="a PEM certificate, for https")
    parser.add_argument("--key", type=Path, metavar="F", help="its private key")
    parser.add_argument("--url", type=_web_address, help="the address for invites, such as a proxy's")
    parser.add_argument("--announce", action="store_true", help="list the tables on the local network")
    parser.add_argument(
        "--visitors", action="store_true", help="let anybody play the computer, with no invite"
    )
    _json(parser)


def _join(parser: ArgumentParser) -> None:
    parser.add_argument("invite", metavar="INVITE", help="the host's link, with the part after the #")
    parser.add_argument("--name", default="", metavar="N", help="what the others see")
    role = parser.add_mutually_exclusive_group()
    role.add_argument("--watch", action="store_true", help="look on, and take no seat")
    role.add_argument("--by", **_one_of("level", Level, "it plays the seat, with no window"))
    role.add_argument(
        "--new",
        **_one_of("rules", RULE_SETS, "only open another table on that server, and print its invites"),
    )


def _caption(text: str) -> str:
    if len(text) > LONGEST_CAPTION:
        raise ArgumentTypeError(f"it is longer than the limit of {LONGEST_CAPTION} characters")
    return text.strip()


def _standings(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a CSV with a,b,a_points,b_points,a_20s,b_20s"
    )
    _ties(parser, "default twenties")
    _json(parser)


def _schedule(parser: ArgumentParser) -> None:
    parser.add_argument("names", nargs="+", metavar="NAME", help=f"3 to {MOST_ENTRANTS} players")
    parser.add_argument(
        "--boards", type=_whole(1, 10**6), metavar="N", help="by default as many as can be used"
    )
    _json(parser)


def _club(parser: ArgumentParser) -> None:
    tasks = parser.add_subparsers(dest="task", metavar="TASK", required=True, prog="crokinole club")
    _json(tasks.add_parser("events", help="list the events, newest first"))
    bring = tasks.add_parser("import", help="take in entrants, results or games")
    bring.add_argument("files", type=Path, nargs="+", metavar="FILE", help="a CSV, or a .crokinole game")
    bring.add_argument("--event", metavar="NAME", help="the event that they belong to, which may be new")
    bring.add_argument("--date", default="", metavar="YYYY-MM-DD", help="when they were played")
    bring.add_argument("--correct", action="store_true", help="replace scores that the event already has")
    _ties(bring, "for a new event; default twenties")
    send = tasks.add_parser("export", help="write a CSV")
    tables = ("entrants", "results", "standings", "places", "season", "ratings")
    send.add_argument("what", **_one_of("table", tables, "what to write"))
    send.add_argument(
        "name", nargs="?", metavar="NAME", help="an event or season; default the newest, or for results all"
    )
    send.add_argument("-o", "--output", type=Path, metavar="OUT.csv", help="default standard output")


def _ties(parser: ArgumentParser, note: str) -> None:
    parser.add_argument("--ties", default=Ties.TWENTIES, **_one_of("tie rule", Ties, note, "RULE"))


def _web_address(text: str) -> str:
    from game.net.invite import tidy_address

    try:
        return tidy_address(text)
    except ValueError:
        raise ArgumentTypeError(f"{text[:40]!r} is not an address such as https://example.org/") from None


def _requests(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help="JSON Lines; default standard input"
    )


def _json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def _rules(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", default="classic", **_one_of("rules", RULE_SETS, "default classic"))


def _seed(parser: ArgumentParser, default: int | None, note: str) -> None:
    summary = f"the same seed gives the same computer shots; {note}"
    parser.add_argument("--seed", type=_whole(0, MAX_SEED), default=default, metavar="N", help=summary)


def _picture(
    parser: ArgumentParser,
    size: tuple[int, int] | None,
    quality: Quality | None,
    smallest: int = 16,
    exports: bool = False,
) -> None:
    def parse_size(text: str) -> tuple[int, int]:
        if not (match := re.fullmatch(r"(\d{1,9})[x×](\d{1,9})", text.strip().lower())):
            raise ArgumentTypeError(f"{text[:40]!r} is not a size such as 1280x720")
        width, height = map(int, match.groups())
        if not smallest <= min(width, height) <= max(width, height) <= LARGEST_SIDE:
            limit = (
                f"{LARGEST_EXPORT} pixels in an export, and up to {LARGEST_SIDE} in a window"
                if exports
                else f"{LARGEST_SIDE} pixels"
            )
            raise ArgumentTypeError(f"{text} is out of range: each side is {smallest} to {limit}")
        return width, height

    usual = f"; default {size[0]}x{size[1]}" if size else ""
    parser.add_argument("--size", type=parse_size, default=size, metavar="WxH", help=f"in pixels{usual}")
    note = f"default {quality}" if quality else "by default one that suits the machine"
    parser.add_argument("--quality", default=quality, **_one_of("quality", Quality, note))


def _one_of(what: str, choices: Iterable[str], note: str, metavar: str = "") -> dict[str, Any]:
    by_name = {str(choice): choice for choice in choices}

    def parse(word: str) -> str:
        if word.lower() not in by_name:
            raise ArgumentTypeError(unknown(what, word, by_name))
        return by_name[word.lower()]

    return {"type": parse, "metavar": metavar or what.upper(), "help": f"{', '.join(by_name)}; {note}"}


def _whole(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,20}", text) or not least <= int(text) <= most:
            raise ArgumentTypeError(f"{text[:40]!r} is not a whole number from {least} to {most}")
        return int(text)

    return parse


COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None]]] = {
    "play": ("go straight to the table, shooting first", _play),
    "replay": ("watch, summarise or export a game", _replay),
    "render": ("draw a position, with no window", _render),
    "arena": ("play computer against computer", _arena),
    "bench": ("measure the game's speed on this machine", _json),
    "serve": ("host tables, with no window", _serve),
    "join": ("take a place at somebody's table", _join),
    "shot": ("play and judge shots, with no window", _shot),
    "tally": ("keep score from round totals", _requests),
    "standings": ("rank a pool from a CSV of its games", _standings),
    "schedule": ("draw a round robin", _schedule),
    "club": ("list the club's events, import or export", _club),
}
