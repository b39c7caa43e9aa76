"""A batch bound into booklets, with cover, contents and running page numbers."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from pegcrawl.app.batch.item import adventure_of
from pegcrawl.app.batch.jobs import Item
from pegcrawl.app.formats import atlas_of
from pegcrawl.engine.handouts.atlas import Atlas, Files
from pegcrawl.engine.handouts.build import HANDOUTS, has_pages, set_handout
from pegcrawl.engine.handouts.volume import TITLES, Content, Volume, cover_of, sheet_for
from pegcrawl.engine.typeset.pdf import open_book
from pegcrawl.engine.workshop import Workshop


def booklet_files(out: Path, items: list[Item], paper: str, workshop: Workshop) -> Files:
    """One adventure is laid out at a time. The first one's template says whether the books are folded."""
    adventures = [replace(adventure_of(item, out, workshop), look=replace(item.look, paper=paper)) for item in items]

    def atlases() -> Iterator[Atlas[Any]]:
        for adventure in adventures:
            atlas = atlas_of(adventure, workshop)
            yield from (atlas, *atlas.parts.values())

    contents: dict[str, list[Content]] = {name: [] for name in HANDOUTS}
    for atlas in atlases():
        for name in (name for name in HANDOUTS if has_pages(atlas, name)):
            contents[name].append(Content.of(atlas))
    first, event = next(atlases()), adventures[0].look.event
    with ExitStack() as stack:
        volumes = {}
        for name in (name for name in HANDOUTS if contents[name]):
            (sheet, folded), title = sheet_for(first, name), "  ·  ".join(filter(None, [event, TITLES[name]]))
            book = stack.enter_context(open_book(title, sheet[:2], folded))
            cover = cover_of(name, event, contents[name], first.plain_style)
            volumes[name] = Volume(book, title, sheet, len(contents[name]), cover)
        # Titles can recur and only the GM's book may tell seeds, so a number ties the three books together.
        for number, atlas in enumerate(atlases(), 1):
            adventure = atlas.adventure
            for name, volume in volumes.items():
                if handout := set_handout(atlas, name, volume.sheet):
                    recipe = f" ({adventure.kind}, seed {adventure.seed})" if name == "gm" else ""
                    label = f"{adventure.look.label}: " if adventure.look.label else ""
                    volume.bind(handout, number, label + adventure.title + recipe)
        for name in list(volumes):
            yield f"booklet-{name}.pdf", volumes.pop(name).finish()
