"""Lists of names as school systems export them and teachers paste them."""

import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest

FILES = Path(__file__).parent / "rosters"
EXPECTED = json.loads((FILES / "expected.json").read_bytes())
AFTER_CHOOSING = json.loads((FILES / "expected-after-choosing.json").read_bytes())
NAMES = ["Žofie Nováková", "Ivo Horvat"]
THREE = [*NAMES, "Ana Child"]


@pytest.fixture
def route(teacher):
    return teacher.open_class()[0]


@pytest.fixture
def preview(teacher, route):
    def of(file, choices=""):
        data = file.encode() if isinstance(file, str) else file
        return teacher.post(f"{route}/roster?{choices}", data)

    return of


def names(preview):
    return [one["name"] for one in preview["names"]]


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def test_exports_are_read_with_no_choice_made(teacher, route, preview):
    assert {file: names(preview((FILES / file).read_bytes())) for file in EXPECTED} == EXPECTED
    assert teacher.get(f"{route}/children")["children"] == []


@pytest.mark.parametrize(
    ("file", "choices"),
    [
        ("google-classroom-grades-es.csv", "first=1&last=0"),
        ("webuntis-students.csv", "first=2&last=1"),
    ],
)
def test_the_teacher_can_choose_the_columns(preview, file, choices):
    found = preview((FILES / file).read_bytes(), choices)
    assert names(found) == AFTER_CHOOSING[file]
    assert [one["surname"] for one in found["names"]] == [n.split()[1] for n in names(found)]


LISTS = {
    # Pasted
    "Žofie Nováková\r\nIvo Horvat\r\n": NAMES,
    "Name\nŽofie Nováková\n\n  Ivo  Horvat ": NAMES,
    "1. Žofie Nováková\n2) Ivo Horvat": NAMES,
    "• Žofie Nováková 1.2.2019\n• Ivo Horvat 3.4.2019": NAMES,
    "Žofie Nováková, Ivo Horvat, Ana": [*NAMES, "Ana"],
    "Ana, Ben, Cleo,\nDan, Eva": ["Ana", "Ben", "Cleo", "Dan", "Eva"],
    "Sunflowers\nAna, Ben, Cleo": ["Ana", "Ben", "Cleo"],
    "Names:\nAna, Ben, Cleo": ["Ana", "Ben", "Cleo"],
    "Class 3B: Ana, Ben, Cleo": ["Ana", "Ben", "Cleo"],
    "Žofie Nováková, Ivo Horvat\nAna Child, Li Na": [*THREE, "Li Na"],
    '"Nováková, Žofie"\n"Horvat, Ivo"': NAMES,
    "Žák\nNováková, Žofie\nHorvat, Ivo": NAMES,
    "1. Nováková, Žofie\n2. Horvat, Ivo\n3. Child, Ana": THREE,
    "Child, Ana\nNováková, Žofie\nHorvat, Ivo": ["Ana Child", *NAMES],
    "Nováková, Žofie <z@example.org>; Horvat, Ivo <i@example.org>": NAMES,
    '"Nováková, Žofie" <z@example.org>, Ivo Horvat <i@example.org>': NAMES,
    "1   Žofie   Nováková   3.A\n2   Ivo   Horvat   3.A\n3   Ana   Child   3.A": THREE,
    "Boys: Ben, Dan, Ivo\nGirls: Ana, Eva, Fay": ["Ben", "Dan", "Ivo", "Ana", "Eva", "Fay"],
    "Ana\nZak\nChild 12\nTotal: 3": ["Ana", "Zak", "Child 12"],
    "Pupil 1\nPupil 2": ["Pupil 1", "Pupil 2"],
    "Ana\nAna\nO'Neil\n李\nLi Na": ["Ana", "Ana", "O'Neil", "李", "Li Na"],
    'Ana\n"Ben\nCleo': ["Ana", "Ben", "Cleo"],
    "Mrs Moss\nGroup 1\nAna\nBen\nGroup 2\nCleo\nHelen Moss (teacher)": ["Ana", "Ben", "Cleo"],
    "Anna List\nJulia Child\nLuc Parent": ["Anna List", "Julia Child", "Luc Parent"],
    # With headings
    "Příjmení;Jméno;Třída\nNováková;Žofie;2.B\nHorvat;Ivo;2.B": NAMES,
    "Class 2B;;\n;;\nR. br.;Prezime;Ime\n1;Nováková;Žofie\n2;Horvat;Ivo\n;;": NAMES,
    "sep=,\nLast name,First Name,Parent name\nNováková,Žofie,Eva\nHorvat,Ivo,Jan": NAMES,
    "Student's surname\tStudent first name\nNováková\tŽofie\nHorvat\tIvo": NAMES,
    "Pupils\nSurname;First name\nNováková;Žofie\nHorvat;Ivo\nSurname;First name\nChild;Ana": THREE,
    "Prezime i ime\nHorvat Ivo": ["Horvat Ivo"],
    "Презиме;Име\nЈовановић;Ана": ["Ана Јовановић"],
    "Student,Name\n1001,Žofie Nováková\n1002,Ivo Horvat": NAMES,
    "Student,Parent\nŽofie Nováková,Eva Nováková\nIvo Horvat,Jan Horvat": NAMES,
    "Full name,First name\nŽofie Nováková,Žofie\nIvo Horvat,Ivo": NAMES,
    "Name,Contact,Relation\nŽofie Nováková,Eva,Parent\nIvo Horvat,Jan,Guardian": NAMES,
    "Name,Role\nHelen Moss,Non-editing teacher\nŽofie Nováková,Student\nIvo Horvat,Student": NAMES,
    "Name,Email,Sums\nŽofie Nováková,z@x.org,9\nIvo Horvat,i@x.org,7\nAna Child,,8": THREE,
    "Name,ID,Sums\nŽofie Nováková,1001,9\nIvo Horvat,1002,7\nAna Child,1003,8\nPrůměr,,": THREE,
    "First,Last,ID,Email\nŽofie,Nováková,101,z@x.org\nIvo,Horvat,102,i@x.org\nAna,Child,,": THREE,
    "Name,ID\nŽofie Nováková,1001\nIvo Horvat,1002\nIvo Horvat,1002": NAMES,
    "Etunimi,Sukunimi,Luokka\nŽofie,Nováková,3B\nIvo,Horvat,3B": NAMES,
    # With none
    "1;Žofie;Nováková;F;1.2.2019\n2;Ivo;Horvat;M;3.4.2019": NAMES,
    "S1001,Žofie,Nováková,z@example.org\nS1002,Ivo,Horvat,i@example.org": NAMES,
    "Žofie;Nováková\nIvo;Horvat;absent\nAna": [*NAMES, "Ana"],
    "Ana,Child,Student\nŽofie,Nováková,Student\nHelen,Moss,Teacher": ["Ana Child", NAMES[0]],
    "znovak,Žofie,Nováková\nihorvat,Ivo,Horvat\nachild,Ana,Child": THREE,
    "Žofie Nováková;Eva Nováková\nIvo Horvat;Jan Horvat": NAMES,
    "Sunflowers\nNOVÁKOVÁ\tŽofie\nHORVAT\tIvo": ["Žofie NOVÁKOVÁ", "Ivo HORVAT"],
    "Ana Child, Žofie Nováková, Ivo Horvat and Li Na": ["Ana Child", *NAMES, "Li Na"],
    "1. Žofie Nováková\t3. Ivo Horvat\n2. Ana Child": THREE,
    "1 Žofie Nováková 12.3.2018 Ž\n2 Ivo Horvat 1.5.2018 M\nThanks!": NAMES,
}


def test_a_list_is_read_as_it_was_meant(preview):
    read = {text: names(preview(text)) for text in LISTS}
    assert {text: found for text, found in read.items() if found != LISTS[text]} == {}


def test_no_row_vanishes_and_each_says_why_it_is_not_ticked(preview):
    canvas = preview((FILES / "canvas-gradebook.csv").read_bytes())["rows"]
    doubts = ["heading", "no-name", "no-name", *[None] * 6, "no-name"]
    assert [row["doubt"] for row in canvas] == doubts
    users = preview((FILES / "oneroster-1.1-users.csv").read_bytes())["rows"]
    assert [(row["name"], row["doubt"]) for row in users[-2:]] == [
        ("Helen Moss", "adult"),
        ("Ruth Okafor", "adult"),
    ]


def test_a_wrong_guess_at_the_layout_can_be_put_right(preview):
    assert names(preview("Ana,Ben\nCleo,Dan", "each_cell=true")) == ["Ana", "Ben", "Cleo", "Dan"]
    assert names(preview("Horvat, Ivo", "each_cell=false")) == ["Ivo Horvat"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250"])
def test_two_columns_without_a_heading_can_be_swapped(preview, encoding):
    found = preview("Nováková;Žofie\nDvořák;Jiří\nŠťastný;Přemysl\n".encode(encoding))
    assert names(found)[0] == "Nováková Žofie"
    assert found["swapped"][1] == {"name": "Jiří Dvořák", "surname": "Dvořák", "present": False}


def test_any_sheet_of_a_workbook_can_be_read(preview):
    rows = [["Škola"], [], [None, "Prezime", "Ime"], [1, "Nováková", "Žofie"], [2, "Horvat", "Ivo"]]
    file = workbook(Cover=[["Exported today"]], Empty=[], Ours=rows, Theirs=[["Ana"], ["Ben"]])
    assert (preview(file)["sheets"][preview(file)["sheet"]], names(preview(file))) == (
        "Ours",
        NAMES,
    )
    assert [names(preview(file, f"sheet={n}")) for n in (1, 3)] == [[], ["Ana", "Ben"]]


def test_what_is_no_list_is_refused(teacher, route):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 10_000_001)
    for file, words, status in [
        (b"", "empty", 400),
        (b"PK\x03\x04\x00\x01", ".xlsx or CSV", 400),
        (b"\xd0\xcf\x11\xe0", ".xlsx or CSV", 400),
        (workbook(One=[["Ana"]])[:-200], ".xlsx or CSV", 400),
        (b"1;2\n3;4", "No names", 400),
        (b"Name", "No names", 400),
        (b"Ana\n" * 3001, "3,000", 413),
        (packed.getvalue(), "10,000,000", 413),
    ]:
        assert words in teacher.refused("POST", f"{route}/roster", file, status)


def test_the_list_in_january_adds_the_newcomers_and_doubles_nobody(teacher, tablet, route, preview):
    tablet.post(f"{route}/sign-in", {"name": "Luka B."})
    september = "Surname;Name\nNováková;Žofie\nHorvat;Ivo\nHorvat;Ivo\nČech;Maximilian\nZeman;Eva"
    chosen = [one | {"listed": one["name"]} for one in preview(september)["names"]]
    chosen[3]["name"] = "Max Čech"
    children = teacher.post(f"{route}/children", {"names": chosen})["children"]
    assert [(child["name"], child["surname"]) for child in children] == [
        ("Max Čech", "Čech"),
        ("Ivo Horvat", "Horvat"),
        ("Ivo Horvat (2)", "Horvat"),
        ("Luka B.", ""),
        ("Žofie Nováková", "Nováková"),
        ("Eva Zeman", "Zeman"),
    ]
    assert teacher.ask("PATCH", f"/children/{children[4]['id']}", {"name": "Zo"})["surname"] == ""
    nickname = teacher.post(f"{route}/children", {"names": ["Maxi"]})["children"][4]
    teacher.post(f"/children/{children[0]['id']}/merge", {"into": nickname["id"]})

    january = preview(
        "NOVAKOVA Zofie\nHorvat Ivo\nHorvat Ivo\nHorvat Ivo\nČech Maximilian\nBabić Luka\nLi Na"
    )
    assert names(january) == ["Horvat Ivo", "Li Na"]
    assert [child["name"] for child in january["left"]] == ["Eva Zeman"]
    assert january["rows"][4]["child"]["name"] == "Maxi"


def test_a_later_list_fills_in_the_surnames(teacher):
    route, cards = teacher.open_class("Ana", "Ivo H.", "Zofie Mala", "Maximilian Berg", "Li Na")
    teacher.ask("PATCH", f"/children/{cards['Maximilian Berg']['id']}", {"name": "Maxi"})
    listed = "Surname;First name\nKovač;Ana\nHorvat;Ivo\nMalá;Žofie\nBerg;Maximilian\nLi;Na"
    surnames = teacher.post(f"{route}/roster", listed.encode())["surnames"]
    children = teacher.post(f"{route}/children", {"surnames": surnames})["children"]
    assert [(child["name"], child["surname"]) for child in children] == [
        ("Ivo Horvat", "Horvat"),
        ("Ana Kovač", "Kovač"),
        ("Li Na", "Li"),
        ("Zofie Mala", "Mala"),
        ("Maxi", ""),
    ]
    again = teacher.post(f"{route}/roster", listed.encode())
    assert again["surnames"] == again["names"] == again["left"] == []
