"""A canvas together with the controls that are drawn on it."""

from collections.abc import Callable
from typing import Concatenate, NamedTuple, ParamSpec, Self

from panda3d.core import NodePath, PandaNode

from game.ui.actions import Action
from game.ui.keymap import Keymap
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Callback, Control, Controls, Name
from game.ui.kit.geometry import Rect
from game.ui.kit.painter import Quad

P = ParamSpec("P")


class Section(NamedTuple):
    given: object
    quads: list[Quad]
    words: list[str]
    controls: dict[Name, Control]
    shortcuts: dict[Action, Callback]


class Surface(Canvas):
    def __init__(self, parent: "NodePath[PandaNode]") -> None:
        super().__init__(parent)
        self.controls = Controls()
        self.keymap = Keymap()
        self.fine = False  # whether the key for fine control is held
        self._sections: dict[str, Section] = {}
        self._last_sections: dict[str, Section] = {}

    def begin(self, size: tuple[int, int], scale: float) -> None:
        super().begin(size, scale)
        self._last_sections, self._sections = self._sections, {}

    def handed(self, rect: Rect) -> Rect:
        """Where it goes for this player: across the window, if they are left-handed."""
        return rect._replace(x=self.bounds.right - rect.right) if self.keymap.left_handed else rect

    def section(self, draw: Callable[Concatenate[Self, P], None], *args: P.args, **kwargs: P.kwargs) -> None:
        """Calls `draw`, or repeats its last result if nothing that it is given has changed."""
        controls = self.controls
        given = (args, kwargs, self.scale, self.keymap, controls.hover, controls.held, controls.focus)
        section = self._last_sections.get(draw.__qualname__)
        if section is None or section.given != given:
            outer = self._quads, self.words, controls.all, controls.shortcuts
            section = Section(given, [], [], {}, {})
            _, self._quads, self.words, controls.all, controls.shortcuts = section
            draw(self, *args, **kwargs)
            self._quads, self.words, controls.all, controls.shortcuts = outer
        self._sections[draw.__qualname__] = section
        self._quads += section.quads
        self.words += section.words
        controls.all |= section.controls
        controls.shortcuts |= section.shortcuts
