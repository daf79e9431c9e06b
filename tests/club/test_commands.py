import csv
import io
import json

import pytest

from game.cli.main import main
from game.storage.gamefile import write_game
from tests.club.evenings import POOL

CLEAN = POOL.read_text("utf-8")
HEADER = CLEAN.splitlines()[0]
NIGHT = ("--event", "Club night", "--date", "2027-01-05")


@pytest.fixture
def run(capfd):
    def run(*arguments, status=0):
        assert main(list(map(str, arguments))) == status, capfd.readouterr()
        out, err = capfd.readouterr()
        assert err.count("\n") == 1 or not status
        return out + err

    return run


@pytest.fixture
def saved(tmp_path):
    def saved(text):
        if isinstance(text, list):
            rows, text = text, io.StringIO()
            csv.writer(text, delimiter=";").writerows([rows[0], *(row.values() for row in rows)])
            text = text.getvalue()
        (tmp_path / "sheet.csv").write_text(text, "utf-8")
        return tmp_path / "sheet.csv"

    return saved


@pytest.fixture
def exported(run):
    return lambda *what: list(
        csv.DictReader(io.StringIO(run("club", "export", *what).removeprefix("\ufeff")))
    )


def ranking(rows):
    return [(int(row["rank"]), row["name"], int(row["points"])) for row in rows]


@pytest.mark.parametrize(("ties", "top"), [("twenties", ["Bea", "Ann"]), ("head-to-head", ["Ann", "Bea"])])
def test_a_pool_ranks_the_same_from_its_file_and_as_an_event(run, exported, ties, top):
    expected = [(1, top[0], 14), (2, top[1], 14), (3, "Cal", 11), (4, "Zoë", 9)]
    assert ranking(json.loads(run("standings", POOL, "--ties", ties, "--json"))) == expected
    run("club", "import", POOL, *NIGHT, "--ties", ties)
    assert ranking(exported("standings")) == expected
    assert [row["name"] for row in exported("places")][:2] == top


@pytest.mark.parametrize("spelling", ["ZOË", " zoe\u0308\u200b", "Ｚｏë", "Zoë."])
def test_a_name_typed_another_way_is_the_same_player(run, saved, spelling):
    assert run("standings", saved(CLEAN.replace("Zoë", spelling, 1))) == run("standings", POOL)


def test_those_who_are_level_share_a_rank(run, saved):
    sheet = saved(f"{HEADER}\nAnn,Bea,4,4,2,2\nAnn,Cal,8,0,1,0\nBea,Cal,8,0,1,0\nCal,Dan,,,,")
    assert [row["rank"] for row in json.loads(run("standings", sheet, "--json"))] == [1, 1, 3, 3]
    assert run("standings", sheet).count("1=") == 2


@pytest.mark.parametrize(
    ("more", "note"),
    [
        ("Ann,Cal,5,5,1,1", "check row 8: its points add up to 10"),
        ("Anne,Cal,4,4,1,1", "check the spelling of Anne"),
        ("Bea,Ann,3,5,9,4", "check row 8: it repeats row 2"),
    ],
)
def test_a_likely_slip_is_pointed_out(run, saved, more, note):
    assert note in run("standings", saved(CLEAN + more))
    assert "check" not in run("standings", POOL)


def test_a_schedule_has_every_game_once_and_shows_who_sits_out(run):
    games = json.loads(run("schedule", *"ABCDE", "--boards", 1, "--json"))
    assert [(game["round"], game["board"]) for game in games] == [(number, 1) for number in range(1, 11)]
    assert len({frozenset((game["a"], game["b"])) for game in games}) == 10
    assert sorted(game["a"] for game in games) == sorted("ABCDE" * 2)
    assert "Sitting out" in run("schedule", *"ABC") and "Sitting out" not in run("schedule", *"ABCD")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["schedule", "Ann", "Bea"], "at least 3"),
        (["schedule", "Ann", "Bea", "ann"], "ann is there twice"),
        (["schedule", "Ann", "Bea", " "], "A name needs"),
        (["schedule", *range(65)], "up to 64"),
        (["standings", "nowhere.csv"], "nowhere.csv"),
        (["club", "export", "standings"], "no event yet"),
        (["club", "import", POOL], "row 2: it needs a date"),
        (["club", "import", POOL, "--date", "5/1/27"], "not a date"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_one_line(run, arguments, words):
    assert words in run(*arguments, status=2)


@pytest.mark.parametrize("first", [NIGHT, NIGHT[2:]], ids=["in an event", "alone"])
@pytest.mark.parametrize("second", [NIGHT, NIGHT[2:]], ids=["in an event", "alone"])
def test_games_imported_twice_count_once(run, saved, exported, first, second):
    run("club", "import", POOL, *first)
    turned = CLEAN.replace(HEADER, "B,A,B points,A points,B 20s,A 20s").upper().splitlines()
    run("club", "import", saved("\n".join([turned[0], *reversed(turned[1:])])), *second)
    assert "0 results added, 0 corrected, 6 here already" in run("club", "import", saved(exported("results")))
    assert len(exported("results")) == 6
    assert [row["games"] for row in exported("ratings")] == ["3"] * 4


def test_a_game_file_imported_twice_counts_once(run, exported, finished_game, tmp_path):
    write_game(path := tmp_path / "game.crokinole", finished_game)
    assert "Added" in run("club", "import", path) and "here already" in run("club", "import", path)
    run("club", "export", "results", "-o", tmp_path / "results.csv")
    assert "1 here already" in run("club", "import", tmp_path / "results.csv")
    assert len(exported("results")) == 1


def test_the_same_score_twice_in_an_evening_or_in_another_week_is_another_game(run, saved, exported):
    sheet = saved(f"id,{HEADER}\n1,Ann,Bea,4,4,2,2\n2,Ann,Bea,4,4,2,2")
    for date in "2027-01-05", "2027-01-12", "2027-01-05":
        run("club", "import", sheet, "--date", date)
    assert [row["date"] for row in exported("results")] == ["2027-01-05"] * 2 + ["2027-01-12"] * 2


def test_an_export_corrected_in_a_spreadsheet_corrects_the_ratings(run, saved, exported):
    sheet = f"date,{HEADER}\n2027-01-05,Ann,Bea,8,0,2,2\n2027-01-05,Cal,Dan,8,0,2,2"
    run("club", "import", saved(sheet))
    first, second = ({**row, "date": "05/01/2027"} for row in exported("results"))
    fixed = [first | {"a_points": 0, "b_points": 8}, second | {"rated": "No"}]
    assert "0 results added, 2 corrected" in run("club", "import", saved(fixed))
    assert "2 here already" in run("club", "import", saved(sheet))
    assert [row["name"] for row in exported("ratings")] == ["Bea", "Ann"]
    assert {row["date"] for row in exported("results")} == {"2027-01-05"}


def test_a_date_that_could_be_two_days_is_not_guessed(run, saved):
    sheet = saved(f"date,{HEADER}\n01/02/2027,Ann,Bea,8,0,2,2\n,Ann,Cal,,,,")
    assert "row 2: '01/02/2027' could be 2027-01-02 or 2027-02-01" in run("club", "import", sheet, status=2)
    assert "say which with --date" in run("club", "import", sheet, *NIGHT[:2], status=2)


def test_a_correction_to_an_event_is_shown_before_it_is_made(run, saved, exported):
    run("club", "import", POOL, *NIGHT)
    before, sheet = exported("standings"), saved(CLEAN.replace("Ann,Bea,5,3", "Ann,Bea,6,2"))
    assert "Ann: 2nd to 1st, 14 to 15 points." in run("club", "import", sheet, *NIGHT, status=2)
    assert exported("standings") == before
    run("club", "import", sheet, *NIGHT, "--correct")
    assert ranking(exported("standings"))[0] == (1, "Ann", 15)


def test_each_week_of_one_name_is_another_event(run, saved):
    header, *games = CLEAN.splitlines()
    for date in "2027-01-05", "2027-01-12", "2027-01-05":
        sheet = saved("\n".join([f"date,{header}", *(f"{date},{game}" for game in games)]))
        run("club", "import", sheet, *NIGHT[:2])
    assert [row["date"] for row in json.loads(run("club", "events", "--json"))] == [
        "2027-01-12",
        "2027-01-05",
    ]


def test_pairs_enter_by_seed_and_the_exported_draw_is_a_sheet_to_fill_in(run, saved, exported):
    entrants = saved("Name;Partner;Team;Seed\nAnn;Bea;;2\nCal;Dan;=Pegs;1\nEve;Fay;;")
    run("club", "import", entrants, entrants, *NIGHT)
    assert [row["team"] for row in exported("entrants")] == ["'=Pegs", "Ann & Bea", "Eve & Fay"]
    run("club", "import", saved(f"{HEADER}\nBea & Ann,Dan & Cal,8,0,3,1"), *NIGHT)
    draw = dict.fromkeys(("a_points", "b_points", "a_20s", "b_20s"), 4)
    filled = [row if row["a_points"] else row | draw for row in exported("results", "club night")]
    run("club", "import", saved(filled), *NIGHT)
    assert ranking(exported("standings")) == [(1, "Ann & Bea", 12), (2, "Eve & Fay", 8), (3, "'=Pegs", 4)]
    assert {row["discipline"] for row in exported("ratings")} == {"doubles"}


@pytest.mark.parametrize(
    ("row", "into", "words"),
    [
        ("Ann,Dan,5,4,1,1", NIGHT, "row 8: A game cannot end"),
        ("Ann,Bea,8,0,1,1", NIGHT, "row 8: the draw has no other game Ann v Bea"),
        ("Ann & Cal,Bea,8,0,1,1", NIGHT[2:], "row 8: its sides must be of one size"),
    ],
)
def test_one_bad_row_leaves_the_club_as_it_was(run, saved, club, row, into, words):
    assert words in run("club", "import", saved(CLEAN + row), *into, status=2)
    assert (club.players(), club.events(), club.results()) == ([], [], [])


def test_a_bare_list_of_names_is_told_what_header_it_needs(run, saved):
    assert "the column name, for entrants" in run("club", "import", saved("Ann\nBea"), *NIGHT, status=2)
