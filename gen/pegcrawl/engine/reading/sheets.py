"""Rows of cells, as a spreadsheet saves them."""

import csv
import io
import re
from collections.abc import Callable
from typing import NamedTuple

from pegcrawl.engine.errors import BadInput, Place

SEPARATORS = ",;\t|"
MOST_LINES_IN_A_CELL = 200


class Line(NamedTuple):
    place: Place
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Sheet(NamedTuple):
    lines: list[Line]
    title: str = ""


def read_csv(text: str, file: str, evidence: Callable[[list[list[str]]], tuple[int, ...]]) -> list[Line]:
    """Split at the separator that the file declares, or for whose first rows there is most evidence."""
    if declared := re.match(rf'"?sep=([{SEPARATORS}])"?\n', text, re.I):
        return split(text[declared.end() - 1 :], declared[1], file)
    sample = [line for line in text[:20_000].split("\n") if line.strip()][:10]

    def evidence_for(mark: str) -> tuple[int, ...]:
        return evidence([[cell.strip(' "') for cell in line.split(mark)] for line in sample])

    return split(text, max(SEPARATORS, key=evidence_for), file)


def split(text: str, separator: str, file: str) -> list[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    lines, number = list[Line](), 1
    try:
        for cells in reader:
            if reader.line_num - number > MOST_LINES_IN_A_CELL:
                raise csv.Error("a quote is never closed")
            lines.append(Line(Place(file, number), [" ".join(cell.split()) for cell in cells]))
            number = reader.line_num + 1
        if text.count('"') % 2:
            list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error as error:
        place = Place(file, number if number <= reader.line_num else lines[-1].place.line if lines else 1)
        raise BadInput(f"Cannot read this row ({error}). Check its double quotes.", place) from None
    return lines


def as_csv(lines: list[Line]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(line.cells for line in lines)
    return text.getvalue()


def trimmed(lines: list[Line]) -> list[Line]:
    """Without blank rows, comments, or blank columns to either side."""
    kept = []
    for place, cells in lines:
        width = max((number for number, cell in enumerate(cells, 1) if cell), default=0)
        if width and not cells[0].startswith("# "):
            kept.append(Line(place, cells[:width]))
    margin = min((next(n for n, cell in enumerate(line.cells) if cell) for line in kept), default=0)
    return [Line(place, cells[margin:]) for place, cells in kept]
