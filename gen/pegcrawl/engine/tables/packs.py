"""Packs on disk: the built-in tables first, then the user's, each laid over those before."""

import hashlib
import os
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from pegcrawl.engine.errors import BadInput, Fault, Place, choose, refuse, unknown, warn
from pegcrawl.engine.options import Family
from pegcrawl.engine.reading.nodes import Node, overlay, read_yaml, tidy_key
from pegcrawl.engine.reading.typed import Form, convert
from pegcrawl.engine.reading.workbook import WORKBOOKS
from pegcrawl.engine.resources import TABLES

T = TypeVar("T")

FORMAT = 1
COMMON = "common"
YAML = (".yaml", ".yml")
SHELVES = ("themes", "settings")
MARKDOWN, WEB_PAGES = (".md", ".markdown"), (".html", ".htm")
# A pack of format 1 may hold such files as notes or originals, so they give way to any other.
LATER_SUFFIXES = (*MARKDOWN, *WEB_PAGES, *WORKBOOKS)
_FOLDERS = (*SHELVES, "rules", "games")
_SUFFIXES = (*YAML, ".json", ".txt", ".csv", ".tsv")
_PAPERS = ("readme", "license", "licence", "notes", "changelog", "credits", "thumbs", "desktop")

Count = Annotated[int, msgspec.Meta(ge=0, le=100_000)]
Positive = Annotated[int, msgspec.Meta(ge=1, le=100_000)]
Share = Annotated[float, msgspec.Meta(ge=0, le=1)]


class _Manifest(Form, frozen=True, kw_only=True):
    format: int = FORMAT
    title: str = ""
    notes: str = ""


class About(Form, frozen=True, kw_only=True):
    """A theme's or setting's about.yaml."""

    title: str = ""
    summary: str = ""
    extends: str = ""
    tone: str = ""
    base: bool = False  # it is only there to be built on
    family: str = msgspec.field(name="for", default="")
    rules: dict[str, str] = msgspec.field(default_factory=dict)


@dataclass(frozen=True)
class Pack:
    root: Path
    files: tuple[tuple[tuple[str, ...], Path], ...]  # each with its folders below the root, in tidy spelling
    stamp: tuple[tuple[int, int], ...] = ()  # sizes and times, so that an edited pack is read again

    def within(self, *folders: str) -> list[Path]:
        return [path for parents, path in self.files if parents[: len(folders)] == folders]


def stem(path: Path) -> str:
    """A file's name without its endings: Notepad saves about.yaml as about.yaml.txt."""
    return tidy_key(path.name.split(".")[0])


def is_yaml(path: Path) -> bool:
    return any(suffix.lower() in (*YAML, ".json") for suffix in path.suffixes)


def _walk(root: Path) -> list[tuple[tuple[str, ...], Path]]:
    found = []
    for folder, folders, names in os.walk(root):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        parents = tuple(tidy_key(part) for part in Path(folder).relative_to(root).parts)
        for path in (Path(folder, name) for name in [*folders, *sorted(names, key=str.lower)]):
            if path.name.startswith((".", "~$")) or stem(path) in _PAPERS:
                continue
            if root != TABLES and not Path(os.path.realpath(path)).is_relative_to(root.resolve()):
                raise BadInput(
                    "This link leads out of the pack. Copy the file into the pack instead.", Place(str(path))
                )
            if path.name in names and _is_read(path, parents):
                found.append((parents, path))
    return found


def _is_read(path: Path, parents: tuple[str, ...]) -> bool:
    suffix, place = path.suffix.lower(), Place(str(path))
    is_on_a_shelf = len(parents) > 1 and parents[0] in SHELVES
    if suffix in _SUFFIXES or (suffix in LATER_SUFFIXES and is_on_a_shelf and stem(path) != "about"):
        return path.is_file()
    if suffix in (".xls", ".docx", ".rtf") and not path.with_suffix(".csv").exists():
        raise BadInput("This kind of document is not read. Save it beside itself as CSV.", place)
    if suffix in LATER_SUFFIXES:
        warn("This file is passed over. If it is a table, move it into themes/NAME/ or settings/NAME/.", place)
    else:
        warn("This file is passed over. If it holds a table, copy that into a .txt, .md, .csv or .xlsx file.", place)
    return False


def _open_pack(root: Path, built_in: Pack) -> Pack:
    if not root.is_dir():
        raise BadInput(
            "There is no such folder. A table pack is a folder: see `pegcrawl tables copy`.", Place(str(root))
        )
    files, faults = _walk(root), []
    for parents, path in files:
        if not parents and stem(path) == "pack":
            node = read_yaml(path)
            if (version := node.fields("pack.yaml").get("format")) and not 1 <= convert(version, int) <= FORMAT:
                cause = (
                    f"This pack has format {version.value}, and this pegcrawl reads format {FORMAT}. Upgrade pegcrawl."
                )
                raise BadInput(cause, version.place)
            convert(node, _Manifest)
        elif parents and parents[0] not in _FOLDERS:
            faults.append(Fault(unknown("folder", parents[0], _FOLDERS), Place(str(path))))
        elif not parents or (parents[0] in SHELVES and len(parents) < 2):
            cause = "Move this file into themes/NAME/, settings/NAME/, rules/ or games/, to say what it changes."
            faults.append(Fault(cause, Place(str(path))))
        elif parents[0] not in SHELVES:
            known = [stem(other) for other in built_in.within(parents[0])]
            if stem(path) not in known:
                faults.append(Fault(unknown(f"file in {parents[0]}/", stem(path), known), Place(str(path))))
    if not files:
        faults.append(Fault("This folder holds no tables. Start one with `pegcrawl tables copy`.", Place(str(root))))
    refuse(faults)
    return Pack(root, tuple(files), tuple((path.stat().st_size, path.stat().st_mtime_ns) for _, path in files))


class Bookcase:
    """The built-in tables, and the sets of packs that were last opened, with whatever has been read from them."""

    def __init__(self, families: tuple[Family, ...]) -> None:
        self.families = families
        self._opened = lru_cache(maxsize=4)(partial(Packs, families=families, shared={}))

    @cached_property
    def built_in(self) -> Pack:
        return Pack(TABLES, tuple(_walk(TABLES)))

    def open(self, folders: Iterable[str | os.PathLike[str]] = ()) -> "Packs":
        return self._opened((self.built_in, *(_open_pack(Path(folder), self.built_in) for folder in folders)))


def _giving_way(built_in: Pack, packs: tuple[Pack, ...], families: tuple[Family, ...]) -> Pack:
    """Less any newer theme whose name a pack has given to one of its own, as it shows by `extends` or `for`."""
    taken = [
        (family.shelf, name)
        for family in families
        for name in family.newer
        for pack in packs
        for path in pack.within(family.shelf, name)
        if stem(path) == "about" and {"extends", "for"} & read_yaml(path).fields("about.yaml").keys()
    ]
    return Pack(built_in.root, tuple(file for file in built_in.files if file[0][:2] not in taken))


class Packs:
    def __init__(self, layers: tuple[Pack, ...], families: tuple[Family, ...], shared: dict[Hashable, Any]) -> None:
        self.layers, self.families = (_giving_way(layers[0], layers[1:], families), *layers[1:]), families
        self._shared = shared
        self._kept: dict[Hashable, Any] = {}

    def kept(self, key: Hashable, read: Callable[[], T]) -> T:
        """What `read` gives, which depends on these packs alone and so is read only once."""
        if key not in self._kept:
            self._kept[key] = read()
        found: T = self._kept[key]
        return found

    def kept_for_all(self, key: Hashable, read: Callable[[], T]) -> T:
        """The same, for what depends on built-in files alone, and so serves every set of packs."""
        if key not in self._shared:
            self._shared[key] = read()
        found: T = self._shared[key]
        return found

    def rules(self, name: str, shape: type[T], folder: str = "rules") -> T:
        return self.kept((folder, name, shape.__name__), lambda: convert(self.rules_node(folder, name), shape))

    def rules_node(self, folder: str, name: str) -> Node:
        nodes = [read_yaml(path) for pack in self.layers for path in pack.within(folder) if stem(path) == name]
        merged = nodes[0]
        for node in nodes[1:]:
            merged = overlay(merged, node) if node.fields("A file of rules") else merged
        return merged

    def folders(self, shelf: str, layers: slice = slice(None)) -> list[str]:
        return sorted(
            {parents[1] for pack in self.layers[layers] for parents, _ in pack.files if parents[:1] == (shelf,)}
        )

    def about(self, shelf: str, name: str) -> tuple[About, Place]:
        return self.kept(("about", shelf, name), lambda: self._read_about(shelf, name))

    def lineage(self, shelf: str, name: str) -> list[str]:
        """The theme or setting and those that it builds on, the most basic first."""
        line = [name]
        while parent := tidy_key((found := self.about(shelf, line[0]))[0].extends):
            if parent in line:
                raise BadInput(f"{name} builds on itself through {parent}. Change `extends`.", found[1])
            if parent not in self.folders(shelf):
                raise BadInput(unknown(shelf[:-1], parent, self.folders(shelf)), found[1])
            line.insert(0, parent)
        return line if COMMON in line else [COMMON, *line]

    def tone(self, family: Family, name: str) -> str:
        """A theme has the tone of the one that it builds on, unless it states its own."""
        stated = (self.about(family.shelf, each)[0].tone for each in reversed(self.lineage(family.shelf, name)))
        return next(filter(None, stated), "").lower()

    def family_of(self, shelf: str, name: str) -> Family:
        families = {family.name: family for family in self.families if family.shelf == shelf}
        if len(families) == 1:
            return next(iter(families.values()))
        for each in reversed(self.lineage(shelf, name)):
            about, place = self.about(shelf, each)
            if about.family and tidy_key(about.family) not in families:
                raise BadInput(unknown("value of `for`", about.family, families), place)
            if about.family:
                return families[tidy_key(about.family)]
        path = next(path for pack in self.layers for path in pack.within(shelf, name))
        marks = " or ".join(f"`for: {family}`" for family in families)
        cause = f"A new {shelf[:-1]} needs an about.yaml with `extends: NAME`, {marks}."
        raise BadInput(f"{unknown(shelf[:-1], name, self.folders(shelf, slice(1)))} {cause}", Place(str(path.parent)))

    def is_a_base(self, shelf: str, name: str) -> bool:
        return name == COMMON or self.about(shelf, name)[0].base

    def names(self, family: Family) -> list[str]:
        """The themes or settings of a family."""
        folders = [name for name in self.folders(family.shelf) if not self.is_a_base(family.shelf, name)]
        return [name for name in folders if self.family_of(family.shelf, name) == family]

    def _read_about(self, shelf: str, name: str) -> tuple[About, Place]:
        merged = Node({}, Place())
        for path in (path for pack in self.layers for path in pack.within(shelf, name) if stem(path) == "about"):
            node = read_yaml(path)
            merged = overlay(merged, Node(node.fields("about.yaml"), node.place))
        return convert(merged, About), merged.fields("about.yaml").get("extends", merged).place


def choose_variants(declared: Mapping[str, list[str]], *asked: Mapping[str, str]) -> dict[str, str]:
    """Each declared rule's value: its first, unless one of `asked` names another; the last wins."""
    chosen = {name: values[0] for name, values in declared.items() if values}
    for name, value in (pair for layer in asked for pair in layer.items()):
        rule = choose("rule", tidy_key(name), chosen)
        chosen[rule] = choose(f"value for the rule {rule}", str(value), declared[rule])
    return chosen


def digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.json.encode(parts, enc_hook=str)).hexdigest()[:16]
