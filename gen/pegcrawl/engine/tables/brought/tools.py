"""Other tools' tables: Foundry's and Hex Describe's are read, and the markup of the rest is named."""

import re
from collections.abc import Iterator

from pegcrawl.engine.dice import PATTERN
from pegcrawl.engine.errors import BadInput, Fault, Place, quoted, refuse
from pegcrawl.engine.reading.markup import without_tags
from pegcrawl.engine.reading.nodes import Node, tidy_key
from pegcrawl.engine.tables.brought.faces import Span, keyed, weighted
from pegcrawl.engine.tables.brought.reading import Reading
from pegcrawl.engine.tables.language import MOST_NESTING

_MARKUP = {
    "5etools": r"\{@\w+ [^{}]*\}",
    "Inspiration Pad": r"\[[@#!][^\[\]]+\]|^Table: .+",
    "Tracery": r"#[A-Za-z][\w.]*#",
    "Perchance": r"\{[^{}|]*\|[^{}]*\}|\{\d+-\d+\}|\{import:[^{}]*\}|\[\w+\.\w+[^\[\]]*\]| \^[\d.]+$",
    "Roll20": r"\[\[\d*t\[[^\[\]]*\]\]\]",
    "Obsidian's Dice Roller": r"\bdice(?:-mod|\+|-)?: *\[\[[^\[\]]*\]\]",
    "Foundry": r"@\w+\[[^\[\]]*\]|\[\[/[^\[\]]*\]\]",
    "a template language": r"\{\{[^{}]*\}\}",
}
_ANY_MARKUP = re.compile("|".join(f"({pattern})" for pattern in _MARKUP.values()))
# What stands for words that can be printed: a link with a label, and dice.
_PRINTABLE = re.compile(
    r"@\w+\[[^\[\]]*\]\{([^{}]*)\}|\[\[(?:/\w+ )?(\d*d\d[^\[\]]*)\]\](?:\{[^{}]*\})?|\bdice(?:-mod)?: *(\d*d\d+)"
)
_HEX_ROW = re.compile(r"(\d{1,6}),(.*)")
_HEX_BRACKETS = re.compile(r"\[([^\[\]]*)\]")


def clear_of_markup(node: Node) -> None:
    faults = []
    for text in _texts(node):
        text.value = _PRINTABLE.sub(lambda match: match[1] or match[2] or match[3] or "", str(text.value))
        if match := _ANY_MARKUP.search(text.value):
            tool = list(_MARKUP)[(match.lastindex or 1) - 1]
            remedy = "Write it as plain words, as $name for a roll on a table, or as $(this|that)."
            faults.append(Fault(f"{quoted(match[0])} is markup of {tool}, which is not read. {remedy}", text.place))
    refuse(faults[:10])


def _texts(node: Node) -> Iterator[Node]:
    if isinstance(node.value, str):
        yield node
    else:
        for child in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _texts(child)


def is_from_foundry(node: Node) -> bool:
    results = node.value.get("results") if isinstance(node.value, dict) else None
    return bool(results and any(isinstance(each.value, dict) and "range" in each.value for each in results.items()))


def foundry_table(node: Node, reading: Reading) -> Node:
    """Foundry rolls by the ranges; its weights only serve to work those out."""
    keys, rows = node.fields("A RollTable"), []
    for result in keys["results"].items():
        fields = result.fields("A result")
        words = [without_tags(str(fields[key].value)) for key in ("text", "name", "description") if key in fields]
        text = ": ".join(dict.fromkeys(word for word in words if word not in ("", "null"))).replace("$", "$$")
        ends = [str(end.value).removesuffix(".0") for end in fields.get("range", Node("", result.place)).items()]
        if len(ends) != 2 or not all(re.fullmatch(r"[0-9]{1,6}", end) for end in ends):
            raise BadInput(
                "This result has no range. Normalise the table in Foundry, and export it again.", result.place
            )
        rows.append((Span(int(ends[0]), int(ends[1])), Node(text, result.place)))
    formula = str(keys["formula"].value) if "formula" in keys else ""
    return keyed(rows, "" if formula == "null" else formula, "", reading)


def is_from_hex_describe(text: str) -> bool:
    return bool(re.search(r"^;\S.*\n(?:(?:#.*)?\n){0,20}\d+,", text, re.M))


def hex_describe_tables(text: str, reading: Reading) -> dict[str, Node]:
    """The one that is named as the file is, or else the first, is the file's. The others take its name in front."""
    tables: dict[str, list[tuple[int, Node]]] = {}
    rows: list[tuple[int, Node]] = []
    for number, line in enumerate(text.split("\n"), 1):
        place, line = Place(reading.file, number), line.strip()
        if line.startswith(";"):
            rows = tables.setdefault(tidy_key(line[1:]), [])
        elif row := _HEX_ROW.fullmatch(line):
            rows.append((int(row[1]), Node(row[2].strip(), place)))
        elif line and not line.startswith("#") and rows:
            rows[-1][1].value = f"{rows[-1][1].value} {line}"
    tables = {name: rows for name, rows in tables.items() if rows}
    if not tables:
        raise BadInput("No table has any rows. Write them as `1,text` under `;name`.", reading.place)
    main = list(tables)[min(reading.which, len(tables)) - 1] if reading.which else reading.name
    main = main if main in tables else next(iter(tables))
    names = {name: "-".join([reading.name, *re.findall(r"\w+", name)]) for name in tables} | {main: reading.name}
    for _, node in (row for rows in tables.values() for row in rows):
        node.value = _from_hex_describe(node, names)
    return {names[name]: weighted(rows, rows[0][1].place) for name, rows in tables.items()}


def _from_hex_describe(node: Node, names: dict[str, str]) -> str:
    def ours(match: re.Match[str]) -> str:
        if tidy_key(match[1]) in names:
            return f"$({names[tidy_key(match[1])]})"
        if "|" in match[1] or PATTERN.fullmatch(match[1]):
            return f"$({match[1]})"
        raise BadInput(
            f"{quoted(match[0])} is markup of Hex Describe, and no table in this file. Only its tables, dice and "
            "choices are read. Add that table, or write the words out.",
            node.place,
        )

    text = str(node.value).replace("$", "$$")
    for _ in range(MOST_NESTING):
        text = _HEX_BRACKETS.sub(ours, text)
    return re.sub(r"\*\*?([^*]+)\*\*?", r"\1", text)
