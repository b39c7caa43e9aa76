"""A table as lines of text: typed, or pasted from a PDF or a web page."""

import re
from itertools import pairwise
from typing import NamedTuple

from pegcrawl.engine.errors import Place, quoted
from pegcrawl.engine.reading.nodes import Node
from pegcrawl.engine.tables.brought.columns import TEXT_HEADINGS
from pegcrawl.engine.tables.brought.faces import (
    DICE,
    FACES,
    Numbered,
    Span,
    dice_in,
    fits,
    follows,
    implied_dice,
    keyed,
    runs_of,
    span_of,
    weighted,
)
from pegcrawl.engine.tables.brought.reading import NO_DICE, Found, Reading, some

MOST_TITLES = 8  # lines above a table

_BULLET = re.compile(r"[-*+•‣◦▪·]\s+")
_SET_OFF = r"\s*(?:[.:=|→⇒]|[-=]>|[–—]|[,;])+\s*(?![0-9])|\s*(?:[.:=|→⇒–—]|[-=]>)+\s+|\s*-+\s+|\t\s*"
_NUMBERED = re.compile(rf"({FACES})(?:({_SET_OFF})|\s+|$|(?<=[)\]]))(.*)", re.I)
_WEIGHTED = re.compile(r"([0-9]{1,6}),(?![0-9])\s*(\S.*)")
_COMMENT = re.compile(r"#+( .*)?|[-=_*]{3,}")
_AS_TEXT = "If they are part of the text, put `# roll: none` on the first line."


class _Line(NamedTuple):
    place: Place
    whole: str
    span: Span | None = None
    text: str = ""
    is_marked: bool = False  # by a stop, a tab or a range, as a count never is
    is_set_off: bool = False


def _line(place: Place, whole: str) -> _Line:
    bare = whole[bullet.end() :] if (bullet := _BULLET.match(whole)) else whole
    match = _NUMBERED.fullmatch(bare)
    if not match or not (span := span_of(match[1])):
        return _Line(place, whole, text=bare)
    is_set_off = bool(match[2]) or match[1][-1] in ")]"
    return _Line(place, whole, span, match[3].strip(), is_set_off or not match[1].isdigit(), is_set_off)


def tables_in_lines(text: str, reading: Reading, must_be_a_list: bool = False) -> list[Found]:
    """In Markdown or a web page, mere paragraphs are no table."""
    typed = [(Place(reading.file, number), line.strip()) for number, line in enumerate(text.split("\n"), 1)]
    title = " ".join(line for _, line in typed[:MOST_TITLES] if _COMMENT.fullmatch(line))
    lines = [_line(place, line) for place, line in typed if line and not _COMMENT.fullmatch(line)]
    if not lines:
        return [] if must_be_a_list else [Found(Node([], reading.place))]
    if reading.roll != NO_DICE and (found := _weighted_list(lines, reading) or _dice_tables(lines, title, reading)):
        return found
    if must_be_a_list:
        lines = [line for line in lines if _BULLET.match(line.whole) or line.is_set_off]
    return [Found(_plain_list(lines, reading), title)] if lines else []


def _weighted_list(lines: list[_Line], reading: Reading) -> list[Found]:
    matches = [match for line in lines if (match := _WEIGHTED.fullmatch(line.whole))]
    if len(matches) < max(2, len(lines)) or reading.roll or _in_order([line.span for line in lines if line.span]):
        return []
    reading.doubt("The numbers are read as weights, as Hex Describe has them.", _AS_TEXT, lines[0].place)
    return [Found(weighted([(int(m[1]), Node(m[2], line.place)) for m, line in zip(matches, lines)], reading.place))]


def _in_order(spans: list[Span]) -> bool:
    return all(follows(span, last) for last, span in pairwise(spans))


def _dice_tables(lines: list[_Line], title: str, reading: Reading) -> list[Found]:
    start = _first_row(lines)
    if start is None:
        return []
    above, rows = lines[:start], _unwrapped(lines[start:])
    heading = next((line.whole for line in reversed(above) if DICE.match(line.whole)), "")
    title = " ".join([*(line.whole for line in above), title])
    spans = [row.span for row, _ in rows if row.span]
    if len(spans) > 1 and set(spans) == {Span(1, 1)} and all(row.is_set_off for row, _ in rows):
        return [Found(Node([Node(_joined(*row), row[0].place) for row in rows], reading.place))]  # Markdown's way
    is_told = bool(reading.roll or heading or (dice_in(title) and fits(dice_in(title), spans)))
    if not _are_faces(rows, len(lines), is_told, reading):
        return []
    if titles := [line for line in above if not dice_in(line.whole)]:
        how = f"{some([line.whole for line in titles])} is read as a title."
        reading.doubt(how, "If it is a row, number it; if not, start it with `# `.", titles[0].place)
    is_on_the_next_line = not any(row.text for row, _ in rows)
    if wrapped := [line for _, rest in rows for line in rest[is_on_the_next_line:]]:
        how = f"{some([line.whole for line in wrapped], 3)} is read as the rest of the row above it."
        reading.doubt(how, "If it is a row, number it; if no part of the table, start it with `# `.", wrapped[0].place)
    numbered = [(row.span, Node(_joined(row, rest), row.place)) for row, rest in rows if row.span]
    runs = [_with_those_beside(run, reading) for run in runs_of(numbered)]
    return [Found(keyed(run, "" if n else dice_in(heading), title, reading), title) for n, run in enumerate(runs)]


def _first_row(lines: list[_Line]) -> int | None:
    """A title may start with a number too: 100 Smells."""
    numbered = [(number, line.span) for number, line in enumerate(lines[: MOST_TITLES + 40]) if line.span]
    if not numbered or numbered[0][0] > MOST_TITLES:
        return None
    if len(numbered) > 2 and not lines[numbered[0][0]].is_marked:
        (_, first), (number, second), (_, third) = numbered[:3]
        if first.low > 3 and second.low <= 3 and follows(third, second):
            return number
    return numbered[0][0]


def _unwrapped(lines: list[_Line]) -> list[tuple[_Line, list[_Line]]]:
    """Each row, with the lines that carry it on. One of those may start with a number that is out of turn."""
    rows: list[tuple[_Line, list[_Line]]] = []
    for number, line in enumerate(lines):
        last = rows[-1][0].span if rows else None
        is_a_row = bool(line.span)
        if line.span and last and not follows(line.span, last):
            coming = [each.span for each in lines[number + 1 : number + 6] if each.span]
            is_out_of_turn = follows(coming[0], last) if coming else len(rows) > 2 and line.span.low > last.high + 5
            is_a_row = not is_out_of_turn or line.is_set_off
        if is_a_row:
            rows.append((line, []))
        elif not (DICE.match(line.whole) and line.whole.lower().endswith(TEXT_HEADINGS)):  # as on each new page
            rows[-1][1].append(line)
    return rows


def _joined(row: _Line, rest: list[_Line]) -> str:
    text = row.text
    for line in rest:
        text = (
            text[:-1] + line.whole if text.endswith("\xad") else f"{text}{'' if text[-1:] == '-' else ' '}{line.whole}"
        )
    return " ".join(text.split())


def _are_faces(rows: list[tuple[_Line, list[_Line]]], lines: int, is_told: bool, reading: Reading) -> bool:
    """Or are they the rows' own words: 3 goblins, 2 rats?"""
    heads = [row for row, _ in rows]
    spans, marked = [row.span for row in heads if row.span], sum(row.is_marked for row in heads)
    if is_told and (len(rows) > 1 or reading.roll):
        return True
    if all(row.is_set_off for row in heads) and (len(rows) == lines or (len(rows) > 1 and _in_order(spans))):
        return True
    if len(rows) < 2 or not any(row.text or rest for row, rest in rows):
        return False
    is_whole = (spans[0].low <= 1 or spans[0].low == 100 or bool(implied_dice(spans))) and all(
        _in_order([span for span, _ in run]) for run in runs_of([(span, Node("", reading.place)) for span in spans])
    )
    if marked:
        return is_whole or (spans[0].low <= 1 and 2 * len(rows) > lines)
    if is_whole and 3 * len(rows) >= lines and (len(rows) == lines or len(rows) > 3):
        reading.doubt("The numbers are read as a die's faces, and not as counts.", _AS_TEXT, heads[0].place)
        return True
    if len(rows) == lines > 2 and spans[0].low == 1 and spans == sorted(spans):
        otherwise = "If they are a die's faces, leave no gaps between them; if not, start the file with `# roll: none`."
        reading.doubt("The numbers are read as part of the text.", otherwise, heads[0].place)
    return False


def _with_those_beside(rows: list[Numbered], reading: Reading) -> list[Numbered]:
    """A page's two columns come out of a PDF as one line: 1 soot 3 rust."""
    left, right, last = list(rows), list[Numbered](), rows[-1][0]
    for number, (span, node) in enumerate(rows):
        text = str(node.value)
        others = ((gap, _line(node.place, text[gap.end() :])) for gap in re.finditer(r"\s(?=[0-9])", text[:400]))
        beside = next(
            ((gap, line) for gap, line in others if line.span and line.text and follows(line.span, last)), None
        )
        if not beside:
            break
        gap, line = beside
        last = line.span or last
        left[number] = span, Node(text[: gap.start()].strip(), node.place)
        right.append((last, Node(line.text, node.place)))
    if len(right) < max(2, len(rows) - 1):
        return rows
    how = f"The lines are read as two columns, the second starting at {quoted(str(right[0][1].value))}."
    reading.doubt(how, "If they are not, save the table as CSV.", rows[0][1].place)
    return left + _with_those_beside(right, reading)


def _plain_list(lines: list[_Line], reading: Reading) -> Node:
    first, *rest = lines
    is_bulleted = [bool(_BULLET.match(line.whole)) for line in lines]
    dice = dice_in(first.whole) if not any(dice_in(line.whole) for line in rest) else ""
    number = int(dice.partition("d")[0] or 1) if dice else 1
    spans = [Span(face, face) for face in range(number, number + len(rest))]
    is_the_dice = bool(dice and len(rest) > 3 and fits(dice, spans))
    is_a_word = DICE.sub("", first.whole).strip(" \t:").lower() in TEXT_HEADINGS
    is_a_heading = is_the_dice or is_a_word or first.whole.endswith(":") or (len(rest) > 1 and all(is_bulleted[1:]))
    if rest and is_a_heading and not is_bulleted[0]:
        otherwise = "If it is a row, start it with `- `; if not, with `# `."
        reading.doubt(f"{quoted(first.whole)} is read as a heading.", otherwise, first.place)
        lines = rest
    nodes = [
        Node(_BULLET.sub("", line.whole, 1) if _BULLET.match(line.whole) else line.whole, line.place) for line in lines
    ]
    if is_the_dice and lines is rest and reading.roll != NO_DICE:
        return keyed(list(zip(spans, nodes)), dice, "", reading)
    return Node(nodes, reading.place)
