"""What the parts of every handout share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.handouts.title import billing, title_piece
from pegcrawl.engine.text.text import BLANK, Text, join
from pegcrawl.engine.typeset.blocks import (
    Band,
    Block,
    Group,
    Heading,
    Inline,
    Paragraph,
    Picture,
    Run,
    Section,
    Table,
    runs,
)
from pegcrawl.engine.typeset.pages import Sheet
from pegcrawl.engine.world.adventure import Adventure, SavedBoard
from pegcrawl.engine.world.details import Detail, Rumour
from pegcrawl.engine.world.linking import find_rooms, marked

BRIEFEST = 5

A = TypeVar("A", bound=Adventure)

CREDIT = "Method by Goblin's Henchman (goblinshenchman.wordpress.com)"


@dataclass
class Source(Generic[A]):
    """For the players' file, `adventure` is their view, and holds no secret to print."""

    adventure: A
    atlas: Atlas[A]
    for_players: bool
    sheet: Sheet
    opening: Literal["piece", "cover", "heading"] = "piece"  # how the title is shown
    brevity: int = 0  # it rises to BRIEFEST, until a template with a limit is kept to

    def map(self, level: int, height: float = 1.0) -> Picture:
        side = "player" if self.for_players else "gm"
        return Picture(self.atlas.map(side, level), f"Map {level}", height, f"map-{side}-{level}.png", yields=True)


Part = Callable[[Source[A]], Sequence[Band | Section]]
"""Bands join the page that the template puts the part on; a section starts pages of its own."""


def title(source: Source[A]) -> list[Band]:
    """Nothing, where a cover has it already."""
    words = source.atlas.kind.full_title(source.adventure)
    if source.opening == "heading":
        return [Band([Heading(words, 1, bookmark=True), Paragraph(billing(source.atlas), "small")])]
    return [Band(title_piece(source.atlas, words, source.for_players))] if source.opening == "piece" else []


def maps(source: Source[A]) -> list[Section]:
    levels = source.atlas.kind.levels(source.adventure)
    return [Section([Band([source.map(level)])], bookmark=f"Level {level}") for level in levels]


def detail_runs(detail: Detail) -> list[Run]:
    label, text = detail.bullet()
    return [Run(str(label), "bold"), *runs(text)]


def bullets(details: Iterable[Detail]) -> list[Block]:
    return [Paragraph(detail_runs(detail), "bullet") for detail in details if detail.text]


def under(heading: str, blocks: Sequence[Block]) -> list[Block]:
    return [Heading(heading), *blocks] if blocks else []


def die_table(heading: str, rows: Sequence[Inline]) -> list[Block]:
    table = Table([1, 12], [[[Run(str(n), "bold")], row] for n, row in enumerate(rows, 1)], rolled=heading)
    return [Group([Heading(heading), Paragraph(f"Roll d{len(rows)}.", "after"), table])] if rows else []


def rumour_table(rumours: Sequence[Rumour]) -> list[Block]:
    return die_table(
        "Rumours", [[*runs(each.text), Run(" True." if each.true else " False.", "italic")] for each in rumours]
    )


def typed_notes(adventure: Adventure) -> list[Text]:
    return [marked(join(note), find_rooms) for note in adventure.notes]


def notes(adventure: Adventure, board: SavedBoard | None) -> list[Block]:
    texts = [*typed_notes(adventure), board.notes if board else BLANK]
    return under("Notes", [Paragraph(text, "bullet") for text in texts if text])
