"""From an adventure to the files of the formats that were asked for."""

import re
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from pkgutil import resolve_name
from typing import Any

from pegcrawl.app.registry import DEFAULT_FORMATS, FORMATS
from pegcrawl.engine.errors import BadInput, choose
from pegcrawl.engine.handouts.atlas import Atlas, Files
from pegcrawl.engine.options import Listing
from pegcrawl.engine.workshop import Workshop
from pegcrawl.engine.world.adventure import Adventure


def suits(format_name: str, listing: Listing) -> bool:
    wanted = FORMATS[format_name]
    return (listing.has_walls or not wanted.needs_walls) and (listing.has_parts or not wanted.needs_parts)


def those_that_suit(formats: Iterable[str], atlas: Atlas[Any]) -> list[str]:
    listing = atlas.workshop.listings[atlas.adventure.kind]
    return [name for name in formats if suits(name, listing) and not (atlas.whole and FORMATS[name].holds_parts)]


def parse_formats(formats: str | Iterable[str] | None, listing: Listing) -> tuple[str, ...]:
    if formats is None:
        return DEFAULT_FORMATS
    typed = formats.replace(",", " ").split() if isinstance(formats, str) else formats
    chosen = tuple(dict.fromkeys(choose("format", name, FORMATS) for name in typed))
    if not chosen:
        raise BadInput(f"No format was named. Choose from: {', '.join(FORMATS)}.")
    for name in chosen:
        if FORMATS[name].needs_parts and not listing.has_parts:
            raise BadInput(f"A {listing.name} has no parts to bind. To bind several, use `pegcrawl batch --booklet`.")
        if not suits(name, listing):
            cause = f"The format {name} is for dungeons, and a {listing.name} has no walls."
            raise BadInput(f"{cause} Use module, png or svg.")
    return chosen


def format_of(file: str) -> str | None:
    return next((name for name, each in FORMATS.items() if re.fullmatch(each.files, file)), None)


def atlas_of(adventure: Adventure, workshop: Workshop) -> Atlas[Any]:
    return Atlas(adventure, workshop.kind(adventure.kind), workshop)


def files_of(atlas: Atlas[Any], formats: Iterable[str]) -> dict[str, bytes]:
    """The saved adventure comes last: once it is there, the rest is."""
    names, files = sorted(formats, key=lambda name: name == "json"), {}
    for name in sorted(names, key=lambda name: name != "png"):  # first, to be encoded while the rest is made
        exporter: Callable[[Atlas[Any]], Files] = resolve_name(f"pegcrawl.engine.exports.{FORMATS[name].exporter}")
        files[name] = list(exporter(atlas))
    return finished(file for name in names for file in files[name])


def finished(files: Iterable[tuple[str, bytes | Future[bytes]]]) -> dict[str, bytes]:
    return {name: content if isinstance(content, bytes) else content.result() for name, content in files}


def files_with_parts(atlas: Atlas[Any], formats: Iterable[str]) -> dict[str, bytes]:
    files = files_of(atlas, formats)
    for folder, part in atlas.parts.items():
        files |= {f"{folder}/{name}": each for name, each in files_of(part, those_that_suit(formats, part)).items()}
    return files
