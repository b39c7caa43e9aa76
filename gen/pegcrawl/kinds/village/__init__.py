"""The Scenic Dunnsmouth set-up, and villages that need no book."""

from pegcrawl.engine.options import BOARD, Family, Listing, Option

SETTING = Option("setting", "text", "NAME", "A village: dunnsmouth (the default), fen or upland.")

LISTING = Listing(
    name="village",
    summary="The Scenic Dunnsmouth set-up, or with --setting fen or upland a village that needs no book.",
    kind="pegcrawl.kinds.village.kind:VillageKind",
    options=(
        BOARD,
        SETTING,
        Option("trouble", "text", "NAME", "What is wrong in a fen or upland village. Left out, the seed picks."),
        Option("include", "texts", "NAME", "A person or site from your pack, put in for certain. May be repeated."),
        Option("ivanovik", "text", "SITE", "Where the hermit lives: a site's id or cell."),
        Option("magda", "text", "SITE", "Where the witch lives: a site's id or cell."),
        Option("spider", "text", "SITE", "Where the spider lives: a site's id or cell, or outside."),
    ),
    family=Family(
        "village",
        "settings",
        SETTING,
        default="dunnsmouth",
        newer=("upland",),
        checks="pegcrawl.kinds.village.trouble.checks:faults_in",
    ),
)
