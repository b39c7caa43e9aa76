"""Tables as GMs already have them."""

import io
import json
import warnings
import zipfile
from datetime import datetime

import openpyxl
import pytest

import pegcrawl
from inside import theme_named
from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.tables.brought.files import tables_in_file
from pegcrawl.engine.tables.brought.reading import Reading
from pegcrawl.engine.tables.forms import Forms
from pegcrawl.engine.tables.rows import read_change
from pegcrawl.engine.tables.table import Table
from samples import CASES
from workbooks import ods, xlsx

TYPED = CASES / "typed"
EXPECTED = json.loads((TYPED / "tables.expected.json").read_bytes())
THREE = {"soot": "1/2", "chalk": "1/3", "rust": "1/6"}
EVEN = {"soot": "1/4", "chalk": "1/4", "rust": "1/4", "moss": "1/4"}
BELL = {"soot": "1/36", "chalk": "17/18", "rust": "1/36"}
ROWS = [["d6", "Sign"], ["1-3", "soot"], ["4-5", "chalk"], [6, "rust"]]


def odds_of(table):
    return {row.name: str(odds) for row, odds in zip(table.rows, table.odds())}


@pytest.fixture
def read(write):
    """A file's odds, and what was said of it."""

    def reader(suffix, content):
        path, faults = write(f"signs.{suffix}", content), []
        reading = Reading(str(path), "signs")
        rows = read_change("signs", tables_in_file(path, reading, Forms())["signs"], faults).rows
        assert not faults
        return odds_of(Table("signs", rows, reading.place)), " ".join(map(str, reading.doubts))

    return reader


@pytest.mark.parametrize("name", EXPECTED)
def test_the_samples_have_their_true_odds(write, tmp_path, name):
    write(f"pack/themes/crypt/tell.{name.split('.')[1]}", (TYPED / "tables" / name).read_bytes())
    with warnings.catch_warnings(action="ignore"):
        assert odds_of(theme_named("crypt", tmp_path / "pack")["tell"]) == EXPECTED[name]


@pytest.mark.parametrize(
    "rows",
    [f"1{to}3 soot\n4{to}5 chalk\n6 rust" for to in ("-", " – ", "—", "‑", " to ", "..", "~", "--")]
    + [
        f"1-3{mark}soot\n4-5{mark}chalk\n6{mark}rust"
        for mark in (". ", ":", ") ", " - ", " — ", "\t", " = ", " | ", ", ")
    ]
    + [
        "1,2,3 soot\n4, 5 chalk\n6 rust",
        "1/2/3: soot\n4 or 5: chalk\n6: rust",
        "(1-3) soot\n(4-5) chalk\n(6) rust",
        "[1-3] soot\n[4-5] chalk\n[6] rust",
        "d6\n3 or less soot\n4-5 chalk\n6+ rust",
        "- **1-3** soot\n- **4-5** [chalk](https://example.org/c)\n- **6** rust",
        "1-3\nsoot\n4-5\nchalk\n6\nrust",
        "1d6 Sign\n1-3 soot\n4-5 chalk\n1d6 Result\n6 rust",
        "d6\tSign\td6\tSign\n1-3\tsoot\t6\trust\n4-5\tchalk",
        "| 1-3 | soot |\n| 4-5 | chalk |\n| 6 | rust |",
        "d6 | Sign\n---|---\n1-3 | *soot*\n4-5 | [[Chalk|chalk]]\n6 | <b>rust</b>",
        "| 1-3 | soot |\n|:-:|---|\n| 4-5 | chalk |\n| 6 | rust |",
        "<table><tr><th>d6<th>Sign<tr><td>1&ndash;3<td><a href=x>soot</a><tr><td>4-5<td>chalk<tr><td>6<td>rust</table>",
        "# Signs\n;signs\n3,soot\n2,chalk\n\n1,rust\n",
    ],
)
def test_any_way_of_writing_a_range_is_read_and_needs_no_note(read, rows):
    assert read("txt", rows) == (THREE, "")


@pytest.mark.parametrize(
    ("suffix", "content", "odds"),
    [
        ("md", "---\ntags: [x]\n---\n# Signs\n\nSome prose.\n\n1. soot\n1. **chalk**\n1. rust\n1. moss\n", EVEN),
        ("md", "## Signs\n\nProse.\n\n* soot\n* chalk\n* rust\n* moss\n", EVEN),
        ("md", "## Signs (2d6)\n\n| Roll | Sign |\n|--|--|\n| 2 | soot |\n| 3-11 | chalk |\n| 12 | rust |", BELL),
        ("html", "<h1>Signs</h1><ol><li>soot<li>chalk<li>rust<li>moss</ol><script>1</script>", EVEN),
        ("txt", "# roll: 2d6\n2 soot\n3-11 chalk\n12 rust", BELL),
        ("txt", "d8+d12\n2 soot\n3-20 chalk", {"soot": "1/96", "chalk": "95/96"}),
        ("txt", "111-116 soot\n121-666 chalk", {"soot": "1/36", "chalk": "35/36"}),
        ("txt", "11-14 soot\n21-44 chalk", {"soot": "1/4", "chalk": "3/4"}),
        ("txt", "d10\n1-8 soot\n9-0 chalk", {"soot": "4/5", "chalk": "1/5"}),
        ("txt", "d100\n00-24 soot\n25-99 chalk", {"soot": "1/4", "chalk": "3/4"}),
        ("txt", "3 goblins\n2 rats", {"3 goblins": "1/2", "2 rats": "1/2"}),
        ("txt", "2-8 goblins\n3-12 rats", {"2-8 goblins": "1/2", "3-12 rats": "1/2"}),
        ("txt", "1d6 goblins\n2d4 rats", {"1d6 goblins": "1/2", "2d4 rats": "1/2"}),
        ("txt", "# roll: none\n1 ogre\n2 rats", {"1 ogre": "1/2", "2 rats": "1/2"}),
        ("txt", "a sign [sic]\n{x} 5 * 3", {"a sign [sic]": "1/2", "{x} 5 * 3": "1/2"}),
        ("csv", "d66,1-3,4-6\n1-3,soot,chalk\n4-6,rust,moss", EVEN),
        ("csv", "Roll (2d6);Sign\n2;soot\n3-11;chalk\n12;rust", BELL),
        ("xlsx", xlsx([["Signs"], [], *ROWS]), THREE),
        ("ods", ods(ROWS), THREE),
    ],
    ids=lambda value: str(value)[:24],
)
def test_other_shapes(read, suffix, content, odds):
    assert read(suffix, content) == (odds, "")


@pytest.mark.parametrize(
    ("suffix", "content", "odds", "note"),
    [
        ("txt", "Signs\n1-3 soot\n4-5 chalk\n6 rust", THREE, '"Signs" is read as a title'),
        ("txt", "100 Signs\n1. soot\n2. chalk\n3. rust\n4. moss", EVEN, "read as a title"),
        ("txt", "1 soot\n2 chalk\n3 rust\n4 moss", EVEN, "`# roll: none`"),
        ("txt", "2 soot\n3-11 chalk\n12 rust", BELL, "read as 2d6"),
        ("txt", "d4 Sign\nsoot\nchalk\nrust\nmoss", EVEN, "read as a heading"),
        ("txt", "d4\n1 soot 3 rust\n2 chalk 4 moss", EVEN, "two columns"),
        ("txt", "1-3 soot and\n20 gp\n4-6 chalk", {"soot and 20 gp": "1/2", "chalk": "1/2"}, "rest of the row"),
        ("txt", "3,soot\n2,chalk\n1,rust", THREE, "read as weights"),
        ("txt", "1-3 soot\n4-5 chalk\n6 rust\n1. ale\n2. mead", THREE, "--table N"),
        ("csv", "Throw,Sign\n1-3,soot\n4-5,chalk\n6,rust", THREE, "read as a heading"),
        ("csv", "d4,Sign,d4,Smell\n1,soot,1,a\n2,chalk,2,b\n3,rust,3,c\n4,moss,4,d", EVEN, "2 tables"),
        ("xlsx", xlsx([ROWS[0], [datetime(2026, 3, 1), "soot"], *ROWS[2:]]), THREE, "read as the range 1-3"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_guess_is_never_silent(read, suffix, content, odds, note):
    found, said = read(suffix, content)
    assert found == odds and note in said and "signs." in said


@pytest.mark.parametrize(
    ("row", "tool"),
    [
        ("{@creature goblin|MM}", "5etools"),
        ("a #colour# door", "Tracery"),
        ("[@monster]", "Inspiration Pad"),
        ("a {red|green} door", "Perchance"),
        ("@UUID[Actor.abc]", "Foundry"),
        ("[[1t[loot]]]", "Roll20"),
        (";signs\n1,[here monster]", "Hex Describe"),
    ],
)
def test_another_tools_markup_is_named(read, row, tool):
    with pytest.raises(BadInput, match=f"line .: .*markup of {tool}"):
        read("txt", row)


def test_hex_describes_tables_roll_on_each_other(run, write):
    write("pack/themes/crypt/gear.txt", ";gear\n1,[1d1] [name] [rope|rope]\n\n;name\n5,silk\n")
    assert run("tables", "roll", "crypt/gear", "--tables", "pack").out == "1 silk rope\n"


def test_foundrys_newer_export_loses_its_html_and_links(read):
    results = [
        {"name": "", "description": "<p>[[/r 1d4]] @UUID[Actor.x]{rats} &amp; $bill</p>", "range": [2, 11]},
        {"name": "Wight", "description": "", "range": [12, 12]},
    ]
    odds, _ = read("json", json.dumps({"formula": "2d6", "results": results}))
    assert odds == {"1d4 rats & bill": "35/36", "Wight": "1/36"}


def test_what_is_passed_over_gets_a_warning_and_breaks_nothing(run, write):
    passed = ["ideas.md", "gear.xlsx", "map.png", "todo.md", "tell.pdf"]
    for name, content in zip(passed, ["Prose.", xlsx(ROWS), "", "- $nothing at all", "%PDF"]):
        write(f"pack/themes/crypt/{name}", content)
    write("pack/themes/crypt/gear.csv", "rope\n")
    write("pack/README.md", "Mine.")
    result = run("dungeon", "--theme", "crypt", "--levels", 1, "--tables", "pack", "--json")
    assert result.status == 0 and all(name in result.err for name in passed) and "README" not in result.err


def far_corners():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active["XFD1048576"] = "x"
    book.save(file)
    return file.getvalue()


def swollen():
    file = io.BytesIO(xlsx(ROWS))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet2.xml", b" " * 40_000_000)
    return file.getvalue()


@pytest.mark.parametrize(
    ("suffix", "make", "words"),
    [
        ("xlsx", swollen, "unpacks to over 30 MB"),
        ("xlsx", far_corners, "spans over"),
        ("ods", lambda: ods([["x"]], repeated=1_000_000), "spans over"),
        ("xlsx", lambda: xlsx([["x" * 30_000] * 20] * 20), "limit"),
        ("xlsx", lambda: b"PK\x03\x04 not so", "damaged"),
        ("md", lambda: "- x\n" * 300_001, "over 100,000 rows"),
    ],
)
def test_the_limits_hold(read, suffix, make, words):
    with pytest.raises(BadInput, match=words):
        read(suffix, make())


def test_add_shows_how_a_file_was_read_and_loses_nothing(run, write, tmp_path):
    added = run("tables", "add", TYPED / "tables/2d6.txt", "pack", "--to", "crypt/weather")
    assert "rolled on 2d6" in added.out and "4/9" in added.out and "read as 2d6" in added.err
    shown = run("tables", "show", "crypt/weather", "--tables", "pack")
    assert "4/9" in shown.out and not shown.err
    assert run("tables", "roll", "crypt/weather", "--tables", "pack").out.strip() in EXPECTED["2d6.txt"]
    assert "No row rolls on weather" in run("cube", "--rooms", 1, "--theme", "crypt", "--tables", "pack", "--json").err
    assert "already there" in run("tables", "add", TYPED / "tables/d66.txt", "pack", "--to", "crypt/weather").err
    refused = run("tables", "add", write("few.csv", "text,sense\nHall,Cold.\n"), "pack", "--to", "crypt/rooms")
    assert refused.status == 2 and "crypt/rooms.add" in refused.err and len(list(tmp_path.rglob("*.yaml"))) == 2
    for name in ("old-school.csv", "few.csv"):
        file = TYPED / "monsters" / name if "old" in name else write("more.txt", "pit eel")
        assert run("tables", "add", file, "pack", "--to", "crypt/monsters.add").status == 0
    monsters = theme_named("crypt", tmp_path / "pack")["monsters"]
    assert monsters.named("pit eel") and monsters.named("bog lurker").get("hd") == "3" and len(monsters.rows) > 16


def test_a_rooms_features_can_be_in_a_spreadsheet(write, tmp_path):
    rows = "Room,sense,feature,seen,hides\nIce store,It is cold.,hook,A hook swings.,It pulls out.\n,,block,,\n"
    write("pack/themes/crypt/rooms.add.csv", rows + "Salt store,It is dry.,a pan; a rake,,\n")
    rooms = theme_named("crypt", tmp_path / "pack")["rooms"]
    assert [row.name for row in rooms.named("Ice store").rows_of("features")] == ["hook", "block"]
    assert [row.name for row in rooms.named("Salt store").rows_of("features")] == ["a pan", "a rake"]
    dungeon = pegcrawl.make_dungeon(1, tables=tmp_path / "pack", include="ice store")
    assert "A hook swings." in next(str(room.description) for room in dungeon.rooms if room.row == "Ice store")
