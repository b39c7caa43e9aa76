"""The fen: a river and its meres, the islands that people have built on, and the boardwalks between."""

import math

from pegcrawl.engine.draw.shapes import Path, Point, Shape, Stamps, between, circle
from pegcrawl.engine.floorplan.geometry import distance_to_segment, paced
from pegcrawl.engine.floorplan.planner.wear import lump
from pegcrawl.engine.floorplan.polygons import difference, grown, intersection, outside, union, within
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.streams import Stream
from pegcrawl.kinds.village.map import ground
from pegcrawl.kinds.village.map.ground import Cover, Landscape, Outlines, Print, Warp, picture, tint, wash
from pegcrawl.kinds.village.map.layout import SIDE, Layout, Steading, winding

LONGEST_CAUSEWAY = 4.6  # a longer path leaves its island, and is a boardwalk
LONGEST_DITCH = 5.5
TO_THE_MOORING = 1.2


def draw_fen(layout: Layout, style: Style, stream: Stream) -> Landscape:
    warp = Warp(stream, [(4.5, 0.16), (1.5, 0.05)])
    open_water = _open_water(layout, warp, stream)
    ditches = [ditch for each in layout.steadings if (ditch := _ditch(each, layout, open_water))]
    basins = [circle(*ditch[0], 0.3, 12) for ditch in ditches]
    water = ground.in_frame(ground.softened([*open_water, *ground.strips(ditches, 0.11), *basins], 0.12))
    islands = ground.in_frame(_islands(layout, warp, stream))
    beds = [lump(point, stream.uniform(1.2, 2.6), stream) for point in ground.scattered(5.5, stream)]
    beds = ground.in_frame(warp.outlines(union(beds)))
    dry = difference(islands, grown(water, 0.1))
    shapes = [
        wash([ground.FRAME], tint(style, "bank", "shallows", 0.35)),
        wash(beds, tint(style, "bank", "reed", 0.12)),
        wash(ground.in_frame(grown(islands, 0.16)), tint(style, "bank", "reed", 0.25)),
        wash(islands, tint(style, "marsh", "wall", 0.45), style["reed"]),
        wash(water, style["shallows"], style["ripple"], 0.045),
        wash(ground.in_frame(grown(open_water, -0.28)), style["mere"]),
        *_land_within(water, islands, style),
        Stamps(_plants(layout, Cover(grown(water, 0.08)), Cover(dry), Cover(beds), style, stream), "scenery"),
        *ground.thickets(layout, water, style, stream),
        Stamps([(picture("mooring", style, angle), *ditch[0]) for ditch in ditches for angle in _along(ditch)]),
    ]
    return Landscape(shapes, _ways(layout, dry, style))


def _along(line: list[Point]) -> list[float]:
    return [angle for _, angle in ground.heading(line[:2])]


def _land_within(water: Outlines, islands: Outlines, style: Style) -> list[Shape]:
    """Where the water has gone all the way round something, that is drawn again."""
    holes = ground.holes(water)
    return [
        wash(holes, tint(style, "bank", "shallows", 0.35), style["ripple"], 0.045),
        wash(intersection(holes, islands), tint(style, "marsh", "wall", 0.45), style["reed"]),
    ]


def _open_water(layout: Layout, warp: Warp, stream: Stream) -> Outlines:
    works = layout.works
    river = ground.watercourse(layout, ground.behind(works, 1.1), stream)
    shapes = [ground.swelling(river, 0.32, 0.62, stream), circle(*works.at(0, -0.95), 0.85)]
    for middle, radius in ground.open_spaces(layout, [], stream.between(4, 6), stream):
        shapes.append(lump(middle, radius * 0.85, stream, 0.3, 18))
        mouth = min(river, key=lambda point: math.dist(point, middle))
        if min(map(layout.room_at, paced([middle, mouth], 0.5))) > 1.5:
            shapes += ground.strips([winding(middle, mouth, [])] if math.dist(middle, mouth) > 1 else [], 0.24)
    yards = [circle(*each.middle, 1.05) for each in layout.steadings if each is not works]
    yards += [circle(*middle, ground.THICKET) for middle in layout.thickets]
    gates = [circle(*each.gate, 0.4, 12) for each in layout.steadings]
    water = difference(warp.outlines(ground.softened(shapes, 0.45)), [*yards, *gates, circle(*works.at(0, 0.4), 0.5)])
    return ground.softened(water, -0.12)


def _ditch(steading: Steading, layout: Layout, water: Outlines) -> list[Point]:
    """From a mooring beside a home to the nearest open water that can be reached without passing through a yard."""
    if steading.site.icon not in ("home", "inn", "church"):
        return []
    shore = [point for outline in water for point in outline[::3] if 0 < point[0] < SIDE and 0 < point[1] < SIDE]
    lanes = [point for way in layout.ways for point in paced(way, 0.5)]
    for mouth in sorted(shore, key=lambda point: math.dist(point, steading.middle))[:40:4]:
        length = math.dist(mouth, steading.middle)
        head = between(steading.middle, mouth, TO_THE_MOORING / length)
        others = (each.middle for each in layout.steadings if each is not steading)
        is_clear = all(distance_to_segment(middle, head, mouth) > 1.15 for middle in others)
        beside_a_lane = sum(distance_to_segment(point, head, mouth) < 0.45 for point in lanes)
        if is_clear and length < LONGEST_DITCH and beside_a_lane < 3 and min(math.dist(head, p) for p in lanes) > 0.55:
            return winding(head, between(steading.middle, mouth, max(1 + 0.25 / length, 1.8 / length)), [])
    return []


def _islands(layout: Layout, warp: Warp, stream: Stream) -> Outlines:
    shapes = [lump(each.at(0, 0.15), stream.uniform(1.5, 1.95), stream) for each in layout.steadings]
    shapes += ground.strips([path for path in layout.paths if math.dist(path[0], path[-1]) < LONGEST_CAUSEWAY], 0.8)
    if layout.road:
        shapes += [*ground.strips([layout.road], 0.5), lump(layout.road[0], 1.7, stream)]
    return warp.outlines(ground.softened(shapes, 0.7))


def _plants(layout: Layout, water: Cover, dry: Cover, beds: Cover, style: Style, stream: Stream) -> list[Print]:
    ways, prints = Cover(ground.strips(layout.ways, 0.45)), []
    for point in ground.scattered(0.72, stream):
        luck, kind = stream.random(), stream.between(1, 3)
        if luck > 0.62 or layout.room_at(point) < 1.25 or point in ways:
            continue
        if point in water:
            is_open = luck < 0.2 and all((point[0] + dx, point[1]) in water for dx in (-0.5, 0.5))
            name = "" if not is_open else "ripples" if luck < 0.14 else "lilies"
        elif point in dry:
            name = f"tree-{kind}" if luck < 0.3 else ""
        elif point in beds:
            name = f"reeds-{min(kind, 2)}"
        else:
            name = "scrub" if luck < 0.03 else "reeds-3" if luck < 0.3 else ""
        prints += [(picture(name, style), *point)] if name else []
    return prints


def _ways(layout: Layout, dry: Outlines, style: Style) -> list[Shape]:
    tracks, walks = within(layout.paths, dry), outside(layout.paths, dry)
    walks += outside([layout.road], dry) if layout.road else []
    road = within([layout.road], dry) if layout.road else []
    planks = [
        (picture("plank", style, angle), *point) for walk in walks for point, angle in ground.heading(paced(walk, 0.2))
    ]
    earth = tint(style, "timber", "wall", 0.55)
    return [
        Path(road, style["thatch"], 0.42),
        Path(tracks, style["thatch"], 0.27),
        Path(road, earth, 0.34, hidden_edge=True),
        Path(tracks, earth, 0.2, hidden_edge=True),
        Path(walks, style["bark"], 0.28),
        Path(walks, style["timber"], 0.21, hidden_edge=True),
        Stamps(planks),
    ]
