"""All that the page draws of an adventure: for the GM, for the players, or for their screen."""

import json
from collections.abc import Collection
from typing import Any

import msgspec

from pegcrawl.app.formats import suits
from pegcrawl.app.registry import FORMATS
from pegcrawl.app.web.key import EditableKey
from pegcrawl.app.web.preview import has_cutouts, maps_of
from pegcrawl.engine.draw.svg import to_svg
from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.handouts.build import blocks_of
from pegcrawl.engine.handouts.recipe import flags_of
from pegcrawl.engine.toys.board import GRIDS
from pegcrawl.engine.typeset.html import to_html
from pegcrawl.engine.world.adventure import Adventure


def gm_view(atlas: Atlas[Any], level: int, written: Collection[str]) -> dict[str, Any]:
    adventure, kind = atlas.adventure, atlas.kind
    whole = atlas.whole or atlas
    absent = [name for name in FORMATS if not suits(name, atlas.workshop.listings[adventure.kind])]
    return {
        "title": whole.adventure.title,
        "maps": maps_of(atlas, "gm", level),
        "node": kind.node_word,
        "rerollable": list(map(str, kind.rerollable(adventure))),
        "revealable": list(map(str, kind.revealable(adventure))),
        "parts": whole.kind.folders_of(whole.adventure),
        "absent": absent if has_cutouts(atlas) else [*absent, "cutouts.pdf"],
        "board": _board(whole.adventure),
        "chosen": _chosen(whole.adventure),
        "edited": list(atlas.edits),
        **EditableKey(atlas, written).parts(),
    }


def players_view(atlas: Atlas[Any], level: int) -> dict[str, Any]:
    before, after = atlas.kind.page_parts.get("player", ((), ()))
    text = to_html(blocks_of(atlas, "player", [*before, *after]))
    return {"title": atlas.players.title, "maps": maps_of(atlas, "player", level), "before": text}


def screen_view(atlas: Atlas[Any], revealed: list[str]) -> dict[str, str]:
    """The level of whatever was last revealed."""
    kind = atlas.kind
    known = {str(node): node for node in kind.revealable(atlas.gm)}
    nodes = [known[name] for name in revealed if name in known]
    view = kind.as_revealed(atlas.gm, nodes)
    if not view.network.nodes:
        return {"title": view.title, "svg": ""}
    levels = (level for level in kind.levels(view) if nodes and str(nodes[-1]) in kind.spots(atlas.gm, level))
    drawing = kind.draw_map(view, next(levels, kind.showpiece(view)), atlas.style, False)
    return {"title": view.title, "svg": to_svg(drawing, 30).decode()}


def recipe_of(atlas: Atlas[Any]) -> list[tuple[str, str]]:
    """As the page's address has it."""
    adventure = atlas.adventure
    made, look = adventure.made, adventure.look
    flags = {"kind": adventure.kind, **{name: getattr(look, name) for name in ("system", "style", "template")}}
    if made.dealt_option and not made.is_of_this_release:
        flags[made.dealt_option] = str(made.options[made.dealt_option])
    if made.options.get("board") == "typed":
        flags["board"] = json.dumps(_board(adventure), separators=(",", ":"))
    return [*flags.items(), *(pair for pair in flags_of(atlas) if pair[0] not in (*flags, "tables"))]


def _board(adventure: Adventure) -> dict[str, Any] | None:
    board = getattr(adventure, "board", None)
    return board and dict(zip(GRIDS, msgspec.to_builtins(board.grids)))


def _chosen(adventure: Adventure) -> dict[str, Any]:
    """What each option and rule came to, for the form to show where it was left to the seed."""
    facts = {name: getattr(adventure.facts, name, None) for name in ("tone", "plot", "peril", "trouble", "shape")}
    rules = {f"rule-{name}": value for name, value in adventure.made.rules.items()}
    return {**facts, **adventure.made.options, **rules}
