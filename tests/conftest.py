import os
import signal

import pytest
from hypothesis import settings

from tests.desktop import virtual_display
from tests.tables import computer_game

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")
# Started in the background or under nohup, the tests would pass on their deafness to the commands they run.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP"):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test ever sees a real player's data or browser, or hosts beyond this machine."""
    monkeypatch.setenv("CROKINOLE_LISTEN", "127.0.0.1")
    monkeypatch.setattr("webbrowser.open", lambda url: False)
    monkeypatch.setenv("CROKINOLE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def profile(home):
    from game.storage.profile import Profile

    profile = Profile(home)
    yield profile
    profile.close()


@pytest.fixture(scope="session")
def finished_game():
    return computer_game("classic")


@pytest.fixture(scope="session")
def base():
    """The process's one ShowBase: a real window on a virtual screen."""
    from game.view.window import open_window

    with (
        virtual_display((3440, 1440), outlive_process=True) as display,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setitem(os.environ, "DISPLAY", display)
        patch.setitem(os.environ, "ALSOFT_DRIVERS", "null")
        return open_window((1280, 720))


@pytest.fixture(scope="session")
def window(base):
    from game.model.display import Quality
    from game.ui.kit.widgets import Ui
    from game.view.stage import Stage

    return Stage(base, Quality.LOW), Ui(base.pixel2d)


@pytest.fixture
def game(base, window, profile):
    """The whole interface on its title screen, driven by made-up input and a made-up clock."""
    from tests.driver import Driver

    driver = Driver(base, *window, profile)
    yield driver
    driver.shell.quit()
    driver.profile.close()
