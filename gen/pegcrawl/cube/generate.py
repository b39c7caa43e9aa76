"""From cubes, typed or seeded, to a stocked dungeon."""

from pegcrawl.cube.growth import grow
from pegcrawl.cube.scoring import CubeRules, order_of, read_cube
from pegcrawl.model.adventure import Made, Network
from pegcrawl.model.dungeon import NOWHERE, CubeDungeon, CubeRoom, DungeonFacts, Link
from pegcrawl.stocking.rules import Order, StockingRules
from pegcrawl.stocking.stock import stock_dungeon
from pegcrawl.stocking.survey import ENTRANCE, steps_from
from pegcrawl.streams import Stream
from pegcrawl.tables.library import Library
from pegcrawl.toys.cube import random_cube


def make_cube_dungeon(
    seed: str,
    typed: list[str],
    rooms: int,
    facts: DungeonFacts,
    made: Made,
    library: Library,
    rules: CubeRules,
    stocking: StockingRules,
) -> CubeDungeon:
    cubes = typed + [random_cube(Stream(seed, f"cube/{room}")) for room in range(len(typed) + 1, rooms + 1)]
    readings = [read_cube(cube, rules, made.rules["options"] == "12") for cube in cubes]
    growth = grow([order_of(bands, rules).ways for _, bands in readings], rules.rooms_a_level)
    dungeon = CubeDungeon(
        seed=seed,
        title="",
        notes=[
            f"The cubes left no way onward, so one was added between rooms {link.source} and {link.target}."
            for link in growth.links
            if link.added
        ],
        facts=facts,
        made=made,
        network=Network(
            nodes=[
                CubeRoom(id=room, level=growth.levels[room], colours=cube, scores=scores, bands=bands)
                for room, (cube, (scores, bands)) in enumerate(zip(cubes, readings), 1)
            ],
            edges=sorted(growth.links, key=lambda link: (link.source, link.target)),
        ),
        entrance=Link(source=ENTRANCE, target=NOWHERE, kind="passage"),
        rubble=growth.rubble,
    )
    steps = steps_from(ENTRANCE, dungeon.links)
    # One cube is one location, with no boss: it holds what the cube says and no more.
    goal = max(steps, key=lambda room: (steps[room], room)) if rooms > 1 else None
    stock_dungeon(dungeon, goal, lambda: orders_of(dungeon, rules), library, stocking)
    return dungeon


def orders_of(dungeon: CubeDungeon, rules: CubeRules) -> dict[int, Order]:
    return {room.id: order_of(room.bands, rules) for room in dungeon.network.nodes}
