"""The styles and page templates in use: built in, or the user's own, which an adventure carries with it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from pegcrawl.engine.errors import BadInput, Place, choose, warn
from pegcrawl.engine.handouts.build import pages_for
from pegcrawl.engine.handouts.template import Template, read_page_template
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.options import LOOK, Listing
from pegcrawl.engine.reading.nodes import Node
from pegcrawl.engine.reading.templates import built_in, read_template
from pegcrawl.engine.typeset.pages import PAPERS
from pegcrawl.engine.world.adventure import Look, OwnFile


class Looks:
    def __init__(self, kinds: Mapping[str, Listing]) -> None:
        self.kinds = kinds
        self._style = lru_cache(maxsize=4)(lambda name, own: Style(_settings("styles", name, own)))
        self._template = lru_cache(maxsize=8)(
            lambda name, own: read_page_template(_settings("pages", name, own), self.kinds)
        )

    def style(self, look: Look) -> Style:
        return self._style(look.style, _encoded(look.own_style or _own("styles", look.style)))

    def template(self, look: Look) -> Template:
        return self._template(look.template, _encoded(look.own_template or _own("pages", look.template)))

    @property
    def standard(self) -> Template:
        return self.template(Look())

    def changed(
        self,
        look: Look,
        paper: str | None = None,
        template: str | None = None,
        style: str | None = None,
        square_px: int | None = None,
    ) -> Look:
        """The look with these changes, checked. A file that is named is read now, and kept in it."""
        look = replace(look, paper=look.paper if paper is None else paper)
        if square_px is not None:
            look.square_px = square_px
        for option in LOOK:
            option.check(getattr(look, option.name))
        look.paper = choose("paper", look.paper, PAPERS)
        if style is not None or not look.own_style or look.own_style.name != look.style:
            look.style = look.style if style is None else style
            look.own_style = _own("styles", look.style)
            if look.own_style:
                Style(read_template("styles", look.style))  # from the file, so that a fault has its line
        if template is not None or not look.own_template or look.own_template.name != look.template:
            look.template = look.template if template is None else template
            look.own_template = _own("pages", look.template)
            if look.own_template:
                read_page_template(read_template("pages", look.template), self.kinds)
        for kind in self.template(look).kinds if look.own_template else ():
            pages_for(self.template(look), look.template, self.kinds[kind].load(), kind)
        return look


def keep_own_files(look: Look, folders: Sequence[Path]) -> None:
    """A look that only names a file takes its copy from the first of these folders that has it."""
    look.own_style = look.own_style or _found("styles", look.style, folders)
    look.own_template = look.own_template or _found("pages", look.template, folders)


def warn_of_newer_files(look: Look) -> None:
    for option, folder, own in (("style", "styles", look.own_style), ("template", "pages", look.own_template)):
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


def _own(folder: str, name: str) -> OwnFile | None:
    if name.lower() in built_in(folder):
        return None
    return OwnFile(name=name, settings=read_template(folder, name).plain())


def _encoded(own: OwnFile | None) -> bytes:
    return msgspec.json.encode(own.settings) if own else b""


def _settings(folder: str, name: str, own: bytes) -> Node:
    if own:
        return Node.of(msgspec.json.decode(own), Place(f"The saved copy of {name}"))
    return read_template(folder, name)
