"""The checks that every library passes at load, so that a fault shows with its line and not on some later seed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Set
from difflib import get_close_matches
from itertools import islice

from pegcrawl.engine.errors import Fault, Place, quoted, unknown
from pegcrawl.engine.tables.forms import Forms, TableForm
from pegcrawl.engine.tables.language import ALWAYS, Choice, Condition, Pattern, Reference, parse_pattern
from pegcrawl.engine.tables.rows import ROW_KEYS
from pegcrawl.engine.tables.table import Row, Table

MOST_FAULTS_A_TABLE = 60


def check_tables(tables: dict[str, Table], forms: Forms, trust_names: bool = False) -> list[Fault]:
    """With `trust_names`, a file that went unread may hold any table."""
    checker = _Checker(tables, forms, trust_names)
    faults = list(islice(_endless(tables), MOST_FAULTS_A_TABLE))
    for name, table in tables.items():
        faults += islice(checker.table(table, forms.tables.get(name)), MOST_FAULTS_A_TABLE)
    return faults


def fill_in_defaults(tables: dict[str, Table], forms: Forms) -> None:
    """For the fields that are left out."""

    def fill(table: Table, form: TableForm) -> None:
        defaults = {key: parse_pattern(value) for key, value in form.may.items() if value}
        for row in table.rows if defaults or form.parts else ():
            row.fields = {**defaults, **row.fields}
            for key, part in form.parts.items():
                if isinstance(rows := row.fields.get(key), Table):
                    fill(rows, forms.parts[part])

    for name in tables.keys() & forms.tables.keys():
        fill(tables[name], forms.tables[name])


def unused_tables(tables: dict[str, Table], forms: Forms) -> dict[str, Fault]:
    referred = {ref.name for table in tables.values() for row in table.rows for ref in row.references()}
    unused = {}
    for name in [name for name in tables if name not in forms.tables and name not in referred]:
        slip = f"{unknown('table', name, forms.tables)} " if is_a_slip(name, forms) else ""
        cause = f"{slip}No row rolls on {name}, so it is in no adventure. To use it, write ${name} in a row."
        unused[name] = Fault(cause, tables[name].place)
    return unused


def is_a_slip(name: str, forms: Forms) -> bool:
    return bool(get_close_matches(name[:60], forms.tables, 1, 0.85))


class _Checker:
    def __init__(self, tables: dict[str, Table], forms: Forms, trust_names: bool) -> None:
        self.tables, self.forms, self.trust_names = tables, forms, trust_names
        self.situations = forms.every_situation()
        self.words = [word for group in forms.situations for word in group]
        self.uses = {
            name: [(text, place) for row in table.rows for text, place in row.texts() if text.parts]
            for name, table in tables.items()
        }
        references = [ref for uses in self.uses.values() for text, _ in uses for ref in text.references()]
        self.bound = {ref.binds for ref in references if ref.binds}
        self.matching: dict[tuple[str, Condition, str], tuple[int, bool]] = {}

    def table(self, table: Table, form: TableForm | None) -> Iterator[Fault]:
        known = {*self.forms.gives, *self.bound}
        for each in [form] if form else self.forms.tables.values():
            known.update(each.gives)
        yield from self._rows(table, form)
        if form and form.declares:
            for row in table.rows:
                own = known | {each.name.lower() for part in form.declares for each in row.rows_of(part)}
                for text, place in row.texts():
                    yield from self._references(text, place, own)
            return
        for text, place in self.uses[table.name]:
            yield from self._references(text, place, known)

    def _rows(self, table: Table, form: TableForm | None) -> Iterator[Fault]:
        live = [row for row in table.rows if row.weight]
        least = form.least if form else 1
        if len(live) < least:
            why = ", since it is drawn without repeats" if least > 1 else ""
            yield Fault(f"{table.name} has {len(live)} rows and needs {least}{why}. Add some.", table.place)
        conditions = {row.when: row.place for row in live}
        for when, place in conditions.items():
            if strays := [word for word in when.words() if word not in self.words]:
                yield Fault(unknown("word in `when`", strays[0], self.words), place)
            elif not any(when.holds(situation) for situation in self.situations):
                yield Fault(f"`when: {when}` can never hold. Loosen it.", place)
        if live and least and ALWAYS not in conditions:
            for situation in [each for each in self.situations if not any(when.holds(each) for when in conditions)][:1]:
                cause = f"The conditions in {table.name} leave no row when it is {', '.join(sorted(situation))}."
                yield Fault(f"{cause} Add a row with no `when`.", table.place)
        if form is None:
            return
        for tag in form.tags if live else ():
            if not any(tag in row.tags for row in live):
                yield Fault(f"{table.name} has no row tagged {tag}. Add one with `tags: {tag}`.", table.place)
        seen: dict[tuple[str, ...], Row] = {}
        for row in table.rows:
            if not row.name and not form.blank:
                yield Fault("This row has no text. Fill it in, or remove the row.", row.place)
            if row.fields or form.needs or form.choices:
                yield from self._fields(row, form)
            key = tuple((row.name if part == "text" else row.get(part)).lower() for part in form.distinct)
            if key and seen.setdefault(key, row) is not row:
                cause = (
                    f"{quoted(' '.join(key))} is already in {seen[key].place}. Rename this row, or `remove` that one."
                )
                yield Fault(cause, row.place)

    def _fields(self, row: Row, form: TableForm) -> Iterator[Fault]:
        names = form.field_names()
        for key in row.fields:
            if key not in names:
                yield Fault(unknown("key", key, [*ROW_KEYS, *names]), row.place)
            elif key in form.parts:
                yield from self._rows(row.table(key), self.forms.parts[form.parts[key]])
            elif isinstance(row.fields[key], Table):
                yield from self._rows(row.table(key), None)
        for key in form.needs:
            if key not in row.fields:
                yield Fault(f"The row {quoted(row.name)} needs `{key}`. Add it.", row.place)
        for key, (low, high) in form.numbers.items():
            value = row.get(key)
            if key in row.fields and not (
                value.isascii() and value.isdigit() and len(value) < 9 and low <= int(value) <= high
            ):
                yield Fault(f"`{key}` must be a whole number from {low} to {high}, not {quoted(value)}.", row.place)
        for key in ("text", *row.fields):
            if allowed := form.allowed(key):
                value = row.name if key == "text" else row.get(key)
                meant = next((choice for choice in allowed if choice.lower() == value.lower()), None)
                if meant is None:
                    yield Fault(unknown(key if key != "text" else "row", value, allowed), row.place)
                elif key == "text":
                    row.text = Pattern(meant)
                else:
                    row.fields = {**row.fields, key: Pattern(meant)}
        for key, name in form.names.items():
            if row.get(key) and (other := self.tables.get(name)) and not other.named(row.get(key)):
                yield Fault(unknown(f"row of {name}", row.get(key), [each.name for each in other.rows]), row.place)

    def _references(self, text: Pattern, place: Place, known: Set[str]) -> Iterator[Fault]:
        draws = Counter(part.name for part in text.parts if isinstance(part, Reference) and part.new)
        for ref in text.references():
            if ref.name in known:
                continue
            if ref.name not in self.tables:
                if not self.trust_names:
                    cause = unknown("table or name", ref.name, sorted([*self.tables, *known]))
                    yield Fault(f"{cause} For a dollar sign, write $$.", place)
                continue
            count, has_field = self._matching(ref)
            if not count and ref.tagged.clauses:
                yield Fault(f"No row of {ref.name} is tagged {ref.tagged}. Tag one, or change the condition.", place)
            elif count < draws[ref.name]:
                cause = f"This draws {draws[ref.name]} rows of {ref.name} without repeats, and it has {count}."
                yield Fault(f"{cause} Add rows.", place)
            elif not has_field:
                yield Fault(f"Not every row of {ref.name} has `{ref.field}`. Add it, or check the spelling.", place)

    def _matching(self, ref: Reference) -> tuple[int, bool]:
        key = (ref.name, ref.tagged, ref.field)
        if key not in self.matching:
            rows = [row for row in self.tables[ref.name].rows if ref.tagged.holds(row.tags)]
            form = self.forms.tables.get(ref.name)
            if form and form.loose:
                rows = rows or self.tables[ref.name].rows
            given = not ref.field or bool(form and form.may.get(ref.field))
            self.matching[key] = len(rows), given or all(ref.field in row.fields for row in rows)
        return self.matching[key]


def _endless(tables: dict[str, Table]) -> Iterator[Fault]:
    """Tables with no way out. One ends if some row of it rolls only on tables that end."""

    def ends(text: Pattern) -> bool:
        return all(
            any(map(ends, part.options))
            if isinstance(part, Choice)
            else not isinstance(part, Reference) or bool(part.field) or part.name not in stuck
            for part in text.parts
        )

    stuck = {name for name, table in tables.items() if table.rows}
    users = defaultdict(list)
    queue = [(name, row) for name, table in tables.items() for row in table.rows if row.weight]
    for name, row in queue:
        for target in {ref.name for ref in row.text.references()}:
            users[target].append((name, row))
    while queue:
        name, row = queue.pop()
        if name in stuck and ends(row.text):
            stuck.remove(name)
            queue += users[name]
    for name in sorted(stuck):
        if any(row.text.parts for row in tables[name].rows):
            yield Fault(
                f"Every row of {name} leads into a loop with no way out. Add a row of plain text.", tables[name].place
            )
