"""A village: sites on the left grid, and the paths between them."""

from typing import Annotated, Literal

from msgspec import Meta, field

from pegcrawl.engine.text.text import BLANK, Text
from pegcrawl.engine.world.adventure import Adventure, CellName, Network, SavedBoard
from pegcrawl.engine.world.details import Detail, Rumour
from pegcrawl.engine.world.records import Record

Who = Literal["score", "spider", "ivanovik", "magda"]

RELIC = "time-cube"
RESIDENTS: tuple[Who, ...] = ("spider", "ivanovik", "magda")
SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}

Icon = Literal["home", "church", "boat-house", "relic", "hut", "tower", "mill", "stones", "tree", "wreck", "ruin"]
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
    scenery: int  # seeds the reeds and pools, so that the players' copy needs no seed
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


def suit_of(card: str | None) -> str:
    """Its sign; blank for a joker and the like."""
    return SUITS.get(card[-1], "") if card else ""


def card_face(card: str | None) -> str:
    """A card as it is printed: 10♥, or Black joker."""
    if card and suit_of(card):
        return card[:-1] + suit_of(card)
    return (card or "").replace("-", " ").capitalize()
