"""Fuzzes one parser with atheris, outside CI: `python tests/fuzz.py PARSER -max_total_time=600`.

Anything but BadInput is a crash. Install atheris first.
"""

import io
import sys
import tempfile
import warnings
import zipfile
from contextlib import suppress
from functools import partial
from pathlib import Path

import atheris

from samples import ROOT
from workbooks import ods, xlsx

with atheris.instrument_imports(include=["pegcrawl"]):
    from pegcrawl.engine.dice import parse_dice
    from pegcrawl.engine.errors import BadInput, refuse
    from pegcrawl.engine.reading.text import decode
    from pegcrawl.engine.reading.workbook import sheets_in
    from pegcrawl.engine.streams import Stream
    from pegcrawl.engine.tables.brought.files import tables_in_sheets, tables_in_text, tables_in_yaml
    from pegcrawl.engine.tables.brought.reading import Reading
    from pegcrawl.engine.tables.check import check_tables
    from pegcrawl.engine.tables.forms import Forms, load_forms
    from pegcrawl.engine.tables.library import Library
    from pegcrawl.engine.tables.roller import Roller
    from pegcrawl.engine.tables.rows import apply_change, read_change
    from pegcrawl.engine.toys.board_file import parse_board
    from pegcrawl.engine.toys.cube_file import parse_cubes
    from pegcrawl.kinds.village.rules import village_pegs


FORMS = load_forms("dungeon")


def checked(read):
    tables, faults = {}, []
    with suppress(BadInput):
        for name, node in read().items():
            apply_change(tables, read_change(name, node, faults), faults)
        refuse(check_tables(tables, Forms(), trust_names=True))
        for name in tables:
            Roller(Library("f", tables, Forms(), {}), Stream("1", "f")).roll(name)


def reading(name):
    return Reading("f", name, FORMS.tables.get(name))


def table(text):
    checked(lambda: tables_in_yaml(text, False, reading("own"), FORMS))
    for suffix in (".txt", ".csv", ".md", ".html"):
        checked(partial(tables_in_text, text, suffix, reading("own")))


def bestiary(text):
    checked(lambda: tables_in_yaml(text, True, reading("monsters"), FORMS))
    for name in ("monsters", "rooms"):
        checked(partial(tables_in_text, text, ".csv", reading(name)))


def workbook(text):
    """The text takes the place of a sound workbook's sheet, since a changed zip is only ever a damaged one."""
    for sound, part in zip(WORKBOOKS, SHEETS):
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            for name in sound.namelist():
                archive.writestr(name, text if name == part else sound.read(name))
        checked(lambda: tables_in_sheets(sheets_in(file.getvalue(), "f"), reading("own")))  # noqa: B023


def dice(text):
    rolled = parse_dice(text)
    rolled.roll(Stream("1", "f"))
    if rolled.number * rolled.sides < 200:
        rolled.ways()


def files(*patterns):
    return [path.read_bytes() for pattern in patterns for path in ROOT.glob(pattern)]


ROWS = [["d6", "Sign"], ["1-3", "soot"], [4, "chalk"], ["5-6", "rust"]]
WORKBOOKS = [zipfile.ZipFile(io.BytesIO(make(ROWS))) for make in (xlsx, ods)]
SHEETS = ("xl/worksheets/sheet1.xml", "content.xml")
OTHERS = [b";own\n2,[1d4] [x]\n;x\n1,[a|b]", b"<table><tr><td>1-2<td>a<tr><td>3<td>b</table><ol><li>c</ol>"]
PARSERS = {
    "board": (lambda text: parse_board(text, "f", village_pegs), files("examples/boards/*", "tests/*/typed/boards/*")),
    "cube": (lambda text: parse_cubes(text, "f"), files("examples/cubes.txt", "tests/*/typed/cubes/*")),
    "dice": (dice, []),
    "table": (table, [*files("tests/*/typed/tables/*"), *OTHERS, b"own: [a, {text: $own, weight: 2}]"]),
    "bestiary": (bestiary, [*files("tests/*/typed/monsters/*"), b"room,feature,seen\na,b,c\n,d,e"]),
    "workbook": (workbook, [book.read(part) for book, part in zip(WORKBOOKS, SHEETS)]),
}

if __name__ == "__main__":
    parse, samples = PARSERS[sys.argv[1]]
    warnings.simplefilter("ignore")

    def one(data):
        with suppress(BadInput):
            parse(decode(data, "f"))

    with tempfile.TemporaryDirectory() as corpus:
        for n, content in enumerate([b"2d6+1*10", *samples]):
            Path(corpus, str(n)).write_bytes(content)
        atheris.Setup([sys.argv[0], corpus, "-timeout=10", *sys.argv[2:]], one)
        atheris.Fuzz()
