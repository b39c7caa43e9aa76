"""The numbers in front of a table's rows, however they are written, and the dice that they imply."""

import re
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from pegcrawl.engine.dice import MOST_SIDES, faces_of
from pegcrawl.engine.errors import BadInput, Place, quoted
from pegcrawl.engine.reading.nodes import Node
from pegcrawl.engine.tables.brought.reading import Reading

USUAL_SIDES = (4, 6, 8, 10, 12, 20)

_NUMBER = r"[0-9]{1,6}"
_TO = r"\s*(?:[-‐‑‒–—−~…]|--|\.\.\.?|to|through)\s*"
_AND = r"\s*(?:, or|, and|[,/&]|or|and)\s*"
_OR_LESS, _OR_MORE = r" or (?:less|lower|under|fewer)", r"(?:\+| (?:or|and) (?:more|higher|over|above|up))"
FACES = (
    rf"[(\[#]?(?:(?:≤|<=|up to)\s*{_NUMBER}|(?:≥|>=)\s*{_NUMBER}|{_NUMBER}{_OR_LESS}|{_NUMBER}{_OR_MORE}"
    rf"|{_NUMBER}%?{_TO}{_NUMBER}\+?|{_NUMBER}(?:{_AND}{_NUMBER}){{1,9}}|{_NUMBER})%?[)\]]?"
)
DICE = re.compile(
    r"(?<!\w)(?<!\$\()\d{0,2}[dw](?:\d{1,5}|%)(?:\s*\+\s*\d{0,2}d\d{1,3}|[+-]\d{1,2})?(?!\w)", re.I | re.A
)
DATE = re.compile(r"\d{4}-(\d\d)-(\d\d)")  # what a spreadsheet makes of 1-3


class Span(NamedTuple):
    low: int
    high: int
    open_below: bool = False
    open_above: bool = False


Numbered = tuple[Span, Node]


def span_of(words: str) -> Span | None:
    if date := DATE.fullmatch(words):
        low, high = sorted(map(int, date.groups()))
        return Span(low, high)
    words = re.sub(r"\.0*$|:$", "", words)
    if not re.fullmatch(FACES, words, re.I):
        return None
    typed = re.findall(_NUMBER, words)
    numbers = list(map(int, typed))
    if not numbers[-1] and (len(typed[-1]) > 1 or numbers[0]):  # 00 is 100, and the 0 of 9-0 is 10
        numbers[-1] = 10 ** max(len(typed[-1]), len(str(numbers[0])))
    is_a_list = len(numbers) > 1 and not re.search(rf"\d%?{_TO}\d", words, re.I)
    if is_a_list and numbers != list(range(numbers[0], numbers[0] + len(numbers))):
        return None
    below, above = (bool(re.search(ending, words, re.I)) for ending in (rf"≤|<|up to|{_OR_LESS}", rf"≥|>|{_OR_MORE}"))
    return Span(numbers[0], numbers[-1], below, above)


def follows(span: Span, last: Span) -> bool:
    """On a d66, 21 follows 16; and a d10 may end in 0."""
    if span.low == last.high + 1 or (span.low, last.high) == (0, 9):
        return True
    return last.high > 11 and span.low in (last.high // 10 * 10 + 11, last.high // 100 * 100 + 111)


def dice_in(words: str) -> str:
    found = DICE.search(words[:300])
    return found[0].lower().replace("w", "d").replace(" ", "") if found else ""


def fits(dice: str, spans: list[Span]) -> bool:
    low, high = min(span.low for span in spans), max(span.high for span in spans)
    with suppress(BadInput):
        faces = faces_of(dice, low)
        starts = min(faces) == low or any(span.open_below for span in spans)
        return starts and (max(faces) == high or any(span.open_above for span in spans))
    return False


def implied_dice(spans: list[Span]) -> str:
    """Nothing, for a table that starts at 1 or whose numbers no usual dice give."""
    low, high = min(span.low for span in spans), max(span.high for span in spans)
    if low in (11, 111) and high <= MOST_SIDES:
        faces = faces_of(f"d{high}", low)
        if min(faces) == low and all(span.low in faces and span.high in faces for span in spans):
            return f"d{high}"
    if 1 < low <= 6 and high % low == 0 and high // low in USUAL_SIDES:
        return f"{low}d{high // low}"
    return ""


def keyed(rows: list[Numbered], dice: str, title: str, reading: Reading) -> Node:
    """`dice` head the numbers, and must fit them. Those in the title are used only if they do."""
    spans, place = [span for span, _ in rows], rows[0][1].place
    dice = reading.roll or dice or next((each for each in [dice_in(title)] if each and fits(each, spans)), "")
    low, high = min(span.low for span in spans), max(span.high for span in spans)
    if not dice and (dice := implied_dice(spans)) and not dice.startswith("d"):
        reading.doubt(
            f"The numbers run from {low} to {high}, so they are read as {dice}, whose middle comes up most.",
            f"To say so, or to name other dice, put `# roll: {dice}` on the first line.",
            place,
        )
    if low == 0 and dice and not fits(dice, spans) and fits(f"{dice}-1", spans):  # 0-9, or 00-99
        dice = f"{dice}-1"
    faces = faces_of(dice, low, place) if dice else {low: 1, high: 1}
    ranges: dict[str, Node] = {}
    for span, node in rows:
        start = min(span.low, *faces) if span.open_below else span.low
        end = max(span.high, *faces) if span.open_above else span.high
        key = str(start) if start == end else f"{start}-{end}"
        if ranges.setdefault(key, node) is not node:
            raise BadInput(
                f"The number {quoted(key)} is given twice. Renumber one of the rows; or, if the numbers are part of "
                "the text, put `# roll: none` on the first line.",
                node.place,
            )
    return Node({**({"roll": Node(dice, place)} if dice else {}), "rows": Node(ranges, place)}, reading.place)


def runs_of(rows: list[Numbered]) -> list[list[Numbered]]:
    """Where the numbers start again, another table does."""
    runs: list[list[Numbered]] = []
    for row in rows:
        if not runs or (len(runs[-1]) > 1 and row[0].low <= min(runs[-1][0][0].low, 3) and row[0].low):
            runs.append([])
        runs[-1].append(row)
    is_orderly = all(len(run) > 1 and all(follows(b[0], a[0]) for a, b in pairwise(run)) for run in runs)
    return runs if is_orderly else [rows]


def weighted(rows: list[tuple[int, Node]], place: Place) -> Node:
    def with_weight(weight: int, node: Node) -> Node:
        fields = node.value if isinstance(node.value, dict) else {"text": node}
        return Node({**fields, "weight": Node(str(weight), node.place)}, node.place)

    return Node([with_weight(*row) for row in rows], place)
