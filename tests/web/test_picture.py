"""What is seen and heard."""

import io

import msgspec
import pytest
from PIL import Image

from game.model.furniture import FLOOR_Z, TABLE_Z
from models.generator.page_pictures import EYE_HEIGHT
from tests.tables import flown_off

pytestmark = pytest.mark.slow

LISTENING = """const start = AudioBufferSourceNode.prototype.start;
window.sounds = [];
AudioBufferSourceNode.prototype.start = function (...when) {
    sounds.push(this.buffer.duration);
    start.apply(this, when);
};"""
# How far from its middle a disc's shadow reaches, and how wide the disc is across its tilt, in millimetres.
DRAWN = """async (pose) => {
    const { drawDiscs } = await import("./web/board/discs.js");
    const { lampOver } = await import("./web/board/pictures.js");
    const pen = new OffscreenCanvas(200, 200).getContext("2d");
    pen.translate(100, 100);
    drawDiscs(pen, [{ side: 0, pose }], ["cream"], lampOver(null));
    const alphas = pen.getImageData(0, 100, 200, 1).data.filter((_, index) => index % 4 === 3);
    return [100 - alphas.findIndex((alpha) => alpha > 25), alphas.filter((alpha) => alpha > 240).length];
}"""

# Whatever the finger does, the page sends this flick.
EXACTLY = """(flick) => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        send.call(this, JSON.stringify({ ...JSON.parse(text), ...(text.includes('"flick"') && { flick }) }));
    };
}"""


def colour_at(phone, x, y):
    return Image.open(io.BytesIO(phone.page.screenshot())).convert("RGB").getpixel(phone.pixel(x, y))


def test_a_shot_is_heard_and_its_disc_is_drawn_where_it_stopped_for_both_seats(server, phone):
    play, _ = server.table()
    ann, bo = phone(), phone(reduced_motion="reduce")
    for each in (ann, bo):
        each.page.add_init_script(LISTENING)
    with ann.page.expect_request_finished(lambda request: request.url.endswith(".flac")):
        ann.open(play).sit("Ann")
    bo.open(play).press("Off")
    bo.sit("Bo")
    x, y, *_ = ann.play(pace=560)["scene"]["position"]["discs"][0][1]
    bo.sees("Your shot")
    for each in (ann, bo):
        each.until(lambda each=each: min(colour_at(each, x, y)) > 200)
        red, green, blue = colour_at(each, 150, 30)
        assert red > green > blue > 80, "maple"
    assert ann.page.evaluate("sounds.length > 0 && sounds[0] > 1")
    assert bo.page.evaluate("sounds") == []

    for each, moves in ((ann, True), (bo, False)):
        each.press("Menu")
        assert each.page.evaluate("getComputedStyle(sheet).animationName !== 'none'") == moves

    flat, hopping, leaning = (
        ann.page.evaluate(DRAWN, pose)
        for pose in ([0, 0, 4.8, [1, 0, 0, 0]], [0, 0, 20, [1, 0, 0, 0]], [0, 0, 4, [0.995, 0, 0.1, 0]])
    )
    assert hopping[0] > flat[0] + 6
    assert leaning[1] < flat[1]


def test_a_disc_that_flew_off_is_seen_on_the_table_and_then_in_the_ditch_but_not_under_the_table(
    server, phone
):
    turn = flown_off(lambda rest: rest.z > TABLE_Z and rest.y > 530 and abs(rest.x) < 300)
    play, _ = server.table(rules="tournament")
    ann, bo = phone().open(play).sit("Ann"), phone(size=(500, 1100)).open(play).sit("Bo")
    ann.sees("Your shot")
    ann.page.evaluate(EXACTLY, msgspec.to_builtins(turn.flick))
    ann.play()
    bo.sees("it flew off the board")
    bo.sees("Your shot")
    rest, ditch = turn.record.rest[0], turn.verdict.discs[0].pose
    bo.until(lambda: min(colour_at(bo, ditch.x, ditch.y)) > 150)
    seen_at = [each * EYE_HEIGHT / (EYE_HEIGHT - rest.z) for each in (rest.x, rest.y)]
    assert min(colour_at(bo, *seen_at)) < 150
    bo.press("Replay")
    bo.button("Play").wait_for()
    bo.until(lambda: min(colour_at(bo, *seen_at)) > 150)
    assert bo.page.evaluate(DRAWN, [0, 0, FLOOR_Z + 4.8, [1, 0, 0, 0]])[1] == 0
