"""What every pass over a troubled village works with."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import Piece, Text, capital, join, sentence
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.village.model import Site, Village, Who, householder
from pegcrawl.kinds.village.people import householder_id

LAND_WORDS = ("wilds", "water", "brook", "track", "cart", "flock", "tree")


@dataclass
class Stage:
    village: Village
    trouble: Row
    roller: Roller
    turn: int  # how often this trouble has come round before
    roles: dict[str, Site] = field(default_factory=dict)
    first_victim: Site | None = None
    spoken_of: Counter[str] = field(default_factory=Counter)

    @property
    def homes(self) -> list[Site]:
        return [site for site in self.village.sites if site.card]

    def give(self, **names: Piece | int) -> None:
        self.roller = self.roller.giving(**names)

    def about(self, is_afflicted: bool) -> Roller:
        """For what is said of one person."""
        situation = self.roller.situation - {"unafflicted"} | {"afflicted" if is_afflicted else "unafflicted"}
        return replace(self.roller, situation=situation)

    def in_turn(self, key: str, count: int = 1, tagged: str = "", is_afflicted: bool = False) -> list[Row]:
        """So many of the trouble's rows, and others when it next comes round."""
        rows = self.about(is_afflicted).rows(self.trouble.table(key), tagged)
        start = self.turn * count % len(rows) if rows else 0
        return [*rows[start:], *rows[:start]][:count]

    def say(self, key: str, is_afflicted: bool = False) -> Text:
        return join(*(self.roller.say(row) for row in self.in_turn(key, is_afflicted=is_afflicted)))

    def of_somebody(self, row: Row) -> Text:
        text = sentence(self.with_somebody().say(row))
        self.spoken_of.update(text.mentions())
        return text

    def with_somebody(self) -> Roller:
        """With householders for $one, $other, $sick and $well: those least spoken of, or with no part to play."""
        homes = self.roller.stream.shuffled(self.homes)
        homes.sort(key=lambda site: 1.5 * self.has_a_part(site) + self.spoken_of[householder_id(site)])

        def first(sites: Sequence[Site]) -> Text:
            return householder((sites or homes)[0])

        sick, well = [site for site in homes if site.infected], [site for site in homes if not site.infected]
        # The affliction may keep a person from doing what is said of just anybody.
        able = [site for site in well if site is not self.first_victim]
        able += [site for site in homes if site not in able]
        return self.roller.giving(
            one=first(able),
            other=first(able[1:]),
            sick=first(sick),
            well=first([site for site in able if not site.infected]),
        )

    def is_afflicted(self, who: Who) -> bool:
        facts = self.village.facts
        return {"spider": False, "ivanovik": facts.ivanovik.infected, "magda": facts.magda.infected}[who]

    def has_a_part(self, site: Site) -> bool:
        return any(self.roles[role] is site for role in ("guilty", "witness", "keeper", "profiteer"))


def with_land_words(roller: Roller) -> Roller:
    land = roller.library["village-land"].rows[-1]
    return roller.giving(**{word: roller.say(land, word) for word in LAND_WORDS})


def fixed(role: str, label: Text | str, text: Text) -> Detail:
    """The trouble relies on it, so a reroll leaves it."""
    return Detail(role=role, label=capital(join(label)), text=sentence(text), fixed=True)
