"""All the tables of one theme or setting, loaded through every pack and checked."""

import hashlib
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name

from pegcrawl.engine.errors import BadInput, Fault, Place, collecting, quoted, refuse, unknown, warn
from pegcrawl.engine.options import Family
from pegcrawl.engine.reading.nodes import Node, read_yaml
from pegcrawl.engine.resources import TABLES
from pegcrawl.engine.tables.check import check_tables, fill_in_defaults, is_a_slip, unused_tables
from pegcrawl.engine.tables.forms import Forms, load_forms
from pegcrawl.engine.tables.packs import LATER_SUFFIXES, SHELVES, Bookcase, Pack, Packs, stem
from pegcrawl.engine.tables.ready import read_ready, write_ready
from pegcrawl.engine.tables.rows import Change, apply_change, has_ranges, read_change
from pegcrawl.engine.tables.table import Row, Table

MOST_DOUBTS = 12  # told of one file


@dataclass(frozen=True)
class Library:
    name: str
    tables: dict[str, Table]
    forms: Forms
    variants: dict[str, str]  # the rule variants that this theme or setting prefers
    own_files: frozenset[str] = frozenset()  # the user's, whose rules may be unmarked
    built_in: dict[str, Table] = field(default_factory=dict)  # the tables before any pack changed them
    unused: dict[str, Fault] = field(default_factory=dict)  # the user's own, on which no row rolls yet

    def __getitem__(self, name: str) -> Table:
        if name not in self.tables:
            raise BadInput(unknown(f"table in {self.name}", name, self.tables))
        return self.tables[name]

    def check_that_all_are_used(self) -> None:
        """Before an adventure is made. One that is nearly the name of ours was probably meant to be."""
        refuse([fault for name, fault in self.unused.items() if is_a_slip(name, self.forms) and not _is_later(fault)])
        for fault in self.unused.values():
            warn(fault.cause, fault.place)

    @cached_property
    def digest(self) -> str:
        """Of the rows as read, so that the way a file was saved makes no difference."""
        return hashlib.sha256(
            ascii(
                [(name, _essence(self.tables[name].rows)) for name in sorted(self.tables.keys() - self.unused)]
            ).encode()
        ).hexdigest()


def _is_later(fault: Fault) -> bool:
    return fault.place.file.lower().endswith(LATER_SUFFIXES)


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
                changes, whole = _built_in_changes(packs, family, scope), True
            else:
                changes, whole = _changes(pack, shelf, scope, forms, faults)
            unread = unread or not whole
            for change in sorted(changes, key=lambda change: change.rows is None):
                if change.name in tables:
                    former.setdefault(change.name, []).extend(tables[change.name].rows)
                    if change.name in built_in and change.name in forms.tables and forms.tables[change.name].figures:
                        _give_way(tables[change.name], built_in[change.name], change.add)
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
    fill_in_defaults(tables, forms)
    unused = _checked(tables, forms, family, faults, unread) if packs.layers[1:] else {}  # the tests check our own
    variants = {rule: value for scope in lineage for rule, value in packs.about(shelf, scope)[0].rules.items()}
    own_files = frozenset(str(path) for pack in packs.layers[1:] for _, path in pack.files)
    return Library(name, tables, forms, variants, own_files, built_in, unused)


def _checked(
    tables: dict[str, Table], forms: Forms, family: Family, faults: list[Fault], unread: bool
) -> dict[str, Fault]:
    """Refuses all that is wrong, with the faults found so far; or gives the tables on which nothing rolls."""
    unused = {} if unread else unused_tables(tables, forms)
    notes = {name for name, fault in unused.items() if _is_later(fault)}  # which may not be meant as tables at all
    faults = faults + check_tables({name: table for name, table in tables.items() if name not in notes}, forms, unread)
    refuse(faults and faults + [fault for name, fault in unused.items() if is_a_slip(name, forms)])
    if family.checks:
        refuse(list(resolve_name(family.checks)(tables)))
    return unused


def _give_way(table: Table, built_in: Table, added: list[Row]) -> None:
    """A GM's ghoul takes the place of ours, in its faction too."""
    by_name = {row.name.lower(): row for row in added}
    for ours in [row for row in built_in.rows if row.name.lower() in by_name and row in table.rows]:
        theirs = by_name[ours.name.lower()]
        theirs.tags = theirs.tags or ours.tags
        table.rows.remove(ours)
        warn(f"{quoted(theirs.name)} takes the place of the built-in one. To keep both, rename it.", theirs.place)


def _built_in_changes(packs: Packs, family: Family, scope: str) -> list[Change]:
    """Kept for each family, since each fills in its own defaults."""
    built_in = packs.layers[0]
    files = built_in.within(family.shelf, scope)
    return packs.kept_for_all(
        (family.name, *files), lambda: read_ready(files) or _from_yaml(built_in, family.shelf, scope)
    )


def _from_yaml(built_in: Pack, shelf: str, scope: str) -> list[Change]:
    faults: list[Fault] = []
    changes, _ = _changes(built_in, shelf, scope, Forms(), faults)
    refuse(faults)
    return changes


def make_ready(folder: Path) -> None:
    """For the wheel."""
    built_in = Bookcase(()).built_in
    for shelf, scope in {parents[:2] for parents, _ in built_in.files if parents[:1] and parents[0] in SHELVES}:
        write_ready(_from_yaml(built_in, shelf, scope), built_in.within(shelf, scope), folder)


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
    later = [path for path in paths if path.suffix.lower() in LATER_SUFFIXES]
    is_whole = True
    for path in [path for path in paths if path not in later] + later:
        twins = [other for other in paths if other not in later and other.stem.lower() == path.stem.lower()]
        if path in later and (twins or (stem(path) in given and not verb_of(path.name))):
            warn(
                f"This file is passed over, since {twins[0] if twins else given[stem(path)]} gives its table.",
                Place(str(path)),
            )
            continue
        found: list[Fault] = []
        read: list[Change] = []
        with collecting(found, Place(str(path))):
            read = [read_change(name, node, found) for name, node in _tables_in(path, forms).items()]
        if path in later and found and stem(path) not in forms.tables:
            warn(f"This file is passed over. {found[0].cause}", found[0].place)
            continue
        for change in read:
            if change.rows is not None and given.setdefault(change.name, change.place) != change.place:
                cause = (
                    f"The table {quoted(change.name)} is also given in {given[change.name]}. Remove one, or use `add:`."
                )
                found.append(Fault(cause, change.place))
        changes += read
        faults += found
        is_whole = is_whole and (bool(read) or not found)
    return changes, is_whole


def verb_of(file: str) -> str:
    """NAME.add.txt adds to the table NAME, and NAME.remove.txt takes away."""
    return next((verb for verb in ("add", "remove") if f".{verb}." in file.lower()), "")


def with_verb(node: Node, verb: str) -> Node:
    keys = node.value if isinstance(node.value, dict) and not has_ranges(node) else {"rows": node}
    return Node({verb if key == "rows" else key: child for key, child in keys.items()}, node.place)


def _tables_in(path: Path, forms: Forms) -> dict[str, Node]:
    if path.is_relative_to(TABLES):
        return read_yaml(path).fields("A file of tables")
    from pegcrawl.engine.tables.brought.files import NoTable, tables_in_file
    from pegcrawl.engine.tables.brought.reading import Reading

    name = stem(path)
    reading = Reading(str(path), name, forms.tables.get(name))
    try:
        tables = tables_in_file(path, reading, forms)
    except NoTable as error:
        warn(f"This file is passed over. {error.faults[0].cause}", Place(str(path)))
        return {}
    for doubt in reading.doubts[:MOST_DOUBTS]:
        warn(doubt.cause, doubt.place)
    if (verb := verb_of(path.name)) and not reading.names_its_tables:
        tables[name] = with_verb(tables[name], verb)
    return tables
