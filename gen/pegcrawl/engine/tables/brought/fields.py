"""A row's columns as the fields that its table has: a room's features gathered, and the unknown left out."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from pegcrawl.engine.errors import quoted
from pegcrawl.engine.reading.nodes import Node, tidy_key
from pegcrawl.engine.tables.brought.reading import Reading
from pegcrawl.engine.tables.rows import ROW_KEYS, has_ranges

_OF_A_FEATURE = re.compile(r"(?:features?-?)?(\d*)-?(seen|hides|cache|prop|thing)?-?(\d*)")


def rows_in(table: Node) -> Iterator[Node]:
    """Those that have fields."""
    if isinstance(table.value, list):
        yield from (row for row in table.value if isinstance(row.value, dict))
    elif isinstance(table.value, dict) and has_ranges(table):
        yield from (row for row in table.value.values() if isinstance(row.value, dict))
    elif isinstance(table.value, dict):
        for key, rows in table.value.items():
            yield from rows_in(rows) if tidy_key(key) in ("rows", "add") else ()


def leave_out_the_unknown(table: Node, reading: Reading) -> None:
    assert reading.form
    known, unknown = [*ROW_KEYS, *reading.form.field_names()], dict[str, None]()
    for row in rows_in(table):
        fields = row.fields("A row")
        if "text" in fields:
            unknown |= dict.fromkeys(key for key in fields if key not in known)
            row.value = {key: node for key, node in fields.items() if key in known}
    if unknown:
        near = {name: get_close_matches(name[:40], known, 1, 0.75) for name in list(unknown)[:40]}
        names = [
            quoted(name) + (f" (did you mean {quoted(guess[0])}?)" if guess else "") for name, guess in near.items()
        ]
        how = f"These columns are not used: {', '.join(names)}."
        reading.doubt(how, f"Those of {reading.name} are: {', '.join(known)}.", reading.place)


def gather_features(table: Node) -> None:
    """A feature is a row under its room's, or a numbered column, or one of several in a cell."""
    rooms: dict[str, dict[str, Node]] = {}
    room, under = None, set()
    for row in rows_in(table):
        fields = row.fields("A room")
        name, features = str(fields["text"].value).lower() if "text" in fields else "", _features_in(fields)
        if features and (name in rooms or (room and not name)):
            room = rooms[name] if name else room
            under.add(id(row))
        else:
            room = rooms[name] = row.value = fields
        if features and room:
            room["features"] = Node([*room.get("features", Node("", row.place)).items(), *features], row.place)
    if isinstance(table.value, list):
        table.value = [row for row in table.value if id(row) not in under]


def _features_in(fields: dict[str, Node]) -> list[Node]:
    """They are taken out of the row."""
    by_number: dict[str, dict[str, Node]] = {}
    for key in list(fields):
        if (match := _OF_A_FEATURE.fullmatch(key)) and (match[2] or "feature" in key):
            by_number.setdefault(match[1] or match[3], {})[match[2] or "text"] = fields.pop(key)
    features = []
    for feature in by_number.values():
        given = {key: node for key, node in feature.items() if node.value}
        if not (name := given.get("text") or given.get("seen")):
            continue
        for each in str(name.value).split(";") if len(given) == 1 else [str(name.value)]:
            text = Node(each.strip(), name.place)
            features += [Node({"seen": text, **given, "text": text}, name.place)] if text.value else []
    return features
