"""The Scenic Dunnsmouth set-up, and villages that need no book."""

from pegcrawl.engine.options import BOARD, Family, Listing, Option

SETTING = Option("setting", "text", "NAME", "A village: dunnsmouth (the default) or fen.")

LISTING = Listing(
    name="village",
    summary="The Scenic Dunnsmouth set-up, or with --setting fen a village that needs no book.",
    kind="pegcrawl.kinds.village.kind:VillageKind",
    options=(
        BOARD,
        SETTING,
        Option("ivanovik", "text", "SITE", "Where the hermit lives: a site's id or cell."),
        Option("magda", "text", "SITE", "Where the witch lives: a site's id or cell."),
        Option("spider", "text", "SITE", "Where the spider lives: a site's id or cell, or outside."),
    ),
    family=Family("village", "settings", SETTING, default="dunnsmouth"),
)
