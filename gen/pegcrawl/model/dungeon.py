"""A dungeon of either kind. Squares are (x, y), x to the east and y to the south."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta, field

from pegcrawl.model.adventure import Adventure, Network, Record, SavedBoard

Ordinate = Annotated[int, Meta(ge=-8, le=256)]
Measure = Annotated[float, Meta(ge=-8, le=256)]
Extent = Annotated[int, Meta(ge=3, le=41)]
Turn = Annotated[int, Meta(ge=0, le=3)]
Square = tuple[Ordinate, Ordinate]
Way = Annotated[list[Square], Meta(max_length=200)]

Side = Literal["north", "east", "south", "west"]
Shape = Literal["rectangle", "hall", "rotunda", "octagon", "cross", "apse", "ell", "cave"]
Terrain = Literal["plain", "water", "chasm", "dais"]
Size = Literal["small", "medium", "large", "long"]
Stock = Literal["monster", "trap", "special", "empty", "boss"]
Door = Literal["door", "arch", "opening", "portcullis", "locked", "secret"]
LinkKind = Literal["stairs", "trapped", "locked", "secret", "chute", "shaft", "passage"]
Aspect = Literal["structure", "exits", "dressing", "special", "encounter", "reward"]

STEPS: dict[Side, tuple[int, int]] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
BETWEEN_LEVELS = ("stairs", "chute", "shaft")
NOWHERE = 0  # the target of a way that leads to no room


class Detail(Record, kw_only=True, omit_defaults=True):
    """One bullet of a room's entry."""

    role: str = "feature"
    label: str
    spot: str = ""  # where in the room it is hidden
    text: str
    row: str = ""  # the table row that it came from
    prop: str = ""
    lit: bool = False
    apart: bool = False  # the room's entry is full, so this follows it as an entry of its own
    fixed: bool = False  # something elsewhere relies on it, so a reroll leaves it


class Prop(Record, kw_only=True, omit_defaults=True):
    kind: str
    at: tuple[Measure, Measure]  # its middle
    turn: Turn = 0  # quarter turns clockwise from standing against a north wall
    scale: Annotated[float, Meta(gt=0, le=4)] = 1.0
    lit: bool = False
    secret: bool = False


class Room(Record, kw_only=True):
    id: Annotated[int, Meta(ge=1)]
    level: Annotated[int, Meta(ge=1, le=20)]
    title: str = ""
    description: str = ""
    stock: Stock = "empty"
    details: list[Detail] = []
    faction: str = ""
    role: str = "side"
    steps: int = 0  # links from the entrance
    row: str = ""
    landmark: bool = False  # a handout names it, so a reroll keeps its title
    shape: Shape = "rectangle"
    hewn: bool = False  # its walls are rough
    terrain: Terrain = "plain"
    size: Size = "medium"
    at: Square = (0, 0)
    extent: tuple[Extent, Extent] = (5, 5)
    turn: Turn = 0
    number_at: tuple[Measure, Measure] = (0, 0)
    props: Annotated[list[Prop], Meta(max_length=100)] = []


class Band(Record, kw_only=True):
    option: str
    label: str


class CubeRoom(Room, kw_only=True):
    colours: Annotated[str, Meta(pattern="^[WRGYOB]{54}$")]
    scores: dict[Aspect, int]
    bands: dict[Aspect, Band]


class End(Record, kw_only=True, omit_defaults=True):
    """Where a link meets a room."""

    room: int
    side: Side
    door: Door
    tell: str = ""
    stub: Way = []  # the alcove of a way that leaves the level: its first and last squares


class Link(Record, kw_only=True):
    source: int
    target: int
    kind: LinkKind
    added: bool = False
    key: int | None = None
    lock: str = ""
    trap: Detail | None = None
    ends: Annotated[list[End], Meta(max_length=2)] = []
    corridor: Way = []  # its corners, from the source's doorway to the target's

    @property
    def hidden(self) -> bool:
        return self.kind in ("secret", "shaft") or any(end.door == "secret" for end in self.ends)

    @property
    def locked(self) -> bool:
        return self.kind == "locked" or any(end.door == "locked" for end in self.ends)

    def other(self, room: int) -> int:
        return self.target if room == self.source else self.source

    def doorway(self, end: End) -> tuple[int, int]:
        return end.stub[0] if end.stub else self.corridor[0 if end.room == self.source else -1]


class Creature(Record, kw_only=True):
    name: str
    hit_dice: int
    armour: str
    attack: str
    morale: int
    trick: str


class Faction(Record, kw_only=True):
    name: str
    leader: str
    rooms: list[int]
    seat: int
    text: str
    row: str


class Boss(Record, kw_only=True):
    name: str
    room: int
    text: str
    row: str


class Rumour(Record, kw_only=True):
    text: str
    true: bool


class Paper(Record, kw_only=True):
    """Something to hand across the table."""

    title: str
    text: str
    signed: str = ""
    room: int | None = None  # where it is found; the hook is given before play


class Story(Record, kw_only=True):
    history: str = ""
    approach: str = ""
    doom: str = ""
    boss: Boss | None = None
    factions: list[Faction] = []
    hooks: list[str] = []
    rumours: list[Rumour] = []
    wandering: list[str] = []
    wanderers: list[str] = []
    bestiary: list[Creature] = []
    papers: list[Paper] = []
    names: dict[str, str] = {}  # what the tables' $names stand for, so that a reroll uses the same
    truths: list[str] = []  # what an oracle may tell


class DungeonFacts(Record, kw_only=True):
    theme: str
    party_level: Annotated[int, Meta(ge=1, le=10)]
    corridors: Literal["cut", "rough"] = "cut"


class Dungeon(Adventure, kw_only=True, tag="dungeon"):
    facts: DungeonFacts
    network: Network[Room, Link] = field(name="graph")
    story: Story = field(default_factory=Story)
    entrance: Link
    rubble: Annotated[list[Link], Meta(max_length=200)] = []
    board: SavedBoard | None = None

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

    def exits(self, room: int) -> list[tuple[Link, End]]:
        """A room's ways out, clockwise from the north."""
        found = [(link, end) for link in self.ways for end in link.ends if end.room == room]
        return sorted(found, key=lambda way: (list(STEPS).index(way[1].side), way[0].doorway(way[1])))


class CubeDungeon(Dungeon, kw_only=True, tag="cube"):
    network: Network[CubeRoom, Link] = field(name="graph")  # type: ignore[assignment]


def squares_along(corners: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    yield from corners[:1]
    for (x, y), (to_x, to_y) in pairwise(corners):
        while (x, y) != (to_x, to_y):
            x, y = x + (to_x > x) - (to_x < x), y + (to_y > y) - (to_y < y)
            yield x, y
