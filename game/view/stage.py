"""The table on screen: the one object that the rest of the game draws through."""

from collections.abc import Sequence

from direct.showbase.ShowBase import ShowBase
from panda3d.core import Texture
from PIL import Image

from game.model.board import Board
from game.model.display import Quality
from game.model.game import Colour
from game.model.pose import Pose
from game.model.position import Position
from game.model.ruleset import RuleSet, rule_set
from game.model.shot import ShotRecord
from game.view.arrangement import Arrangement
from game.view.cameras import Viewpoint
from game.view.lens import aim, make_camera
from game.view.rig import Rig
from game.view.scenery import Scenery
from game.view.sound import Sound
from game.view.window import main_output


class Stage:
    def __init__(self, base: ShowBase, quality: Quality) -> None:
        self._base = base
        self._output = main_output(base)
        self._scenery = Scenery()
        self.quality = quality
        self.marks = self._scenery.marks
        self.rig = Rig((self._output.get_x_size(), self._output.get_y_size()))
        self.sound = Sound()
        self.reduced_motion = False
        self._camera = make_camera(self._scenery.root)
        region = self._output.make_display_region()
        region.set_sort(-10)
        region.set_camera(self._camera)
        self._seen: Viewpoint | None = None
        rules = rule_set()
        self.set_table(rules, rules.board(), tuple(Colour))

    def set_quality(self, quality: Quality) -> None:
        self.quality = quality

    def set_table(self, rules: RuleSet, board: Board, colours: Sequence[Colour]) -> None:
        self._scenery.set_table(rules, board, colours)
        self._arrangement = Arrangement(rules, board)

    def show(self, position: Position, shooter: Pose | None = None, carry: bool = False) -> None:
        self._arrangement.show(position, shooter, carry and not self.reduced_motion)

    def show_shot(self, before: Position, record: ShotRecord, time: float) -> None:
        self._arrangement.show_shot(before, record, time)

    def update(self, dt: float) -> bool:
        self.rig.reduced_motion = self.reduced_motion
        self.rig.resize((self._output.get_x_size(), self._output.get_y_size()))
        self.rig.update(dt)
        point = self.rig.viewpoint
        changed = self._arrangement.update(dt) or point != self._seen
        if changed:
            self._seen = point
            aim(self._camera, point, self.rig.size)
            self._scenery.root.set_shader_inputs(pixel_angle=1 / point.focal, linear_output=0.0)
            self._scenery.place(self._arrangement.poses, point.eye)
        return self.marks.update() or changed

    def picture(self) -> Image.Image:
        self.update(0)
        self._base.graphicsEngine.render_frame()
        shot = self._output.get_screenshot()
        return Image.frombytes("RGB", self.rig.size, bytes(shot.get_ram_image_as("RGB")), "raw", "RGB", 0, -1)

    def close_up(self, x: float, y: float, span_mm: float, pixels: int) -> Texture:
        self.picture()
        return self._output.get_screenshot()
