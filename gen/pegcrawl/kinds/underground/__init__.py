"""What both kinds of dungeon share: the model, the stocking, the key and the maps."""

from pegcrawl.engine.options import Family, Option

THEME = Option("theme", "text", "NAME", "crypt, mine, temple, laboratory, warren or caves. Left out, the seed picks.")
PARTY_LEVEL = Option("party_level", "number", "N", "1 (the default) to 10.", limits=(1, 10), default=1)
PARTY_SIZE = Option("party_size", "number", "N", "How many characters: 1 to 8; 4 by default.", limits=(1, 8), default=4)

THEMES = Family("dungeon", "themes", THEME)
