"""The formats that are an adventure's own maps and pages."""

from typing import Any

from pegcrawl.engine.draw.svg import to_svg
from pegcrawl.engine.handouts.atlas import Atlas, Files
from pegcrawl.engine.handouts.build import HANDOUTS, document_of, endless, set_handout
from pegcrawl.engine.typeset.blocks import Band, Heading, Section
from pegcrawl.engine.typeset.markdown import to_markdown
from pegcrawl.engine.world.saved import to_json

SIDES = ("gm", "player")


def pdf_files(atlas: Atlas[Any]) -> Files:
    for name in HANDOUTS:
        if handout := set_handout(atlas, name):
            yield f"{name}.pdf", handout.pdf()


def png_files(atlas: Atlas[Any], sides: tuple[str, ...] = SIDES) -> Files:
    for side in sides:
        for level in atlas.levels(side):
            yield f"map-{side}-{level}.png", atlas.png(side, level)


def svg_files(atlas: Atlas[Any]) -> Files:
    for side in SIDES:
        for level in atlas.levels(side):
            yield f"map-{side}-{level}.svg", to_svg(atlas.map(side, level), atlas.adventure.look.square_px)


def json_files(atlas: Atlas[Any]) -> Files:
    yield "adventure.json", to_json(atlas.adventure, atlas.kind)


def markdown_files(atlas: Atlas[Any]) -> Files:
    """With the pictures that it links."""
    template = atlas.workshop.looks.standard
    document = document_of(atlas, "gm", template, endless(atlas))
    if cutouts := document_of(atlas, "cutouts", template, endless(atlas)).sections:
        document.sections += [Section([Band([Heading("Handouts")])]), *cutouts]
    adventure, party = atlas.adventure, atlas.kind.party(atlas.adventure)
    properties: dict[str, object] = {"title": adventure.title, "aliases": [adventure.title], "kind": adventure.kind}
    properties |= {
        "seed": adventure.seed,
        "theme": atlas.kind.theme_of(adventure),
        "system": atlas.speaker.system.title,
    }
    if party:
        properties |= {"party_level": party.level, "party_size": party.size}
    yield "gm.md", to_markdown(document, properties | {"tags": ["pegcrawl", f"pegcrawl/{adventure.kind}"]})
    yield from png_files(atlas, ("gm",))
