import gzip
import json
from urllib.error import HTTPError

import pytest

from game.model.ruleset import rule_set
from game.wording.rulebook import chapters

pytestmark = pytest.mark.slow


def status_of(server, path, **headers):
    try:
        return server.ask(path, **headers).status
    except HTTPError as error:
        return error.status


def test_a_file_comes_compressed_and_is_not_sent_twice(server):
    plain, zipped = server.ask("web/main.js"), server.ask("web/main.js", **{"Accept-Encoding": "gzip"})
    assert gzip.decompress(zipped.read()) == plain.read()
    assert plain.headers["Content-Type"] == "text/javascript; charset=utf-8"
    assert status_of(server, "web/main.js", **{"If-None-Match": plain.headers["ETag"]}) == 304
    assert status_of(server, "web/main.js", **{"If-None-Match": '"older"'}) == 200


@pytest.mark.parametrize("path", ["web/none.js", "web/ui", "web/../run.py", "web/%2e%2e/run.py", "run.py"])
def test_nothing_but_the_page_is_served(server, path):
    assert status_of(server, path) == 404


def test_the_rules_are_those_of_the_table(server):
    _, watch = server.table(rules="doubles")
    book = json.load(server.ask("rules", Authorization=f"Bearer {watch.partition('#')[2]}"))
    assert book[0]["topics"][0][1] == chapters(rule_set("doubles"))["Shooting"][0].text
    assert status_of(server, "rules", Authorization="Bearer wrong") == 403
