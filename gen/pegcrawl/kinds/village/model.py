"""A village: sites on the left grid, and the paths between them."""

from typing import Annotated, Literal

from msgspec import Meta, field

from pegcrawl.engine.systems.creature import Creature
from pegcrawl.engine.text.text import BLANK, Text
from pegcrawl.engine.world.adventure import Adventure, CellName, Network, SavedBoard
from pegcrawl.engine.world.details import Detail, Paper, Rumour
from pegcrawl.engine.world.records import Record

Who = Literal["score", "spider", "ivanovik", "magda"]

RELIC = "time-cube"
SOULS_A_HOME = 5
RESIDENTS: tuple[Who, ...] = ("spider", "ivanovik", "magda")
SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}

Icon = Literal[
    "home", "church", "boat-house", "relic", "hut", "tower", "mill", "stones", "tree", "wreck", "ruin", "inn",
    "watermill", "mine", "gate", "well",
]  # fmt: skip
Land = Literal["fen", "upland"]
Edge = Literal["north", "east", "south", "west"]
About = Literal["cause", "place", "cure"]
ROLES = {
    "guilty": "Guilty",
    "witness": "Witness",
    "keeper": "Holds the remedy",
    "profiteer": "Profits",
    "host": "Keeps the inn",
    "shopkeeper": "Keeps the shop",
}
LEAD_KINDS = ("talk", "trace", "paper")  # each is the role of a detail
Card = Annotated[str, Meta(pattern="^((A|[2-9]|10|J|Q|K)[SHDC]|black-joker|red-joker|rules|advertisement)$")]


class Site(Record, kw_only=True):
    id: str
    cell: CellName
    peg: Literal["red", "white"]
    infected: bool = False
    card: Card | None = None
    roll: int | None = None
    title: Text = BLANK
    sign: Text = BLANK  # what the players' map calls it
    page: str = ""
    icon: Icon = "home"
    description: Text = BLANK
    details: list[Detail] = []
    working: Text = BLANK

    @property
    def household(self) -> Detail | None:
        """Its label names the householder, and its row is the card that they were read from."""
        return next((detail for detail in self.details if detail.role == "household" and detail.who), None)


class Path(Record, kw_only=True):
    source: str
    target: str
    length: float  # in cells
    secret: bool = False


class Spider(Record, kw_only=True):
    site: str | None
    hit_dice: int


class Ivanovik(Record, kw_only=True):
    site: str
    infected: bool
    level: int
    activity: int


class Magda(Record, kw_only=True):
    site: str
    infected: bool
    level: int


class VillageFacts(Record, kw_only=True):
    dice_score: int
    spider: Spider
    ivanovik: Ivanovik
    magda: Magda
    trouble: str | None = None


class Figure(Record, kw_only=True):
    """How the spider, Ivanovik or Magda, or whoever stands in their place, is printed."""

    name: Text
    page: str = ""
    text: Text = BLANK
    details: list[Detail] = []  # the leads that they have, which go wherever they live
    creature: Creature | None = None  # its level is not kept up to date: the facts have that
    is_placed: bool = False  # the GM said where they live
    is_a_band: bool = False  # so many people of one hit die, in place of one creature with them all


class WayIn(Record, kw_only=True):
    """The road from the edge of the map."""

    site: str
    edge: Edge
    sign: Text = BLANK  # the town that it comes from
    hours: int = 0  # on foot


class Secret(Record, kw_only=True):
    """Something that the players must learn. Its leads are details, whose `row` is what it is about."""

    about: About
    text: Text


class Ending(Record, kw_only=True):
    title: Text
    text: Text
    after: Text
    backer: str  # the site of whoever wants it


class Day(Record, kw_only=True):
    day: int
    text: Text


class Ware(Record, kw_only=True):
    name: Text
    price: Text


class Plot(Record, kw_only=True):
    """What a trouble adds to a tale."""

    title: Text
    affliction: Text
    guilt: Text
    roles: dict[str, str]  # the site of the witness, the host and so on
    surnames: dict[str, str]  # by suit
    secrets: list[Secret]
    endings: list[Ending]
    clock: list[Day]
    by_day: list[Text]
    by_night: list[Text]
    sayings: list[Text]
    custom: Text  # of the inn
    fare: list[Ware]
    wares: list[Ware]
    papers: list[Paper]
    foes: list[Creature]


class Tale(Record, kw_only=True):
    """What a setting that needs no book adds."""

    premise: Text
    infection: Text
    arrival: Text
    score: Text
    families: list[Text]
    hooks: list[Text]
    rumours: list[Rumour]


class Village(Adventure, kw_only=True, tag="village"):
    facts: VillageFacts
    network: Network[Site, Path] = field(name="graph")
    figures: dict[Who, Figure]
    working: list[Detail]
    tale: Tale | None = None
    plot: Plot | None = None
    land: Land = "fen"
    way_in: WayIn | None = None
    thickets: list[CellName] = []  # one hides the source, and the rest hide which
    scenery: int  # seeds the lie of the land, so that the players' copy needs no seed
    board: SavedBoard | None

    @property
    def sites(self) -> list[Site]:
        return self.network.nodes

    @property
    def homes(self) -> dict[Who, str | None]:
        """The site of each of the three. The spider may have none."""
        facts = self.facts
        return {"spider": facts.spider.site, "ivanovik": facts.ivanovik.site, "magda": facts.magda.site}

    def site(self, name: str) -> Site:
        return next(site for site in self.sites if site.id == name)


def souls_in(village: Village) -> int:
    return SOULS_A_HOME * sum(bool(site.card) for site in village.sites)


def householder(site: Site) -> Text:
    return site.household.label if site.household else BLANK


def suit_of(card: str | None) -> str:
    """Its sign; blank for a joker and the like."""
    return SUITS.get(card[-1], "") if card else ""


def card_face(card: str | None) -> str:
    """A card as it is printed: 10♥, or Black joker."""
    if card and suit_of(card):
        return card[:-1] + suit_of(card)
    return (card or "").replace("-", " ").capitalize()
