"""A JSON file that people edit by hand: its data, and the line on which each value stands."""

import json
import re
from functools import cached_property
from typing import Any

from pegcrawl.engine.errors import BadInput, Place, quoted
from pegcrawl.engine.reading.nodes import Node, parse_yaml
from pegcrawl.engine.reading.typed import descend

_SURROGATE = re.compile(r"\\u[dD][89a-fA-F][0-9a-fA-F]{2}")
_CONTROL = re.compile(r"(?<!\\)(?:\\\\)*\\(u00(0[0-8bcef]|1[0-9a-f])|[bf])", re.I)


class JsonFile:
    def __init__(self, text: str, name: str) -> None:
        self.text, self.name = text, name
        self.data: Any = self._parse()

    @cached_property
    def tree(self) -> Node:
        """Slow, and needed only to place a fault."""
        try:
            return self._as_yaml()
        except BadInput:
            return Node("", Place(self.name))

    def place(self, path: str) -> Place:
        return descend(self.tree, path).place

    def _as_yaml(self) -> Node:
        return parse_yaml(_SURROGATE.sub("?", self.text), self.name)

    def _once_each(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found = dict(pairs)
        if len(found) < len(pairs):
            self._as_yaml()  # names the key and its lines
            raise BadInput("A key is given twice. Remove one.", Place(self.name))
        return found

    def _parse(self) -> Any:
        if control := _CONTROL.search(self.text):
            place = Place(self.name, self.text.count("\n", 0, control.start()) + 1)
            raise BadInput(f"{quoted(control[0])} is a control character. For a backslash, write two.", place)
        try:
            data = json.loads(self.text, object_pairs_hook=self._once_each)
            if _SURROGATE.search(self.text):
                json.dumps(data, ensure_ascii=False).encode()
        except json.JSONDecodeError as error:
            cause = f"This is not valid JSON at column {error.colno} ({error.msg})."
            remedy = (
                "Look for a comment, or a missing or extra comma or quote; inside text, "
                'write \\" for a quote and \\n for a new line.'
            )
            raise BadInput(f"{cause} {remedy}", Place(self.name, error.lineno)) from None
        except (RecursionError, ValueError):
            cause = "This is nested too deep, or holds a broken number or character."
            raise BadInput(cause, Place(self.name)) from None
        return data
