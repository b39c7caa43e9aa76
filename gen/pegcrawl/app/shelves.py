"""Looking at tables, rolling on them and copying them, for someone who writes their own."""

import json
import re
import textwrap
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

from pegcrawl.engine.errors import BadInput, Place, choose, unknown
from pegcrawl.engine.files import write_file
from pegcrawl.engine.options import Family
from pegcrawl.engine.reading.nodes import tidy_key
from pegcrawl.engine.reading.text import read_text
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.library import Library, load_library
from pegcrawl.engine.tables.packs import FORMAT, Packs, stem
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row, Table
from pegcrawl.engine.text.text import join

MOST_ROLLS = 100_000
MANIFEST = (
    f"# A pegcrawl table pack. Use it with --tables, and test it with `pegcrawl tables check`.\nformat: {FORMAT}\n"
)


def libraries(packs: Packs) -> list[tuple[str, Family]]:
    """Each theme and setting."""
    return [(name, family) for family in packs.families for name in packs.names(family)]


def rule_files(packs: Packs) -> dict[str, Path]:
    return {f"{folder}/{stem(path)}": path for folder in ("rules", "games") for path in packs.layers[0].within(folder)}


def library_named(packs: Packs, name: str) -> Library:
    families = dict(libraries(packs))
    name = choose("theme or setting", name, families)
    return load_library(packs, families[name], name)


def tidy_name(name: str) -> str:
    return re.sub("^(themes|settings)/", "", tidy_key(name).replace("\\", "/").replace(".", "/"))


def find_table(packs: Packs, name: str) -> tuple[Library, Table]:
    scope, _, table = tidy_name(name).rpartition("/")
    if scope:
        library = library_named(packs, scope)
        return library, library[table]
    every = [load_library(packs, family, each) for each, family in libraries(packs)]
    found = [library for library in every if table in library.tables]
    if not found:
        raise BadInput(unknown("table", table, sorted({name for library in every for name in library.tables})))
    if len({tuple(row.place for row in library[table].rows) for library in found}) > 1:
        raise BadInput(
            f"Several have a table {table}. Name one: {', '.join(f'{each.name}/{table}' for each in found)}."
        )
    return found[0], found[0][table]


def roll_table(library: Library, table: Table, seed: str, times: int) -> Iterator[str]:
    """With the odds that `show` gives. Names that only an adventure can fill are left in brackets."""
    if not 1 <= times <= MOST_ROLLS:
        raise BadInput(f"Cannot roll {times:,} times. Choose -n from 1 to {MOST_ROLLS:,}.")
    forms, stream = library.forms, Stream(seed, f"roll/{table.name}")
    given = {
        name: join(f"[{name}]")
        for name in (*forms.gives, *(name for form in forms.tables.values() for name in form.gives))
    }
    rows = [row for row in table.rows if row.weight]
    totals, situations = list(accumulate(float(row.weight) for row in rows)), forms.every_situation()
    if not rows or (table.once and times > len(rows)):
        raise BadInput(f"{table.name} has only {len(rows)} rows to give without repeats. Roll fewer.", table.place)
    order = sorted(rows, key=lambda row: -(stream.random() ** (1 / float(row.weight)))) if table.once else []
    for n in range(times):
        row = order[n] if order else stream.by_running_total(rows, totals)
        situation = next(each for each in situations if row.when.holds(each))
        yield str(Roller(library, stream, situation, given).say(row))


def _heading(text: str) -> str:
    return "".join(f"# {line}\n" for line in textwrap.wrap(text, 100))


def _excerpt(library: Library, table: Table) -> str:
    """The table as its author typed it, under a note on how to change it."""
    form = library.forms.tables.get(table.name)
    note = _heading(f"The {table.name} of {library.name}. {form.about if form else ''}")
    if form and form.needs:
        note += _heading(f"Each row needs: text, {', '.join(form.needs)}.")
    if form and form.may:
        note += _heading(f"A row may have: weight, tags, when, {', '.join(form.may)}.")
    note += _heading("As it stands this replaces the built-in table. To change only a few rows, write this instead:")
    note += f"#   {table.name}:\n#     add: [a new row]\n#     remove: [an old row]\n"
    is_whole = all(row.place.file == table.place.file for row in table.rows)
    typed = _lines_from(table.place, r"[^\s#-]") if is_whole else []
    if not typed or any(line.strip() == "add:" for line in typed):  # it was put together from several files
        typed = [f"{table.name}:", *(line for row in table.rows for line in _row_as_typed(row))]
    return note + "\n".join(typed).rstrip() + "\n"


def _lines_from(place: Place, ending: str) -> list[str]:
    """Up to the next that starts with `ending`."""
    lines = read_text(Path(place.file)).split("\n")[place.line - 1 :]
    return lines[: next((n for n, line in enumerate(lines) if n and re.match(ending, line)), len(lines))]


def _row_as_typed(row: Row) -> list[str]:
    first = _lines_from(row.place, "")[0]
    if not first.lstrip().startswith("- "):  # it shares its line with others
        tags = f", tags: {json.dumps(', '.join(sorted(row.tags)))}" if row.tags else ""
        return [f"  - {{text: {json.dumps(row.text.source, ensure_ascii=False)}{tags}}}"]
    indent = first.index("-")
    lines = [line for line in _lines_from(row.place, rf" {{0,{indent}}}[^\s#]") if not line.lstrip().startswith("#")]
    return [f"  {line[indent:]}".rstrip() for line in lines]


def copy_out(name: str, pack: Path, packs: Packs) -> list[Path]:
    """A commented start: one table, one file of rules, or all of a theme or setting."""
    name = tidy_name(name)
    if name in rule_files(packs) or name.startswith(("rules/", "games/")):
        name = choose("file of rules", name, rule_files(packs))
        note = _heading("Keep only the lines that you change: the rest are taken from the built-in rules.")
        files = {f"{name}.yaml": note + read_text(rule_files(packs)[name])}
    else:
        whole = name in dict(libraries(packs))
        library, table = (library_named(packs, name), None) if whole else find_table(packs, name)
        shelf = dict(libraries(packs))[library.name].shelf
        own = {str(path) for path in packs.layers[0].within(shelf, library.name)}
        tables = [table] if table else [each for each in library.tables.values() if each.place.file in own]
        files = {f"{shelf}/{library.name}/{each.name}.yaml": _excerpt(library, each) for each in tables}
    for path in (pack / file for file in files):
        if path.exists():
            raise BadInput(
                "This file is already there, and was left as it is. Move it, or copy to another folder.",
                Place(str(path)),
            )
    if not (pack / "pack.yaml").exists():
        files["pack.yaml"] = MANIFEST
    return [write_file(pack / file, text.encode()) for file, text in files.items()]
