"""A village: sites on the left grid, and the paths between them."""

from typing import Annotated, Literal

from msgspec import Meta, field

from pegcrawl.model.adventure import Adventure, CellName, Network, Record, SavedBoard
from pegcrawl.model.dungeon import Detail, Rumour

RELIC = "time-cube"

Icon = Literal["home", "church", "boat-house", "relic", "hut", "tower", "mill", "stones", "tree", "wreck", "ruin"]
Card = Annotated[str, Meta(pattern="^((A|[2-9]|10|J|Q|K)[SHDC]|black-joker|red-joker|rules|advertisement)$")]


class Site(Record, kw_only=True):
    id: str
    cell: CellName
    peg: Literal["red", "white"]
    infected: bool = False
    card: Card | None = None
    roll: int | None = None
    title: str = ""
    sign: str = ""  # what the players' map calls it
    page: str = ""
    icon: Icon = "home"
    description: str = ""
    details: list[Detail] = []
    working: str = ""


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


class Figure(Record, kw_only=True):
    """How the spider, Ivanovik or Magda, or whoever stands in their place, is printed."""

    name: str
    page: str = ""
    text: str = ""


class Tale(Record, kw_only=True):
    """What a setting that needs no book adds."""

    premise: str
    infection: str
    arrival: str
    score: str
    families: list[str]
    hooks: list[str]
    rumours: list[Rumour]


class Village(Adventure, kw_only=True, tag="village"):
    facts: VillageFacts
    network: Network[Site, Path] = field(name="graph")
    figures: dict[Literal["score", "spider", "ivanovik", "magda"], Figure]
    working: list[Detail]
    tale: Tale | None = None
    scenery: int  # seeds the reeds and pools, so that the players' copy needs no seed
    board: SavedBoard | None

    @property
    def sites(self) -> list[Site]:
        return self.network.nodes

    def site(self, name: str) -> Site:
        return next(site for site in self.sites if site.id == name)


def card_face(card: str | None) -> str:
    """A card as it is printed: 10♥, or Black joker."""
    if card and card[-1] in "SHDC":
        return card[:-1] + "♠♥♦♣"["SHDC".index(card[-1])]
    return (card or "").replace("-", " ").capitalize()
