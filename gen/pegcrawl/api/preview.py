"""An adventure as the page shows it: maps as SVG with a spot for each entry, and text as HTML."""

from typing import Any

from pegcrawl.api.output import atlas_of
from pegcrawl.api.recipe import RULES, family
from pegcrawl.draw.shapes import Box
from pegcrawl.draw.svg import UNIT, to_svg
from pegcrawl.games import GAMES
from pegcrawl.games.base import Game
from pegcrawl.handouts import cards, key
from pegcrawl.handouts.build import blocks_of
from pegcrawl.maps import ties, village
from pegcrawl.model.adventure import Adventure
from pegcrawl.model.dungeon import Dungeon
from pegcrawl.model.mystery import Mystery
from pegcrawl.model.village import Village
from pegcrawl.reading.templates import built_in
from pegcrawl.tables.packs import Packs
from pegcrawl.typeset.html import to_html
from pegcrawl.typeset.pages import PAPERS

# The parts that stand before the entries, and after them.
_PARTS = {
    ("dungeon", "gm"): (["story", "tables"], ["bestiary", "games"]),
    ("village", "gm"): (["table", "tale"], ["working", "games"]),
    ("mystery", "gm"): (["truth", "clock"], ["ties", "checklist"]),
    ("mystery", "player"): (["brief"], ["grid"]),
}


def choices(packs: Packs) -> dict[str, Any]:
    kinds = {
        kind: {"scopes": packs.names(family(kind)), "rules": packs.rules(kind, shape).variants}
        for kind, shape in RULES.items()
    }
    return {
        "kinds": kinds,
        "style": built_in("styles"),
        "template": built_in("pages"),
        "paper": list(PAPERS),
        "games": list(GAMES),
    }


def preview(adventure: Adventure, side: str, shown: int) -> dict[str, Any]:
    """Only the level that is shown is drawn."""
    atlas = atlas_of(adventure)
    before, after = (
        to_html(blocks_of(atlas, side, parts)) for parts in _PARTS.get((family(adventure.kind), side), ([], []))
    )
    shown = shown if shown in atlas.levels(side) else 1
    maps = [
        {
            "level": level,
            "svg": to_svg(atlas.map(side, level), 30).decode() if level == shown else None,
            "spots": {
                name: [round(edge * UNIT) for edge in box]
                for name, box in _spots(adventure, level).items()
                if side == "gm"
            },
        }
        for level in atlas.levels(side)
    ]
    closing: dict[str, str] = {}
    if isinstance(adventure, Dungeon) and side == "gm":
        closing = {
            str(room.id): to_html([key.exits(adventure, room), *key.trapped_ways(adventure, room)])
            for room in adventure.rooms
        }
    return {"maps": maps, "before": before, "after": after, "closing": closing}


def _spots(adventure: Adventure, level: int) -> dict[str, Box]:
    if isinstance(adventure, Dungeon):
        return {
            str(room.id): (*room.at, room.at[0] + room.extent[0], room.at[1] + room.extent[1])
            for room in adventure.on_level(level)
        }
    if isinstance(adventure, Village):
        return {site.id: village.cell_box(site) for site in adventure.sites}
    return {str(each.id): ties.node_box(each) for each in adventure.suspects} if isinstance(adventure, Mystery) else {}


def game_preview(game: Game) -> str:
    return to_html(block for band in cards.card_section(game.card(), pieces=False).bands for block in band.blocks)
