"""The upland: a beck in its valley, walled fields along the lanes, and the fells beyond."""

import math

from pegcrawl.engine.draw.shapes import Path, Point, Shape, Stamps, between, circle
from pegcrawl.engine.floorplan.geometry import area, bounds, clockwise, normals, paced, ring, sides
from pegcrawl.engine.floorplan.planner.wear import lump, stepped
from pegcrawl.engine.floorplan.polygons import difference, grown, intersection, within
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.streams import Stream
from pegcrawl.kinds.village.map import ground
from pegcrawl.kinds.village.map.buildings import yard_of
from pegcrawl.kinds.village.map.ground import Cover, Landscape, Outlines, Print, Warp, picture, tint, wash
from pegcrawl.kinds.village.map.layout import SIDE, Layout

FARMED = 3.3  # as far as this from a building
TERRACE = 0.75  # between one line of a fell's hachures and the next
USES = {"pasture": 5, "meadow": 3, "plough": 2.2, "wood": 0.9}


def draw_upland(layout: Layout, style: Style, stream: Stream) -> Landscape:
    warp, works = Warp(stream, [(7, 0.2), (2.2, 0.04)]), layout.works
    middle = max(ground.scattered(2.5, stream, 7), key=lambda point: min(2.5, layout.room_at(point)))
    flow = stream.uniform(0, math.tau)
    reach = ground.behind(works, 0.6) if works.site.icon == "watermill" else [middle, stepped(middle, flow, 1.2)]
    beck = ground.watercourse(layout, reach, stream)
    spaces = ground.open_spaces(layout, beck[::4], 5, stream)
    fells = ground.softened([lump(point, radius * 0.95, stream, 0.22, 18) for point, radius in spaces], 0.9)
    fells = warp.outlines(fells)
    water = ground.in_frame(ground.softened([ground.swelling(beck, 0.11, 0.19, stream), *_pools(beck, layout)], 0.3))
    yards = [yard_of(each) for each in layout.steadings]
    taken = [*ground.strips(layout.ways, 0.25), *grown(water, 0.22), *grown(yards, 0.05), *grown(fells, 0.15)]
    taken += [circle(*middle, ground.THICKET) for middle in layout.thickets]
    fields = _fields(layout, taken, warp, stream)
    valley = ground.softened([*fields, *grown(yards, 0.5), *ground.strips([beck, *layout.ways], 0.6)], 0.6)
    shapes = [
        wash([ground.FRAME], tint(style, "bank", "timber", 0.3)),
        wash(ground.in_frame(valley), style["bank"]),
        *_fells(fells, style),
        *_farmed(fields, style, stream),
        wash(water, style["mere"], style["ripple"], 0.04),
        wash(ground.holes(water), style["bank"], style["ripple"], 0.04),
        Stamps(_wild(layout, Cover([*grown(fields, 0.3), *grown(water, 0.25)]), beck, Cover(fells), style, stream)),
        *ground.thickets(layout, water, style, stream),
        Stamps(_crags(layout, style, stream), "scenery"),
    ]
    return Landscape(shapes, _lanes(layout, water, style))


def _pools(beck: list[Point], layout: Layout) -> Outlines:
    """A tarn, where the valley has most room for one."""
    lanes = [point for way in layout.ways for point in paced(way, 0.8)]

    def room(point: Point) -> float:
        return min(layout.room_at(point) - 0.8, *(math.dist(point, each) for each in lanes))

    inland = [n for n, (x, y) in enumerate(beck[:-6]) if 2 < x < SIDE - 2 and 2 < y < SIDE - 2]
    if not inland:
        return []
    n = max(inland, key=lambda n: room(beck[n]))
    size = min(1.05, room(beck[n]) * 0.45)
    return [circle(*beck[n], size), circle(*beck[n + 4], size * 0.7)]


def _parcels(outline: list[Point], layout: Layout, stream: Stream) -> Outlines:
    """Cut across its longest side, again and again. The parcels are smaller near a home."""
    left, top, right, bottom = bounds(outline)
    middle = ((left + right) / 2, (top + bottom) / 2)
    if layout.to_a_home(middle) > FARMED + math.dist((left, top), middle):
        return []
    if area(outline) < 2.6 + 1.1 * layout.to_a_home(middle):
        return [outline] if layout.to_a_home(middle) < FARMED else []
    a, b = max(sides(outline), key=lambda side: math.dist(*side))
    cut = between(a, b, stream.uniform(0.36, 0.64))
    along = math.atan2(b[1] - a[1], b[0] - a[0]) + stream.uniform(-0.16, 0.16)
    ends = [stepped(cut, along + turn, 3 * SIDE) for turn in (-math.pi / 2, math.pi / 2)]
    half = [clockwise([*ends, *(stepped(end, along, 3 * SIDE) for end in ends[::-1])])]
    halves = [*intersection([outline], half), *difference([outline], half)]
    return [parcel for each in halves for parcel in _parcels(each, layout, stream)]


def _fields(layout: Layout, taken: Outlines, warp: Warp, stream: Stream) -> Outlines:
    tilt = stream.uniform(0, math.pi / 2)
    whole = [stepped((SIDE / 2, SIDE / 2), tilt + n * math.pi / 2, SIDE) for n in range(4)]
    # A hair's breadth apart, so that they can all be cut at once and stay separate.
    parcels = warp.outlines(
        each for parcel in _parcels(whole, layout, stream) for each in grown([parcel], -0.012, False)
    )
    pieces = grown(grown(difference(parcels, taken), -0.16, False), 0.15, False)
    return [field for field in ground.in_frame(pieces) if area(field) > 0.55]


def _farmed(fields: Outlines, style: Style, stream: Stream) -> list[Shape]:
    colours = {
        "pasture": tint(style, "marsh", "leaf", 0.16),
        "meadow": tint(style, "marsh", "wall", 0.55),
        "plough": tint(style, "wall", "timber", 0.42),
        "wood": tint(style, "bank", "leaf", 0.4),
    }
    shapes: list[Shape] = []
    prints: list[Print] = []
    for field in fields:
        use = stream.weighted(list(USES), USES.values())
        shapes.append(wash([field], colours[use]))
        if use == "plough":
            shapes.append(Path(_furrows(field), tint(style, "timber", "thatch", 0.3), 0.025))
        elif use == "wood":
            prints += [(picture(f"tree-{stream.between(1, 3)}", style), *at) for at in _spots(field, 0.5, stream)]
        elif use == "pasture" and stream.chance(0.45):
            prints += [(picture("sheep", style), *at) for at in stream.shuffled(_spots(field, 0.4, stream))[:4]]
    walls = [ring(field) for field in fields]
    return [*shapes, Path(walls, tint(style, "slate", "bark", 0.35), 0.05), Stamps(prints, "scenery")]


def _furrows(field: list[Point]) -> Outlines:
    a, b = max(sides(field[:: max(1, len(field) // 6)]), key=lambda side: math.dist(*side))
    along = math.atan2(b[1] - a[1], b[0] - a[0])
    starts = [stepped(a, along + math.pi / 2, n * 0.17) for n in range(-25, 26)]
    return within([[stepped(start, along, -6), stepped(start, along, 6)] for start in starts], grown([field], -0.1))


def _spots(field: list[Point], pace: float, stream: Stream) -> list[Point]:
    inner, (left, top, right, bottom) = Cover(grown([field], -0.22)), bounds(field)
    spots = [
        (left + (column + stream.uniform(0.2, 0.8)) * pace, top + (row + stream.uniform(0.2, 0.8)) * pace)
        for row in range(math.ceil((bottom - top) / pace))
        for column in range(math.ceil((right - left) / pace))
    ]
    return [spot for spot in spots if spot in inner]


def _fells(fells: Outlines, style: Style) -> list[Shape]:
    """In terraces, each paler than the last, with hachures that run downhill from its edge."""
    shapes: list[Shape] = []
    for height in range(4):
        terrace = ground.softened(grown(fells, -0.4 - TERRACE * height), -0.2)
        hachures = []
        for outline in terrace:
            edge = paced(ring(outline), 0.19)[:-1]
            for n, ((x, y), (dx, dy)) in enumerate(zip(edge, normals(edge))):
                length = (0.3 if n % 2 else 0.17) * (1 + 0.45 * (dx + dy))  # longer on the side away from the light
                hachures.append([(x, y), (x + dx * length, y + dy * length)])
        shapes += [
            wash(ground.in_frame(terrace), tint(style, "timber", "wall", 0.5 + 0.15 * height)),
            Path(within(hachures, [ground.FRAME]), tint(style, "thatch", "bark", 0.4), 0.035),
        ]
    return shapes


def _wild(layout: Layout, used: Cover, beck: list[Point], fells: Cover, style: Style, stream: Stream) -> list[Print]:
    ways, prints = Cover(ground.strips(layout.ways, 0.5)), []
    for point in ground.scattered(0.7, stream):
        luck, kind = stream.random(), stream.between(1, 3)
        if luck > 0.7 or layout.room_at(point) < 1.3 or point in ways or point in used:
            continue
        if min(math.dist(point, each) for each in beck[::3]) < 1.15:
            name = f"tree-{kind}"
        elif point in fells:
            name = "rocks" if luck < 0.03 else ""
        else:
            name = "rocks" if luck < 0.05 else "scrub" if luck < 0.1 else "heather" if luck < 0.45 else ""
        prints += [(picture(name, style), *point)] if name else []
    return prints


def _crags(layout: Layout, style: Style, stream: Stream) -> list[Print]:
    """Behind a mine, and to both sides of the road through a pass."""
    spots = []
    for each in layout.steadings:
        if each.site.icon == "mine":
            spots += [each.at(across, -0.75 + 0.35 * abs(across)) for across in (-0.9, -0.45, 0, 0.45, 0.9)]
    if layout.works.site.icon == "gate" and layout.road:
        for point, angle in ground.heading(paced(layout.road, 0.42)):
            turns = (-math.pi / 2, math.pi / 2)
            spots += [
                stepped(point, angle + turn, far + stream.uniform(0, 0.4)) for turn in turns for far in (0.65, 1.15)
            ]
        spots = [spot for spot in spots if layout.room_at(spot) > 0.85 and stream.chance(0.7)]
    lanes = Cover(ground.strips(layout.ways, 0.45))
    spots = [(x, y) for x, y in spots if 0.4 < x < SIDE - 0.4 and 0.4 < y < SIDE - 0.4 and (x, y) not in lanes]
    return [(picture(f"crag-{stream.between(1, 2)}", style), *spot) for spot in sorted(spots, key=lambda at: at[1])]


def _lanes(layout: Layout, water: Outlines, style: Style) -> list[Shape]:
    road, earth = within([layout.road], [ground.FRAME]) if layout.road else [], tint(style, "timber", "wall", 0.7)
    spans = [[span[0], span[-1]] for span in within(layout.ways, water)]
    bridges = [(picture("bridge", style, angle), *point) for span in spans for point, angle in ground.heading(span)]
    return [
        Path(road, style["bark"], 0.44),
        Path(layout.paths, style["bark"], 0.29),
        Path(road, earth, 0.37, hidden_edge=True),
        Path(layout.paths, earth, 0.23, hidden_edge=True),
        Stamps(bridges),
    ]
