"""Pages at a table that the desktop game hosts, in its real window."""

import pytest

from game.play.flow import Phase
from game.rules.match import standing
from game.storage.gamefile import read_game
from game.ui.online.table import SharedTableScreen
from tests.online.party import Party
from tests.tables import new_game

pytestmark = pytest.mark.slow

NAMES = ("Ann", "Bo", "Cy", "Di")


@pytest.fixture
def party(game):
    with Party(game) as party:
        yield party


def seated(phone, invite, name):
    guest = phone().open(invite).sit(name)
    guest.until(lambda: guest.table["ready"] or guest.table["game"])
    return guest


def test_a_whole_game_between_a_page_and_a_window(party, game, phone):
    ann = seated(phone, party.host_here(new_game("traditional", people=(0, 1), options={"to": 1})), "Ann")
    match = party.begin()
    while not standing(record := party.company.visit.game.record).over:
        if match.phase is Phase.ROUND_OVER:  # it was tied
            game.press_on()
        elif match.position.shooter.player == 0:
            party.shoot()
        else:
            ann.skip_to_own_shot()
            party.until(lambda: match.flick and match.flick.place == ann.flick["place"])
            party.until_shown(ann.play(pace=1200 + 50 * len(record.turns))["number"] + 1)
    ann.until(lambda: ann.button("Download").count() or ann.tap((5, 5)))
    ann.sees("You win" if standing(record).winner == 1 else "Player 1 wins", "#card")
    with ann.page.expect_download() as download:
        ann.press("Download")
    assert read_game(download.value.path()).turns == record.turns
    assert len(record.turns) % 24 == 0
    assert ann.messages("aim"), "the window's aim is shown on the phone too"


def test_four_phones_round_one_screen(party, game, phone):
    invite = party.host_here(new_game("doubles", people=range(4)), here=())
    phones = [seated(phone, invite, name) for name in NAMES]
    party.until_on(SharedTableScreen)
    for number, each in enumerate(phones):
        each.skip_to_own_shot()
        (_, disc_y), _ = each.lane()
        assert disc_y > each.pixel(0, 0)[1] + 100, "the board is turned to each seat"
        assert each.play(pace=600)["turn"]["before"]["shooter"][0] == number
        party.until_shown(number + 1)
    assert "Ann & Cy" in game.text
    for each in phones:
        assert each.shot(3)["turn"] == phones[0].shot(3)["turn"]
        each.sees("Bo & Di", "#scores")
    phones[0].sees("Your shot", "#status")
