"""A .txt or .csv file as one table, in the same nodes that YAML gives."""

import csv
import io
import re
from collections.abc import Collection

from pegcrawl.engine.errors import BadInput, Place, quoted, unknown
from pegcrawl.engine.reading.nodes import Node, tidy_key
from pegcrawl.engine.tables.rows import RANGE, ROW_KEYS
from pegcrawl.engine.tables.table import MOST_ROWS

_NUMBERED = re.compile(rf"({RANGE.pattern})([.):]?)\s+(\S.*)", re.A)
_DICE_HEADING = re.compile(r"\d*d(\d+|%)", re.I)
_RANGE_HEADINGS = ("roll", "range", "die", "dice", "#", "no", "no.")
_ASIDES = ("notes", "remarks", "comment", "comments", "source")  # the author's own, and not read
_TOTAL = re.compile(r"(grand )?(total|sum):?", re.I)
_NUMBER = re.compile(r"\d{1,9}\.0+|\d(\.\d{1,9})?e[+-]0?\d|[０-９]{1,9}", re.I)
_TEXT_HEADINGS = ("text", "name", "result", "entry")


def _check_length(text: str, file: str) -> None:
    if text.count("\n") > 3 * MOST_ROWS:
        raise BadInput(f"This table has over {MOST_ROWS:,} rows. Split it into several.", Place(file))


def _keyed(rows: list[tuple[str, Node]], place: Place, dice: str = "") -> Node:
    ranges: dict[str, Node] = {}
    for key, node in rows:
        if ranges.setdefault(key, node) is not node:
            raise BadInput(f"The number {quoted(key)} is given twice. Renumber one of the rows.", node.place)
        if not RANGE.fullmatch(key):
            raise BadInput(
                f"{quoted(key)} is not a range. Write one like 3 or 4-6; if a spreadsheet made a date of it, "
                "format the column as text.",
                node.place,
            )
    return Node({"rows": Node(ranges, place), **({"roll": Node(dice, place)} if dice else {})}, place)


def text_table(text: str, file: str) -> Node:
    """A row a line. Numbers in front are a die's faces, unless they are the rows' own words ("3 rats", "2 bats")."""
    _check_length(text, file)
    place = Place(file, 1)
    lines = [(Place(file, n), line.strip()) for n, line in enumerate(text.split("\n"), 1)]
    lines = [(at, line) for at, line in lines if line and line != "#" and not line.startswith("# ")]
    matches = [_NUMBERED.fullmatch(line) for _, line in lines]
    numbered = [match for match in matches if match]
    marked = [match for match in numbered if match[4] or match[3]]
    counting = len(numbered) > 1 and [int(match[2]) for match in numbered] == list(range(1, len(numbered) + 1))
    if numbered and len(numbered) == len(lines):
        from_the_start = int(numbered[0][2]) <= 1 and len(numbered) > 1
        if counting or all(match[4] for match in numbered) or (marked and from_the_start):
            return _keyed([(match[1], Node(match[5], at)) for (at, _), match in zip(lines, numbered)], place)
    elif len(marked) * 2 > len(lines) or (counting and len(numbered) * 2 > len(lines)):
        at = lines[matches.index(None)][0]
        raise BadInput("Most rows have a number in front, but not this one. Number it, or start it with `# `.", at)
    return Node([Node(re.sub(r"^[-*•]\s+", "", line), at) for at, line in lines], place)


def csv_table(text: str, file: str, fields: Collection[str] = ()) -> Node:
    """A heading row names the columns. Without one, a column of ranges may stand before the text."""
    _check_length(text, file)
    records = _records(text, file)
    place = Place(file, 1)
    start = next((n for n, (_, cells) in enumerate(records[:10]) if _is_heading(cells)), None)
    if start is None:
        width = max((len(cells) for _, cells in records), default=1)
        if width > 2 or (width == 2 and not RANGE.fullmatch(records[0][1][0])):
            raise BadInput(
                "The columns need a heading row, with `text` over the rows' names. In a file of one column, "
                "put rows that hold a comma in double quotes.",
                next(at for at, cells in records if len(cells) == width),
            )
        headings, body = ["roll", "text"][-width:], records
    else:
        headings, body = [tidy_key(cell) for cell in records[start][1]], records[start + 1 :]
        body = [record for record in body if record[1] != records[start][1]]  # a heading repeated on each page
        body = body[:-1] if body and _TOTAL.fullmatch(next(filter(None, body[-1][1]))) else body
        if not body:
            raise BadInput("There are no rows under the heading. Add some, or remove the file.", records[start][0])
        headings = _checked(headings, fields, records[start][0])
    die = next((name for name in headings if _is_die(name) and name not in fields), None)
    rows = []
    for at, cells in body:
        if len(cells) > len(headings) or any(cell and not name for name, cell in zip(headings, cells)):
            raise BadInput("This row has a cell with no heading. Put text that holds a comma in double quotes.", at)
        row = {name: Node(cell, at) for name, cell in zip(headings, cells) if name and name not in _ASIDES}
        for name in row.keys() - {"text"}:  # a spreadsheet may write 2 as 2.0 or 2E+00
            if _NUMBER.fullmatch(cell := row[name].text(name)):
                row[name] = Node(f"{float(cell):f}".rstrip("0").rstrip("."), at)
        key = row.pop(die, Node("", at)).text("A range") if die else ""
        row.setdefault("text", Node("", at))
        rows.append((key, row["text"] if len(row) == 1 else Node(row, at)))
    if die and rows:
        return _keyed(rows, place, die if _DICE_HEADING.fullmatch(die) else "")
    return Node([node for _, node in rows], place)


def _is_die(heading: str) -> bool:
    return heading in _RANGE_HEADINGS or bool(_DICE_HEADING.fullmatch(heading))


def _is_heading(cells: list[str]) -> bool:
    names = [tidy_key(cell) for cell in cells]
    return any(name in _TEXT_HEADINGS for name in names) or (len(names) == 2 and _is_die(names[0]))


def _checked(headings: list[str], fields: Collection[str], place: Place) -> list[str]:
    if "text" not in headings:
        headings[next((n for n, name in enumerate(headings) if name in _TEXT_HEADINGS), 1)] = "text"
    for name in filter(None, headings):
        if headings.count(name) > 1:
            raise BadInput(f"The column {quoted(name)} is given twice. Remove or rename one.", place)
        if fields and not (_is_die(name) or name in (*fields, *ROW_KEYS, *_ASIDES)):
            raise BadInput(unknown("column", name, [*ROW_KEYS, *fields]), place)
    return headings


def _records(text: str, file: str) -> list[tuple[Place, list[str]]]:
    """The rows that hold anything, trimmed, split at whichever separator the spreadsheet used."""
    if declared := re.match(r'"?sep=([,;\t|])"?\n', text, re.I):
        return _split(text[declared.end() - 1 :], declared[1], file)
    sample = [line for line in text[:20_000].split("\n") if line.strip()][:10]

    def evidence(mark: str) -> tuple[bool, int]:
        rows = [[cell.strip(' "') for cell in line.split(mark)] for line in sample]
        return any(len(row) > 1 and _is_heading(row) for row in rows), sum(
            len(row) > 1 and bool(RANGE.fullmatch(row[0])) for row in rows
        )

    return _split(text, max(",;\t|", key=evidence), file)


def _split(text: str, separator: str, file: str) -> list[tuple[Place, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    records, line = [], 1
    try:
        for raw in reader:
            if reader.line_num > line and "\n".join(raw).count("\n") > 20:
                raise csv.Error("a quote is never closed")
            cells = [" ".join(cell.split()) for cell in raw]
            while cells and not cells[-1]:
                cells.pop()
            if cells and not cells[0].startswith("# "):
                records.append((Place(file, line), cells))
            line = reader.line_num + 1
        if text.count('"') % 2:
            list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error as error:
        place = Place(file, line if line <= reader.line_num else records[-1][0].line if records else 1)
        raise BadInput(f"Cannot read this row ({error}). Check its double quotes.", place) from None
    margin = min((next(n for n, cell in enumerate(cells) if cell) for _, cells in records), default=0)
    return [(place, cells[margin:]) for place, cells in records]
