"""A dungeon whose rooms each keep the cube that they were read from."""

from typing import Annotated, Literal

from msgspec import Meta, field

from pegcrawl.engine.world.adventure import Network
from pegcrawl.engine.world.records import Record
from pegcrawl.kinds.underground.model import Dungeon, Link, Room

Aspect = Literal["structure", "exits", "dressing", "special", "encounter", "reward"]


class Band(Record, kw_only=True):
    option: Annotated[str, Meta(pattern="^[1-6][ab]$")]
    label: str


class CubeRoom(Room, kw_only=True):
    colours: Annotated[str, Meta(pattern="^[WRGYOB]{54}$")]
    scores: dict[Aspect, int]
    bands: dict[Aspect, Band]


class CubeDungeon(Dungeon, kw_only=True, tag="cube"):
    network: Network[CubeRoom, Link] = field(name="graph")  # type: ignore[assignment]
