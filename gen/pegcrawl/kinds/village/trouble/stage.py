"""What every pass over a troubled village works with."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import Piece, Text, capital, join, sentence
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.village.model import Site, Village, householder
from pegcrawl.kinds.village.people import householder_id

LAND_WORDS = ("wilds", "water", "brook", "track", "cart", "flock", "tree")


@dataclass
class Stage:
    village: Village
    trouble: Row
    roller: Roller
    turn: int  # how often this trouble has come round before
    roles: dict[str, Site] = field(default_factory=dict)
    spoken_of: Counter[str] = field(default_factory=Counter)

    @property
    def homes(self) -> list[Site]:
        return [site for site in self.village.sites if site.card]

    def give(self, **names: Piece | int) -> None:
        self.roller = self.roller.giving(**names)

    def in_turn(self, key: str, count: int = 1, tagged: str = "") -> list[Row]:
        """So many of the trouble's rows, and others when it next comes round."""
        rows = self.roller.rows(self.trouble.table(key), tagged)
        start = self.turn * count % len(rows) if rows else 0
        return [*rows[start:], *rows[:start]][:count]

    def say(self, key: str) -> Text:
        return join(*(self.roller.say(row) for row in self.in_turn(key)))

    def of_somebody(self, row: Row) -> Text:
        text = sentence(self.with_somebody().say(row))
        self.spoken_of.update(text.mentions())
        return text

    def with_somebody(self) -> Roller:
        """With householders for $one, $other, $sick and $well: those least spoken of, who have no part to play."""
        homes = self.roller.stream.shuffled(self.homes)
        homes.sort(key=lambda site: (site in self._named_roles(), self.spoken_of[householder_id(site)]))

        def first(sites: Sequence[Site]) -> Text:
            return householder((sites or homes)[0])

        sick, well = [site for site in homes if site.infected], [site for site in homes if not site.infected]
        return self.roller.giving(one=first(homes), other=first(homes[1:]), sick=first(sick), well=first(well))

    def _named_roles(self) -> list[Site]:
        return [self.roles[role] for role in ("guilty", "witness", "keeper", "profiteer")]


def with_land_words(roller: Roller) -> Roller:
    land = roller.library["village-land"].rows[-1]
    return roller.giving(**{word: roller.say(land, word) for word in LAND_WORDS})


def fixed(role: str, label: Text | str, text: Text) -> Detail:
    """The trouble relies on it, so a reroll leaves it."""
    return Detail(role=role, label=capital(join(label)), text=sentence(text), fixed=True)
