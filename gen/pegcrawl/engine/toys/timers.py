"""The scrambles in a list, or in what a speed-cubing timer exports."""

import re
from collections.abc import Iterator

from pegcrawl.engine.errors import Place
from pegcrawl.engine.reading.nodes import Node, parse_yaml
from pegcrawl.engine.reading.sheets import SEPARATORS, split

_TIME = r"(?:DNF)?\(?(?:DNF\()?(?:[0-9]{1,2}:){0,2}[0-9]{1,3}[.,][0-9]{1,3}(?:\+2?)?(?:=[0-9.+:]+)?\)*|\(?DNF\)?"
_BEFORE = re.compile(
    rf"\s*(?:[-•]\s+|[0-9]{{1,6}}(?:[.):]\s*(?![0-9])|[.):]?\s+))?\s*(?:(?:{_TIME})(?:\[[^\]]*\])?\)?\s+)?"
)
_AFTER = re.compile(r"//.*|@\s*[0-9]{4}-.*")
_SCRAMBLE = re.compile(r"(?:[URFDLB]w?[2'’]{0,2}(?: +|$)){3,}")
_A_SUMMARY = re.compile(r"(?im)^time list:?\s*$")


def without_remarks(line: str) -> str:
    """A number or a time in front, and a comment or a date behind. What is left keeps its place in the line."""
    before = _BEFORE.match(line)
    start = before.end() if before else 0
    return " " * start + _AFTER.sub("", line[start:])


def scrambles_in(text: str, file: str) -> list[tuple[Place, str]]:
    if re.match(r'\s*\[?\s*\{\s*"', text):
        return list(_within(parse_yaml(text, file)))
    if found := _in_a_column(text, file):
        return found
    lines = [(Place(file, number), line.partition("#")[0]) for number, line in enumerate(text.split("\n"), 1)]
    if summary := _A_SUMMARY.search(text):  # csTimer's averages stand above it
        lines = lines[text.count("\n", 0, summary.start()) + 1 :]
    return [(place, line) for place, line in lines if _AFTER.sub("", line).strip()]


def _within(node: Node) -> Iterator[tuple[Place, str]]:
    if isinstance(node.value, str):
        if _SCRAMBLE.fullmatch(node.value.strip()):
            yield node.place, node.value
    elif isinstance(node.value, dict) and "scramble" in node.value:
        yield node.place, node.value["scramble"].text("A scramble")
    else:
        for child in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _within(child)


def _in_a_column(text: str, file: str) -> list[tuple[Place, str]]:
    """Headed Scramble; or, as Twisty Timer has it, in quotes among others."""
    typed = [line for line in text.split("\n") if line.strip()]
    is_headed = any(re.search(r'(?i)(^|[,;\t|]) *"?scrambles?"?\s*($|[,;\t|])', line) for line in typed[:5])
    if not typed or not (is_headed or re.search(r'"[,;]"', typed[0])):
        return []
    lines = split(text, max(SEPARATORS, key=typed[-1].count), file)
    names = [(row, [cell.lower().rstrip("s") for cell in line.cells]) for row, line in enumerate(lines[:10])]
    for row, headings in names:
        if "scramble" in headings:
            column = headings.index("scramble")
            body = [line for line in lines[row + 1 :] if line.cells != lines[row].cells]
            return [(line.place, line.cell(column)) for line in body if line.cell(column)]
    return [(line.place, cell) for line in lines for cell in [*filter(_SCRAMBLE.fullmatch, line.cells)][:1]]
