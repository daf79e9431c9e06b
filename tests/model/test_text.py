from game.model.text import printable


def test_control_characters_are_shown_instead_of_obeyed():
    assert printable("a\x1b[2J\x01b\n\u202e") == r"a\x1b[2J\x01b\n\u202e"


def test_any_script_and_any_markup_is_left_alone():
    assert printable("Zoë Ωμέγα 象棋 [bold]{0}") == "Zoë Ωμέγα 象棋 [bold]{0}"
