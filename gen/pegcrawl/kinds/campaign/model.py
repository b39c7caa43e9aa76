"""A campaign: the places of a region, the ways between them, and the plan that ties its parts together."""

from typing import Annotated, Literal

from msgspec import Meta, field

from pegcrawl.engine.systems.creature import Creature
from pegcrawl.engine.text.text import BLANK, Text
from pegcrawl.engine.world.adventure import Adventure, CellName, Network, SavedBoard
from pegcrawl.engine.world.details import Detail, Rumour
from pegcrawl.engine.world.records import Record

Role = Literal["village", "site", "landmark", "lair"]
Terrain = Literal["hills", "forest", "marsh", "lake", "waste", "plain"]
Icon = Literal["village", "site", "lair", "tower", "stones", "tree", "ruin", "hut", "mill", "church"]
Ordinate = Annotated[float, Meta(ge=0, le=11)]
Course = Annotated[list[tuple[Ordinate, Ordinate]], Meta(min_length=2, max_length=200)]  # as rows and columns
FolderName = Annotated[str, Meta(pattern="^(village|site-[1-5])$")]

VILLAGE = "village"


class Place(Record, kw_only=True):
    id: str
    cell: CellName
    title: Text = BLANK
    role: Role
    folder: FolderName | None = None  # of the village or a site
    terrain: Terrain = "plain"
    icon: Icon = "hut"
    known: bool = False  # to the village
    row: str = ""
    description: Text = BLANK
    details: list[Detail] = []


class Way(Record, kw_only=True):
    source: str
    target: str
    kind: Literal["road", "trail"]  # the village knows the roads
    hours: Annotated[float, Meta(ge=0, le=1000)]
    course: Course


class Tract(Record, kw_only=True):
    """The terrain that spreads from a ship."""

    terrain: Terrain
    name: Text = BLANK
    ends: tuple[CellName, CellName]


class Land(Record, kw_only=True):
    tracts: list[Tract]
    river: Course
    highway: Course  # from the village to the edge
    town: Text = BLANK  # that it goes to
    scenery: int


class Lead(Record, kw_only=True):
    source: str = field(name="from")
    to: str
    text: Text
    at: str = ""  # within a part: a room, or a site of the village


class CampaignFacts(Record, kw_only=True):
    antagonist: Text
    plan: str = ""
    party_level: Annotated[int, Meta(ge=1, le=10)] = 1
    party_size: Annotated[int, Meta(ge=1, le=8)] = 4
    leads: list[Lead] = []


class Stage(Record, kw_only=True):
    """One site's part in the plan."""

    site: str
    level: int
    day: int  # on which the antagonist's people take what is needed, if the party has not
    need: Text
    why: Text = BLANK
    won: Text = BLANK
    lost: Text = BLANK
    ignored: Text = BLANK
    stake: Text = BLANK
    stake_at: str = ""  # a site of the village
    use: Text = BLANK
    use_in: str = ""  # another site
    # The rest follows the part, as that is edited.
    story: Text = BLANK
    size: str = ""
    boss: Text = BLANK
    rooms: dict[str, int] = {}  # of the need, the agents, the rival, and the use of another site's need
    rumours: list[Rumour] = []


class Plan(Record, kw_only=True):
    premise: Text
    opening: Text
    people: list[Detail]  # the antagonist, the faction and the rival
    stages: list[Stage]
    last_day: int
    finale: Text
    endings: list[Detail]
    news: list[Text]  # for the weeks between sites
    encounters: dict[Terrain, list[Text]]
    bestiary: list[Creature]


class Part(Record, kw_only=True):
    """A copy, so that this file is whole alone. The one in the part's own folder is the one to edit."""

    kind: Literal["village", "dungeon", "cube"]
    names: dict[str, str]  # its entities' ids in the campaign's cast, by their ids in its own
    outdated: list[str] = []  # digests of what it was before the campaign was rerolled or renamed
    saved: str


class Campaign(Adventure, kw_only=True, tag="campaign"):
    facts: CampaignFacts
    network: Network[Place, Way] = field(name="graph")
    land: Land
    plan: Plan | None = None  # the players' view has none
    board: SavedBoard | None
    village_cells: dict[str, str] = {}  # where each of the village's sites is, on its own map
    parts: dict[FolderName, Part] = {}

    @property
    def places(self) -> list[Place]:
        return self.network.nodes

    def place(self, name: str) -> Place:
        return next(place for place in self.places if place.id == name)
