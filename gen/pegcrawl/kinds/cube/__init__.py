"""The Rubik's Cube dungeon."""

from pegcrawl.engine.options import Listing, Option
from pegcrawl.kinds.underground import INCLUDE, PARTY_LEVEL, PARTY_SIZE, PERIL, PLOT, THEME, THEMES, TONE, UNLIKE

LISTING = Listing(
    name="cube",
    summary="A dungeon from Rubik's Cubes, a cube to a room.",
    kind="pegcrawl.kinds.cube.kind:Cube",
    options=(
        Option(
            "rooms", "number", "N", "1 to 60. By default 12, or the number of cubes typed.", limits=(1, 60), usual="12"
        ),
        Option("scramble", "texts", "MOVES", "A scramble, or 54 squares. May be repeated."),
        Option("cubes", "file", "FILE", "A file of cubes, one on each line."),
        THEME,
        PARTY_LEVEL,
        PARTY_SIZE,
        TONE,
        PLOT,
        PERIL,
        UNLIKE,
        INCLUDE,
    ),
    family=THEMES,
    has_walls=True,
)
