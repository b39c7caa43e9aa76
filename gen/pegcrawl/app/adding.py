"""`tables add`: a file that a GM already has, as a table of a pack."""

import re
import shutil
import tempfile
import warnings
from pathlib import Path
from typing import NamedTuple

import yaml

from pegcrawl.app.shelves import MANIFEST, libraries, tidy_name
from pegcrawl.engine.errors import BadInput, Fault, Place, choose, quoted, refuse
from pegcrawl.engine.files import write_file
from pegcrawl.engine.reading.nodes import Node
from pegcrawl.engine.tables.brought.files import tables_in_file
from pegcrawl.engine.tables.brought.reading import Reading
from pegcrawl.engine.tables.forms import load_forms
from pegcrawl.engine.tables.language import NAME
from pegcrawl.engine.tables.library import load_library, with_verb
from pegcrawl.engine.tables.packs import COMMON, SHELVES, Packs
from pegcrawl.engine.tables.rows import read_change
from pegcrawl.engine.tables.table import Table
from pegcrawl.engine.workshop import Workshop


class Added(NamedTuple):
    table: Table
    dice: str
    doubts: list[Fault]
    path: Path
    effect: str


def add_table(file: Path, pack: Path, to: str, roll: str, which: int, workshop: Workshop) -> Added:
    """Nothing is written unless the pack would work with it."""
    is_added = bool(re.search(r"[./]add$", to, re.I))
    scope, _, name = tidy_name(to[:-4] if is_added else to).rpartition("/")
    if not scope or not NAME.fullmatch(name) or name == "about" or len(name) > 60:
        raise BadInput(f"--to {quoted(to)} is no table. Write one like crypt/tell, or crypt/monsters.add.")
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        trial = Path(scratch, "pack")
        if pack.is_dir():
            shutil.copytree(pack, trial, symlinks=True, ignore=shutil.ignore_patterns(".*"))
        has_files = any(path.is_file() for path in trial.rglob("*"))
        before = workshop.bookcase.open([pack] if has_files else [])
        shelf, scope = _folder(before, scope)
        users = [
            pair for pair in libraries(before) if pair[1].shelf == shelf and scope in before.lineage(shelf, pair[0])
        ]
        (user, family), *_ = sorted(users, key=lambda pair: pair[0] != scope)
        forms, old = load_forms(family.name), load_library(before, family, user).tables.get(name)
        reading = Reading(str(file), name, forms.tables.get(name), roll.lower(), which)
        tables = tables_in_file(file, reading, forms)
        if name not in tables and len(tables) != 1:
            raise BadInput(
                f"It has the tables {', '.join(tables)}, and none is {name}. Copy it into the pack.", reading.place
            )
        node = tables.pop(name) if name in tables else tables.popitem()[1]
        table = _table(name, node)
        relative = _free_name(pack, Path(shelf, scope), name, is_added)
        tables = {name: with_verb(node, "add") if is_added and old else node, **tables}
        content = _as_yaml(tables, file)
        write_file(trial / relative, content)
        try:
            load_library(workshop.bookcase.open([trial]), family, user)
        except BadInput as error:
            remedy = "" if is_added or not old else f" To add to the rows that are there, use --to {scope}/{name}.add."
            faults = [_told_of(fault, trial / relative, table, content) for fault in error.faults]
            raise BadInput([*faults, Fault(f"Nothing was written.{remedy}")]) from None
    if not has_files:
        write_file(pack / "pack.yaml", MANIFEST.encode())
    dice = str(node.value["roll"].value) if isinstance(node.value, dict) and "roll" in node.value else ""
    return Added(table, dice, reading.doubts, write_file(pack / relative, content), _effect(old, is_added, scope, name))


def _folder(packs: Packs, scope: str) -> tuple[str, str]:
    shelves = {name: shelf for shelf in reversed(SHELVES) for name in packs.folders(shelf)} | {COMMON: SHELVES[0]}
    scope = choose("theme or setting", scope, sorted(shelves))
    return shelves[scope], scope


def _table(name: str, node: Node) -> Table:
    faults: list[Fault] = []
    change = read_change(name, node, faults)
    refuse(faults)
    if not (rows := change.rows or change.add):
        raise BadInput("It has no rows. Check that this is the right file.", node.place)
    return Table(name, rows, node.place)


def _free_name(pack: Path, folder: Path, name: str, is_added: bool) -> Path:
    if not is_added and (pack / folder / f"{name}.yaml").exists():
        cause = f"This file is already there, and was left as it is. Move it, or use --to {folder.name}/{name}.add."
        raise BadInput(cause, Place(str(pack / folder / f"{name}.yaml")))
    names = [f"{name}.add.yaml", *(f"{name}.add.{number}.yaml" for number in range(2, 1000))] if is_added else []
    return next((folder / each for each in names if not (pack / folder / each).exists()), folder / f"{name}.yaml")


def _as_yaml(tables: dict[str, Node], file: Path) -> bytes:
    data = {name: node.plain() for name, node in tables.items()}
    text = yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=100_000)
    return f"# From {' '.join(file.name.split())}.\n{text}".encode(errors="replace")


def _told_of(fault: Fault, written: Path, table: Table, content: bytes) -> Fault:
    """Of the file that the user has, and not of the one that was not kept."""
    if fault.place.file != str(written):
        return fault
    line = content.decode().split("\n")[fault.place.line - 1]
    row = max((row for row in table.rows if row.name in line), key=lambda row: len(row.name), default=table)
    return fault._replace(place=row.place)


def _effect(old: Table | None, is_added: bool, scope: str, name: str) -> str:
    if not old:
        return f"It is a table of your own. To use it, write ${name} in a row."
    if is_added:
        return f"They are added to the {len(old.rows)} rows of {scope}/{name}."
    return f"They replace the {len(old.rows)} rows of {scope}/{name}. To keep those, use --to {scope}/{name}.add."
