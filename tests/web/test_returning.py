"""A seat is not lost, and is never played twice."""

import pytest

from tests.web.hosts import serving

pytestmark = pytest.mark.slow


def test_a_reload_in_mid_shot_and_a_second_tab(pair, phone):
    ann, bo = pair()
    ann.play(pace=560)
    ann.page.reload()
    ann.sees("Bo to shoot", "#status")
    ann.sees("Count 15", "#scores")
    bo.play()

    ann.skip_to_own_shot()
    again = phone(beside=ann).open(ann.page.url)
    ann.sees("Your seat is now open in another window")
    again.play()
    ann.page.bring_to_front()
    ann.press("Join here")
    again.sees("Your seat is now open in another window")
    ann.sees("Bo to shoot", "#status")
    assert [each["number"] for each in bo.messages("shot")] == [0, 1, 2]
    assert (ann.table["you"], ann.table["spectators"]) == ([0], [])


def test_a_flick_made_while_the_host_is_away_is_played_once_and_a_sleeping_tab_yields(phone, tmp_path):
    with serving(tmp_path / "own") as server:
        ann = phone().open(server.invite).sit("Ann")
        bo = phone().open(server.invite).sit("Bo")
        ann.sees("Your shot")
        lane = ann.lane()
        server.stop()
        ann.sees("The connection is lost")
        ann.stroke(lane=lane)
        bo.page.evaluate(CLAIMED_ELSEWHERE)
        server.start()
        ann.sees("Waiting for Bo to come back")
        bo.press("Join here")
        bo.sees("Your shot", "#status")
        assert bo.table["entries"] == 1
        visitor = phone().open(server.address)
        visitor.sees("open its invite")


CLAIMED_ELSEWHERE = """() => {
    const memory = JSON.parse(localStorage.crokinole);
    for (const seat of Object.values(memory.seats)) seat.tab = "another";
    localStorage.crokinole = JSON.stringify(memory);
}"""


def test_a_link_that_goes_silent_is_replaced(server, phone):
    play, _ = server.table(seats=[None, "novice"])
    ann, links = phone(), []
    ann.page.clock.install()
    ann.page.route_web_socket("**/socket", lambda link: links.append(link.connect_to_server()))
    ann.open(play).sit("Ann").sees("Your shot")
    links[0].on_message(lambda _: None)
    ann.page.keyboard.press("ArrowUp")
    ann.page.keyboard.press("Space")
    ann.page.clock.fast_forward(9000)  # as when a locked phone wakes
    ann.sees("Novice ·", "#status")
    assert len(links) > 1


@pytest.mark.parametrize("secret", ["0" * 32, "half", "%F0%9F%99%82", "__proto__"])
def test_a_wrong_invite_says_so(server, phone, secret):
    ann = phone().open(f"{server.address}#{secret}")
    ann.sees("That invite is wrong, or its table has closed", "[role=alert]")
    assert ann.page.evaluate("JSON.parse(localStorage.crokinole).seats") == {}
