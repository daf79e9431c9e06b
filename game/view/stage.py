"""The table on screen: the one object that the rest of the game draws through.

In each frame, say what to show, call `update`, and then render if it returned true.
"""

import contextlib
from collections.abc import Iterable, Sequence

from direct.showbase.ShowBase import ShowBase
from panda3d.core import GraphicsOutput, GraphicsWindow, RenderState, Texture, TransformState
from PIL import Image

from game.model.board import Board, Rail
from game.model.display import Quality
from game.model.game import Colour
from game.model.look import USUAL_LOOK, Look, Metal
from game.model.pose import Pose
from game.model.position import Position
from game.model.ruleset import RuleSet, rule_set
from game.model.shot import ShotRecord
from game.view.arrangement import Arrangement
from game.view.assets import check_shaders
from game.view.backdrop import Backdrop
from game.view.buffers import image_of, make_buffer, size_of, watch
from game.view.cameras import Viewpoint
from game.view.lens import Layer, Lens
from game.view.marks import Mark
from game.view.pipeline import Direct, Filmic
from game.view.rig import Rig
from game.view.scenery import Scenery
from game.view.shutter import Moment, Shutter
from game.view.sketch import Sketch
from game.view.sound import Sound
from game.view.window import glsl_version, main_output

CLOSE_UP_HEIGHT = 1500.0  # high enough that a disc's outline stands over its footprint


class Stage:
    def __init__(self, base: ShowBase, quality: Quality, output: GraphicsOutput | None = None) -> None:
        """Draws in the main window, unless it is given another output."""
        self._base = base
        self._output = output or main_output(base)
        self._output.set_clear_color_active(False)  # the backdrop covers every pixel
        self._output.set_clear_depth_active(False)
        self._scenery = Scenery()
        self._sketch = Sketch(self._output, self._scenery)
        self._shutter = Shutter()
        self.marks = self._scenery.marks
        self.rig = Rig(size_of(self._output))
        self.sound = Sound(base.sfxManagerList[0], self.rig)
        self.quality = quality
        self._direct = Direct(self._output, self._scenery.root)
        self._filmic: Filmic | None = None
        self._seen: Viewpoint | None = None
        self._table: tuple[RuleSet, Board] | None = None
        self._dress: tuple[Look, Rail] | None = None
        self._metals: tuple[Metal, ...] = ()
        self._connect()
        self.set_table(rule_set(), rule_set().board(), tuple(Colour))

    @property
    def reduced_motion(self) -> bool:
        """Whether the camera and the discs cut instead of moving."""
        return self.rig.reduced_motion

    @reduced_motion.setter
    def reduced_motion(self, reduced: bool) -> None:
        self.rig.reduced_motion = reduced

    def set_quality(self, quality: Quality) -> None:
        """It stays on low if the graphics driver cannot do more."""
        if quality is not self.quality:
            self.quality = quality
            self._backdrop.destroy()
            self._connect()

    def set_table(
        self, rules: RuleSet, board: Board, colours: Sequence[Colour], look: Look = USUAL_LOOK
    ) -> None:
        """`colours` are by side. A change of rules or board clears the discs until the next `show`."""
        self._scenery.set_table(rules, board, colours)
        self.show_trophies(())
        self._seen = None
        self._chosen = look, board.rail
        self.rig.fit(board.rail)
        if (rules, board) != self._table:
            self._table = rules, board
            self._arrangement = Arrangement(rules, board)
            self._backdrop.restart()

    def show_trophies(self, metals: Sequence[Metal]) -> None:
        """They stand on the table, across it from the south seat, until the next `set_table`."""
        if tuple(metals) != self._metals:
            self._metals = tuple(metals)
            self._scenery.show_trophies(metals)
            self._backdrop.restart()

    def show(self, position: Position, shooter: Pose | None = None, carry: bool = False) -> None:
        """`shooter` places the disc about to be shot. With `carry`, discs slide or fade to new places."""
        self._arrangement.show(position, shooter, carry and not self.reduced_motion)

    def show_shot(self, before: Position, record: ShotRecord, time: float) -> None:
        self._arrangement.show_shot(before, record, time)
        self._shutter.moment = Moment(before, record, time)

    def update(self, dt: float) -> bool:
        """Whether the next frame differs from the last."""
        if (size := size_of(self._output)) != self.rig.size:
            self.rig.resize(size)
            self._backdrop.destroy()
            self._connect()
        if self._chosen != self._dress:  # only now, so that a look which is never seen is never loaded
            self._dress = self._chosen
            self._scenery.dress(*self._dress)
            self._backdrop.restart()
        check_shaders()
        self.rig.update(dt)
        self.sound.update(dt)
        point = self.rig.viewpoint
        arrangement = self._arrangement
        moved = arrangement.update(dt) | self._shutter.update(arrangement.poses, dt) | (point != self._seen)
        if point != self._seen:
            self._route.lens.aim(point, size)
        if moved:
            self._scenery.place(arrangement.poses, point.eye, arrangement.fades, self._shutter.streaks)
        self._seen = point
        busy = self.marks.update() | moved
        changed = self._backdrop.update(point, busy) | busy
        self._scenery.hurry_pieces(self._backdrop.fleeting)
        frame = self._base.clock.get_frame_count()
        if changed:
            self._due = frame
        self._route.redraw(self._due == frame)
        return changed

    def settle(self) -> None:
        """Finishes the backdrop at once, instead of over the next frames."""
        was_active = self._output.is_active()
        self._output.set_active(False)
        self.update(0)
        self._route.redraw(False)
        while self._backdrop.hurry(self.rig.viewpoint):
            self._render()
        self._output.set_active(was_active)
        self._seen = None

    def picture(self) -> Image.Image:
        """The window as it would be drawn now, with any interface, and with the backdrop finished."""
        self.settle()
        return self.glimpse()

    def glimpse(self) -> Image.Image:
        """The next frame, however far the backdrop has got."""
        was_active = self._output.is_active()
        self._output.set_active(True)
        self.update(0)
        self._render()
        if isinstance(self._output, GraphicsWindow):
            self._base.graphicsEngine.flip_frame()  # a screenshot is read from the front buffer
        picture = image_of(self._output.get_screenshot())
        self._route.redraw(False)
        self._output.set_active(was_active)
        return picture

    def close_up(
        self, x: float, y: float, span_mm: float, pixels: int, marks: Iterable[Mark] = ()
    ) -> Texture:
        """A square seen from straight above, turned as the camera is. `marks` are drawn over the discs."""
        self.update(0)
        self._scenery.ruling.draw("ruling", marks)
        self._scenery.ruling.update()
        focal = CLOSE_UP_HEIGHT * pixels / span_mm
        point = Viewpoint(
            x, y, 0, self.rig.viewpoint.azimuth, 90, CLOSE_UP_HEIGHT, focal, pixels / 2, pixels / 2
        )
        lens = Lens(self._scenery.root, Layer.FIXED | Layer.PIECES | Layer.RULING)
        lens.aim(point, (pixels, pixels))
        buffer = make_buffer(self._output, (pixels, pixels), -40)
        watch(buffer, lens.camera)
        self._render()
        picture = buffer.get_screenshot()
        self._base.graphicsEngine.remove_window(buffer)
        lens.camera.remove_node()
        self._seen = None
        return picture

    def _connect(self) -> None:
        """Makes the buffers for the present size and quality."""
        if self.quality is not Quality.LOW and not self._filmic and glsl_version(self._output) >= Filmic.GLSL:
            with contextlib.suppress(RuntimeError):  # simplepbr's word for a driver with no float buffers
                self._filmic = Filmic(self._output, self._scenery.root, self._base.taskMgr)
        if not self._filmic:
            self.quality = Quality.LOW
        self._route = self._filmic if self._filmic and self.quality is not Quality.LOW else self._direct
        for route in filter(None, (self._direct, self._filmic)):
            route.use(route is self._route)
        self._backdrop = Backdrop(self._output, self._scenery, self._sketch, self.rig.size, self.quality)
        self._seen, self._due = None, -1

    def _render(self) -> None:
        self._base.graphicsEngine.render_frame()
        check_shaders()
        # ShowBase does this in a task, and no task runs while pictures are being made.
        TransformState.garbage_collect()
        RenderState.garbage_collect()
