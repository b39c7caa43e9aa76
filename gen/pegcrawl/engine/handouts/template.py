"""A page template, from templates/pages/ or a user's file."""

from collections.abc import Collection
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from pegcrawl.engine.errors import Fault, choose, refuse, unknown
from pegcrawl.engine.reading.nodes import Node
from pegcrawl.engine.reading.typed import Form, convert
from pegcrawl.engine.typeset.pages import MM, PAPERS, Sheet

Pages = tuple[tuple[str, ...], ...]
Points = Annotated[float, Meta(ge=6, le=18)]


class KindPages(Form, frozen=True, kw_only=True):
    gm: Pages = ()
    player: Pages = ()
    cutouts: Pages = ()


class Template(Form, frozen=True, kw_only=True):
    margin: Annotated[float, Meta(ge=5, le=30)]
    columns: Annotated[int, Meta(ge=1, le=4)]
    size: Points
    smallest: Points
    fold: bool
    most_sides: Annotated[int, Meta(ge=0)]
    kinds: dict[str, KindPages] = {}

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


def read_page_template(settings: Node, kinds: Collection[str]) -> Template:
    """Beside its own settings, it may have the pages of any kind, under the kind's name."""
    keys = settings.fields("A template")
    own = [key for key in Template.__struct_encode_fields__ if key != "kinds"]
    known = [*own, *kinds]
    refuse([Fault(unknown("key", key, known), node.place) for key, node in keys.items() if key not in known])
    template = convert(Node({key: keys[key] for key in own if key in keys}, settings.place), Template)
    return replace(template, kinds={kind: convert(keys[kind], KindPages) for kind in kinds if kind in keys})
