import zipfile

import pytest

from standalone.notices import NoLicenceError, write_notices


def wheel(folder, name, files):
    with zipfile.ZipFile(folder / f"{name}-1.0-py3-none-any.whl", "w") as archive:
        for path, text in files.items():
            archive.writestr(f"{name}-1.0.dist-info/{path}", text)
    return folder / f"{name}-1.0-py3-none-any.whl"


def test_the_notices_hold_each_wheels_licences_and_those_that_no_wheel_mentions(tmp_path):
    old = wheel(tmp_path, "old", {"LICENSE.txt": "old terms", "METADATA": "not terms"})
    new = wheel(tmp_path, "new", {"licenses/": "", "licenses/vendored/COPYING": "new terms"})
    text = write_notices(tmp_path, [old, new]).read_text("utf-8")
    wanted = ["old 1.0", "old terms", "new terms", "PYTHON SOFTWARE FOUNDATION", "Open Font", "OpenAL Soft"]
    assert [words for words in wanted if words not in text] == [] and "not terms" not in text


def test_a_wheel_with_no_licence_stops_the_build(tmp_path):
    with pytest.raises(NoLicenceError, match="bare"):
        write_notices(tmp_path, [wheel(tmp_path, "bare", {"METADATA": ""})])
