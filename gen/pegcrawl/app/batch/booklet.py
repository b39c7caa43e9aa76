"""A batch bound into booklets, with cover, contents and running page numbers."""

from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

from msgspec.structs import replace

from pegcrawl.app.batch.item import adventure_of
from pegcrawl.app.batch.jobs import Item
from pegcrawl.app.formats import atlas_of
from pegcrawl.engine.handouts.atlas import Files
from pegcrawl.engine.handouts.build import HANDOUTS, set_handout
from pegcrawl.engine.handouts.volume import TITLES, Volume
from pegcrawl.engine.typeset.blocks import Heading, Paragraph, Picture
from pegcrawl.engine.typeset.pages import Sheet
from pegcrawl.engine.typeset.pdf import open_book
from pegcrawl.engine.workshop import Workshop
from pegcrawl.engine.world.adventure import Adventure


def booklet_files(out: Path, items: Iterable[Item], paper: str, sheet: Sheet, workshop: Workshop) -> Files:
    """One adventure is laid out at a time. The cover is the players' map of the first, which is safe for all."""
    adventures = [replace(adventure_of(item, out, workshop), look=replace(item.look, paper=paper)) for item in items]
    adventures = [each for whole in adventures for each in _with_its_parts(whole, workshop)]
    counts = {"gm": len(adventures), "player": len(adventures)}
    counts["cutouts"] = sum(
        set_handout(atlas_of(adventure, workshop), "cutouts") is not None for adventure in adventures
    )
    cover = atlas_of(adventures[0], workshop).map("player", 1)
    with ExitStack() as stack:
        volumes = {
            name: Volume(
                stack.enter_context(open_book(TITLES[name], sheet[:2])),
                TITLES[name],
                sheet,
                counts[name],
                [Heading(TITLES[name], 1), Paragraph(_blurb(counts[name]), "letter"), Picture(cover, height=0.8)],
            )
            for name in HANDOUTS
            if counts[name]
        }
        # Titles can recur and only the GM's book may tell seeds, so a number ties the three books together.
        for number, adventure in enumerate(adventures, 1):
            atlas = atlas_of(adventure, workshop)
            for name, volume in volumes.items():
                if handout := set_handout(atlas, name, unfolded=True):
                    recipe = f" ({adventure.kind}, seed {adventure.seed})" if name == "gm" else ""
                    volume.bind(handout, number, adventure.title + recipe)
        for name in list(volumes):
            yield f"booklet-{name}.pdf", volumes.pop(name).finish()


def _with_its_parts(adventure: Adventure, workshop: Workshop) -> list[Adventure]:
    return [adventure, *(part.adventure for part in atlas_of(adventure, workshop).parts.values())]


def _blurb(count: int) -> str:
    return f"{count} adventure{'s' if count > 1 else ''}, made with pegcrawl"
