"""Which reader a file of tables needs."""

import re
from pathlib import Path

from pegcrawl.engine.errors import BadInput, Place, quoted
from pegcrawl.engine.reading.markup import Markdown, Page, has_a_markdown_table, web_page
from pegcrawl.engine.reading.nodes import Node, parse_yaml, tidy_key
from pegcrawl.engine.reading.sheets import Line, Sheet, read_csv, trimmed
from pegcrawl.engine.reading.text import read_text
from pegcrawl.engine.reading.workbook import is_a_workbook, read_workbook
from pegcrawl.engine.tables.brought import tools
from pegcrawl.engine.tables.brought.bestiary import read_figures, rows_of_a_bestiary
from pegcrawl.engine.tables.brought.columns import evidence_of_a_table, tables_in_sheet
from pegcrawl.engine.tables.brought.faces import span_of
from pegcrawl.engine.tables.brought.fields import gather_features, leave_out_the_unknown, rows_in
from pegcrawl.engine.tables.brought.lines import tables_in_lines
from pegcrawl.engine.tables.brought.reading import Found, Reading
from pegcrawl.engine.tables.forms import Forms
from pegcrawl.engine.tables.packs import MARKDOWN, WEB_PAGES, is_yaml
from pegcrawl.engine.tables.rows import has_ranges
from pegcrawl.engine.tables.table import MOST_ROWS

_TOLD = re.compile(r"\A\s*\"?#+ *roll: *([^\s,;\"]+)", re.I)
_MARKDOWN_IN_A_LINE = re.compile(r"\*\*[^*]+\*\*|\[[^\[\]]+\]\((?:http|#|/|\S+\.\w+\))")


class NoTable(BadInput):
    """A page of prose."""


def tables_in_file(path: Path, reading: Reading, forms: Forms) -> dict[str, Node]:
    """By name. The file's own table has the reading's."""
    if is_a_workbook(path):
        return tables_in_sheets(read_workbook(path), reading)
    text = read_text(path)
    if not text.strip():
        raise BadInput("This file is empty. Save it again, or remove it from the pack.", Place(str(path)))
    if is_yaml(path):
        return tables_in_yaml(text, ".json" in path.name.lower(), reading, forms)
    return tables_in_text(text, ".csv" if ".csv." in path.name.lower() else path.suffix.lower(), reading)


def tables_in_sheets(sheets: list[Sheet], reading: Reading) -> dict[str, Node]:
    if told := _TOLD.match(next((cell for line in sheets[0].lines for cell in line.cells if cell), "")):
        reading.roll = reading.roll or told[1].lower()
    return _finished(_from_sheets(sheets, reading), reading)


def tables_in_text(text: str, suffix: str, reading: Reading) -> dict[str, Node]:
    if text.count("\n") > 3 * MOST_ROWS:
        raise BadInput(f"This table has over {MOST_ROWS:,} rows. Split it into several.", Place(reading.file))
    if told := _TOLD.match(text):
        reading.roll = reading.roll or told[1].lower()
    if suffix in (".csv", ".tsv") and not has_a_markdown_table(text):
        found = _from_sheets([Sheet(read_csv(text, reading.file, evidence_of_a_table))], reading)
    elif suffix in WEB_PAGES or re.search(r"<t[dh][\s>]", text, re.I):
        found = _from_a_page(web_page(text, reading.file), reading)
    elif suffix in MARKDOWN or has_a_markdown_table(text):
        found = _from_a_page(Markdown().page(text, reading.file), reading)
    elif tools.is_from_hex_describe(text):
        return tools.hex_describe_tables(text, reading)
    else:
        if _MARKDOWN_IN_A_LINE.search(text):
            plain = Markdown().plain
            text = "\n".join(plain(line) if _MARKDOWN_IN_A_LINE.search(line) else line for line in text.split("\n"))
        found = _in_columns(text, reading) or tables_in_lines(text, reading)
    return _finished(found, reading)


def _from_a_page(page: Page, reading: Reading) -> list[Found]:
    if page.tables:
        return _from_sheets(page.tables, reading)
    if found := _in_columns(page.text, reading) or tables_in_lines(page.text, reading, must_be_a_list=True):
        return found
    raise NoTable("It holds no table or list. Give it one, or move it out of the pack.", Place(reading.file))


def _in_columns(text: str, reading: Reading) -> list[Found]:
    """Pasted with tabs or bars between its cells, of which a plain list has two at most."""
    for separator in "\t|":
        typed = enumerate(text.split("\n"), 1)
        split = [
            Line(Place(reading.file, n), [" ".join(cell.split()) for cell in line.split(separator)])
            for n, line in typed
        ]
        lines = trimmed(split) if separator in text and "$(" not in text else []
        wide = [line.cells for line in lines if len(line.cells) > 1]
        has_faces = sum(bool(span_of(cells[0])) for cells in wide) > len(wide) / 2
        is_a_table = any(len(cells) > 2 for cells in wide) or text.lstrip().startswith("|") if has_faces else False
        if len(wide) > max(1, len(lines) - 3) and (is_a_table or (evidence_of_a_table(wide[:1])[0] and not has_faces)):
            return tables_in_sheet(Sheet(lines), reading)
    return []


def _from_sheets(sheets: list[Sheet], reading: Reading) -> list[Found]:
    """Of several, one that cannot be read is passed over. A single column is lines of text."""
    found, errors = [], []
    for sheet in sheets:
        lines = trimmed(sheet.lines)
        try:
            if lines and all(len(line.cells) == 1 for line in lines) and any(" " in line.cells[0] for line in lines):
                column = {line.place.line: line.cells[0] for line in lines}
                if sum(bool(re.match(r"\d+(-\d+|[.):]) ", cell)) for cell in column.values()) > len(lines) / 2:
                    found += tables_in_lines("\n".join(column.get(n, "") for n in range(1, max(column) + 1)), reading)
                    continue
            found += tables_in_sheet(sheet, reading)
        except BadInput as error:
            errors.append(error)
    if not found:
        raise errors[0]
    for fault in (each.faults[0] for each in errors):
        reading.doubt("A table is passed over:", fault.cause, fault.place)
    return found


def _finished(found: list[Found], reading: Reading) -> dict[str, Node]:
    node = _chosen(found, reading)
    if form := reading.form:
        if "features" in form.parts:
            gather_features(node)
        if form.figures:
            read_figures(node, reading, is_strict=False)
            _once_each(node, reading)
        leave_out_the_unknown(node, reading)
    tools.clear_of_markup(node)
    return {reading.name: node}


def _chosen(found: list[Found], reading: Reading) -> Node:
    if reading.which > len(found):
        raise BadInput(f"There is no table {reading.which} in it. Choose from 1 to {len(found)}.", Place(reading.file))
    if reading.which or len(found) == 1:
        return found[max(1, reading.which) - 1].node
    number = next((n for n, each in enumerate(found) if reading.name in tidy_key(each.title)), 0)
    title = f" ({quoted(found[number].title.strip())})" if found[number].title.strip() else ""
    how = f"It holds {len(found)} tables, and only number {number + 1}{title} is read."
    reading.doubt(how, "For another, use `pegcrawl tables add` with --table N.", reading.place)
    return found[number].node


def _once_each(table: Node, reading: Reading) -> None:
    """A bestiary put together from several books may have a monster twice."""
    seen, again = set(), {}
    for row in rows_in(table) if isinstance(table.value, list) else ():
        name = row.fields("A row").get("text", row)
        if str(name.value).lower() in seen:
            again[id(row)] = name
        seen.add(str(name.value).lower())
    if again and isinstance(table.value, list):
        table.value = [row for row in table.value if id(row) not in again]
        first = next(iter(again.values()))
        how = f"{len(again)} of the rows, such as {quoted(str(first.value))}, repeat a name and are left out."
        reading.doubt(how, "Rename any that you want.", first.place)


def tables_in_yaml(text: str, is_json: bool, reading: Reading, forms: Forms) -> dict[str, Node]:
    node = parse_yaml(text, reading.file)
    if tools.is_from_foundry(node):
        return _finished([Found(tools.foundry_table(node, reading))], reading)
    by_name = isinstance(node.value, dict) and not has_ranges(node)
    names = set(node.fields("A file of tables")) if by_name else set()
    if is_json and reading.form and reading.form.figures and not names & forms.tables.keys() - {"name"}:
        node, by_name = rows_of_a_bestiary(node), False
    tables = node.fields("A file of tables") if by_name or isinstance(node.value, str) else {reading.name: node}
    for name, table in tables.items():
        if name in forms.tables and forms.tables[name].figures:
            of_this = Reading(reading.file, name, forms.tables[name], doubts=reading.doubts)
            read_figures(table, of_this, is_strict=not is_json)
            if is_json:
                _once_each(table, of_this)
                leave_out_the_unknown(table, of_this)
    reading.names_its_tables = by_name
    return tables
