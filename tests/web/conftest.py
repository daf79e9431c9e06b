import pytest

from tests.web.hosts import serving
from tests.web.phones import Phone, chromium, handset


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served"), "--visitors") as server:
        yield server


@pytest.fixture(scope="module")  # no longer: while Playwright runs, no other test could run an event loop
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser):
    """Makes phones, or with `beside` more tabs. None may log an error, a breach of the policy included."""
    made = []

    def make(beside=None, **options):
        made.append(Phone(beside.page.context if beside else handset(browser, **options)))
        return made[-1]

    yield make
    for context in {each.page.context for each in made}:
        context.close()
    assert [fault for each in made for fault in each.faults] == []


@pytest.fixture
def pair(server, phone):
    """Two people at the start of a game: Ann, who shoots first, and Bo."""

    def seat(**plan):
        play, _ = server.table(**plan)
        ann = phone().open(play).sit("Ann")
        bo = phone().open(play).sit("Bo")
        ann.sees("Your shot")
        return ann, bo

    return seat
