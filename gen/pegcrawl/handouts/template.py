"""A page template, from templates/pages/ or a user's file."""

from typing import Annotated

from msgspec import Meta

from pegcrawl.errors import choose
from pegcrawl.reading.templates import load_template
from pegcrawl.reading.typed import Form
from pegcrawl.typeset.pages import MM, PAPERS, Sheet

Pages = tuple[tuple[str, ...], ...]
Points = Annotated[float, Meta(ge=6, le=18)]


class Files(Form, frozen=True, kw_only=True):
    gm: Pages
    player: Pages
    cutouts: Pages = ()


class Template(Form, frozen=True, kw_only=True):
    margin: Annotated[float, Meta(ge=5, le=30)]
    columns: Annotated[int, Meta(ge=1, le=4)]
    size: Points
    smallest: Points
    fold: bool
    most_sides: Annotated[int, Meta(ge=0)]
    dungeon: Files
    cube: Files
    village: Files
    mystery: Files

    def sheet(self, paper: str, folded: bool = False) -> Sheet:
        paper = choose("paper", paper, PAPERS)
        width, height = PAPERS[paper]
        if folded:  # A5 pages fold from A4 sheets, whichever of the two was asked for
            width, height = PAPERS["a4" if paper == "a5" else paper]
            width, height = height / 2, width
        small = width < 500
        return Sheet(
            width,
            height,
            min(self.margin, 10 if small else 30) * MM,
            self.columns,
            self.size,
            min(self.size, self.smallest),
        )


def page_template(name: str) -> Template:
    return load_template("pages", name, Template)
