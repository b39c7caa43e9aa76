"""`tables check`: every fault in a pack at once, then a trial of fifty seeds."""

from collections.abc import Sequence
from pathlib import Path

from pegcrawl.app.recipe import Recipe, make
from pegcrawl.engine.errors import BadInput, Fault, PegcrawlError, Place, collecting, refuse
from pegcrawl.engine.options import Listing
from pegcrawl.engine.tables.library import load_library
from pegcrawl.engine.tables.packs import SHELVES, Packs, stem
from pegcrawl.engine.workshop import Workshop
from pegcrawl.kinds.games import GAMES, load_game

SEEDS = 50

Trial = tuple[Listing, str]  # a kind, and a theme or setting


def check_pack(folder: Path, beneath: Sequence[str], workshop: Workshop) -> list[str]:
    """What was tried. `beneath` are packs that this one is laid over."""
    tables, here = (*beneath, str(folder)), Place(str(folder))
    packs, faults = workshop.bookcase.open(tables), list[Fault]()
    for listing in workshop.listings.values():
        for name, shape in listing.load().rule_files.items():
            with collecting(faults, here):
                packs.rules(name, shape)
    games = [stem(path) for path in packs.layers[-1].within("games")]
    for name in GAMES.keys() & games:
        with collecting(faults, here):
            load_game(name, packs).card()
    trials: list[Trial] = []
    for shelf in SHELVES:
        for name in packs.folders(shelf):
            with collecting(faults, here):
                trials += _trials(packs, shelf, name, workshop) if not packs.is_a_base(shelf, name) else []
    refuse(faults)
    refuse(_try_out(trials, tables, here, workshop))
    return [f"{name} {listing.name}" for listing, name in trials] + games


def _trials(packs: Packs, shelf: str, name: str, workshop: Workshop) -> list[Trial]:
    """The kinds to try this theme or setting with; none, if the last pack changes nothing for it."""
    family = packs.family_of(shelf, name)
    listings = [listing for listing in workshop.listings.values() if listing.family == family]
    its_rules = {file for listing in listings for file in listing.load().rule_files}
    changes_rules = any(stem(path) in its_rules for path in packs.layers[-1].within("rules"))
    changes_tables = set(packs.folders(shelf, slice(-1, None))) & set(packs.lineage(shelf, name))
    if not (changes_rules or changes_tables):
        return []
    load_library(packs, family, name).check_that_all_are_used()
    return [(listing, name) for listing in listings]


def _try_out(trials: list[Trial], tables: tuple[str, ...], here: Place, workshop: Workshop) -> list[Fault]:
    faults: list[Fault] = []
    for number in range(SEEDS if trials else 0):
        (listing, name), seed = trials[number % len(trials)], str(number + 1)
        options = _options(listing, name, number // len(trials))
        try:
            make(Recipe(kind=listing.name, seed=seed, options=options, tables=tables), workshop)
        except PegcrawlError as error:
            found = error.faults if isinstance(error, BadInput) else [Fault(str(error), here)]
            if not any(fault.cause.startswith(found[0].cause) for fault in faults):
                seen = f"(Seen in a {name} {listing.name}, seed {seed}.)"
                faults += [fault._replace(cause=f"{fault.cause} {seen}") for fault in found]
    return faults


def _options(listing: Listing, name: str, turn: int) -> dict[str, object]:
    """A number that has a default, such as the party's level, goes through its range in turn."""
    assert listing.family
    options: dict[str, object] = {listing.family.option.name: name}
    # An adventure of several parts has numbers that limit each other, and takes its defaults.
    for option in () if listing.has_parts else listing.options:
        if option.limits and option.default is not None:
            low, high = option.limits
            options[option.name] = low + turn % (high - low + 1)
    return options
