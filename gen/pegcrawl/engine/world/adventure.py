"""What every kind of adventure has."""

from typing import TYPE_CHECKING, Annotated, Any, Generic, Literal, TypeVar

import msgspec
from msgspec import UNSET, UnsetType, field

from pegcrawl.engine.resources import RELEASE
from pegcrawl.engine.text.text import BLANK, Text
from pegcrawl.engine.world.cast import Entity, by_id
from pegcrawl.engine.world.records import Record

if TYPE_CHECKING:
    import networkx as nx

FORMAT = 2

NodeT = TypeVar("NodeT")
EdgeT = TypeVar("EdgeT")

CellName = Annotated[str, msgspec.Meta(pattern="^[A-J]([1-9]|10)$")]
Ship = Literal["carrier", "battleship", "cruiser", "submarine", "destroyer"]


class SavedGrid(Record, kw_only=True):
    ships: dict[Ship, tuple[CellName, CellName]]
    red: list[CellName]
    white: list[CellName]


class SavedBoard(Record, kw_only=True):
    left: SavedGrid
    right: SavedGrid | UnsetType = UNSET  # a dungeon of one level has none
    below: Annotated[list[SavedGrid], msgspec.Meta(max_length=4)] | UnsetType = UNSET  # its third level's, and so on
    notes: Text = BLANK  # the GM's own, from a typed board

    @property
    def grids(self) -> tuple[SavedGrid, ...]:
        if self.right is UNSET:
            return (self.left,)
        return (self.left, self.right) if self.below is UNSET else (self.left, self.right, *self.below)


class OwnFile(Record, kw_only=True):
    """A style, template or game system of the user's own, with all that it builds on, for printing anywhere."""

    name: str
    settings: dict[str, Any]


class Look(Record, kw_only=True):
    """How the pack was last asked to be printed, so that `render` makes the same files."""

    paper: str = "a4"
    template: str = "standard"
    style: str = "ink"
    square_px: int = 70
    system: str = "old-school"
    own_template: OwnFile | None = None
    own_style: OwnFile | None = None
    own_system: OwnFile | None = None
    is_square_px_given: bool = False  # if not, a tabletop has a size of its own
    event: str = ""  # the title of the batch that it is in
    label: str = ""  # its table at that event


class Provenance(Record, kw_only=True):
    """The recipe, as it is printed and saved."""

    release: str = ""
    options: dict[str, str | int] = {}
    rules: dict[str, str] = {}
    tables: str = ""  # a digest
    packs: list[str] = []
    rerolls: Annotated[int, msgspec.Meta(ge=0)] = 0
    waived: list[str] = []  # flaws that an earlier release let pass, and so are only warned of
    dealt_option: str = ""  # the one of its options that was left to the seed
    dealt: str = ""  # a mark for each row that was used, for `--unlike`
    changed_rules: list[str] | None = None  # those that were not left as usual; an earlier release did not record them
    part_of: str = ""  # the kind and seed of the adventure that it was made for
    edited: list[str] = []  # a digest of each text that the GM has written, so that no template drops one unsaid

    @property
    def is_of_this_release(self) -> bool:
        """An earlier build bore the same number, and is told by what it did not record."""
        return self.release == RELEASE and self.changed_rules is not None

    @property
    def is_metric(self) -> bool:
        return self.rules.get("units") == "metric"


class Odds(Record, kw_only=True):
    title: str
    headings: list[str]
    rows: list[list[str]]


class Piece(Record, kw_only=True):
    """Something to write on or cut out."""

    kind: Literal["sheet", "tokens", "cards"]
    title: str
    labels: list[str]
    rows: list[list[str]] = []


class GameCard(Record, kw_only=True):
    game: str
    title: str
    pitch: str
    rules: list[str]
    example: str
    odds: list[Odds]
    pieces: list[Piece]
    credit: str


class Network(Record, Generic[NodeT, EdgeT], kw_only=True):
    """networkx's node-link form."""

    directed: bool = False
    multigraph: bool = False
    graph: dict[str, str] = field(default_factory=dict)
    nodes: Annotated[list[NodeT], msgspec.Meta(min_length=1, max_length=100)]
    edges: Annotated[list[EdgeT], msgspec.Meta(max_length=400)]


class Adventure(Record, kw_only=True, tag_field="kind"):
    """An adventure of any kind. Get one from `load`, or from one of the functions that make them."""

    format: Literal[2] = 2
    seed: str
    title: str
    pitch: list[Text] = []  # a few lines that make a GM want to run it
    notes: list[str] = []
    cast: Annotated[list[Entity], msgspec.Meta(max_length=1000)] = []
    facts: Any
    network: Network[Any, Any] = field(name="graph")
    made: Provenance
    look: Look = field(default_factory=Look)
    games: list[GameCard] = []

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def graph(self) -> "nx.Graph[Any]":
        """A fresh networkx graph, with the saved fields as the attributes of its nodes and edges."""
        import networkx as nx

        saved = msgspec.json.decode(msgspec.json.encode(self.network, enc_hook=str))
        graph: nx.Graph[Any] = nx.node_link_graph(saved, edges="edges")
        return graph

    def entity(self, entity_id: str) -> Entity:
        return by_id(self.cast, entity_id)
