"""`tables check`: every fault in a pack at once, then a trial of fifty seeds."""

from collections.abc import Sequence
from pathlib import Path

from pegcrawl.api.recipe import RULES, Checked, Recipe, family
from pegcrawl.errors import BadInput, Fault, PegcrawlError, Place, refuse
from pegcrawl.games import GAMES, load_game
from pegcrawl.stocking.rules import StockingRules
from pegcrawl.tables.library import load_library
from pegcrawl.tables.packs import SHELVES, Packs, stem
from pegcrawl.tables.rows import collecting

SEEDS = 50


def check_pack(folder: Path, beneath: Sequence[str] = ()) -> list[str]:
    """What was tried. `beneath` are packs that this one is laid over."""
    tables, here = (*beneath, str(folder)), Place(str(folder))
    packs, faults = Packs.open(tables), list[Fault]()
    changed = {stem(path) for path in packs.layers[-1].within("rules")}
    for name, shape in {**RULES, "stocking": StockingRules}.items():
        with collecting(faults, here):
            packs.rules(name, shape)
    games = [stem(path) for path in packs.layers[-1].within("games")]
    for name in GAMES.keys() & games:
        with collecting(faults, here):
            load_game(name, packs).card()
    trials = []
    for shelf in dict.fromkeys(SHELVES.values()):
        touched = set(packs.folders(shelf, slice(-1, None)))
        for name in (name for name in packs.folders(shelf) if name != "common"):
            with collecting(faults, here):
                kinds = [kind for kind in RULES if family(kind) == packs.kind_of(shelf, name)]
                ruled = changed & {*kinds, *["stocking"] * (shelf == "themes")}
                if ruled or touched & set(packs.lineage(shelf, name)):
                    load_library(packs, family(kinds[0]), name)
                    trials += [(kind, name) for kind in kinds]
    refuse(faults)
    for seed in range(SEEDS if trials else 0):
        kind, name = trials[seed % len(trials)]
        scope = (
            {"theme": name, "party_level": 1 + seed // len(trials) % 10}
            if family(kind) == "dungeon"
            else {"setting": name}
        )
        try:
            Checked(Recipe(kind=kind, seed=str(seed + 1), tables=tables, **scope)).make()
        except PegcrawlError as error:
            found = error.faults if isinstance(error, BadInput) else [Fault(str(error), here)]
            if not any(fault.cause.startswith(found[0].cause) for fault in faults):
                faults += [
                    fault._replace(cause=f"{fault.cause} (Seen in a {name} {kind}, seed {seed + 1}.)")
                    for fault in found
                ]
    refuse(faults)
    return [f"{name} {kind}" for kind, name in trials] + games
