"""Printable adventures from Battleship grids and Rubik's Cubes. What is exported here is the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from pegcrawl.engine.errors import BadInput, PegcrawlError, PegcrawlWarning

if TYPE_CHECKING:
    from pegcrawl.app.api import (
        Adventure,
        load,
        make_campaign,
        make_cube,
        make_dungeon,
        make_mystery,
        make_village,
        rename,
        render,
        reroll,
        save,
    )

__all__ = [
    "Adventure",
    "BadInput",
    "PegcrawlError",
    "PegcrawlWarning",
    "load",
    "make_campaign",
    "make_cube",
    "make_dungeon",
    "make_mystery",
    "make_village",
    "rename",
    "render",
    "reroll",
    "save",
]


def __getattr__(name: str) -> object:
    # On first use, so that `pegcrawl --help` loads no heavy library.
    if name in __all__:
        return getattr(import_module("pegcrawl.app.api"), name)
    raise AttributeError(f"module 'pegcrawl' has no attribute {name!r}")
