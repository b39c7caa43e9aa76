"""What both kinds of dungeon share: the model, the stocking, the key and the maps."""

from pegcrawl.engine.options import Family, Option

THEME = Option(
    "theme",
    "text",
    "NAME",
    "Wry: crypt, mine, temple, laboratory, warren, caves. Grim: barrow, fortress, sanctum. Left out, the seed picks.",
)
TONE = Option("tone", "text", "NAME", "wry or grim: the seed picks among themes of this tone.")
PLOT = Option("plot", "text", "NAME", "What the players are there to do, such as siege, rescue, heist or ruler.")
PERIL = Option("peril", "text", "NAME", "What has gone wrong, such as salt; or none.")
UNLIKE = Option(
    "unlike",
    "adventures",
    "PATH",
    "A saved adventure, or a folder of them, whose rows are dealt last. May be repeated.",
)
INCLUDE = Option("include", "texts", "NAME", "A monster, room, trap or treasure, put in for certain. May be repeated.")
PARTY_LEVEL = Option("party_level", "number", "N", "1 (the default) to 10.", limits=(1, 10), default=1)
PARTY_SIZE = Option("party_size", "number", "N", "How many characters: 1 to 8; 4 by default.", limits=(1, 8), default=4)

THEMES = Family(
    "dungeon",
    "themes",
    THEME,
    is_dealt=True,
    newer=("barrow", "fortress", "sanctum"),
    checks="pegcrawl.kinds.underground.situation.checks:faults_in",
)
