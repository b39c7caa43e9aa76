"""From a file's nodes to tables, and to the changes that a pack makes to them."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from pegcrawl.engine.dice import MOST_SIDES, faces_of
from pegcrawl.engine.errors import BadInput, Fault, Place, collecting, quoted, unknown, warn
from pegcrawl.engine.reading.nodes import Node, tidy_key
from pegcrawl.engine.tables.language import Pattern, parse_condition, parse_pattern
from pegcrawl.engine.tables.table import MOST_ROWS, Row, Table

RANGE = re.compile(r"(\d{1,6})(?:\s*(?:[-–—−]|to)\s*(\d{1,6}))?", re.A)
ROW_KEYS = ("text", "weight", "tags", "when")
_TABLE_KEYS = ("rows", "roll", "once", "add", "remove")


class Change(NamedTuple):
    """What one file says about one table."""

    name: str
    place: Place
    rows: list[Row] | None
    add: list[Row]
    remove: list[Row]
    once: bool | None


def read_change(name: str, node: Node, faults: list[Fault]) -> Change:
    if not isinstance(node.value, dict) or has_ranges(node):
        return Change(name, node.place, _rows(node, None, faults), [], [], None)
    keys = node.fields("A table")
    for key in keys.keys() - set(_TABLE_KEYS):
        faults.append(
            Fault(unknown("key", key, _TABLE_KEYS) + " A row starts with a dash and a space.", keys[key].place)
        )
    once = keys["once"].text("`once`").lower() if "once" in keys else None
    if once not in (None, "yes", "true", "no", "false"):
        faults.append(Fault("`once` must be yes or no.", keys["once"].place))
    rows, add, remove = (
        _rows(keys[key], keys.get("roll"), faults) if key in keys else None for key in ("rows", "add", "remove")
    )
    return Change(name, node.place, rows, add or [], remove or [], once in ("yes", "true") if once else None)


def apply_change(tables: dict[str, Table], change: Change, faults: list[Fault]) -> None:
    old = tables.get(change.name)
    if old is None and change.rows is None:
        faults.append(Fault(unknown("table to change", change.name, tables), change.place))
        return
    rows = change.rows if change.rows is not None else old.rows if old else []
    if change.remove:
        names = dict.fromkeys(row.name.lower() for row in rows)
        for row in [row for row in change.remove if row.name.lower() not in names][:20]:
            faults.append(Fault(unknown("row to remove", row.name, names), row.place))
        gone = {row.name.lower() for row in change.remove}
        rows = [row for row in rows if row.name.lower() not in gone]
    once = change.once if change.once is not None else bool(old and old.once)
    tables[change.name] = Table(change.name, rows + change.add, change.place, once)
    if len(rows) + len(change.add) > MOST_ROWS:
        raise BadInput(f"The table {change.name} has over {MOST_ROWS:,} rows. Split it into several.", change.place)


def has_ranges(node: Node) -> bool:
    return isinstance(node.value, dict) and any(RANGE.fullmatch(key) for key in node.value)


def _rows(node: Node, roll: Node | None, faults: list[Fault]) -> list[Row]:
    if len(node.value) > MOST_ROWS and not isinstance(node.value, str):
        raise BadInput(f"This table has over {MOST_ROWS:,} rows. Split it into several.", node.place)
    if isinstance(node.value, dict) and has_ranges(node):
        return _ranged(node.value, roll, node.place, faults)
    items = node.items()
    if items and all(len(item.value) == 1 and has_ranges(item) for item in items):
        pairs = [pair for item in items if isinstance(item.value, dict) for pair in item.value.items()]
        if len(dict(pairs)) == len(pairs):
            return _ranged(dict(pairs), roll, node.place, faults)
    rows = []
    for item in items:
        if isinstance(item.value, str) and not item.tail and "$" not in item.value:
            if item.value.strip():
                rows.append(Row(Pattern(item.value.strip()), item.place))
            continue
        with collecting(faults, item.place):
            rows.append(_row(item, faults))
    return rows


def _ranged(entries: Mapping[str, Node], roll: Node | None, place: Place, faults: list[Fault]) -> list[Row]:
    spans: list[tuple[int, int, Row]] = []
    for key, item in entries.items():
        with collecting(faults, item.place):
            low, high = _span(key.strip())
            if item.value == "" and not item.tail:
                raise BadInput(f'The row for {key} is empty. Write its result, if only "nothing".')
            spans.append((low, high, _row(item, faults)))
    if len(spans) < len(entries):
        return [row for _, _, row in spans]
    ways = None
    spans.sort(key=lambda span: span[:2])
    if roll:
        with collecting(faults, roll.place):
            ways = faces_of(roll.text("`roll`"), spans[0][0])
    ways = ways or dict.fromkeys(range(spans[0][0], max(high for _, high, _ in spans) + 1), 1)
    lowest, highest = min(ways), max(ways)
    reached = lowest - 1
    for low, high, row in spans:
        if low < lowest or high > highest:
            faults.append(Fault(f"The dice give only {lowest} to {highest}. Change the range or the roll.", row.place))
        elif low <= reached:
            faults.append(
                Fault(f"The ranges overlap: {low} is already taken. Start this one at {reached + 1}.", row.place)
            )
        else:
            if gap := [total for total in range(reached + 1, low) if total in ways]:
                faults.append(Fault(f"There is a gap in the ranges: no row has {gap[0]}. Widen a range.", row.place))
            row.weight = sum(ways.get(total, 0) for total in range(low, high + 1))
        reached = max(reached, high)
    if reached < highest:
        faults.append(Fault(f"There is a gap in the ranges: no row has {highest}. Widen the last range.", place))
    return [row for _, _, row in spans]


def _span(key: str) -> tuple[int, int]:
    match = RANGE.fullmatch(key)
    if not match:
        raise BadInput(f"{quoted(key)} is not a range, as the other rows have. Write one like 3 or 4-6.")
    # On percentile dice, 00 is 100.
    low, high = (100 if end == "00" else int(end) for end in (match[1], match[2] or match[1]))
    if match[1] == "00" and high < 100:
        low = 0
    if low > high or high > MOST_SIDES:
        raise BadInput(f"The range {quoted(key)} must run upward, to {MOST_SIDES:,} at most.")
    return low, high


def _row(node: Node, faults: list[Fault]) -> Row:
    if isinstance(node.value, list):
        raise BadInput("This row is a list. If it is text that starts with a bracket or dash, put it in double quotes.")
    if isinstance(node.value, str):
        return Row(_text(node), node.place)
    if len(node.value) == 1:
        ((key, rest),) = node.value.items()
        if tidy_key(key) != "text" and isinstance(rest.value, str):  # "Sign: keep out" is a row, not a field
            return Row(_text(Node(f"{key}: {rest.value}", node.place, rest.tail)), node.place)
    keys = node.fields("A row")
    if "text" not in keys:
        raise BadInput(f"This row has {', '.join(list(keys)[:6])} but no `text`. Add a line such as `text: giant rat`.")
    row = Row(_text(keys["text"]), node.place)
    fields: dict[str, Pattern | Table] = {}
    for key, child in keys.items():
        with collecting(faults, child.place):
            if child.value == "" or key == "text":
                continue
            if key == "weight":
                row.weight = _weight(child.text("A weight"))
            elif key == "tags":
                row.tags = frozenset(re.findall(r"[^\s,;]+", _joined(child).lower()))
            elif key == "when":
                row.when = parse_condition(_joined(child))
            elif isinstance(child.value, str):
                fields[key] = _text(child)
            else:
                fields[key] = Table(key, _rows(child, None, faults), child.place)
    row.fields = fields
    return row


def _joined(node: Node) -> str:
    return ", ".join(item.text("A tag") for item in node.items())


def _weight(text: str) -> int | Fraction:
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", text) or not re.fullmatch(r"\d{1,9}([.,]\d{1,9})?", text, re.A):
        raise BadInput(f"The weight {quoted(text)} must be a plain number, such as 3 or 0.5.")
    weight = Fraction(text.replace(",", "."))
    return int(weight) if weight.denominator == 1 else weight


def _text(node: Node) -> Pattern:
    text = node.prose("This")
    if node.tail and not node.tail_is_text and not text.isdigit():
        warn(
            f"{quoted(node.tail.strip())} is read as a comment. If it is part of the row, "
            "put the row in double quotes.",
            node.place,
        )
    return parse_pattern(text.strip())
