"""In format 1, each room held its own squares and props, and each link its doors and corridor."""

from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta

from pegcrawl.engine.errors import BadInput, Place
from pegcrawl.engine.floorplan import polygons
from pegcrawl.engine.floorplan.geometry import Point, band
from pegcrawl.engine.floorplan.plan import (
    Chamber,
    Ground,
    Measure,
    Numeral,
    Overlay,
    Passage,
    PlainDoor,
    Plan,
    Portal,
    Prop,
    Spread,
    Square,
    Terrain,
    Turn,
    contour_of,
)
from pegcrawl.engine.floorplan.shapes import Side
from pegcrawl.engine.floorplan.spreads import straight_chasm, whole_room_of_water
from pegcrawl.engine.floorplan.verify import PlanError
from pegcrawl.engine.reading.json_file import JsonFile
from pegcrawl.engine.world.references import Flaw
from pegcrawl.engine.world.saved import convert, graph_flaws, refuse_flaws, unknown_ids
from pegcrawl.kinds.underground.model import BETWEEN_LEVELS, Dungeon, Link
from pegcrawl.legacy.dungeon_squares import verify_squares

D = TypeVar("D", bound=Dungeon)

Extent = Annotated[int, Meta(ge=3, le=41)]
Squares = Annotated[list[Square], Meta(max_length=200)]


class _Prop(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    kind: str
    at: tuple[Measure, Measure]
    turn: Turn = 0
    scale: Annotated[float, Meta(gt=0, le=4)] = 1.0
    lit: bool = False
    secret: bool = False


class _Room(msgspec.Struct, kw_only=True):
    hewn: bool = False
    at: Square = (0, 0)
    extent: tuple[Extent, Extent] = (5, 5)
    turn: Turn = 0
    number_at: tuple[Measure, Measure] = (0, 0)
    props: Annotated[list[_Prop], Meta(max_length=100)] = []


class _End(msgspec.Struct, kw_only=True):
    side: Side
    door: Literal[PlainDoor, "locked", "secret"]
    stub: Squares = []


class _Link(msgspec.Struct, kw_only=True):
    ends: list[_End] = []
    corridor: Squares = []


class _Graph(msgspec.Struct):
    nodes: list[_Room]
    edges: list[_Link]


class _Drawn(msgspec.Struct):
    """Only the fields that are now the plan's."""

    graph: _Graph
    entrance: _Link
    rubble: list[_Link] = []


def split_off_plan(data: dict[str, Any], model: type[D], file: JsonFile) -> D:
    drawn = convert(data, _Drawn, file)
    dungeon = convert(_without_plan(data), model, file)
    refuse_flaws(list(graph_flaws(dungeon)), file)
    ways = list(zip(dungeon.ways, [drawn.entrance, *drawn.graph.edges, *drawn.rubble]))
    _check_ends(dungeon, ways, file)
    passages: list[Passage] = []
    portals: list[Portal] = []
    for link, old in ways:
        _dig(dungeon, link, old, passages, portals)
        _keep_gate(link, old)
    chambers, overlays = _chambers(dungeon, drawn.graph.nodes)
    dungeon.plan = Plan(regions=[*chambers, *passages], portals=portals, overlays=overlays)
    try:
        verify_squares(dungeon.plan, {link.name: (link.source, link.target) for link in dungeon.ways})
    except PlanError as error:
        cause = f"{error} Undo the edit: titles and text can be changed, but not the plan."
        raise BadInput(cause, Place(file.name)) from None
    return dungeon


def _without_plan(data: dict[str, Any]) -> dict[str, Any]:
    def less(record: dict[str, Any], shape: type[msgspec.Struct]) -> dict[str, Any]:
        return {key: value for key, value in record.items() if key not in shape.__struct_fields__}

    def way(link: dict[str, Any]) -> dict[str, Any]:
        return less(link, _Link) | {"ends": [less(end, _End) for end in link.get("ends", [])]}

    graph = data["graph"]
    return data | {
        "graph": graph
        | {"nodes": [less(room, _Room) for room in graph["nodes"]], "edges": list(map(way, graph["edges"]))},
        "entrance": way(data["entrance"]),
        "rubble": [way(link) | {"number": number} for number, link in enumerate(data.get("rubble", []), 1)],
    }


def _check_ends(dungeon: Dungeon, ways: list[tuple[Link, _Link]], file: JsonFile) -> None:
    paths = ["entrance", *(f"graph.edges[{n}]" for n in range(len(dungeon.links)))]
    paths += [f"rubble[{n}]" for n in range(len(dungeon.rubble))]
    flaws: list[Flaw] = []
    for path, (link, old) in zip(paths, ways):
        flaws += unknown_ids(dungeon, {f"{path}.source": link.source})
        squares_in_a_stub = 0 if link.is_corridor else 2
        if [end.room for end in link.ends] != link.rooms:
            flaws.append(Flaw(path, f"The ends of this way are not the rooms that it links. Correct {path}."))
        elif bool(old.corridor) != link.is_corridor or any(len(end.stub) != squares_in_a_stub for end in old.ends):
            cause = "A way on one level needs a corridor, and one that leaves the level a stub at each end."
            flaws.append(Flaw(path, f"{cause} Correct {path}."))
    refuse_flaws(flaws, file)


def _dig(dungeon: Dungeon, link: Link, old: _Link, passages: list[Passage], portals: list[Portal]) -> None:
    """A corridor is one passage with two portals; each stub is a passage of its own."""
    for room, end in zip(link.rooms, old.ends):
        course = end.stub or old.corridor
        if end.stub or room == link.source:
            rough = dungeon.facts.corridors == "rough" and not end.stub
            passages.append(Passage(id=len(passages) + 1, level=dungeon.room(room).level, course=course, rough=rough))
        square = course[0] if end.stub or room == link.source else course[-1]
        door: PlainDoor = "door" if end.door == "locked" else "opening" if end.door == "secret" else end.door
        portals.append(Portal(room=room, passage=len(passages), way=link.name, side=end.side, square=square, door=door))


def _keep_gate(link: Link, old: _Link) -> None:
    """A door that was locked or secret counted, whatever the link's kind said."""
    link.ends = [end for end in link.ends if end.tell]
    for door in (end.door for end in old.ends):
        if door == "locked" or door == "secret":
            if link.kind == "stairs":
                link.gate = door
            elif link.kind not in (*BETWEEN_LEVELS, "locked", "secret"):
                link.kind = door


def _chambers(dungeon: Dungeon, drawn: list[_Room]) -> tuple[list[Chamber], list[Overlay]]:
    chambers = []
    overlays: list[Overlay] = []
    for room, old in zip(dungeon.rooms, drawn):
        chamber = Chamber(
            room=room.id,
            level=room.level,
            shape=room.shape,
            hewn=old.hewn,
            at=old.at,
            extent=old.extent,
            turn=old.turn,
            pillars=tuple(_pillars(old)) if room.shape == "hall" else (),
        )
        chambers.append(chamber)
        if room.terrain != "plain":
            overlays += [Ground(room=room.id, terrain=room.terrain), *_spread_over(chamber, room.terrain)]
        overlays.append(Numeral(room=room.id, at=old.number_at))
        overlays += [Prop(room=room.id, **msgspec.structs.asdict(prop)) for prop in old.props]
    return chambers, overlays


def _pillars(hall: _Room) -> list[Point]:
    """Two rows, on odd squares."""
    (left, top), (w, h) = hall.at, hall.extent
    if w >= h:
        spots = [(x, y) for x in range(1, w - 1, 2) for y in (1, h - 2)]
    else:
        spots = [(x, y) for y in range(1, h - 1, 2) for x in (1, w - 2)]
    return [(left + x + 0.5, top + y + 0.5) for x, y in spots]


def _spread_over(chamber: Chamber, terrain: Terrain) -> list[Overlay]:
    """Terrain was a word, and was drawn in one place in its room."""
    if terrain == "water":
        return [whole_room_of_water(chamber)]
    if terrain == "chasm":
        return list(straight_chasm(chamber, doorsteps=()))
    x, y = chamber.middle
    square = band([(x - 1.85, y), (x + 1.85, y)], 1.85)
    inside = polygons.largest(polygons.intersection([square], polygons.grown([chamber.outline], -0.3, rounded=False)))
    return [Spread(kind="dais", rooms=(chamber.room,), edge=contour_of(inside or square))]
