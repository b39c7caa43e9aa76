"""What the parts of every handout share."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pegcrawl.maps.atlas import Atlas
from pegcrawl.model.adventure import Adventure
from pegcrawl.model.dungeon import Detail, Rumour
from pegcrawl.model.entry import ROOM_NUMBER, bullet
from pegcrawl.typeset.blocks import Band, Block, Group, Heading, Paragraph, Picture, Run, Section, Table, Text
from pegcrawl.typeset.pages import Sheet

A = TypeVar("A", bound=Adventure)

CREDIT = "Method by Goblin's Henchman (goblinshenchman.wordpress.com)"


@dataclass
class Source(Generic[A]):
    """For the players' file, `adventure` is their view, and holds no secret to print."""

    adventure: A
    atlas: Atlas
    for_players: bool
    sheet: Sheet

    def map(self, level: int, height: float = 1.0) -> Picture:
        side = "player" if self.for_players else "gm"
        return Picture(self.atlas.map(side, level), f"Map {level}", height, f"map-{side}-{level}.png", yields=True)


Part = Callable[[Source[A]], Sequence[Band | Section]]
"""Bands join the page that the template puts the part on; a section starts pages of its own."""


def title(source: Source[A]) -> list[Band]:
    return [Band([Heading(source.adventure.title, 1, bookmark=True)])]


def linked(text: str) -> list[Run]:
    """With each room number in it as a link."""
    found, at = [], 0
    for match in ROOM_NUMBER.finditer(text):
        for number in re.finditer(r"\d+", match[1]):
            start = match.start(1) + number.start()
            found += [Run(text[at:start]), room_link(int(number[0]))]
            at = start + len(number[0])
    return [*found, Run(text[at:])]


def room_link(room: int) -> Run:
    return Run(str(room), "bold", f"room-{room}")


def detail_runs(detail: Detail) -> list[Run]:
    label, text = bullet(detail)
    return [Run(label, "bold"), *linked(text)]


def bullets(details: Iterable[Detail]) -> list[Block]:
    return [Paragraph(detail_runs(detail), "bullet") for detail in details if detail.text]


def under(heading: str, blocks: Sequence[Block]) -> list[Block]:
    return [Heading(heading), *blocks] if blocks else []


def die_table(heading: str, rows: Sequence[Text]) -> list[Block]:
    table = Table([1, 12], [[[Run(str(n), "bold")], row] for n, row in enumerate(rows, 1)])
    return [Group([Heading(heading), Paragraph(f"Roll d{len(rows)}.", "after"), table])] if rows else []


def rumour_table(rumours: Sequence[Rumour]) -> list[Block]:
    return die_table(
        "Rumours", [[*linked(each.text), Run(" True." if each.true else " False.", "italic")] for each in rumours]
    )


def notes(adventure: Adventure) -> list[Block]:
    board = getattr(adventure, "board", None)
    return under(
        "Notes", [Paragraph(linked(note), "bullet") for note in [*adventure.notes, board and board.notes] if note]
    )
