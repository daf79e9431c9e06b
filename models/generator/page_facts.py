"""Writes out the figures, colours, keys and words that the browser page shares with the desktop game."""

import json
from collections.abc import Mapping
from types import ModuleType
from typing import Any

from msgspec.structs import asdict

from game.live import showing
from game.model import board, flick, furniture, game
from game.model.board import Board, Pegs, Rail
from game.model.game import LADDER, Colour
from game.model.look import USUAL_LOOK, Finish, Look, Place
from game.model.ruleset import rule_set
from game.net import limits
from game.play import aim, flow, line_up, slingshot, strength
from game.play.stroke import recogniser, scale
from game.storage import settings
from game.ui import press_run
from game.ui.actions import Action, Context
from game.ui.kit import icons, theme
from game.ui.screens.ladder import PORTRAITS
from game.view import board_marks, cameras, cues, discs, moves
from game.view.room import ROOMS
from game.wording import network
from game.wording.network import Reason
from models.generator import page_media, page_pictures
from models.generator.page_pictures import MADE

HEADING = "Written by `python -m models.generator --only page-facts`."
CONSTANTS: dict[str, dict[ModuleType, str]] = {
    "sizes": {
        board: "SURFACE_RADIUS FIFTEEN_LINE OUTER_LINE HOLE_RADIUS RAIL_RADIUS DISC_RADIUS DISC_HEIGHT "
        "DITCH_DEPTH RAIL_OUTSIDE",
        furniture: "TABLE_Z",
        cameras: "PULL_ROOM",
    },
    "aiming": {
        aim: "MAX_AIM PLACE_STEP FINE_PLACE_STEP AIM_STEP FINE_AIM_STEP STRENGTH_STEP SPIN_STEP",
        flick: "MAX_SPEED MAX_SPIN",
        strength: "STRENGTHS SPEEDS",
        slingshot: "RIM RIM_HALF_ANGLE SMALLEST_GRIP SLACK WIDEST_PULL FINE_GEARING",
        line_up: "TOO_NEAR",
    },
    "stroke": {
        recogniser: "RUN_UP SHORTEST_PUSH SLOWEST_PACE WIDEST_LEAN LONGEST_FIT SHORTEST_FIT GATHERING "
        "READ_AT DAWDLING GLANCE STOPPED_AFTER FADING FIT_POINTS",
        scale: "LEAN_SHARE NATURAL_SPEED EFFORTS SPEEDS TAPER CALIBRATION_STROKES",
        settings: "PACE_LIMITS",
    },
    "pacing": {
        showing: "PLAIN_RULING STUDIED_RULING LINING_UP EACH_DISC WATCHED_ROUND_PAUSE",
        moves: "MOVE_TIME",
        flow: "LATE_SKIP",
        press_run: "LONGEST_GAP",
    },
    "marks": {
        board_marks: "PENCIL TARGET FOUL STROKE FINGERTIP FINGER_RADIUS HANDLE_RADIUS "
        "STRENGTH_STOPS STRENGTH_COLOURS"
    },
    "sound": {cues: "LOUDEST_BLOW FAINTEST_BLOW ONE_SOUND SLIDE_STEP STEREO_WIDTH", page_media: "SOUNDS"},
    "pictures": {
        page_pictures: "EYE_HEIGHT BOARD_SPAN PEGS_SPAN TABLE_SPAN DISC_SPAN DISC_PIXELS DISC_DIRECTIONS "
        "DISC_TILTS"
    },
    "limits": {limits: "VERSION CHAT_LENGTH CHAT_KEPT PING SILENCE", game: "MAX_NAME_LENGTH"},
    "words": {network: "CONNECTING RECONNECTING OPEN_SEAT"},
}
PALETTE = "PANEL SHEET HAIRLINE RAISED LIT IVORY MUTED FAINT INK BRASS BRIGHT_BRASS ALARM GOOD"
ICONS = (
    "left right plus minus turn-left turn-right play pause next previous replay loop undo menu target "
    "hammer lock tick cross"
)
ACTIONS = (
    "PLACE_LEFT PLACE_RIGHT AIM_LEFT AIM_RIGHT SOFTER HARDER SPIN_LESS SPIN_MORE SHOOT MENU REPLAY UNDO "
    "PLAY SHOT_BACK SHOT_ON FRAME_BACK FRAME_ON SLOW_MOTION BACK"
)
OWN_REFUSALS = (Reason.UNREACHABLE, Reason.REPLACED)


def files() -> dict[str, str]:
    return {"facts.js": _script(), "palette.css": _palette()}


def make() -> None:
    for name, text in files().items():
        (MADE / name).write_text(text, "utf-8", newline="\n")


def _script() -> str:
    groups: dict[str, Mapping[Any, object]] = {
        group: {name: getattr(module, name) for module, names in sources.items() for name in names.split()}
        for group, sources in CONSTANTS.items()
    }
    groups |= {
        "defaults": _defaults(),
        "voices": cues.VOICES,
        "clips": page_media.clips(),
        "files": _picture_files(),
        "levels": {level: {"label": level.label, "portrait": PORTRAITS[level]} for level in LADDER},
        "refusals": {reason: network.refusal(reason) for reason in OWN_REFUSALS},
        "keys": {name: _key(Action[name]) for name in ACTIONS.split()},
        "icons": {name: [_path(stroke) for stroke in icons.ICONS[name]] for name in ICONS.split()},
    }
    return f"// {HEADING}\n" + "".join(
        f"\nexport const {name} = {_object(group)};\n" for name, group in groups.items()
    )


def _object(group: Mapping[str, object]) -> str:
    lines = (f"  {json.dumps(key)}: {json.dumps(value)},\n" for key, value in group.items())
    return f"{{\n{''.join(lines)}}}"


def _defaults() -> dict[str, object]:
    usual, rules = settings.Settings(), rule_set()
    return {
        "pace": usual.natural_pace,
        "volume": usual.volume,
        "guide": board_marks.GUIDE_LENGTHS[usual.aim_guide],
        "place": {pegs: aim.clear_lane(board.Board(pegs)) for pegs in Pegs},
        "speed": {
            wax: aim.Aim(rules, rules.board(wax=wax), rules.opening(0)).flick.speed for wax in board.Wax
        },
    }


def _picture_files() -> dict[str, object]:
    places = {
        place: {
            "lamp": ROOMS[place].lamp,
            "table": {rail: page_pictures.table_file(place, rail) for rail in Rail},
            "board": {
                finish: {rail: page_pictures.board_file(Look(finish, place), rail) for rail in Rail}
                for finish in Finish
            },
            "pegs": {pegs: page_pictures.pegs_file(place, pegs) for pegs in Pegs},
        }
        for place in Place
    }
    return {
        "usual": {"look": asdict(USUAL_LOOK), "board": {"rail": Board().rail, "pegs": Board().pegs}},
        "places": places,
        "discs": {colour: page_pictures.disc_file(colour) for colour in Colour},
    }


def _key(action: Action) -> dict[str, object]:
    spec = action.value
    return {
        "keys": spec.keys.split(),
        "table": Context.GAME in spec.contexts,
        "replay": Context.REPLAY in spec.contexts,
        "repeats": spec.repeats,
        "topic": spec.topic.wording,
    }


def _path(stroke: icons.Stroke) -> dict[str, object]:
    return {
        "d": "M" + " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in stroke.points),
        "width": stroke.width,
    }


def _palette() -> str:
    colours = {name.lower().replace("_", "-"): getattr(theme, name) for name in PALETTE.split()}
    colours |= {f"disc-{colour}": (*paint, 1) for colour, paint in discs.PAINT.items()}
    lines = [f"--{name}: {_css(*colour)};" for name, colour in colours.items()]
    lines += [f"--corner: {theme.CORNER:g}px;", f"--touch: {theme.TOUCH:g}px;"]
    classes = (f'[data-colour="{colour}"] {{ --disc: var(--disc-{colour}); }}\n' for colour in Colour)
    return (
        f"/* {HEADING} */\n:root {{\n" + "".join(f"  {line}\n" for line in lines) + "}\n" + "".join(classes)
    )


def _css(red: float, green: float, blue: float, alpha: float) -> str:
    return f"rgb({255 * red:.0f} {255 * green:.0f} {255 * blue:.0f} / {alpha:g})"
