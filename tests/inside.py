"""The few things that tests need from behind the public API."""

import json

from pegcrawl.app import formats
from pegcrawl.app.api import WORKSHOP
from pegcrawl.app.saved import saved_form
from pegcrawl.engine.draw import png
from pegcrawl.engine.floorplan import verify as verifier
from pegcrawl.engine.tables.library import load_library
from pegcrawl.kinds.underground import THEMES
from pegcrawl.kinds.underground.floors import floor_of


def atlas_of(adventure):
    return formats.atlas_of(adventure, WORKSHOP)


def to_json(adventure):
    return saved_form(adventure, WORKSHOP)


def as_data(adventure):
    return json.loads(to_json(adventure))


def to_png(drawing, scale):
    return png.to_png(drawing, scale, WORKSHOP.sprites)


def open_packs(*folders):
    return WORKSHOP.bookcase.open(folders)


def theme_named(name, *folders):
    return load_library(open_packs(*folders), THEMES, name)


def verify(dungeon):
    verifier.verify(dungeon.plan, {link.name: (link.source, link.target) for link in dungeon.ways})


def crossing_squares(dungeon, level):
    return floor_of(dungeon, level).crossings()
