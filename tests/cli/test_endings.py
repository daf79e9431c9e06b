"""Signals, and streams that are closed, full or read by nobody."""

import json
import os
import shlex
import signal
import subprocess
import sys

import pytest

from tests.desktop import COMMAND, PATIENCE, ROOT, children_of, eventually, is_running

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs sh, /dev/full and /proc")
GAME = "tests/storage/samples/game-1.crokinole"
REQUEST = b'{"rounds": []}\n'
STATUSES = {signal.SIGINT: 130, signal.SIGTERM: 143, signal.SIGHUP: 129}
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
ANSWERING = [
    "--version",
    "tally",
    pytest.param(f"replay {GAME} --summary", marks=pytest.mark.slow),
    pytest.param("arena casual casual --games 1 --jobs 1", marks=pytest.mark.slow),
]


def shell(arguments, stdout=subprocess.PIPE):
    script = f"{shlex.join(COMMAND)} {arguments}"
    done = subprocess.run(script, shell=True, cwd=ROOT, input=REQUEST, stdout=stdout, stderr=subprocess.PIPE)
    return done.returncode, done.stderr.decode()


def start(*arguments, before=()):
    command = [*before, *COMMAND, *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, bufsize=0, start_new_session=True, **PIPES)


@pytest.mark.parametrize("command", ANSWERING)
@pytest.mark.parametrize(
    ("output", "cause"), [(">&-", "Bad file descriptor"), (">/dev/full", "No space left on device")]
)
def test_an_answer_that_cannot_be_written_is_one_line(command, output, cause):
    assert shell(f"{command} {output}") == (2, f"crokinole: cannot write to standard output: {cause}\n")


@pytest.mark.parametrize("command", ANSWERING)
def test_a_reader_that_has_left_ends_a_command_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert shell(command, stdout=pipe) == (141, "")


@pytest.mark.parametrize("errors", ["2>&-", "2>/dev/full"])
def test_a_complaint_that_cannot_be_written_keeps_its_status_and_stays_out_of_the_answer(tmp_path, errors):
    assert shell(f"paly {errors} >{tmp_path}/answer") == (2, "")
    assert (tmp_path / "answer").read_text() == ""


@pytest.mark.slow
def test_a_command_with_nothing_to_say_needs_no_streams(tmp_path):
    assert shell(f"render --quality low --size 32x32 -o {tmp_path}/board.png <&- >&- 2>&-") == (0, "")
    assert (tmp_path / "board.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(("number", "status"), STATUSES.items())
def test_a_signal_ends_a_command_quietly(number, status):
    with start("tally") as process:
        process.stdin.write(REQUEST)
        assert process.stdout.readline()
        process.send_signal(number)
        assert (process.stderr.read(), process.wait()) == (b"", status)


def test_under_nohup_a_hang_up_changes_nothing():
    with start("tally", before=["nohup"]) as process:
        process.stdin.write(REQUEST)
        assert process.stdout.readline()
        process.send_signal(signal.SIGHUP)
        answer, _ = process.communicate(REQUEST)
        assert (json.loads(answer)["over"], process.returncode) == (False, 0)


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_to_the_whole_arena_still_gets_a_report(tmp_path, number):
    with start("arena", "casual", "casual", "--games", 9999, "--json", "--record", tmp_path) as process:
        eventually(lambda: list(tmp_path.glob("*.crokinole")))
        children = children_of(process)
        os.killpg(process.pid, number)
        report, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, errors, json.loads(report)["complete"]) == (130, b"", False)
    eventually(lambda: not any(map(is_running, children)), "the workers to end")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "size", "number"),
    [("shot.mp4", "160x90", signal.SIGHUP), ("shot.gif", "1500x700", signal.SIGTERM)],
)
def test_a_stopped_export_leaves_no_draft_and_no_process(tmp_path, name, size, number):
    with start("replay", GAME, "--export", tmp_path / name, "--size", size, "--progress") as process:
        assert process.stdout.readline()
        children = children_of(process)
        process.send_signal(number)
        assert (process.stderr.read(), process.wait()) == (b"", STATUSES[number])
    assert not list(tmp_path.iterdir())
    eventually(lambda: not any(map(is_running, children)), "the worker to end")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["shot.gif", "shot.mp4"])
def test_an_export_that_outgrows_its_disk_names_the_cause(tmp_path, name):
    limited = ["sh", "-c", 'ulimit -f 4; exec "$@"', "sh"]
    with start(
        "replay", GAME, "--shot", 1, "--export", tmp_path / name, "--size", "160x90", before=limited
    ) as process:
        _, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, errors.decode()) == (
        2,
        f"crokinole: cannot write {tmp_path / name}: File too large\n",
    )
    assert not list(tmp_path.iterdir())
