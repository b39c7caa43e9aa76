"""YAML (and JSON) as a tree of raw text with line numbers. Nothing is guessed: `No` and `010` stay as typed."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from pegcrawl.engine.errors import BadInput, Fault, Place, quoted, refuse
from pegcrawl.engine.reading.text import read_text

MOST_DEPTH = 50
MOST_NODES = 600_000
MOST_ITEMS = 100_000
MOST_ALIASED = 50_000

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_INDENT = re.compile(r"^[ \t]*(?:-\t+)?", re.M)
_SURROGATES = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.I)
_COMMENT = re.compile(r"\s#+(?:\s|$)")
_QUOTE_IT = (
    "Check the indentation; text that holds a colon and a space, or starts with punctuation, "
    "needs double quotes round it."
)


@dataclass(slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    place: Place
    tail: str = ""  # what YAML took for a comment after this text

    @staticmethod
    def of(data: object, place: Place) -> "Node":
        """From what `plain` gave."""
        if isinstance(data, dict):
            return Node({key: Node.of(item, place) for key, item in data.items()}, place)
        if isinstance(data, list):
            return Node([Node.of(item, place) for item in data], place)
        return Node(str(data), place)

    def plain(self) -> Any:
        if isinstance(self.value, str):
            return self.value
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        return {key: item.plain() for key, item in self.value.items()}

    def text(self, what: str) -> str:
        if not isinstance(self.value, str):
            raise BadInput(f"{what} must be one piece of text. {_QUOTE_IT}", self.place)
        return self.value

    def prose(self, what: str) -> str:
        """With what YAML took for a comment, if that reads as text: "Room #3". A real one has a space after its #."""
        if self.tail_is_text:
            return self.text(what) + _COMMENT.split(self.tail)[0]
        return self.text(what)

    @property
    def tail_is_text(self) -> bool:
        return bool(re.match(r"\s*#[^\s#]", self.tail))

    def items(self) -> "list[Node]":
        """A list's items; anything else stands for a list of itself, and a blank for none."""
        return self.value if isinstance(self.value, list) else [self] if self.value else []

    def fields(self, what: str) -> "dict[str, Node]":
        """A mapping, its keys in lower case with hyphens."""
        if self.value == "":
            return {}
        if not isinstance(self.value, dict):
            raise BadInput(f"{what} must be lines of the form `name: value`, with a space after the colon.", self.place)
        found: dict[str, Node] = {}
        for key, node in self.value.items():
            if found.setdefault(tidy_key(key), node) is not node:
                raise BadInput(f"{quoted(key)} is given twice. Remove or rename one.", node.place)
        return found


def tidy_key(key: str) -> str:
    return "-".join(key.lower().replace("_", " ").split())


def read_yaml(path: Path) -> Node:
    return parse_yaml(read_text(path), str(path))


def parse_yaml(text: str, file: str) -> Node:
    if text.lstrip().startswith(("{", "[")):  # JSON writes an emoji as two escapes, which YAML does not
        text = _SURROGATES.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    if "\t" not in text:
        return _Tree(text, file).build()
    errors = []
    for width in (2, 4, 8):  # an editor's tab may have stood for any of these
        try:
            return _Tree(_with_spaces(text, width), file).build()
        except BadInput as error:
            errors.append(error)
    raise errors[0]


def _with_spaces(text: str, width: int) -> str:
    def indent(match: re.Match[str]) -> str:
        lead, dash, _ = match[0].partition("-")
        return lead.expandtabs(width) + ("- " if dash else "")

    return _INDENT.sub(indent, text).replace(":\t", ": ")


@dataclass(slots=True)
class _Open:
    node: Node
    anchor: str | None
    count_before: int
    key: Node | None = None


class _Tree:
    """Builds from the event stream, so that depth and size are refused before they can do harm."""

    def __init__(self, text: str, file: str) -> None:
        self.text, self.file = text, file
        self.lines = text.split("\n") if "#" in text else []
        self.stack = [_Open(Node([], Place(file, 1)), None, 0)]
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.unused: dict[str, Place] = {}
        self.faults: list[Fault] = []
        self.count = self.aliased = 0

    def build(self) -> Node:
        try:
            for event in yaml.parse(self.text, Loader=_LOADER):
                if type(event) is yaml.ScalarEvent and not (event.tag or event.anchor) and self.count < MOST_NODES:
                    self._plain(event)  # nearly every event, so it has a short way
                else:
                    self._take(event)
        except (yaml.YAMLError, UnicodeError, ValueError, OverflowError) as error:
            mark = getattr(error, "problem_mark", None)
            if getattr(error, "context", "") in ("while scanning a quoted scalar", "while scanning a simple key"):
                mark = getattr(error, "context_mark", mark)
            cause = getattr(error, "problem", None) or "it holds a character that YAML forbids"
            place = Place(self.file, mark.line + 1 if mark else 0)
            if "nesting depth" in cause:  # the scanner looks ahead, and may meet a limit of its own first
                self._check_depth(MOST_DEPTH + 1, place)
            raise BadInput(f"Cannot read this ({cause}). {_QUOTE_IT}", place) from None
        for name, place in self.unused.items():
            self.faults.append(Fault(f"YAML would drop {quoted('&' + name)}. Put the text in double quotes.", place))
        documents = [node for node in self.stack[0].node.items() if node.value != ""]
        if len(documents) > 1:
            self.faults.append(Fault("A second document starts here. Remove the line of dashes.", documents[1].place))
        refuse(self.faults)
        return documents[0] if documents else Node("", Place(self.file, 1))

    def _plain(self, event: Any) -> None:
        self.count += 1
        place = Place(self.file, event.start_mark.line + 1)
        self._add(Node(event.value, place, self._tail(event) if self.lines else ""), None, 1)

    def _take(self, event: Any) -> None:
        if isinstance(event, yaml.CollectionEndEvent):
            done = self.stack.pop()
            self._add(done.node, done.anchor, self.count - done.count_before)
        if not isinstance(event, yaml.NodeEvent):
            return
        place = Place(self.file, event.start_mark.line + 1)  # type: ignore[union-attr]
        self.count += 1
        if self.count > MOST_NODES:
            raise BadInput(f"The file has over {MOST_NODES:,} entries. Split it into smaller ones.", place)
        if isinstance(event, yaml.AliasEvent):
            self._alias(str(event.anchor), place)
        elif getattr(event, "tag", None):
            raise BadInput("YAML would drop the word that starts with `!`. Put the text in double quotes.", place)
        elif isinstance(event, yaml.ScalarEvent):
            self._add(Node(event.value, place, self._tail(event)), event.anchor, 1)
        else:
            self._check_depth(len(self.stack), place)
            node = Node([] if isinstance(event, yaml.SequenceStartEvent) else {}, place)
            self.stack.append(_Open(node, event.anchor, self.count - 1))

    def _check_depth(self, depth: int, place: Place) -> None:
        if depth > MOST_DEPTH:
            raise BadInput(f"This is nested more than {MOST_DEPTH} deep. Flatten it.", place)

    def _alias(self, name: str, place: Place) -> None:
        if name not in self.anchors:
            raise BadInput(
                f"{quoted('*' + name)} names no finished anchor. If it is text, put it in double quotes.", place
            )
        node, size = self.anchors[name]
        self.unused.pop(name, None)
        self.count += size
        self.aliased += size
        if self.aliased > MOST_ALIASED:
            raise BadInput(f"Aliases (*name) expand to over {MOST_ALIASED:,} entries. Write the rows out.", place)
        self._check_depth(len(self.stack) - 1 + _depth(node), place)
        self._add(node, None, size)

    def _tail(self, event: Any) -> str:
        end = event.end_mark
        if event.style or end.line >= len(self.lines) or "#" not in self.lines[end.line]:
            return ""
        rest = self.lines[end.line][end.column : end.column + 2000].rstrip()
        return rest if rest.lstrip().startswith("#") else ""

    def _add(self, node: Node, anchor: str | None, size: int) -> None:
        if anchor:
            self.anchors[anchor] = (node, size + (len(node.value) // 100 if isinstance(node.value, str) else 0))
            self.unused[anchor] = node.place
        parent = self.stack[-1]
        siblings = parent.node.value
        if isinstance(siblings, list):
            siblings.append(node)
            if len(siblings) > MOST_ITEMS:
                raise BadInput(f"This list has over {MOST_ITEMS:,} rows. Split it into several.", parent.node.place)
        elif parent.key is None:
            parent.key = node
        elif isinstance(siblings, dict):
            key, place = parent.key.text("A name before a colon").strip(), parent.key.place
            if key in siblings:
                cause = (
                    f"{quoted(key)} is given twice (first on line {siblings[key].place.line}). Remove or rename one."
                )
                self.faults.append(Fault(cause, place))
            siblings[key] = Node(node.value, place, node.tail)
            parent.key = None


def _depth(node: Node) -> int:
    if isinstance(node.value, str):
        return 0
    children = node.value.values() if isinstance(node.value, dict) else node.value
    return 1 + max(map(_depth, children), default=0)


def overlay(base: Node, changes: Node) -> Node:
    """`base` with `changes` laid over it, mapping by mapping; lists and text are replaced whole."""
    if not (isinstance(base.value, dict) and isinstance(changes.value, dict)):
        return changes
    merged = dict(base.value)
    spelling = {tidy_key(key): key for key in merged}
    for typed, node in changes.value.items():
        key = spelling.get(tidy_key(typed), typed)
        merged[key] = overlay(merged[key], node) if key in merged else node
    return Node(merged, changes.place)
