"""An adventure as the page shows it: maps as SVG with a spot for each entry, and text as HTML."""

from typing import Any

import msgspec

from pegcrawl.app.formats import atlas_of, suits
from pegcrawl.app.recipe import variants_of
from pegcrawl.app.registry import FORMATS
from pegcrawl.engine.draw.svg import UNIT, to_svg
from pegcrawl.engine.handouts import cards
from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.handouts.build import blocks_of, document_of, pages_for
from pegcrawl.engine.handouts.looks import FILES
from pegcrawl.engine.options import Listing
from pegcrawl.engine.reading.templates import built_in
from pegcrawl.engine.tables.library import load_library
from pegcrawl.engine.tables.packs import Packs
from pegcrawl.engine.typeset.html import to_html
from pegcrawl.engine.typeset.pages import PAPERS
from pegcrawl.engine.workshop import Workshop
from pegcrawl.engine.world.adventure import Adventure
from pegcrawl.kinds.games import GAMES
from pegcrawl.kinds.games.base import Game


def choices(packs: Packs, workshop: Workshop) -> dict[str, Any]:
    """What the page's form offers."""
    return {
        "kinds": {name: _kind_choices(listing, packs, workshop) for name, listing in workshop.listings.items()},
        **{name: built_in(folder) for name, folder in FILES.items()},
        "paper": list(PAPERS),
        "games": list(GAMES),
    }


def _kind_choices(listing: Listing, packs: Packs, workshop: Workshop) -> dict[str, Any]:
    kind, family = listing.load(), listing.family
    scopes = packs.names(family) if family else []
    options: list[dict[str, Any]] = []
    for option in listing.options:
        if family and option == family.option:
            options.append({"key": option.key, "values": scopes, "default": family.default or None})
        elif option.limits:
            numbers = list(range(option.limits[0], option.limits[1] + 1))
            options.append({"key": option.key, "values": numbers, "default": option.default, "usual": option.usual})
        elif family and option.key == "tone":
            tones = {packs.tone(family, name) for name in scopes} - {""}
            options.append({"key": option.key, "values": sorted(tones), "default": None})
        elif family and option.type == "text":
            # Themes are slow to read, and have their plots and perils in common.
            sources = packs.folders(family.shelf, slice(1))[:1] if family.is_dealt else scopes
            found = (kind.values_of(option.name, load_library(packs, family, name)) for name in sources)
            if values := list(dict.fromkeys(value for each in found for value in each)):
                options.append({"key": option.key, "values": values, "default": None})
    absent = [name for name in FORMATS if not suits(name, listing)]
    if not pages_for(workshop.looks.standard, "standard", kind, listing.name).cutouts:
        absent.append("cutouts.pdf")
    listed = [option["key"] for option in options]
    typed = [
        {"key": each.key, "type": each.type, "help": each.help} for each in listing.options if each.key not in listed
    ]
    return {"scopes": scopes, "rules": variants_of(kind, packs), "options": options, "absent": absent, "typed": typed}


def maps_of(atlas: Atlas[Any], side: str, shown: int) -> list[dict[str, Any]]:
    """Only the level that is shown is drawn."""
    shown = shown if shown in atlas.levels(side) else 1
    maps = []
    for level in atlas.levels(side):
        spots = atlas.kind.spots(atlas.adventure, level) if side == "gm" else {}
        maps.append(
            {
                "level": level,
                "svg": to_svg(atlas.map(side, level), 30).decode() if level == shown else None,
                "spots": {name: [round(edge * UNIT) for edge in box] for name, box in spots.items()},
            }
        )
    return maps


def preview(adventure: Adventure, side: str, shown: int, workshop: Workshop) -> dict[str, Any]:
    """The answer of /api/show, which scripts may use."""
    atlas = atlas_of(adventure, workshop)
    kind, for_gm = atlas.kind, side == "gm"
    before, after = kind.page_parts.get(side, ((), ()))
    return {
        "maps": maps_of(atlas, side, shown),
        "before": to_html(blocks_of(atlas, side, before)),
        "after": to_html(blocks_of(atlas, side, after)),
        "closing": {name: to_html(blocks) for name, blocks in kind.closing(atlas).items()} if for_gm else {},
        "rerollable": kind.rerollable(adventure) if for_gm else [],
        "worded": msgspec.to_builtins(atlas.gm.network.nodes, enc_hook=str) if for_gm else [],
        "node": kind.node_word,
        "absent": [] if has_cutouts(atlas) else ["cutouts.pdf"],
    }


def has_cutouts(atlas: Atlas[Any]) -> bool:
    standard = atlas.workshop.looks.standard
    return bool(document_of(atlas, "cutouts", standard, standard.sheet("a4")).sections)


def game_preview(game: Game) -> str:
    return to_html(block for band in cards.card_section(game.card(), pieces=False).bands for block in band.blocks)
