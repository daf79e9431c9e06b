"""Everything that a key or a gamepad's button can do. The help, the key caps and the hints are made from it.

Keys are named by their place on a US keyboard, and buttons as Panda3D names them.
"""

from dataclasses import dataclass
from enum import Enum, Flag, auto, unique


class Context(Flag):
    """A kind of screen. Within one, a key means one thing."""

    MENU = auto()
    GAME = auto()
    FREE = auto()
    LESSON = auto()
    DRILL = auto()
    PUZZLE = auto()
    ARRANGE = auto()
    COACH = auto()
    MAP = auto()
    REPLAY = auto()
    MISTAKE = auto()
    TEXT = auto()  # a text field, which has first call on the keys of its menu


ANYWHERE = ~Context.TEXT
PRACTICE = Context.FREE | Context.DRILL | Context.PUZZLE
TABLES = Context.GAME | Context.LESSON | PRACTICE
AIMING = TABLES | Context.MAP
REPLAYS = Context.REPLAY | Context.MISTAKE
BOARDS = ANYWHERE & ~Context.MENU
LISTS = Context.MENU | Context.COACH | Context.ARRANGE
CUED = Context.GAME | Context.REPLAY | Context.MENU
ADVISED = Context.GAME | PRACTICE | Context.COACH


class Page(Enum):
    TABLE = "Table"
    CAMERA = "Camera"
    PRACTICE = "Practice"
    REPLAY = "Replays"
    MENU = "Menus"


@dataclass(frozen=True, eq=False)
class Topic:
    """A line of the help. Actions that are one another's opposites share one."""

    page: Page
    wording: str
    gesture: str = ""  # how the pointer does it
    stick: str = ""  # and how a gamepad's stick does


@dataclass(frozen=True)
class Spec:
    topic: Topic
    contexts: Context
    keys: str  # separated by spaces; the first is the one that is shown
    pad: str = ""
    way: str = ""  # tells it from the others of its topic
    repeats: bool = False  # while it is held
    mac: str = ""  # its keys on macOS, if they are others
    displaced: str = ""  # its key while the flick has taken its own


def _table(wording: str, gesture: str = "", stick: str = "") -> Topic:
    return Topic(Page.TABLE, wording, gesture, stick)


def _camera(wording: str, gesture: str = "") -> Topic:
    return Topic(Page.CAMERA, wording, gesture)


def _practice(wording: str, gesture: str = "") -> Topic:
    return Topic(Page.PRACTICE, wording, gesture)


def _replay(wording: str) -> Topic:
    return Topic(Page.REPLAY, wording)


def _menu(wording: str) -> Topic:
    return Topic(Page.MENU, wording)


def _editing(topic: Topic, keys: str, mac: str = "") -> Spec:
    return Spec(topic, Context.TEXT, keys, repeats=True, mac=mac)


_PLACE = _table("Move the disc", "drag round the rim", "left stick sideways")
_AIM = _table("Aim", stick="left stick forward")
_SHOOT = _table("Shoot, or skip", "pull the disc, let go", "draw, push right stick")
_STRENGTH, _SPIN = _table("Strength"), _table("Spin")
_ANSWER = _table("Answer a friend")
_ORBIT, _ZOOM = _camera("Orbit", "right drag"), _camera("Zoom", "the wheel")
_FRAME, _SHOT, _ROUND, _SPEED = map(_replay, ("Frame", "Shot", "Round", "Speed"))
_MOVE, _TURN, _PICK = map(_menu, ("Move, or change a value", "Turn the page", "Pick by number"))
_CARET, _WORD = _menu("In a name; Shift selects"), _menu("By words")
_ERASE, _ERASE_WORD, _CLIPBOARD = map(_menu, ("Erase", "Erase a word", "Cut, copy, paste"))


@unique
class Action(Enum):
    """A member's name is in players' settings, so it never changes."""

    PLACE_LEFT = Spec(_PLACE, AIMING, "arrow_left", "dpad_left", "left", repeats=True)
    PLACE_RIGHT = Spec(_PLACE, AIMING, "arrow_right", "dpad_right", "right", repeats=True)
    AIM_LEFT = Spec(_AIM, AIMING, "a", "lshoulder", "left", repeats=True)
    AIM_RIGHT = Spec(_AIM, AIMING, "d", "rshoulder", "right", repeats=True)
    SOFTER = Spec(_STRENGTH, AIMING, "arrow_down", "dpad_down", "less", repeats=True)
    HARDER = Spec(_STRENGTH, AIMING, "arrow_up", "dpad_up", "more", repeats=True)
    SPIN_LESS = Spec(_SPIN, TABLES, "q", way="less", repeats=True)
    SPIN_MORE = Spec(_SPIN, TABLES, "e", way="more", repeats=True)
    SHOOT = Spec(_SHOOT, AIMING, "space enter", "face_a")
    STROKE = Spec(_table("Flick: hold, and push", "hold the disc", "draw, push right stick"), TABLES, "s")
    FINE = Spec(_table("Fine control, while held"), AIMING | Context.ARRANGE, "shift", "ltrigger")
    MENU = Spec(_table("Menu, or cancel a pull"), TABLES, "escape", "start")
    REPLAY = Spec(_table("Replay"), TABLES | REPLAYS, "r", "face_x")
    UNDO = Spec(_table("Undo"), Context.GAME | Context.ARRANGE, "u")
    MY_TURN = Spec(_table("Skip ahead to your turn"), Context.GAME, "f", "face_b")
    COACH = Spec(_table("Coach"), ADVISED | Context.LESSON | Context.MISTAKE, "h", "lstick")
    MAP = Spec(_table("Shot map"), ADVISED | Context.MAP, "m")
    CHAT = Spec(_table("Chat, with friends"), Context.GAME, "t", "rtrigger")
    PLAYERS = Spec(_table("Players and invite"), Context.GAME, "p")
    YES = Spec(_ANSWER, CUED, "y", way="yes")
    NO = Spec(_ANSWER, CUED, "n", way="no")
    PANELS = Spec(_table("Reach the buttons on screen"), ANYWHERE, "f6", "back")

    VIEW = Spec(_camera("Player or top view"), BOARDS, "v", "face_y")
    CAMERA = Spec(_camera("Next camera"), BOARDS, "c", "rstick")
    ORBIT_UP = Spec(_ORBIT, BOARDS, "i", way="up", repeats=True)
    ORBIT_LEFT = Spec(_ORBIT, BOARDS, "j", way="left", repeats=True)
    ORBIT_DOWN = Spec(_ORBIT, BOARDS, "k", way="down", repeats=True)
    ORBIT_RIGHT = Spec(_ORBIT, BOARDS, "l", way="right", repeats=True)
    ZOOM_IN = Spec(_ZOOM, BOARDS, "= +", way="in", repeats=True)
    ZOOM_OUT = Spec(_ZOOM, BOARDS, "-", way="out", repeats=True)

    RETRY = Spec(_practice("Try the shot again"), PRACTICE, "t backspace", "face_b")
    NEXT = Spec(_practice("Next drill shot or lesson step"), Context.DRILL | Context.LESSON, "n", "rtrigger")
    HINT = Spec(_practice("A puzzle's hint"), Context.PUZZLE, "n", "rtrigger")
    ANSWER = Spec(_practice("Show the answer"), Context.DRILL | Context.PUZZLE, "s", displaced="g")
    SEAT = Spec(_practice("Next seat"), Context.FREE, "s", displaced="g")
    ARRANGE = Spec(_practice("Set out discs"), Context.FREE | Context.ARRANGE, "p")
    PUT = Spec(_practice("Put or pick up a disc", "click"), Context.ARRANGE, "space", "face_a")
    REMOVE = Spec(_practice("Remove a disc", "right click"), Context.ARRANGE, "x delete backspace", "face_x")
    CLEAR = Spec(_practice("Clear the board"), Context.ARRANGE, "n")
    RULES = Spec(_practice("Rules and board"), Context.ARRANGE, "b")
    SAVE = Spec(_practice("Save the position"), Context.ARRANGE, "s")
    OPEN = Spec(_practice("Open a position"), Context.ARRANGE, "o")
    DONE = Spec(_practice("Done setting out"), Context.ARRANGE, "enter", "start")

    PLAY = Spec(_replay("Play or pause"), REPLAYS, "space enter", "face_a")
    FRAME_BACK = Spec(_FRAME, REPLAYS, "arrow_left ,", "dpad_left stick_left", "back", repeats=True)
    FRAME_ON = Spec(_FRAME, REPLAYS, "arrow_right .", "dpad_right stick_right", "on", repeats=True)
    SHOT_BACK = Spec(_SHOT, REPLAYS, "page_up [", "lshoulder", "back")
    SHOT_ON = Spec(_SHOT, REPLAYS, "page_down ]", "rshoulder", "on")
    ROUND_BACK = Spec(_ROUND, REPLAYS, "home", "ltrigger", "back")
    ROUND_ON = Spec(_ROUND, REPLAYS, "end", "rtrigger", "on")
    SLOWER = Spec(_SPEED, REPLAYS, "arrow_down", "dpad_down", "less")
    FASTER = Spec(_SPEED, REPLAYS, "arrow_up", "dpad_up", "more")
    SLOW_MOTION = Spec(_replay("Slow motion"), REPLAYS, "s")
    REVERSE = Spec(_replay("Reverse"), REPLAYS, "b")
    LOOP = Spec(_replay("Loop"), REPLAYS, "o")
    DIRECTOR = Spec(_replay("Director"), Context.REPLAY, "d")
    TRAILS = Spec(_replay("Trails"), Context.REPLAY, "t")
    STAR = Spec(_replay("Star the shot"), Context.REPLAY, "f")
    HIGHLIGHTS = Spec(_replay("Highlights, or every shot"), Context.REPLAY, "h")
    KEEP = Spec(_replay("Add a file to Replays"), Context.REPLAY, "a")
    EXPORT = Spec(_replay("Export"), REPLAYS, "x")
    PLAY_HERE = Spec(_replay("Play from here"), Context.REPLAY, "p")
    REVIEW = Spec(_replay("Review the game"), Context.REPLAY, "w")
    TRY_IT = Spec(_replay("Try a reviewed shot"), Context.MISTAKE, "t p")

    LEFT = Spec(_MOVE, LISTS, "arrow_left", "dpad_left stick_left", "left", repeats=True)
    RIGHT = Spec(_MOVE, LISTS, "arrow_right", "dpad_right stick_right", "right", repeats=True)
    UP = Spec(_MOVE, LISTS, "arrow_up", "dpad_up stick_up", "up", repeats=True)
    DOWN = Spec(_MOVE, LISTS, "arrow_down", "dpad_down stick_down", "down", repeats=True)
    TAB = Spec(_menu("Next control or disc"), LISTS, "tab", "rtrigger", repeats=True)
    CONFIRM = Spec(_menu("Choose"), Context.MENU | Context.COACH, "enter space", "face_a")
    BACK = Spec(_menu("Go back"), ANYWHERE & ~TABLES, "escape", "face_b")
    PAGE_BACK = Spec(_TURN, Context.MENU, "page_up", "lshoulder", "back")
    PAGE_ON = Spec(_TURN, Context.MENU, "page_down", "rshoulder", "on")
    FIRST = Spec(_PICK, LISTS | Context.MISTAKE, "1", way="1")
    SECOND = Spec(_PICK, LISTS | Context.MISTAKE, "2", way="2")
    THIRD = Spec(_PICK, LISTS, "3", way="3")
    FOURTH = Spec(_PICK, LISTS, "4", way="4")
    CLEAR_ONE = Spec(_menu("Clear a key or a letter"), Context.MENU, "backspace delete", "face_x")
    REBIND = Spec(_menu("Change keys, from here"), Context.MENU, "f2", "face_y")
    HELP = Spec(_menu("This help"), ANYWHERE, "f1")
    FULL_SCREEN = Spec(_menu("Full screen"), ANYWHERE, "f11 alt-enter", mac="control-meta-f alt-enter")

    CARET_LEFT = _editing(_CARET, "arrow_left")
    CARET_RIGHT = _editing(_CARET, "arrow_right")
    LINE_START = _editing(_CARET, "home", mac="meta-arrow_left home")
    LINE_END = _editing(_CARET, "end", mac="meta-arrow_right end")
    WORD_LEFT = _editing(_WORD, "control-arrow_left", mac="alt-arrow_left")
    WORD_RIGHT = _editing(_WORD, "control-arrow_right", mac="alt-arrow_right")
    ERASE_LEFT = _editing(_ERASE, "backspace")
    ERASE_RIGHT = _editing(_ERASE, "delete")
    ERASE_WORD_LEFT = _editing(_ERASE_WORD, "control-backspace", mac="alt-backspace")
    ERASE_WORD_RIGHT = _editing(_ERASE_WORD, "control-delete", mac="alt-delete")
    SELECT_ALL = _editing(_menu("Select all"), "control-a", mac="meta-a")
    CUT = _editing(_CLIPBOARD, "control-x", mac="meta-x")
    COPY = _editing(_CLIPBOARD, "control-c", mac="meta-c")
    PASTE = _editing(_CLIPBOARD, "control-v", mac="meta-v")

    @property
    def stored(self) -> str:
        """How the settings know it, and how a sentence asks for its key."""
        return self.name.lower()

    @property
    def fixed(self) -> bool:
        """The keys that work in menus cannot be changed, so that nobody can lock themselves out."""
        return bool(self.value.contexts & (Context.MENU | Context.TEXT))

    @property
    def wording(self) -> str:
        topic, way = self.value.topic, self.value.way
        return f"{topic.wording}: {way}" if way else topic.wording


NUMBERED = (Action.FIRST, Action.SECOND, Action.THIRD, Action.FOURTH)
