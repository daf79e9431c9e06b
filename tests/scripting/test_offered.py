import json
import re
import subprocess
import sys

from tests.desktop import ROOT
from tests.scripting.offered import RECORD, look_up, parameters


def still_takes(old, new):
    """The same parameters in the same order, none newly required, and only optional ones after them."""
    kept = all(now in (was, f"{was}=") for was, now in zip(old, new, strict=False))
    return kept and len(new) >= len(old) and all(added.endswith("=") for added in new[len(old) :])


def test_every_released_name_is_still_there_and_takes_what_it_took():
    broken = {}
    for name, was in json.loads(RECORD.read_text("utf-8")).items():
        try:
            if not still_takes(was.split(), now := parameters(look_up(name))):
                broken[name] = f"{was} -> {' '.join(now)}"
        except (AttributeError, ImportError):
            broken[name] = "gone"
    assert not broken, json.dumps(broken, indent=1)


def test_the_example_in_the_manual_prints_what_the_manual_says(tmp_path):
    page = (ROOT / "docs" / "scripting.md").read_text("utf-8")
    script, printed = re.findall(r"```(?:python|text)\n(.*?)```", page, re.DOTALL)
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == printed
