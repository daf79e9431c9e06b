import json
import subprocess
import sys

import pytest

from game import __version__
from game.cli.arguments import COMMANDS
from game.cli.main import main
from game.rules.match import standing
from game.storage.gamefile import write_game
from tests.desktop import ROOT, crokinole


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("paly", "did you mean 'play'"),
        ("play --against mastr", "did you mean 'master'"),
        ("play --size 12", "such as 1280x720"),
        ("play --seed -1", "whole number"),
        ("render -o x.png --size 99999x10", "out of range"),
        ("replay x --export x.gif --size 9000x9000", "16 to 4096 pixels in an export"),
        ("nothing.crokinole", "cannot read nothing.crokinole: No such file"),
        ("README.md", "not a crokinole game, so it was read as a position"),
        ("docs", "unknown command 'docs'"),
        ("./docs", "Is a directory"),
        ("x" * 5000, "unknown command"),
        ("arena novice", "required"),
        ("shot nothing.jsonl", "cannot read nothing.jsonl"),
        ("replay \x1b[2J --summary", r"cannot read \x1b[2J"),
    ],
    ids=lambda text: text[:40],
)
def test_bad_input_gets_one_line_and_status_2(capsys, arguments, cause):
    assert main(arguments.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1) and cause in err


def test_version_and_every_commands_help(capsys):
    for arguments, expected in [
        (["--version"], __version__),
        *(([name, "--help"], f"crokinole {name}") for name in COMMANDS),
    ]:
        with pytest.raises(SystemExit, match=r"^0$"):
            main(arguments)
        assert expected in capsys.readouterr().out


def test_a_summary_gives_the_result(tmp_path, capsys, finished_game):
    write_game(path := tmp_path / "a game.crokinole", finished_game)
    assert main(["replay", str(path), "--summary"]) == 0
    expected = {
        "rules": "classic",
        "shots": len(finished_game.turns),
        "points": list(standing(finished_game).points),
        "over": True,
    }
    assert json.loads(capsys.readouterr().out).items() >= expected.items()
    assert main(["replay", str(path), "--shot", "999"]) == 2
    assert f"no shot 999: {path} has {len(finished_game.turns)}" in capsys.readouterr().err


@pytest.mark.slow
def test_a_shader_that_the_driver_refuses_is_an_error_and_not_a_black_picture(tmp_path):
    sabotage = (
        "import sys; from game.cli.main import main; from game.view import assets;"
        "good = assets._preamble(); assets._preamble = lambda: good + 'nonsense;'; sys.exit(main())"
    )
    command = [sys.executable, "-c", sabotage, "render", "--size", "32x32", "-o", tmp_path / "x.png"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 2 and "cannot compile" in done.stderr and not list(tmp_path.glob("*.png"))


@pytest.mark.slow
def test_a_driver_too_old_for_simplepbr_draws_on_low(tmp_path):
    old = {"MESA_GL_VERSION_OVERRIDE": "3.2", "MESA_GLSL_VERSION_OVERRIDE": "150"}
    for quality, driver in (("low", {}), ("high", old)):
        assert (
            crokinole(
                "render", "--size", "64x36", "--quality", quality, "-o", tmp_path / f"{quality}.png", **driver
            )[0]
            == 0
        )
    assert (tmp_path / "high.png").read_bytes() == (tmp_path / "low.png").read_bytes()
