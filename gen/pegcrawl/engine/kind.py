"""What a kind of adventure is asked to do. Only `make`, `players_view` and `draw_map` must be written."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.options import TextFile
from pegcrawl.engine.systems.fights import Party, Roster
from pegcrawl.engine.toys.board import Board, Method
from pegcrawl.engine.toys.board_file import parse_board
from pegcrawl.engine.world.adventure import Adventure, Provenance
from pegcrawl.engine.world.references import Flaw

if TYPE_CHECKING:
    from pegcrawl.engine.draw.shapes import Box, Drawing
    from pegcrawl.engine.floorplan.level import Level
    from pegcrawl.engine.handouts.atlas import Atlas
    from pegcrawl.engine.handouts.parts import Part
    from pegcrawl.engine.maps.style import Style
    from pegcrawl.engine.maps.venues import Venue
    from pegcrawl.engine.tables.library import Library
    from pegcrawl.engine.tables.packs import Packs
    from pegcrawl.engine.typeset.blocks import Block, Section
    from pegcrawl.engine.workshop import Workshop

A = TypeVar("A", bound=Adventure)

NodeId = int | str


class Others(Protocol):
    """For a kind that is made of other kinds. They get its tables, and whichever of its rules they know."""

    def make(self, kind: str, seed: str, **options: object) -> Adventure: ...

    def reroll(self, adventure: Adventure) -> Adventure: ...


@dataclass
class Request:
    """A recipe whose options have been checked, and whose tables have been found."""

    seed: str
    options: Mapping[str, Any]  # every one of the kind's, by name; None where it was left out and has no default
    made: Provenance
    packs: "Packs"
    workshop: "Workshop"
    others: Others
    tables: "Library | None" = None

    @property
    def library(self) -> "Library":
        assert self.tables  # a kind that asks for them has a family
        return self.tables

    def board(self, method: Method | None = None, least: int = 2, most: int = 2) -> Board | None:
        """The one that was typed, if any. `method` finds what the kind's own rules forbid on it."""
        file: TextFile | None = self.options["board"]
        return parse_board(file.text, file.name, method, least, most) if file else None


class Fact(NamedTuple):
    """A saved value that other things were derived from, so that an edit to it must be noticed."""

    key: str  # the same wherever its record moves to
    path: str
    value: object
    why_fixed: str = ""  # with none, an edit is allowed, and `follow` carries it through


class Summary(NamedTuple):
    """For a batch's index."""

    columns: dict[str, str | int]
    caption: list[str]


class Kind(ABC, Generic[A]):
    model: type[A]
    parts: "Mapping[str, Part[A]]" = {}  # what a page template can ask for, beside the common parts
    rule_files: Mapping[str, type[Any]] = {}  # in tables/rules/, with their shapes; the first declares the variants
    name_fields: tuple[str, ...] = ()  # to edit one is to rename; * stands for any index or key
    page_parts: Mapping[str, tuple[Sequence[str], Sequence[str]]] = {}  # by side: before the entries, and after
    node_word = "part"  # what `reroll --room` means here

    # Deciding

    def check(self, request: Request) -> Mapping[str, str | int]:
        """Refuse a typed toy that cannot be used. What it returns is added to the saved recipe."""
        return {}

    def check_with_tables(self, request: Request) -> None:
        """Refuse options that name what the tables do not have."""

    def themes_for(self, request: Request, names: list[str], load: Callable[[str], "Library"]) -> list[str]:
        """Those that the seed may pick."""
        return names

    def values_of(self, option: str, library: "Library") -> list[str]:
        """What one of its options may name in the tables."""
        return []

    @abstractmethod
    def make(self, request: Request) -> A: ...

    def toy(self, adventure: A) -> object:
        """What it was read from. With the saved recipe, this tells one adventure from another however it is edited."""
        board = getattr(adventure, "board", None)
        return board and board.grids

    def typed(self, adventure: A) -> Iterable[tuple[str, str]]:
        """The flags and values that would type its toy in again, if that was typed and is no board."""
        return ()

    def theme_of(self, adventure: A) -> str:
        """The theme or setting whose tables a reroll uses."""
        return str(adventure.made.options.get("setting", ""))

    def rows_of(self, adventure: A) -> Iterable[str]:
        """The names of the rows that it shows, for an adventure saved before it kept their marks."""
        return ()

    def needed_for(self, adventure: A, node: NodeId) -> str:
        """What the whole relies on in this node, and so a reroll leaves there; blank if nothing."""
        return ""

    def rerollable(self, adventure: A) -> list[NodeId]:
        return []

    def find_node(self, adventure: A, typed: str) -> NodeId | None:
        tidy = typed.strip().lstrip("0")
        return next((node.id for node in adventure.network.nodes if str(node.id).lstrip("0") == tidy), None)

    def why_not_rerollable(self, adventure: A, node: NodeId | None) -> str:
        """Of one node; or of the whole, if there is nothing in it to reroll."""
        return f"Nothing in a {adventure.kind} can be rerolled. Make it again with another seed."

    def reroll(self, adventure: A, chosen: Sequence[Any], request: Request) -> None:
        """New contents for these nodes, in place."""

    # Parts

    def folders_of(self, adventure: A) -> dict[str, str]:
        """Of its parts, with what it calls each."""
        return {}

    def parts_of(self, adventure: A) -> dict[str, Adventure]:
        """The adventures that it is made of, by the folder of each."""
        return {}

    def adopt(self, adventure: A, found: Mapping[str, Adventure]) -> None:
        """Take in whatever the GM has done to the parts that were found in their own folders."""

    def renamed(self, adventure: A) -> None:
        """Carry a new name in its cast to its parts."""

    # Hand edits

    def broken(self, adventure: A) -> Iterable[Flaw]:
        """What would keep it from being printed at all. The methods below may take it that there is none."""
        return ()

    def facts(self, adventure: A) -> Iterable[Fact]:
        return ()

    def follow(self, adventure: A, changed: set[str]) -> None:
        """Bring what depends on these edited facts up to date."""

    def faults(self, adventure: A) -> Iterable[Flaw]:
        """Where it contradicts itself, or could not be played."""
        return ()

    def quotes(self, adventure: A) -> Mapping[str, str]:
        """The words that each `Quote` in its texts should now have, by key."""
        return {}

    # Showing

    @abstractmethod
    def players_view(self, adventure: A) -> A:
        """Built afresh from the fields that players may see, so that a new field is secret until it is named there."""

    def revealable(self, adventure: A) -> list[NodeId]:
        """What the players' screen hides until they come to it."""
        return []

    def as_revealed(self, adventure: A, nodes: Collection[NodeId]) -> A:
        """The players' view, with only these of those."""
        return self.players_view(adventure)

    def party(self, adventure: A) -> Party | None:
        """The party that it was made for, if any."""
        return None

    def minutes(self, atlas: "Atlas[A]") -> int:
        """How long it takes to play, at a guess."""
        return 180

    def showpiece(self, view: A) -> int:
        """The level whose map the title piece shows."""
        return self.levels(view)[0]

    def full_title(self, view: A) -> str:
        return view.title

    def roster(self, view: A) -> Roster:
        """Whoever may be fought, where, and what there is to win."""
        return Roster([])

    def levels(self, view: A) -> list[int]:
        """There is a map of each."""
        return [1]

    @abstractmethod
    def draw_map(self, view: A, level: int, style: "Style", for_gm: bool) -> "Drawing": ...

    def floor(self, view: A, level: int) -> "Level | None":
        """The floor plan, if it has walls."""
        return None

    def venues(self, atlas: "Atlas[A]") -> "list[Venue]":
        """The scenes of a virtual tabletop."""
        from pegcrawl.engine.maps.venues import Venue

        return [Venue(f"Map {level}", [], drawing=atlas.map("player", level)) for level in atlas.levels("player")]

    def spots(self, adventure: A, level: int) -> "dict[str, Box]":
        """Where each node is on the GM's map, to be clicked."""
        return {}

    def closing(self, atlas: "Atlas[A]") -> "dict[str, list[Block]]":
        """What follows each node's entry on the page, and cannot be edited there."""
        return {}

    def summary(self, adventure: A) -> Summary:
        return Summary({}, [])

    def sheet(self, packs: "Packs", variants: Mapping[str, str]) -> "Section":
        """The method on one page, to do it by hand."""
        raise BadInput("This kind has no method to do by hand.")
