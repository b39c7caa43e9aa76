"""The styles, page templates and game systems in use: built in, or the user's own, which an adventure carries."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, cast

import msgspec
from msgspec.structs import replace

from pegcrawl.engine.errors import BadInput, Place, choose, warn
from pegcrawl.engine.handouts.build import pages_for
from pegcrawl.engine.handouts.template import Template, read_page_template
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.options import LOOK, Listing
from pegcrawl.engine.reading.nodes import Node
from pegcrawl.engine.reading.templates import built_in, read_template
from pegcrawl.engine.systems.reading import read_system
from pegcrawl.engine.systems.system import System
from pegcrawl.engine.typeset.pages import PAPERS
from pegcrawl.engine.world.adventure import Look, OwnFile

# The options that may name a file, each with the folder of those that are built in.
FILES = {"style": "styles", "template": "pages", "system": "systems"}


class Looks:
    def __init__(self, listings: Mapping[str, Listing]) -> None:
        self.listings = listings
        self._kept = lru_cache(maxsize=16)(self._read_saved)

    def style(self, look: Look) -> Style:
        return cast(Style, self._get("style", look))

    def template(self, look: Look) -> Template:
        return cast(Template, self._get("template", look))

    def system(self, look: Look) -> System:
        return cast(System, self._get("system", look))

    @property
    def standard(self) -> Template:
        return self.template(Look())

    def changed(self, look: Look, **changes: Any) -> Look:
        """The look with those of these that are not None, checked. A file that is named is read now, and kept in it."""
        look = replace(look, **{name: value for name, value in changes.items() if value is not None})
        look.is_square_px_given = look.is_square_px_given or changes.get("square_px") is not None
        for option in LOOK:
            option.check(getattr(look, option.name))
        look.paper = choose("paper", look.paper, PAPERS)
        for name, folder in FILES.items():
            if getattr(look, name).lower() in built_in(folder):
                setattr(look, name, getattr(look, name).lower())
                setattr(look, f"own_{name}", None)
            elif changes.get(name) is not None or not _copy_in(look, name):
                settings = read_template(folder, getattr(look, name))
                self._read(name, getattr(look, name), settings)  # from the file, so that a fault has its line
                setattr(look, f"own_{name}", OwnFile(name=getattr(look, name), settings=settings.plain()))
        return look

    def _get(self, option: str, look: Look) -> object:
        own = _copy_in(look, option)
        if not own and getattr(look, option).lower() not in built_in(FILES[option]):
            return self._read(option, getattr(look, option), read_template(FILES[option], getattr(look, option)))
        return self._kept(option, getattr(look, option), msgspec.json.encode(own.settings) if own else b"")

    def _read_saved(self, option: str, name: str, own: bytes) -> object:
        if own:
            return self._read(option, name, Node.of(msgspec.json.decode(own), Place(f"The saved copy of {name}")))
        return self._read(option, name, read_template(FILES[option], name), is_built_in=True)

    def _read(self, option: str, name: str, settings: Node, is_built_in: bool = False) -> object:
        if option == "style":
            return Style(settings)
        if option == "system":
            return read_system(settings, is_built_in)
        template = read_page_template(settings, self.listings)
        for kind in () if is_built_in else template.kinds:
            pages_for(template, name, self.listings[kind].load(), kind)
        return template


def _copy_in(look: Look, option: str) -> OwnFile | None:
    own: OwnFile | None = getattr(look, f"own_{option}")
    return own if own and own.name == getattr(look, option) else None


def keep_own_files(look: Look, folders: Sequence[Path]) -> None:
    """A look that only names a file takes its copy from the first of these folders that has it."""
    for option, folder in FILES.items():
        setattr(look, f"own_{option}", _copy_in(look, option) or _found(folder, getattr(look, option), folders))


def warn_of_newer_files(look: Look) -> None:
    for option, folder in FILES.items():
        own = _copy_in(look, option)
        if own and _found(folder, own.name, [Path()]) not in (None, own):
            warn(f"{own.name} differs from the copy that this adventure holds. To use it, add --{option} {own.name}.")


def _found(folder: str, name: str, places: Sequence[Path]) -> OwnFile | None:
    """What cannot be read is told when it is needed, which it may never be."""
    if name.lower() not in built_in(folder):
        for place in places:
            with suppress(BadInput, OSError, ValueError):
                if (place / name).is_file():
                    return OwnFile(name=name, settings=read_template(folder, str((place / name).absolute())).plain())
    return None
