"""`serve`, `join` and the example bot, as real processes on loopback."""

import json
import signal
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from game.cli.main import main
from game.cli.replay import summary
from game.net import visit
from game.net.invite import read_invite
from tests.desktop import PATIENCE, ROOT, eventually, require
from tests.net.processes import ending

BOT = ROOT / "examples" / "bot.py"


@pytest.mark.slow
def test_the_example_bot_plays_one_of_our_levels_which_is_killed_and_comes_back(processes):
    server, printed = processes.serve("--rules", "tournament")
    joining = "ann", "join", printed["invite"], "--by", "casual"
    ours = processes.start(*joining, "--name", "Ann")
    bot = processes.start("bot", BOT, printed["invite"], command=[sys.executable, "-I"])
    eventually(lambda: processes.shots("ann"))
    ours.kill()
    ours.wait()
    status, out, err = ending(processes.start(*joining))
    game = processes.game("server")
    assert (
        (status, err) == (0, "") and out == json.dumps(summary(game)) + "\n" and processes.game("ann") == game
    )
    status, out, err = ending(bot)
    assert (status, err) == (0, "") and out.endswith(f"{list(summary(game)['points'])}\n")
    server.send_signal(signal.SIGTERM)
    assert ending(server) == (128 + signal.SIGTERM, "", "")
    assert processes.serve()[1]["invite"] != printed["invite"]  # that table is finished


@pytest.mark.slow
def test_a_level_that_is_stopped_in_the_lobby_gives_up_its_seat(processes):
    invite = read_invite(processes.serve()[1]["invite"])
    watcher = visit.join(processes.folder / "watcher", invite, visit.Who(), print, watch=True)
    level = processes.start("ann", "join", invite.url, "--by", "casual")
    eventually(lambda: watcher.table and watcher.table.seats[0].ready)
    level.terminate()
    assert ending(level) == (128 + signal.SIGTERM, "", "")
    eventually(lambda: watcher.table.seats[0].open)
    watcher.close()
    watcher.wait()


@pytest.mark.slow
def test_a_server_that_has_lost_its_port_says_that_its_invites_have_changed(processes):
    first, printed = processes.serve()
    first.terminate()
    first.wait()
    with socket.create_server(("127.0.0.1", port := urlsplit(printed["invite"]).port)):
        second, _ = processes.serve()
    second.terminate()
    assert f"port {port} is in use" in ending(second)[2]


def test_the_example_bot_is_short_and_imports_nothing_of_ours():
    lines = [line for line in BOT.read_text("utf-8").splitlines() if line.strip()]
    assert len(lines) < 50 and not [line for line in lines if "import" in line and "game" in line]


@pytest.mark.slow
def test_each_way_of_not_getting_in_says_what_to_do(processes, capsys):
    _, printed = processes.serve()
    address = printed["invite"].partition("#")[0]
    with socket.create_server(("127.0.0.1", 0)) as closed:
        nobody = f"http://127.0.0.1:{closed.getsockname()[1]}/#{'0' * 32}"
    for invite, advice in {
        printed["invite"][:-1]: "ask the host for a new one",
        address: "copy all of it",
        printed["watch"]: "only for watching",
        printed["invite"].replace("#", "elsewhere#"): "no crokinole host",
        printed["invite"].replace("http", "https"): "no crokinole host",
        nobody: "Check that it is still hosting",
    }.items():
        assert main(["join", invite, "--by", "novice"]) == 2
        (line,) = capsys.readouterr().err.splitlines()
        assert advice in line and printed["invite"][-32:-1] not in line


@pytest.mark.slow
def test_a_table_that_a_player_opened_is_there_after_a_kill(processes, capsys):
    server, first = processes.serve()
    assert main(["join", first["invite"], "--new", "doubles"]) == 0
    opened = capsys.readouterr().out
    server.kill()
    server.wait()
    server, again = processes.serve()
    assert again == first and json.loads(server.stdout.readline())["invite"] in opened


@pytest.mark.slow
def test_an_https_invite_is_explained_where_openssl_will_not_load(processes):
    script = "import sys; sys.modules['ssl'] = None; from game.cli.main import main; sys.exit(main())"
    with socket.create_server(("127.0.0.1", 0)) as ours:
        invite = f"https://127.0.0.1:{ours.getsockname()[1]}/#secret"
        guest = processes.start("ann", script, "join", invite, "--by", "club", command=[sys.executable, "-c"])
        status, _, err = ending(guest)
    assert status == 2 and "needs a newer OpenSSL" in err


@pytest.mark.slow
def test_serve_names_what_stops_it(processes, monkeypatch, capsys, tmp_path):
    port = processes.serve()[1]["invite"].partition("/#")[0].rpartition(":")[2]
    (tmp_path / "junk").write_text("junk")
    for arguments, cause in {
        ("--port", port): "choose another port",
        ("--listen", " "): "is empty",
        ("--cert", "a"): "give both",
        ("--cert", "missing.pem", "--key", "a"): "cannot read missing.pem",
        ("--cert", tmp_path / "junk", "--key", tmp_path / "junk"): "not a PEM certificate",
        ("--url", "example.org"): "not an address",
    }.items():
        assert main(["serve", *map(str, arguments)]) == 2
        assert cause in capsys.readouterr().err
    monkeypatch.setenv("CROKINOLE_HOME", str(tmp_path / "server"))
    assert main(["serve", "--port", "0"]) == 2
    assert "another copy of the game is hosting" in capsys.readouterr().err


@pytest.mark.slow
def test_a_certificate_is_served_and_checked(processes, tmp_path):
    require("openssl")
    make = "req -x509 -newkey ed25519 -nodes -keyout key -out cert -subj /CN=test"
    make += " -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *make.split()], cwd=tmp_path, check=True, capture_output=True)
    _, printed = processes.serve("--cert", tmp_path / "cert", "--key", tmp_path / "key")
    doubter = processes.start("doubter", "join", printed["invite"], "--by", "casual")
    truster = processes.start(
        "truster", "join", printed["watch"], "--by", "casual", SSL_CERT_FILE=tmp_path / "cert"
    )
    assert printed["invite"].startswith("https://127.0.0.1:")
    assert "certificate is not trusted" in ending(doubter)[2] and "only for watching" in ending(truster)[2]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("module", "unwanted"),
    [("game.cli.serve", "game.view zeroconf"), ("game.cli.play", "aiohttp zeroconf")],
)
def test_a_command_loads_only_what_it_needs(module, unwanted):
    script = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert module in loaded and not set(unwanted.split()) & set(loaded)


@pytest.mark.slow
def test_the_benchmark_runs(processes):
    words = "-m game.net.benchmark --tables 3 --seconds 3 --every 1.2"
    status, out, err = ending(
        processes.start("bench", *words.split(), command=[sys.executable]), 3 * PATIENCE
    )
    figures = json.loads(out)
    assert (status, err, figures["refused_or_dropped"]) == (0, "", 0) and figures["flicks"] > 0
