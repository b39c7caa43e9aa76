"""The shape of tables/rules/stocking.yaml, and the order that a room is stocked to."""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta

from pegcrawl.engine.floorplan.plan import Shape, Terrain
from pegcrawl.engine.reading.typed import Form
from pegcrawl.engine.tables.packs import Count, Positive, Share
from pegcrawl.kinds.underground.model import Size

T = TypeVar("T")

Some = Annotated[list[T], Meta(min_length=1)]
Factor = Annotated[float, Meta(ge=0, le=1000)]
Dealt = Literal["monster", "trap", "special", "empty"]
Role = Literal["entrance", "hub", "threshold", "side", "dead-end", "lair"]
Length = Annotated[int, Meta(ge=3, le=13)]

ANY = "any"


class PartyLevel(Form, frozen=True, kw_only=True):
    fight: Positive
    weakest: Positive
    toughest: Positive
    bonus: Count
    boss: Positive
    trap: tuple[str, str]
    gold: Positive
    sums: Positive
    dice: Annotated[int, Meta(ge=0, le=20)]


class StockingRules(Form, frozen=True, kw_only=True):
    stock: dict[Dealt, Count]
    treasure: dict[Dealt, Share]
    usual_words: Positive
    most_words: Positive
    rooms_for_factions: Annotated[int, Meta(ge=4)]
    territory: Positive
    hints: Count
    traces: Count
    set_piece_chance: Share
    near: Factor
    far: Factor
    deadly_chance: Share
    high_fights: Share
    moderate_fights: Share
    most_fighting: Factor
    lesser: Count
    high_level: Positive
    party_levels: dict[int, PartyLevel]
    damage: Some[str]
    blast: Some[str]
    finds: Factor
    magic: dict[Literal["potions", "scrolls", "books"], Annotated[int, Meta(ge=0, le=20)]]
    worth: dict[str, Factor]
    most_monsters: dict[Size, Positive]
    sizes: dict[Role, Some[Size]]
    extents: dict[Shape, dict[Size, Some[tuple[Length, Length]]]]

    def __post_init__(self) -> None:
        lengths = [n for sizes in self.extents.values() for extents in sizes.values() for pair in extents for n in pair]
        if not all(length % 2 for length in lengths):
            raise ValueError("Every length in `extents` must be odd")


class Order(Form, frozen=True, kw_only=True):
    """What a room is to hold, as tags of the theme's tables; the theme fills in the particulars."""

    label: str = ""
    shape: Shape | None = None
    size: Size | None = None
    terrain: Terrain | None = None
    ways: Annotated[tuple[Literal["passage", "locked", "secret", "trapped"], ...], Meta(max_length=4)] = ()
    dressing: str = ""
    trap: str = ""
    special: str = ""
    extra: str = ""
    monster: str = ""
    strength: Factor = 1.0
    mood: str = ""
    people: bool = False  # the monsters may be a faction's
    escort: bool = False  # unused, since no boss is alone; older rules may state it
    company: str = ""
    treasure: str = ""
