"""From cubes, typed or seeded, to a stocked dungeon."""

from pegcrawl.engine.errors import BadInput, Place
from pegcrawl.engine.kind import Request
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.toys.cube import random_cube
from pegcrawl.engine.toys.cube_file import MOST_CUBES, parse_cubes, parse_each
from pegcrawl.engine.world.adventure import Network
from pegcrawl.kinds.cube.growth import grow
from pegcrawl.kinds.cube.model import CubeDungeon, CubeRoom
from pegcrawl.kinds.cube.scoring import CubeRules, order_of, read_cube
from pegcrawl.kinds.underground.model import ENTRANCE
from pegcrawl.kinds.underground.stocking.rules import Order
from pegcrawl.kinds.underground.stocking.stock import facts_asked, stock_dungeon
from pegcrawl.kinds.underground.walking import steps_from


def typed_cubes(request: Request) -> list[str]:
    scrambles = request.options["scramble"] or ()
    cubes = parse_each([(Place(f"--scramble {n}"), text) for n, text in enumerate(scrambles, 1)])
    if file := request.options["cubes"]:
        cubes += parse_cubes(*file)
    return cubes


def count_rooms(request: Request, typed: int) -> int:
    rooms: int = request.options["rooms"] or typed or request.packs.rules("cube", CubeRules).rooms
    if rooms > MOST_CUBES:
        raise BadInput(f"A dungeon cannot have {rooms} rooms. Choose 1 to {MOST_CUBES}.")
    if rooms < typed:
        raise BadInput(f"{typed} cubes were typed, but --rooms is {rooms}. Raise it, or leave it out.")
    return rooms


def seeded_cube(seed: str, room: int) -> str:
    return random_cube(Stream(seed, f"cube/{room}"))


def make_cube_dungeon(request: Request) -> CubeDungeon:
    seed, rules, cubes = request.seed, request.packs.rules("cube", CubeRules), typed_cubes(request)
    rooms = count_rooms(request, len(cubes))
    cubes += [seeded_cube(seed, room) for room in range(len(cubes) + 1, rooms + 1)]
    readings = [read_cube(cube, rules, request.made.rules["options"] == "12") for cube in cubes]
    growth = grow([order_of(bands, rules).ways for _, bands in readings], rules.rooms_a_level)
    dungeon = CubeDungeon(
        seed=seed,
        title="",
        notes=[
            f"The cubes left no way onward, so one was added between rooms {link.source} and {link.target}."
            for link in growth.links
            if link.added
        ],
        facts=facts_asked(request),
        made=request.made,
        network=Network(
            nodes=[
                CubeRoom(id=room, level=growth.levels[room], colours=cube, scores=scores, bands=bands)
                for room, (cube, (scores, bands)) in enumerate(zip(cubes, readings), 1)
            ],
            edges=sorted(growth.links, key=lambda link: (link.source, link.target)),
        ),
        rubble=growth.rubble,
    )
    # One cube is one location, with no boss: it holds what the cube says and no more.
    goal = _farthest(dungeon) if rooms > 1 else None
    stock_dungeon(dungeon, goal, lambda: orders_of(dungeon, rules), request, from_a_deck=False)
    return dungeon


def _farthest(dungeon: CubeDungeon) -> int:
    """Of the rooms that need no secret way, unless those stop short. Then the plot gives the way away."""
    steps = steps_from(ENTRANCE, dungeon.links)
    in_the_open = steps_from(ENTRANCE, [link for link in dungeon.links if not link.hidden])
    deep_enough = [room for room in in_the_open if 2 * steps[room] >= max(steps.values())]
    return max(deep_enough or steps, key=lambda room: (steps[room], room))


def orders_of(dungeon: CubeDungeon, rules: CubeRules) -> dict[int, Order]:
    return {room.id: order_of(room.bands, rules) for room in dungeon.network.nodes}
