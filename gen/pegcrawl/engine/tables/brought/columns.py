"""A table as rows of cells, from a spreadsheet, Markdown or a web page."""

import re

from pegcrawl.engine.errors import BadInput, Place, quoted
from pegcrawl.engine.reading.nodes import Node, tidy_key
from pegcrawl.engine.reading.sheets import Line, Sheet, trimmed
from pegcrawl.engine.tables.brought.faces import DATE, DICE, Numbered, dice_in, keyed, runs_of, span_of, weighted
from pegcrawl.engine.tables.brought.reading import NO_DICE, Found, Reading

TEXT_HEADINGS = ("text", "name", "result", "entry")

_OTHER_TEXT_HEADINGS = ("monster", "monster-name", "creature", "creature-name", "room", "room-name", "results")
_FACE_HEADINGS = ("roll", "range", "die", "dice", "#", "no", "no.", "d", "die-roll", "dice-roll")
_ASIDES = ("notes", "remarks", "comment", "comments", "source")  # the author's own, and not read
_TOTAL = re.compile(r"(grand )?(total|sum):?", re.I)
_NUMBER = re.compile(r"\d{1,9}\.0+|\d(\.\d{1,9})?e[+-]0?\d|[０-９]{1,9}", re.I)


def evidence_of_a_table(rows: list[list[str]]) -> tuple[int, ...]:
    wide = [row for row in rows if len(row) > 1]
    return any(map(_is_a_heading, wide)), sum(bool(span_of(row[0])) for row in wide)


def tables_in_sheet(sheet: Sheet, reading: Reading) -> list[Found]:
    lines = trimmed(sheet.lines)
    if not lines:
        return [Found(Node([], reading.place))]
    if crossed := _crossed(lines, reading):
        return [Found(crossed, sheet.title)]
    start = _heading_row(lines, reading)
    heading = _headings_for(lines, reading) if start is None else lines[start]
    title = " ".join([*(cell for line in lines[: start or 0] for cell in line.cells), sheet.title])
    body = [line for line in lines[0 if start is None else start + 1 :] if line.cells != heading.cells or start is None]
    if start is not None and body and _TOTAL.fullmatch(next(filter(None, body[-1].cells))):
        body.pop()
    if not body:
        raise BadInput("There are no rows under the heading. Add some, or remove the file.", heading.place)
    blocks = [_Block(heading, body, columns, reading) for columns in _side_by_side(heading.cells, body)]
    if blocks[0].die is None:
        return [Found(Node([node for block in blocks for _, node in block.rows], reading.place), title)]
    numbered = [row for block in blocks for row in block.numbered()]
    numbers = [span.low for span, _ in numbered if span.low == span.high]
    if start is None and len(set(numbers)) < len(numbers) == len(numbered) and len(runs_of(numbered)) == 1:
        otherwise = "To say so, head the columns `weight,text`."
        reading.doubt("Some numbers recur, so they are read as weights.", otherwise, heading.place)
        return [Found(weighted([(span.low, node) for span, node in numbered], reading.place), title)]
    found: list[Found] = []
    for run in runs_of(numbered):
        block = next(block for block in blocks if any(node is run[0][1] for _, node in block.rows))
        dice = block.dice if len(blocks) > 1 or not found else ""
        found.append(Found(keyed(run, dice, title, reading), f"{title} {block.title}"))
    return found


def _is_a_die(heading: str) -> bool:
    """d6, or Roll (2d6), or Obsidian's dice: 1d6."""
    rest = re.sub(r"[\s():]+|\broll\b|\bdice\b", "", DICE.sub("", heading.lower()))
    return tidy_key(heading) in _FACE_HEADINGS or (bool(DICE.search(heading)) and not rest)


def _is_a_heading(cells: list[str]) -> bool:
    names = {tidy_key(cell) for cell in cells}
    if names & set(TEXT_HEADINGS):
        return True
    return len(cells) > 1 and (_is_a_die(cells[0]) or bool(names & set(_OTHER_TEXT_HEADINGS)))


def _heading_row(lines: list[Line], reading: Reading) -> int | None:
    first_face = next((n for n, line in enumerate(lines[:11]) if len(line.cells) > 1 and span_of(line.cells[0])), 10)
    for number, line in enumerate(lines[:first_face]):
        if _is_a_heading(line.cells):
            return number
    if 0 < first_face < min(10, len(lines)) and len(above := lines[first_face - 1].cells) > 1:
        how = f"{quoted(', '.join(above))} is read as a heading."
        reading.doubt(how, "If it is a row, number it; if not, head the columns `roll` and `text`.", lines[0].place)
        lines[first_face - 1].cells[0] = dice_in(above[0]) or "roll"
        return first_face - 1
    if 0 < first_face < min(10, len(lines)) and all(len(line.cells) > 1 for line in lines[first_face:]):
        title = lines[first_face - 1]
        if not dice_in(title.cells[0]):
            reading.doubt(
                f"{quoted(title.cells[0])} is read as a title.", "To say so, start it with `# `.", title.place
            )
        lines.insert(first_face, _headings_for(lines[first_face:], reading))
        return first_face
    return None


def _headings_for(lines: list[Line], reading: Reading) -> Line:
    width, first = max(len(line.cells) for line in lines), lines[0]
    if width == 1:
        return Line(first.place, ["text"])
    faces = [bool(span_of(first.cell(column))) for column in range(width)]
    names = [
        "roll" if is_a_face else "text" if column and faces[column - 1] else ""
        for column, is_a_face in enumerate(faces)
    ]
    if faces[0] and names.count("roll") == names.count("text"):
        return Line(first.place, names)
    raise BadInput(
        "The columns need a heading row, with `text` over the rows' names. In a file of one column, "
        "put rows that hold a comma in double quotes.",
        next(line.place for line in lines if len(line.cells) == width),
    )


def _side_by_side(headings: list[str], body: list[Line]) -> list[range]:
    """The columns of each table."""
    width = max(len(headings), *(len(line.cells) for line in body))
    starts = [n for n, name in enumerate(headings) if _is_a_die(name) and span_of(body[0].cell(n))]
    if len(starts) < 2 or starts[0] or any(b - a < 2 for a, b in zip(starts, [*starts[1:], width])):
        return [range(width)]
    return [range(start, end) for start, end in zip(starts, [*starts[1:], width])]


def _crossed(lines: list[Line], reading: Reading) -> Node | None:
    """One die down the side, and another along the top."""
    top, *body = lines
    across = [span for cell in top.cells[1:] if (span := span_of(cell))]
    down = [span for line in body if (span := span_of(line.cells[0]))]
    if not (1 < len(across) == len(top.cells) - 1 and 1 < len(down) == len(body)) or span_of(top.cells[0]):
        return None
    cells = [
        ((row.high - row.low + 1) * (column.high - column.low + 1), Node(line.cell(number), line.place))
        for row, line in zip(down, body)
        for number, column in enumerate(across, 1)
    ]
    return weighted(cells, reading.place)


class _Block:
    """Some columns of a sheet, as one table."""

    def __init__(self, heading: Line, body: list[Line], columns: range, reading: Reading) -> None:
        self.reading, typed = reading, [heading.cell(column) for column in columns]
        fields = reading.form.field_names() if reading.form else []
        self.names = [tidy_key(name) for name in typed]
        dice = [n for n, name in enumerate(typed) if _is_a_die(name) and self.names[n] not in fields]
        self.die = dice[0] if dice and (len(typed) > 1) else None
        self.dice = dice_in(typed[self.die]) if self.die is not None else ""
        self.title = typed[self._name_the_text(heading.place, body[0], columns)]
        cut = [Line(line.place, [line.cell(column) for column in columns]) for line in body]
        self.rows = [self._row(line) for line in cut if any(line.cells)]
        if reading.roll == NO_DICE:
            self.die = None

    def _name_the_text(self, place: Place, first: Line, columns: range) -> int:
        names = self.names
        is_a_bestiary = bool(self.reading.form and self.reading.form.figures)
        if is_a_bestiary and "name" in names and "text" in names:
            names[names.index("text")] = "description"
        others = [n for n, column in enumerate(columns) if n != self.die and first.cell(column)]
        known = [names.index(name) for name in (*TEXT_HEADINGS, *_OTHER_TEXT_HEADINGS) if name in names]
        text = next(iter(known + others), len(names) - 1)
        names[text] = "text"
        for name in filter(None, names):
            if names.count(name) > 1 and not is_a_bestiary:
                raise BadInput(f"The column {quoted(name)} is given twice. Remove or rename one.", place)
        return text

    def _row(self, line: Line) -> tuple[str, Node]:
        row: dict[str, Node] = {}
        for number, (name, cell) in enumerate(zip(self.names, line.cells)):
            if cell and not name and number != self.die:
                cause = "This row has a cell with no heading. Put text that holds a comma in double quotes."
                raise BadInput(cause, line.place)
            if name != "text" and _NUMBER.fullmatch(cell):  # a spreadsheet may write 2 as 2.0 or 2E+00
                cell = f"{float(cell):f}".rstrip("0").rstrip(".")
            if name and name not in _ASIDES and number != self.die:
                row.setdefault(name, Node(cell, line.place))
        key = line.cells[self.die] if self.die is not None else ""
        return key, row["text"] if len(row) == 1 else Node(row, line.place)

    def numbered(self) -> list[Numbered]:
        rows: list[Numbered] = []
        for key, node in self.rows:
            if span := span_of(key):
                rows.append((span, node))
                if DATE.fullmatch(key):
                    how = f"The date {key} is read as the range {span.low}-{span.high}."
                    self.reading.doubt(how, "Format the column as text, and type the range again.", node.place)
            elif rows and not key and isinstance(node.value, str) and isinstance(above := rows[-1][1].value, str):
                rows[-1][1].value = f"{above} {node.value}"
                how = f"{quoted(node.value)} is read as the rest of the row above it."
                self.reading.doubt(how, "If it is a row, number it.", node.place)
            elif node.value == "" or _is_a_die(key):
                self.reading.doubt(f"{quoted(key)} is read as a heading.", "To say so, start it with `# `.", node.place)
            else:
                raise BadInput(
                    f"{quoted(key)} is not a range. Write one like 3 or 4-6; if a spreadsheet made a date of it, "
                    "format the column as text.",
                    node.place,
                )
        if not rows and self.rows:
            raise BadInput("No row has a number. Number them, or remove that column.", self.rows[0][1].place)
        return rows
