"""A dungeon of either kind: a graph of rooms and links, a floor plan beside it, and a story."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, field

from pegcrawl.engine.floorplan.plan import Plan, Portal, Shape, Terrain
from pegcrawl.engine.floorplan.sketch import NOWHERE
from pegcrawl.engine.systems.creature import Creature
from pegcrawl.engine.systems.fights import Party
from pegcrawl.engine.text.text import BLANK, Text
from pegcrawl.engine.world.adventure import Adventure, Network, SavedBoard
from pegcrawl.engine.world.details import Detail, Paper, Rumour
from pegcrawl.engine.world.records import Record

Size = Literal["small", "medium", "large", "long"]
Stock = Literal["monster", "trap", "special", "empty", "boss"]
LinkKind = Literal["stairs", "trapped", "locked", "secret", "chute", "shaft", "passage"]
Gate = Literal["open", "locked", "secret"]
LeadKind = Literal["paper", "talk", "trace"]

LEAD_ROLES: dict[LeadKind, str] = {"paper": "paper", "talk": "talk", "trace": "clue"}  # of the detail that gives each
BETWEEN_LEVELS = ("stairs", "chute", "shaft")
OF_THE_PLOT = "plot"  # in place of a detail's row: one of its people, who are the room's encounter
ENTRANCE = 1


class Room(Record, kw_only=True):
    id: Annotated[int, Meta(ge=1)]
    level: Annotated[int, Meta(ge=1, le=20)]
    title: Text = BLANK
    description: Text = BLANK
    stock: Stock = "empty"
    details: list[Detail] = []
    faction: Text = BLANK
    role: str = "side"
    steps: int = 0  # links from the entrance
    row: str = ""
    landmark: bool = False  # a handout names it, so a reroll keeps its title
    shape: Shape = "rectangle"
    terrain: Terrain = "plain"
    size: Size = "medium"
    fittings: str = ""  # the prop that its kind of room is lined or filled with
    zone: Annotated[int, Meta(ge=0)] = 0  # its place in the story's `zones`, from 1

    def details_of(self, *roles: str) -> list[Detail]:
        return [detail for detail in self.details if detail.role in roles]


class End(Record, kw_only=True, omit_defaults=True):
    """Where a link meets a room."""

    room: int
    tell: Text = BLANK  # what betrays a secret door from this side


class Link(Record, kw_only=True):
    source: int
    target: int
    kind: LinkKind
    added: bool = False
    key: int | None = None  # the room that it lies in
    lock: Text = BLANK
    gate: Gate = "open"  # of stairs, whose kind cannot say it
    trap: Detail | None = None
    ends: Annotated[list[End], Meta(max_length=2)] = []

    @property
    def name(self) -> str:
        """What the plan knows it by."""
        return f"{self.source}-{self.target}"

    @property
    def hidden(self) -> bool:
        return self.kind in ("secret", "shaft") or self.gate == "secret"

    @property
    def locked(self) -> bool:
        return self.kind == "locked" or self.gate == "locked"

    @property
    def is_corridor(self) -> bool:
        return self.kind not in BETWEEN_LEVELS and self.target != NOWHERE

    @property
    def rooms(self) -> list[int]:
        return [room for room in (self.source, self.target) if room != NOWHERE]

    def other(self, room: int) -> int:
        return self.target if room == self.source else self.source

    def tell_in(self, room: int) -> Text:
        return next((end.tell for end in self.ends if end.room == room), BLANK)


class CaveIn(Link, kw_only=True):
    """A way that ends in rubble. A room may have several."""

    number: int

    @property
    def name(self) -> str:
        return f"{self.source}-rubble-{self.number}"


class Exit(NamedTuple):
    link: Link
    portal: Portal


class Faction(Record, kw_only=True):
    name: Text
    leader: Text
    rooms: list[int]
    seat: int
    text: Text
    row: str
    prize: str = ""  # its id in the cast


class Boss(Record, kw_only=True):
    name: Text
    room: int
    text: Text
    row: str


class Topic(Record, kw_only=True, omit_defaults=True):
    label: Text = BLANK
    text: Text


class Chapter(Record, kw_only=True):
    """A section of the first page."""

    heading: Text
    topics: list[Topic] = []


class Lead(Record, kw_only=True):
    room: int
    kind: LeadKind
    what: Text = BLANK  # as the first page lists it


class Secret(Record, kw_only=True):
    """Something that the players must learn."""

    about: Text
    leads: list[Lead]


class Story(Record, kw_only=True):
    history: Text = BLANK
    approach: Text = BLANK
    chapters: list[Chapter] = []
    clock_heading: Text = BLANK
    clock: list[Text] = []  # the stages that lead to the doom
    doom: Text = BLANK
    zones: list[Text] = []  # of the peril, the weakest first
    beats: dict[str, int] = {}  # the room of each
    secrets: list[Secret] = []
    boss: Boss | None = None
    factions: list[Faction] = []
    hooks: list[Text] = []
    rumours: list[Rumour] = []
    wandering: list[Text] = []
    wanderers: list[str] = []  # their ids in the cast
    bestiary: list[Creature] = []
    papers: list[Paper] = []
    names: dict[str, Text] = {}  # what the tables' $names stand for, so that a reroll uses the same
    truths: list[Text] = []  # what an oracle may tell


class Mechanism(Record, kw_only=True):
    worked_in: int
    changes: list[int]


class DungeonFacts(Record, kw_only=True):
    theme: str
    party_level: Annotated[int, Meta(ge=1, le=10)]
    party_size: Annotated[int, Meta(ge=1, le=8)] = 4
    corridors: Literal["cut", "rough"] = "cut"
    plot: str | None = None
    version: str | None = None
    peril: str | None = None
    history: str | None = None
    tone: str | None = None
    mechanisms: list[Mechanism] = []

    @property
    def party(self) -> Party:
        return Party(self.party_level, self.party_size)


class Dungeon(Adventure, kw_only=True, tag="dungeon"):
    facts: DungeonFacts
    network: Network[Room, Link] = field(name="graph")
    story: Story = field(default_factory=Story)
    entrance: Link = field(default_factory=lambda: Link(source=ENTRANCE, target=NOWHERE, kind="passage"))
    rubble: Annotated[list[CaveIn], Meta(max_length=200)] = []
    board: SavedBoard | None = None
    plan: Plan = field(default_factory=Plan)

    @property
    def rooms(self) -> list[Room]:
        return self.network.nodes

    @property
    def links(self) -> list[Link]:
        return self.network.edges

    @property
    def ways(self) -> list[Link]:
        """Every link, and the ways that lead outside or to rubble."""
        return [self.entrance, *self.links, *self.rubble]

    @property
    def levels(self) -> list[int]:
        return sorted({room.level for room in self.rooms})

    def room(self, number: int) -> Room:
        return next(room for room in self.rooms if room.id == number)

    def on_level(self, level: int) -> list[Room]:
        return [room for room in self.rooms if room.level == level]

    def ways_of(self, room: int) -> list[Link]:
        return [link for link in self.ways if room in (link.source, link.target)]

    def exits(self, room: int) -> list[Exit]:
        """Clockwise from the north."""
        ways = {link.name: link for link in self.ways_of(room)}
        return [Exit(ways[portal.way], portal) for portal in self.plan.portals_of(room)]

    def side_of(self, link: Link) -> str:
        """The wall by which it leaves its source."""
        return next(portal.side for way, portal in self.exits(link.source) if way is link)
