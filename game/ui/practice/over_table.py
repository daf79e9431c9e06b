"""A screen that borrows a table's board and camera, and puts its own panels round them."""

from game.model.pose import Pose
from game.ui import routes
from game.ui.actions import Action
from game.ui.events import Input
from game.ui.kit.geometry import Point
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.table.panels import Button


class OverTable(Screen):
    navigable = False

    def __init__(self, shell: Shell, table: routes.Table) -> None:
        super().__init__(shell)
        self.table, self.flow = table, table.flow

    @property
    def labels_the_board(self) -> bool:
        return True

    def shown(self) -> None:
        self.stage.set_table(self.flow.rules, self.flow.board, self.table.colours, self.table.board_look)

    def handle(self, event: Input) -> bool:
        self.table.camera.handle(event)
        return False

    def update(self, dt: float) -> bool:
        if (flick := self.flow.flick) and not self.holds_camera:
            seat = self.flow.position.shooter.seat
            self.stage.rig.look(
                self.table.camera.view, seat, flick.place, flick.heading(seat), sighted=self.table.flicking
            )
        return False

    def view_button(self) -> Button:
        return Button(Action.VIEW, "View", "board", self.table.camera.toggle)

    def on_screen(self, pose: Pose) -> Point:
        x, y = self.stage.rig.to_screen(pose.x, pose.y, pose.z)
        return x / self.shell.ui.scale, y / self.shell.ui.scale

    def give_way_to(self, route: routes.Route) -> None:
        self.close()
        self.shell.open(route)
