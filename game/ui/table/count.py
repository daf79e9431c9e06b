"""Shows the count at the end of a round: a value on each disc, and a card that adds them up."""

from collections.abc import Iterator
from itertools import product

from game.model.board import DISC_RADIUS
from game.model.game import RoundResult, Setup
from game.model.pose import Pose
from game.model.position import State
from game.play.count import Count
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.geometry import Point, Rect, Space
from game.ui.kit.widgets import Ui
from game.ui.table.layout import TableLayout
from game.view import board_marks
from game.view.discs import PAINT
from game.view.layout import cup_centre, in_cup
from game.view.marks import Mark
from game.view.rig import Rig
from game.view.room import CUP_OUTSIDE
from game.wording import commentary

TAG, CHIP = 22.0, 4.5
WAYS = ((0, -1), (1, 0), (-1, 0), (0, 1), (0.8, -0.9), (-0.8, -0.9), (0.8, 0.9), (-0.8, 0.9))


def count_marks(count: Count) -> Iterator[Mark]:
    discs = count.so_far.discs
    latest = (discs[index] for index in count.counted[-1:] if count.running)
    return board_marks.ring_marks(
        (disc.pose for disc in latest if disc.state is State.BOARD), board_marks.TARGET
    )


def draw_values(ui: Ui, rig: Rig, room: Rect, setup: Setup, count: Count) -> None:
    """A side's 20s share one tag, at its cup. A tag stays in `room`, even if the camera looks elsewhere."""
    position, counted = count.so_far, count.counted
    taken = [_outline(ui, rig, disc.pose, DISC_RADIUS) for disc in position.in_play]
    for order, index in enumerate(counted):
        disc = position.discs[index]
        words, about = str(disc.value), _outline(ui, rig, disc.pose, DISC_RADIUS)
        if disc.state is State.TWENTY:
            alike = [
                position.discs[each].owner == disc.owner
                for each in counted
                if position.discs[each].state is State.TWENTY
            ]
            if any(alike[order + 1 :]):  # the 20s are counted first
                continue
            words = commentary.times(sum(alike), disc.value)
            cup = Pose(*cup_centre(setup.rules, disc.owner), in_cup(setup.rules, disc.owner, 0).z)
            about = _outline(ui, rig, cup, CUP_OUTSIDE / 2)
        elif not room.contains(about.centre):
            continue
        taken.append(tag := _place(about, ui.width_of(words, theme.LABEL) + 26, room, taken))
        latest = count.running and index == counted[-1]
        ui.box(tag, theme.PANEL, TAG / 2)
        if latest:
            ui.box(tag.inset(-1.5), theme.BRIGHT_BRASS, TAG, outline=2)
        ui.disc((tag.x + 11, tag.centre[1]), CHIP, PAINT[setup.colours[disc.owner]])
        ui.text(
            Rect(tag.x + 19, tag.y, tag.width - 19, TAG),
            words,
            theme.LABEL,
            theme.BRIGHT_BRASS if latest else theme.IVORY,
        )


def draw_sums(
    ui: Ui, layout: TableLayout, setup: Setup, count: Count, result: RoundResult, you: int | None
) -> None:
    """The card has its final size from the start, and gives the result only at the end."""
    position, width, sides = count.so_far, layout.aside.width - 28, range(setup.rules.sides)
    verdict = commentary.round_result(setup, result, you)
    sums = (commentary.arithmetic(count.final, side) for side in sides)
    heights = [max(24, ui.height_of(text, theme.SMALL, width - 74) + 6) for text in sums]
    rect = layout.card(sum(heights) + ui.height_of(verdict, theme.LABEL, width) + 28)
    ui.panel(rect, theme.SHEET)
    space = Space(rect.inset(14, 11), gap=0)
    for side, height, total in zip(sides, heights, position.totals, strict=True):
        row = Space(space.top(height), gap=7)
        ui.disc(row.left(14)._replace(height=24).centre, 7, PAINT[setup.colours[side]])
        ink = theme.BRIGHT_BRASS if result.points[side] and not count.running else theme.IVORY
        ui.text(row.right(46)._replace(height=24), f"= {total}", theme.LABEL, ink, Align.RIGHT)
        if total or not count.running:
            ui.paragraph(row.rest.inset(0, 3), commentary.arithmetic(position, side), theme.SMALL)
    space.top(6)
    if count.running:
        ui.paragraph(space.rest, "Counting up", colour=theme.MUTED)
    else:
        ui.paragraph(space.rest, verdict, theme.LABEL, theme.BRIGHT_BRASS)


def _outline(ui: Ui, rig: Rig, pose: Pose, radius: float) -> Rect:
    """Roughly what something round covers on the screen."""
    right, _, _ = rig.viewpoint.axes * radius
    x, y = rig.to_screen(pose.x, pose.y, pose.z)
    reach = abs(rig.to_screen(pose.x + right[0], pose.y + right[1], pose.z)[0] - x)
    return Rect(*(each / ui.scale for each in (x - reach, y - 0.8 * reach, 2 * reach, 1.6 * reach)))


def _place(about: Rect, width: float, room: Rect, taken: list[Rect]) -> Rect:
    """Above its disc if that is free; otherwise wherever near it hides the least."""

    def beside(way: Point, further: float) -> Rect:
        x = about.centre[0] + way[0] * (about.width + width + 4) / 2 * further - width / 2
        y = about.centre[1] + way[1] * (about.height + TAG + 4) / 2 * further - TAG / 2
        return Rect(
            max(room.x, min(room.right - width, x)), max(room.y, min(room.bottom - TAG, y)), width, TAG
        )

    def hidden(tag: Rect) -> float:
        return sum(
            max(0, min(tag.right, each.right) - max(tag.x, each.x))
            * max(0, min(tag.bottom, each.bottom) - max(tag.y, each.y))
            for each in taken
        )

    return min((beside(way, further) for further, way in product((1.0, 1.6), WAYS)), key=hidden)
