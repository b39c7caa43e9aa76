"""A dungeon's cut-outs: its papers, and cards for its magic."""

from collections.abc import Iterator

from pegcrawl.engine.draw.shapes import Drawing
from pegcrawl.engine.handouts.parts import Source
from pegcrawl.engine.handouts.props.cards import ITEM_CARD, item_card, laid_out, paper_cards
from pegcrawl.engine.handouts.props.sketch import draw_sketch
from pegcrawl.engine.typeset.blocks import Band, Card, labelled
from pegcrawl.engine.world.details import Paper
from pegcrawl.kinds.underground.floors import floor_of
from pegcrawl.kinds.underground.model import Dungeon

_CHARGES = {"Potion": "flask", "Scroll": "scroll"}


def papers(source: Source[Dungeon]) -> list[Band]:
    atlas = source.atlas

    def sketch_of(paper: Paper) -> Drawing | None:
        room = next((room for room in atlas.players.rooms if room.id == paper.marked), None)
        return draw_sketch(floor_of(atlas.players, room.level, numbered=False), room.id) if room else None

    written = paper_cards(atlas, source.adventure.story.papers, source.sheet, sketch_of)
    return written + laid_out(list(_magic(source)), ITEM_CARD, source.sheet, 1.0)


def _magic(source: Source[Dungeon]) -> Iterator[Card]:
    atlas = source.atlas
    for detail in (detail for room in source.adventure.rooms for detail in room.details):
        sort = str(detail.label)
        if detail.spells:
            yield item_card(atlas, "book", "", sort, [labelled(f"{each.name}.", each.text) for each in detail.spells])
        elif detail.item:
            charge = _CHARGES.get(sort, "star")
            yield item_card(
                atlas, charge, sort if sort in _CHARGES else "Magic item", str(detail.item.name), [detail.item.does]
            )
        elif detail.role == "magic" and detail.text:  # saved before items had cards
            yield item_card(atlas, _CHARGES.get(sort, "star"), "", sort, [detail.text])
