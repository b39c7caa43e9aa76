"""Fuzzes one parser with atheris, outside CI: `python tests/fuzz.py board|cube|dice|table -max_total_time=600`.

Anything but BadInput is a crash. Install atheris first.
"""

import sys
import tempfile
import warnings
from contextlib import suppress
from pathlib import Path

import atheris

from samples import EXAMPLES

with atheris.instrument_imports(include=["pegcrawl"]):
    from pegcrawl.engine.dice import parse_dice
    from pegcrawl.engine.errors import BadInput, refuse
    from pegcrawl.engine.reading.nodes import parse_yaml
    from pegcrawl.engine.reading.text import decode
    from pegcrawl.engine.streams import Stream
    from pegcrawl.engine.tables.check import check_tables
    from pegcrawl.engine.tables.forms import Forms
    from pegcrawl.engine.tables.library import Library
    from pegcrawl.engine.tables.roller import Roller
    from pegcrawl.engine.tables.rows import apply_change, read_change
    from pegcrawl.engine.tables.sheets import csv_table, text_table
    from pegcrawl.engine.toys.board_file import parse_board
    from pegcrawl.engine.toys.cube_file import parse_cubes
    from pegcrawl.kinds.village.rules import village_pegs


def table(text):
    tables, faults = {}, []
    for read in (
        lambda: parse_yaml(text, "f").fields("f"),
        lambda: {"t": text_table(text, "f")},
        lambda: {"c": csv_table(text, "f")},
    ):
        with suppress(BadInput):
            for name, node in read().items():
                apply_change(tables, read_change(name, node, faults), faults)
    refuse(check_tables(tables, Forms(), trust_names=True))
    for name in tables:
        with suppress(BadInput):
            Roller(Library("f", tables, Forms(), {}), Stream("1", "f")).roll(name)


def dice(text):
    rolled = parse_dice(text)
    rolled.roll(Stream("1", "f"))
    if rolled.number * rolled.sides < 200:
        rolled.ways()


PARSERS = {
    "board": (lambda text: parse_board(text, "f", village_pegs), EXAMPLES.glob("boards/*")),
    "cube": (lambda text: parse_cubes(text, "f"), [EXAMPLES / "cubes.txt"]),
    "dice": (dice, []),
    "table": (table, EXAMPLES.glob("icehouse/themes/icehouse/*")),
}

if __name__ == "__main__":
    parse, samples = PARSERS[sys.argv[1]]
    warnings.simplefilter("ignore")

    def one(data):
        with suppress(BadInput):
            parse(decode(data, "f"))

    with tempfile.TemporaryDirectory() as corpus:
        for n, content in enumerate([b"2d6+1*10", *(path.read_bytes() for path in samples)]):
            Path(corpus, str(n)).write_bytes(content)
        atheris.Setup([sys.argv[0], corpus, "-timeout=10", *sys.argv[2:]], one)
        atheris.Fuzz()
