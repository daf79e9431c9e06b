import io
import itertools
import json

import pytest

from game.cli.main import main
from game.storage.typed_json import split_objects
from tests.desktop import crokinole

TAKEOUT = {"discs": [{"owner": 1, "x": 0, "y": -150}], "shot": {"speed": 1800}}


@pytest.fixture
def ask(tmp_path, capsys):
    def ask(*requests, command="shot", options=(), encoding="utf-8"):
        lines = (request if isinstance(request, str) else json.dumps(request) for request in requests)
        (tmp_path / "requests").write_bytes("\n".join(lines).encode(encoding))
        status = main([command, str(tmp_path / "requests"), *options])
        answers = [json.loads(line) for line in io.StringIO(capsys.readouterr().out)]
        assert status == (2 if any("error" in answer for answer in answers) else 0)
        return answers

    return ask


def test_a_slow_disc_drops_in_and_a_hard_one_hops_over(ask):
    slow, hard = ask(*({"shot": {"place": 22.5, "speed": speed}} for speed in (830, 2000)))
    assert (slow["foul"], slow["discs"][0]["state"], slow["score"]) == (None, "twenty", [20, 0])
    assert (hard["foul"], hard["discs"][0]["state"]) == ("short", "ditch") and hard["discs"][0]["hop"] > 3


def test_a_position_alone_is_scored_with_its_twenties(ask):
    discs = [{"owner": owner, "x": x, "y": 0} for owner, x in ((0, 0), (0, 50), (1, 150), (1, 300), (1, 340))]
    (answer,) = ask({"discs": discs, "twenties": [0, 2]})
    assert [(disc["x"], disc["state"], disc["value"]) for disc in answer["discs"]] == [
        (0, "twenty", 20),
        (50, "board", 15),
        (150, "board", 10),
        (300, "ditch", 0),
        (340, "ditch", 0),
    ]
    assert answer["score"] == [35, 50]


def test_a_fouled_disc_is_reported_where_it_stopped(ask):
    (answer,) = ask({"shot": {"speed": 400}})
    (disc,) = answer["discs"]
    assert (disc["state"], disc["y"]) == ("ditch", pytest.approx(-304.8 + 400**2 / 1962, abs=1))


@pytest.mark.parametrize("by", ["novice", "Master", "coach"])
def test_a_chosen_shot_sent_back_repeats(ask, by):
    (chosen,) = ask(TAKEOUT | {"shot": {"by": by, "seed": 3}})
    assert ask(TAKEOUT | {"shot": chosen["shot"]}) == [chosen]


def test_an_answers_discs_can_be_sent_back(ask):
    (played,) = ask(TAKEOUT | {"pegs": "open", "shot": {"aim": 1, "speed": 1100}})
    assert ask({"pegs": "open", "discs": played["discs"]})[0]["score"] == played["score"]


def test_a_disc_whose_prop_was_taken_away_is_set_down(ask):
    upper = {"owner": 1, "x": 0, "y": 154, "z": 14.2875, "rotation": [1, 0, 0, 0]}
    (answer,) = ask({"discs": [{"owner": 0, "x": 0, "y": 150, "z": 4.8, "state": "ditch"}, upper]})
    assert answer["score"] == [0, 10]


def test_frames_run_from_the_start_to_the_rest_at_120_a_second(ask):
    (answer,) = ask(TAKEOUT | {"twenties": [1, 0]}, options=["--frames"])
    frames = answer["frames"]
    assert frames[0]["t"] == 0 and frames[0]["discs"][1][1] == pytest.approx(-304.8, abs=0.01)
    assert max(later["t"] - frame["t"] for frame, later in itertools.pairwise(frames)) <= 1 / 120
    assert frames[-1]["discs"] == [
        pytest.approx([disc[axis] for axis in "xyz"], abs=1e-3) for disc in answer["discs"]
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_reads_the_same_however_it_was_saved(ask, encoding):
    indented = json.dumps(TAKEOUT | {"Rules": "Classic"}, indent=2).replace("\n", "\r\n")
    assert ask("\r", indented, "  ", json.dumps(TAKEOUT, indent=0), encoding=encoding) == 2 * ask(TAKEOUT)


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ("hello", "not valid JSON"),
        ('{"discs": [', "not valid JSON"),
        ("[1]", "JSON object"),
        ("[\n  {},\n  {}\n]", "not in a list"),
        ("[" * 5000, "nested too deeply"),
        pytest.param('{"rules": "' + "x" * 600_000 + '"}', "too long", id="long"),
        pytest.param('{"player": ' + "9" * 5000 + "}", "too many digits", id="digits"),
        ('{"player": 0, "player": 1}', "given twice"),
        ('{"shot": {"speed": NaN}}', "speed is not a finite"),
        ('{"discs": [{"owner": 0, "x": 1e999, "y": 0}]}', "not finite"),
        ('{"rules": "\\ud800"}', "surrogates"),
        ({"rules": "tornament"}, "did you mean 'tournament'"),
        ({"wax": "fats"}, "did you mean 'fast'"),
        ({"shot": {"sped": 900}}, "did you mean 'speed'"),
        ({"shot": {}}, "needs a 'speed'"),
        ({"shot": {"by": "mastr"}}, "did you mean 'master'"),
        ({"shot": {"by": "club", "aim": 1}}, "both 'by' and 'aim'"),
        ({"shot": {"speed": "fast"}}, "shot.speed"),
        ({"shot": {"speed": 900, "place": 60}}, "leaves the quadrant"),
        ({"player": 2}, "player 2 does not exist"),
        ({"version": 2}, "newer"),
        ({"discs": [{"owner": 2, "x": 0, "y": 50}]}, "owner 2"),
        ({"discs": [{"owner": 0, "x": 0}]}, "`y`"),
        ({"discs": [{"owner": 0, "x": 0, "y": 900}]}, "off the board"),
        ({"discs": [{"owner": 0, "x": 0, "y": 101}]}, "peg"),
        ({"discs": [{"owner": 0, "x": 0, "y": 50}, {"owner": 1, "x": 9, "y": 50}]}, "overlap"),
        ({"discs": [{"owner": 0, "x": 0, "y": 50}] * 49}, "48"),
        ({"discs": [{"owner": 0, "x": 0, "y": 3}]}, "disc 0 hangs over the hole"),
        ({"discs": [{"owner": 0, "x": 0, "y": 50, "z": 30}]}, "disc 0 has z 30 but no 'rotation'"),
        ({"discs": [{"owner": 0, "x": 0, "y": 50, "rotation": [0.8, 0.6, 0, 0]}]}, "but no 'z'"),
        ({"discs": [{"owner": 0, "x": 0, "y": 50, "z": 1e300, "rotation": [1, 0, 0, 0]}]}, "off the board"),
        (
            {"discs": [{"owner": 0, "x": 0, "y": 381.0001}]},
            "381.0001 mm from the middle: the rail is at 381 ",
        ),
        ({"shot": {"speed": 5000.001}}, "speed 5000.001 is out of range"),
        ({"shot": {"speed": 9, "spin": -3600.0001}}, "spin -3600.0001 is out of range"),
        ({"shot": {"speed": 9, "back": 16.67}}, "back 16.67 leaves the outer line: the limit is 16.66 mm"),
        ({"rules": "doubles", "shot": {"speed": 9, "place": 47.48}}, "the limit is 47.47 degrees"),
        ({"Version": 2}, "newer"),
        ({"twenties": [1]}, "each of 2 sides"),
        ({"twenties": [9, 0]}, "too many discs"),
        ({"left": [0, 1], "shot": {"speed": 900}}, "no disc left"),
    ],
)
def test_a_bad_line_gets_its_cause_and_the_rest_are_still_answered(ask, request_, cause):
    before, bad, after = ask({}, request_, {"twenties": [1, 0]})
    assert cause in bad["error"] and bad["line"] == 2
    assert (before["score"], after["score"]) == ([0, 0], [20, 0])


@pytest.mark.parametrize(
    ("rounds", "cause"),
    [([[65, 41]], "in fives"), ([[-5, 0]], "0 to 160"), ([[5]], "2 sides"), ([[5, 0]] * 5, "ended")],
)
def test_tally_names_an_impossible_round(ask, rounds, cause):
    assert cause in ask({"rounds": rounds}, command="tally")[0]["error"]


def test_standard_input_is_read_and_no_graphics_are_loaded():
    status, out, imports = crokinole("shot", stdin=json.dumps(TAKEOUT), PYTHONPROFILEIMPORTTIME="1")
    assert (status, json.loads(out)["foul"]) == (0, None)
    assert "game.physics" in imports and "ShowBase" not in imports and "game.view" not in imports


def test_two_bad_lines_get_two_answers(ask):
    assert [answer.get("line") for answer in ask('{"rules": "classic",', "hello", {})] == [1, 2, None]


def test_the_decoder_says_where_a_request_ends(ask):
    flush_left = (
        '{"discs": [\n{"state": "board", "owner": 1, "x": 0, "y": 50}\n],\n"shot":\n{"speed": 900}\n}'
    )
    assert ask(flush_left) == ask(json.loads(flush_left))
    joined = ask('{"twenties": [1, 0]}{\n"twenties": [2, 0]} {}', "{},", "{" + '\n"left":\n[1, 1]' + "\n}")
    assert [answer.get("score") for answer in joined] == [[20, 0], [40, 0], [0, 0], None, [0, 0]]


@pytest.mark.parametrize("indent", [0, 2])
@pytest.mark.parametrize(
    ("right", "slip"),
    [('"discs"', "discs"), ('"x": 0,', '"x": 0'), ("1800", "fast"), ("}\n}", "}"), ("]", "")],
)
def test_a_slip_in_an_indented_request_gets_one_answer(ask, indent, right, slip):
    good = json.dumps({"player": 0} | TAKEOUT, indent=indent)
    bad, *rest = ask(good.replace(right, slip), json.dumps({"left": [1, 1]}, indent=indent), {})
    assert bad["line"] == 1 and [answer["score"] for answer in rest] == [[0, 0], [0, 0]]


def test_a_slip_in_a_disc_on_a_line_of_its_own_gets_one_answer(ask):
    answers = ask('{"discs": [\n{"owner": 0, "x": 0 "y": 50}\n]}', {})
    assert [answer.get("line") for answer in answers] == [1, None]


def test_every_line_that_was_cut_short_gets_its_own_answer(ask):
    assert [answer.get("line") for answer in ask(*['{"discs": ['] * 300, {})] == [*range(1, 301), None]


@pytest.mark.parametrize("request_", ["{}\n", "{oops}\n", '{"rules": "cl\n}\n', '{\n  "shot": {\n  }\n}\n'])
def test_a_request_is_answered_before_the_next_is_read(request_):
    text = io.StringIO(request_ + "{}\n")
    next(split_objects(text))
    assert text.tell() == len(request_)
