"""The kinds and the formats, each named once. Nothing heavy is imported here, so that `--help` is quick."""

from dataclasses import replace
from typing import NamedTuple

from pegcrawl.engine.options import Listing, Option
from pegcrawl.kinds import campaign, cube, dungeon, mystery, village

LISTINGS: dict[str, Listing] = {kind.LISTING.name: kind.LISTING for kind in (dungeon, village, cube, mystery, campaign)}


class Format(NamedTuple):
    exporter: str  # a function in engine/exports/, from an atlas to files, as module:name
    files: str  # a regular expression for their names
    needs_walls: bool = False
    needs_parts: bool = False
    holds_parts: bool = False  # so that they need none of their own


FORMATS = {
    "pdf": Format("printed:pdf_files", r"(gm|player|cutouts)\.pdf"),
    "png": Format("printed:png_files", r"map-(gm|player)-\d+\.png"),
    "json": Format("printed:json_files", r"adventure\.json"),
    "svg": Format("printed:svg_files", r"map-(gm|player)-\d+\.svg"),
    "md": Format("printed:markdown_files", r"gm\.md"),
    "uvtt": Format("tabletop.universal:universal_files", r"level-\d+\.(dd2vtt|png)", needs_walls=True),
    "foundry": Format("tabletop.foundry:foundry_files", r"foundry-\d+\.(json|png)", needs_walls=True),
    "module": Format("tabletop.module:module_files", r"foundry-module\.zip", holds_parts=True),
    "graphml": Format("graphml:graphml_files", r"graph\.graphml"),
    "stats": Format("stats:stats_files", r"stats\.json"),
    "booklet": Format("booklet:booklet_files", r"booklet-(gm|player|cutouts)\.pdf", needs_parts=True),
}
DEFAULT_FORMATS = ("pdf", "png", "json")


def every_option() -> list[Option]:
    """Of all kinds. Where two have an option of one name, its help is that of both."""
    found: dict[str, Option] = {}
    for option in (option for listing in LISTINGS.values() for option in listing.options):
        first = found.setdefault(option.name, option)
        if option.help not in first.help:
            found[option.name] = replace(first, help=f"{first.help} {option.help}")
    return list(found.values())
