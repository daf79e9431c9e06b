import doctest
import re
import shlex

import pytest

from tests.desktop import ROOT, crokinole

BLOCKS = re.findall(r"```console\n(.*?)```", (ROOT / "docs" / "cli.md").read_text("utf-8"), re.DOTALL)
EXAMPLES = [example.split("\n", 1) for block in BLOCKS for example in block.split("$ ")[1:]]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(("command", "expected"), EXAMPLES, ids=[command[:50] for command, _ in EXAMPLES])
def test_each_example_prints_what_the_manual_says(command, expected):
    words = shlex.split(command)
    status, out, err = crokinole(
        *words[words.index("crokinole") + 1 :], stdin=words[1] if words[0] == "echo" else ""
    )
    assert doctest.OutputChecker().check_output(expected, out + err, doctest.ELLIPSIS), out + err
    assert status == (2 if err or '"error"' in expected else 0)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_exists(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
