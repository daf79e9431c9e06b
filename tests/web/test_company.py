"""From far away: all that a desktop guest has."""

import pytest

from game.storage.gamefile import read_game

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)>"


def test_chat_undo_a_late_spectator_replay_resigning_the_file_and_a_rematch(server, phone, tmp_path):
    play, watch = server.table(shot_clock=600)
    ann = phone().open(play).sit(MARKUP)
    bo = phone(reduced_motion="reduce").open(play).sit("Bo")
    ann.sees("Your shot. Open board: reach the 15", "#announcer")
    ann.until(lambda: 500 < int(ann.page.get_by_role("timer").inner_text().split()[0]) < 600)
    ann.play()
    bo.play()

    cy = phone().open(watch)
    cy.sees(f"{MARKUP} to shoot", "#status")
    cy.press("Chat")
    cy.page.get_by_role("textbox").fill(f"well played {MARKUP}")
    cy.press("Send")
    bo.sees(f"Spectator well played {MARKUP}", "#toasts")
    assert bo.page.locator("img").count() == 0
    cy.press("Close")
    cy.press("Replay")
    cy.press("Slow")
    cy.press("Earlier")
    cy.sees("Replay: shot 1 of 2", "#status")
    cy.press("Leave the replay")

    bo.press("Undo")
    ann.press("No")
    bo.sees("did not agree")
    bo.press("Undo")
    ann.press("Allow")
    cy.sees("Bo took back a shot", "#status")
    bo.play(pace=600)

    bo.press("Menu")
    bo.press("Resign")
    bo.press("Resign")
    ann.sees("You win", "#card")
    cy.sees("Bo resigned", "#card")
    with cy.page.expect_download() as download:
        cy.press("Download")
    assert download.value.suggested_filename.endswith(".crokinole")
    game = read_game(download.value.path())
    assert (len(game.turns), game.conceded.player) == (2, 1)

    ann.press("Rematch")
    bo.sees("would like a rematch", "#card")
    bo.press("Rematch")
    bo.sees("Your shot", "#status")
    cy.sees("Bo to shoot", "#status")


def test_the_lobby_its_head_and_the_door(server, phone):
    play, _ = server.table()
    ann = phone().open(play)
    knock = f"{server.address}#{ann.table['invites']['knock']}"
    bo = phone().open(knock)
    bo.sees("Waiting for the host to let you in")
    ann.press("Let in")
    bo.sees("black · you")

    cy = phone().open(play)
    cy.sees("Every seat at that table is taken")
    cy.press("Watch")
    ann.sees("Watching: Spectator")
    bo.press("Watch")
    ann.sees("asks to watch")
    ann.press("Let in")
    cy.press("Take a seat")
    cy.sit("Cy")
    ann.sees("Cy")

    ann.page.get_by_label("Change seat 2").select_option("novice")
    cy.sees("has not given you a place")
    ann.sit("Ann")
    bo.sees("Ann to shoot", "#status")
    bo.sees("Novice", "#scores")
