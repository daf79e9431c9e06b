import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.storage.club_import import read_results
from game.storage.files import BadFileError
from game.storage.spreadsheet import LARGEST, read_dates, read_rows, to_csv
from tests.club.evenings import POOL

CLEAN = POOL.read_text("utf-8")
HEADER, *GAMES = CLEAN.splitlines()
SAVED = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "byte-order mark": "\ufeff" + CLEAN,
    "Windows lines": CLEAN.replace("\n", "\r\n"),
    "old Mac lines": CLEAN.replace("\n", "\r"),
    "capitals": "\n".join(["A,B,A Points,B-POINTS,A 20s,B_20S", *GAMES]),
    "title rows": "Tuesday; pool A, round robin,,,,,\n,,,,,\n" + CLEAN,
    "a hint for Excel": "sep=;\n" + CLEAN.replace(",", ";"),
    "empty rows": CLEAN.replace("\n", "\n\n,,,,,\n"),
    "a header on each page": "\n".join([HEADER, *GAMES[:3], HEADER.upper(), *GAMES[3:]]),
    "spaces": CLEAN.replace(",", " ,\xa0"),
    "quoted": "\n".join('"' + row.replace(",", '","') + '"' for row in CLEAN.splitlines()),
    "columns in another order": "\n".join(",".join(row.split(",")[::-1]) for row in CLEAN.splitlines()),
    "a margin and notes": "\n".join(
        [f",{HEADER},notes,", *(f',{row},"close; very, very",' for row in GAMES)]
    ),
    "decimal commas": CLEAN.replace(",", ";").replace(";5", ";5,00"),
    "all at once": "\ufeffPool A\r\n;;\r\n"
    + "\r\n;;;;;\r\n".join([HEADER.title(), *GAMES]).replace(",", ";"),
}


def games(text):
    data = text.encode() if isinstance(text, str) else text
    return [(line.names, line.points, line.twenties) for line in read_results(data)]


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_a_spreadsheet_saves_it_reads_like_a_clean_one(how):
    assert games(SAVED[how]) == games(CLEAN)
    assert games(CLEAN)[1] == (("Cal", "Zoë"), (4, 4), (6, 5))


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Ann,Bea,five,3,4,9", "a_points is 'five'"),
        ("Ann,Bea,5,3,-1,9", "a_20s is '-1'"),
        ("Ann,Bea,4.5,3.5,1,9", "a_points is '4.5'"),
        ("Ann,Bea,5,nan,4,9", "b_points is 'nan'"),
        ("Ann,Bea,5,3", "a_20s is empty"),
        ("Ann,,5,3,4,9", "b is empty"),
        ("Ann,ANN,5,3,4,9", "Ann is on two sides"),
        ("Lee, Ann,Bea,5,3,4,9", "more cells than the header"),
        ('"Ann,Bea,5,3,4,9', "quotation mark"),
    ],
)
def test_a_bad_row_is_named_as_the_spreadsheet_numbers_it(row, words):
    with pytest.raises(BadFileError, match=f"^row 6: .*{words}"):
        games("\n".join(['"A title,\nin two lines"', "", HEADER, GAMES[0], "", row, GAMES[1]]))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (CLEAN.encode("cp1252"), "not UTF-8.*Save As.*CSV UTF-8"),
        (CLEAN.encode("utf-16"), "not UTF-8.*Save As"),
        (HEADER.encode("utf-16-le"), "not UTF-8.*Save As"),
        (b"PK\3\4\x14\0 a workbook", "Save As"),
        ("", "no header row"),
        ("\n".join(GAMES), "no header row"),
        (HEADER, "no games"),
        (CLEAN.replace("b_20s", "twenties"), "row 1: the header lacks b_20s"),
        (f"{HEADER},a", "has a twice"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "bytes",
)
def test_a_file_that_cannot_be_read_says_why(data, words):
    with pytest.raises(BadFileError, match=words):
        games(data)


def test_a_huge_file_is_refused():
    with pytest.raises(BadFileError, match="larger than 32 MB"):
        games(b" " * (LARGEST + 1))


@pytest.mark.parametrize(
    ("cells", "days"),
    [
        (["2027/2/1 19:30"], ["2027-02-01"]),
        (["01/02/2027", "2027-01-25"], ["2027-01-02", "2027-02-01"]),
        (["01/02/2027", "25/01/2027"], ["2027-02-01"]),
        (["1/2/2027", "1/25/2027"], ["2027-01-02"]),
        (["1/2/2027", "1/25/2027", "25/1/2027"], ["2027-01-02", "2027-02-01"]),
        (["03.03.2027"], ["2027-03-03"]),
        (["1/2/27"], []),
        (["2027-02-30"], []),
    ],
)
def test_a_date_is_read_in_the_order_that_the_file_shows(cells, days):
    assert read_dates(cells)[cells[0]] == days


NAMES = st.lists(st.sampled_from([*"=+-@＝;,'\" \t\n", "Ann", "SUM(A1)"]), min_size=1).map("".join)


@given(st.lists(NAMES.filter(lambda name: name == name.strip()), min_size=30, max_size=30))
def test_no_exported_name_is_a_formula_wherever_the_cells_are_split_and_each_comes_back(names):
    data = to_csv(("name", "rank", "again", names[0]), [(name, 1, name) for name in names])
    for delimiter in ",;\t":
        rows = csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=delimiter)
        assert not [cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@＝"))]
    assert [(row["name"], row["again"]) for row in read_rows(data, ("name", "rank"))] == [
        (name, name) for name in names
    ]


def test_a_plain_name_is_exported_as_it_is():
    assert to_csv(("name",), [("Anne-Marie O'Neil",)]) == b'\xef\xbb\xbfname\r\n"Anne-Marie O\'Neil"\r\n'
