"""Hand edits to a saved village: which are carried through, and which are refused, and why."""

from collections.abc import Iterator

import networkx as nx

from pegcrawl.engine.kind import Fact
from pegcrawl.engine.text.text import join
from pegcrawl.engine.world.references import Flaw
from pegcrawl.engine.world.saved import unknown_cast, unknown_ids
from pegcrawl.kinds.village.model import RESIDENTS, SUITS, Village

_BOARD = "it was read from the board. To change that, make the village again with --board."
_TOLD = "the tale was written to fit it."


def broken(village: Village) -> Iterator[Flaw]:
    yield from unknown_ids(village, {f"facts.{who}.site": site for who, site in village.homes.items()})
    if village.way_in:
        yield from unknown_ids(village, {"way_in.site": village.way_in.site})
    if plot := village.plot:
        yield from unknown_ids(village, {f"plot.roles.{role}": site for role, site in plot.roles.items()})
        backers: dict[str, object] = {
            f"plot.endings[{n}].backer": ending.backer for n, ending in enumerate(plot.endings)
        }
        yield from unknown_ids(village, backers)
        if not village.tale or {"host", "shopkeeper"} - plot.roles.keys() or SUITS.keys() - plot.surnames.keys():
            yield Flaw("plot", "A plot needs its tale, a host, a shopkeeper and four surnames. Put back what is gone.")
    if len(village.figures) <= len(RESIDENTS):
        yield Flaw("figures", "The score, spider, ivanovik and magda are all needed. Put back the one that is gone.")
    for n, site in enumerate(village.sites):
        named = {f"graph.nodes[{n}].details[{k}].who": detail.who for k, detail in enumerate(site.details)}
        yield from unknown_cast(village, named)


def facts(village: Village) -> Iterator[Fact]:
    """Without a tale, the figures are only figures, and the GM may set them."""
    saved, told = village.facts, _TOLD if village.tale else ""
    yield Fact("board", "board", village.board and village.board.grids, "the sites were read from it.")
    yield Fact("sites", "graph.nodes", sorted(site.id for site in village.sites), _BOARD)
    yield Fact("trouble", "facts.trouble", saved.trouble, _TOLD)
    yield Fact("roles", "plot.roles", village.plot and village.plot.roles, _TOLD)
    yield Fact("score", "facts.dice_score", saved.dice_score, told)
    for who in RESIDENTS:
        figures = getattr(saved, who)
        for field in figures.__struct_fields__:
            is_in_the_tale = field in ("infected", "activity")
            yield Fact(
                f"{who} {field}", f"facts.{who}.{field}", getattr(figures, field), told if is_in_the_tale else ""
            )
    for n, site in enumerate(village.sites):
        path = f"graph.nodes[{n}]"
        described = "the site's entry was written for it." if site.description or site.details else ""
        yield Fact(f"{site.id} cell", f"{path}.cell", site.cell, _BOARD)
        yield Fact(f"{site.id} peg", f"{path}.peg", site.peg, _BOARD)
        yield Fact(f"{site.id} infected", f"{path}.infected", site.infected, told or described)
        yield Fact(f"{site.id} card", f"{path}.card", site.card, described)
        yield Fact(f"{site.id} roll", f"{path}.roll", site.roll, described)
    for n, way in enumerate(village.network.edges):
        yield Fact(f"{way.source} to {way.target}", f"graph.edges[{n}].length", way.length, "the map gives it.")


def follow(village: Village, changed: set[str]) -> None:
    """The working no longer leads to what was edited, and must not say that it does."""
    edited = {key.split()[0] for key in changed}
    for step in village.working:
        if step.row in edited:
            step.text = join("Set by hand.")
    for who in RESIDENTS:
        village.figures[who].is_placed |= f"{who} site" in changed
    for site in village.sites:
        if site.id in edited:
            site.working = join("set by hand")


def faults(village: Village) -> Iterator[Flaw]:
    paths: nx.Graph[str] = nx.Graph((path.source, path.target) for path in village.network.edges)
    paths.add_nodes_from(site.id for site in village.sites)
    joined = max(nx.connected_components(paths), key=len)
    for n, site in enumerate(village.sites):
        if site.id not in joined:
            yield Flaw(f"graph.nodes[{n}]", f"No path leads from the village to {site.id}. Put one back.")
