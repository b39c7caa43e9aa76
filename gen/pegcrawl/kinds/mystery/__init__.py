"""The Battleship mystery."""

from pegcrawl.engine.options import BOARD, Family, Listing, Option

SETTING = Option("setting", "text", "NAME", "A mystery: village, manor or ship. Left out, the seed picks.")

LISTING = Listing(
    name="mystery",
    summary="A mystery of ten suspects that can always be solved.",
    kind="pegcrawl.kinds.mystery.kind:MysteryKind",
    options=(BOARD, SETTING),
    family=Family("mystery", "settings", SETTING),
)
