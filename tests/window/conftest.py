import pytest

from tests.desktop import SIZE, Desktop, virtual_display


@pytest.fixture
def desktop():
    with virtual_display(SIZE) as display:
        desktop = Desktop(display)
        yield desktop
        desktop.kill()
