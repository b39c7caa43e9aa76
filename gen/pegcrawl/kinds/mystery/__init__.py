"""The Battleship mystery."""

from pegcrawl.engine.options import BOARD, Family, Listing, Option

SETTING = Option("setting", "text", "NAME", "A mystery: village, manor or ship. Left out, the seed picks.")

LISTING = Listing(
    name="mystery",
    summary="A mystery of ten people and one night, which can always be solved.",
    kind="pegcrawl.kinds.mystery.kind:MysteryKind",
    options=(
        BOARD,
        SETTING,
        Option(
            "shape",
            "text",
            "NAME",
            "killing, frame-up, wrong-victim, false-time, theft, disappearance or accident. Left out, the seed picks.",
        ),
    ),
    family=Family("mystery", "settings", SETTING, checks="pegcrawl.kinds.mystery.case.checks:faults_in"),
)
