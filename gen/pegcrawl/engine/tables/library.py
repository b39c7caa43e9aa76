"""All the tables of one theme or setting, loaded through every pack and checked."""

import hashlib
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name

from pegcrawl.engine.errors import BadInput, Fault, Place, collecting, quoted, refuse, unknown
from pegcrawl.engine.options import Family
from pegcrawl.engine.reading.nodes import Node, parse_yaml
from pegcrawl.engine.reading.text import read_text
from pegcrawl.engine.tables.check import check_tables
from pegcrawl.engine.tables.forms import Forms, load_forms
from pegcrawl.engine.tables.packs import Pack, Packs, is_yaml, stem
from pegcrawl.engine.tables.rows import Change, apply_change, has_ranges, read_change
from pegcrawl.engine.tables.sheets import csv_table, text_table
from pegcrawl.engine.tables.table import Row, Table


@dataclass(frozen=True)
class Library:
    name: str
    tables: dict[str, Table]
    forms: Forms
    variants: dict[str, str]  # the rule variants that this theme or setting prefers
    own_files: frozenset[str] = frozenset()  # the user's, whose rules may be unmarked
    built_in: dict[str, Table] = field(default_factory=dict)  # the tables before any pack changed them

    def __getitem__(self, name: str) -> Table:
        if name not in self.tables:
            raise BadInput(unknown(f"table in {self.name}", name, self.tables))
        return self.tables[name]

    @cached_property
    def digest(self) -> str:
        """Of the rows as read, so that the way a file was saved makes no difference."""
        return hashlib.sha256(
            ascii([(name, _essence(self.tables[name].rows)) for name in sorted(self.tables)]).encode()
        ).hexdigest()


def _essence(rows: list[Row]) -> list[object]:
    return [
        (
            row.text.source,
            row.weight,
            sorted(row.tags),
            row.when.clauses,
            [
                (key, _essence(value.rows) if isinstance(value, Table) else value.source)
                for key, value in sorted(row.fields.items())
            ],
        )
        for row in rows
    ]


def load_library(packs: Packs, family: Family, name: str) -> Library:
    return packs.kept(("library", family.name, name), lambda: _load(packs, family, name))


def _load(packs: Packs, family: Family, name: str) -> Library:
    shelf, forms = family.shelf, packs.kept_for_all(("forms", family.name), lambda: load_forms(family.name))
    lineage = packs.lineage(shelf, name)
    tables: dict[str, Table] = {}
    faults: list[Fault] = []
    former: dict[str, list[Row]] = {}
    built_in: dict[str, Table] = {}
    unread = False
    for pack in packs.layers:
        for scope in lineage:
            if pack is packs.layers[0]:
                changes, whole = _built_in_changes(packs, family, scope, forms), True
            else:
                changes, whole = _changes(pack, shelf, scope, forms, faults)
            unread = unread or not whole
            for change in sorted(changes, key=lambda change: change.rows is None):
                if change.name in tables:
                    former.setdefault(change.name, []).extend(tables[change.name].rows)
                apply_change(tables, change, faults)
        if pack is packs.layers[0]:
            built_in = {name: Table(name, list(table.rows), table.place) for name, table in tables.items()}
    _keep_named_rows(tables, former, forms)
    home = next((path.parent for pack in reversed(packs.layers) for path in pack.within(shelf, name)), Path(name))
    missing = [table for table, form in forms.tables.items() if form.least and table not in tables]
    if missing and not unread:
        cause = (
            f"{name} lacks the tables {', '.join(missing)}. Write them, or build on another {shelf[:-1]} with "
            f"`extends: NAME` in about.yaml: {', '.join(other for other in packs.names(family) if other != name)}."
        )
        faults.append(Fault(cause, Place(str(home))))
    refuse(faults + check_tables(tables, forms, trust_names=unread))
    if family.checks:
        refuse(list(resolve_name(family.checks)(tables)))
    variants = {rule: value for scope in lineage for rule, value in packs.about(shelf, scope)[0].rules.items()}
    own_files = frozenset(str(path) for pack in packs.layers[1:] for _, path in pack.files)
    return Library(name, tables, forms, variants, own_files, built_in)


def _built_in_changes(packs: Packs, family: Family, scope: str, forms: Forms) -> list[Change]:
    def read() -> list[Change]:
        faults: list[Fault] = []
        changes, _ = _changes(packs.layers[0], family.shelf, scope, forms, faults)
        refuse(faults)
        return changes

    return packs.kept_for_all((family.name, *packs.layers[0].within(family.shelf, scope)), read)


def _keep_named_rows(tables: dict[str, Table], former: dict[str, list[Row]], forms: Forms) -> None:
    """Replacing the monsters must not cost a faction its members: they stay, with no chance of being rolled."""
    for name, form in forms.tables.items():
        for key, other in form.names.items():
            for wanted in (row.get(key) for row in tables[name].rows) if name in tables and other in former else ():
                lost = Table(other, former[other][::-1], Place()).named(wanted)
                if lost and not tables[other].named(wanted):
                    tables[other].rows.append(replace(lost, weight=0))


def _changes(pack: Pack, shelf: str, scope: str, forms: Forms, faults: list[Fault]) -> tuple[list[Change], bool]:
    """What one folder says, and whether every file in it could be read."""
    changes: list[Change] = []
    given: dict[str, Place] = {}
    paths = [path for path in pack.within(shelf, scope) if stem(path) != "about"]
    read = 0
    for path in paths:
        with collecting(faults, Place(str(path))):
            for name, node in _tables_in(path, forms).items():
                change = read_change(name, node, faults)
                if change.rows is not None and given.setdefault(name, change.place) != change.place:
                    cause = f"The table {quoted(name)} is also given in {given[name]}. Remove one, or use `add:`."
                    faults.append(Fault(cause, change.place))
                changes.append(change)
            read += 1
    return changes, read == len(paths)


def _tables_in(path: Path, forms: Forms) -> dict[str, Node]:
    """NAME.txt, NAME.csv or a YAML list is the table NAME; NAME.add.txt adds to it, NAME.remove.txt takes away."""
    text, name = read_text(path), stem(path)
    if not text.strip():
        raise BadInput("This file is empty. Save it again, or remove it from the pack.")
    if is_yaml(path):
        node = parse_yaml(text, str(path))
        if not isinstance(node.value, list) and not has_ranges(node):
            return node.fields("A file of tables")
    elif path.suffix.lower() in (".csv", ".tsv") or ".csv." in path.name.lower():
        node = csv_table(text, str(path), forms.tables[name].field_names() if name in forms.tables else ())
    else:
        node = text_table(text, str(path))
    for verb in ("add", "remove"):
        if f".{verb}." in path.name.lower():
            keys = node.value if isinstance(node.value, dict) and not has_ranges(node) else {"rows": node}
            node = Node({verb if key == "rows" else key: child for key, child in keys.items()}, node.place)
    return {name: node}
