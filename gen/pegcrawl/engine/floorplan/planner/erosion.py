"""Wears a level's caves out of their rectangles, and its tunnels out of their corridors. What was built stays."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from pegcrawl.engine.draw.shapes import rectangle
from pegcrawl.engine.floorplan import polygons
from pegcrawl.engine.floorplan.corridors import floor_of
from pegcrawl.engine.floorplan.geometry import Box, Point, arc, band, bounds, contains, overlap, paced
from pegcrawl.engine.floorplan.plan import Chamber, Passage, Plan, Portal, contour_of
from pegcrawl.engine.floorplan.planner.draft import Dig, Draft, Rect, Site
from pegcrawl.engine.floorplan.planner.tunnels import End, Tunnel, wall_of, wind
from pegcrawl.engine.floorplan.planner.wear import Shears, craggy, lump, stepped, wave
from pegcrawl.engine.floorplan.polygons import Polygon
from pegcrawl.engine.floorplan.shapes import STEPS, centre_of, square_at, whole_squares
from pegcrawl.engine.floorplan.sketch import Manner
from pegcrawl.engine.streams import Stream

ROCK = 0.85  # that is left between a cave and whatever it must not meet
CRAG = 0.17
SMALLEST_RADIUS = 2.0
WHERE_WAYS_PART = 1.95  # a cave is at least this in radius
MANY = 8  # floors round one cave
LEAST_FLOOR = 8  # whole squares
FULLY_BENT = 10  # squares from anything built
POCKET_CHANCE = 0.5
SQUARES_A_BOULDER = 22
PACE_OF_A_LINE = 0.7


class Erosion:
    def __init__(self, plan: Plan, draft: Draft, manner: Manner, strength: float, stream: Stream) -> None:
        """`plan` is the draft as if it were all built. With no `strength`, nothing is bent and no tunnel sways."""
        self.plan, self.draft, self.manner, self.strength, self.stream = plan, draft, manner, strength, stream
        self.shears, self.crag = Shears(stream, strength), 0 if manner.smooth else CRAG
        self.caves = {room: site for room, site in draft.sites.items() if site.shape == "cave"}
        self.digs = dict(enumerate(draft.digs, 1))  # by the ids of their passages
        built = [dig for dig in draft.digs if not any(room in self.caves for room, _ in dig.ends)]
        self.anchors = [site.rect for site in draft.sites.values() if site.shape != "cave"]
        self.anchors += [rect for dig in built for rect in dig.stretches]
        self.breadths = {number: self._breadth(dig) for number, dig in self.digs.items() if draft.is_tunnel(dig)}
        self.tunnels = {number: self._tunnel(number) for number in self.breadths}
        self.walls: dict[int, list[Point]] = {}

    def eroded(self) -> Plan | None:
        """Nothing, if a cave was left no room."""
        cores = {room: self._core(site) for room, site in self.caves.items()}
        others = [(rooms, floor, bounds(floor)) for rooms, floor in self._other_floor()]
        claims = {room: (core, bounds(core)) for room, core in cores.items()}  # a cave's core, until it has its wall
        for room, site in sorted(self.caves.items(), key=lambda pair: pair[1].area):
            foreign = [(floor, box) for rooms, floor, box in others if room not in rooms]
            foreign += [claim for other, claim in claims.items() if other != room]
            self.walls[room] = self._wall(site, cores[room], foreign)
            if not self.walls[room] or len(whole_squares([self.walls[room]])) < LEAST_FLOOR:
                return None
            claims[room] = self.walls[room], bounds(self.walls[room])
        passages, portals = list[Passage](), list[Portal]()
        for passage in self.plan.passages:
            ends = [portal for portal in self.plan.portals if portal.passage == passage.id]
            if passage.id in self.tunnels:
                passage, ends = self._fitted_tunnel(passage, ends)
            elif ends[0].room in self.caves:
                passage, ends = self._fitted_stub(passage, ends[0])
            passages.append(passage)
            portals += ends
        chambers = [self._chamber(chamber, portals) for chamber in self.plan.chambers]
        return Plan(regions=[*chambers, *passages], portals=portals)

    def _bent(self, point: Point) -> Point:
        nearest = min((_distance(point, rect) for rect in self.anchors), default=math.inf)
        return self.shears.bent(point, min(1, max(0, nearest - 2) / FULLY_BENT))

    def _breadth(self, dig: Dig) -> str:
        if dig.way.build != "passage" or dig.way.door != "opening":
            return "usual"
        if self.draft.is_on_the_axis(dig):
            return "wide" if self.stream.chance(self.manner.wide) else "usual"
        return "narrow" if self.stream.chance(self.manner.narrow) else "usual"

    def _tunnel(self, number: int) -> Tunnel:
        dig, starts, ends = self.digs[number], [], []
        for room, side in dig.ends:
            site, outside = self.draft.sites[room], centre_of(dig.square_at(room))
            if room in self.caves:
                spine = _on_the_spine(site, outside)
                starts.append([self._bent(spine)])
                ends.append(End(max(SMALLEST_RADIUS, math.dist(spine, outside) - 0.5), is_built=False))
            else:
                dx, dy = STEPS[side]
                starts.append([(outside[0] + dx * far, outside[1] + dy * far) for far in (0.45, 0.9)])
                ends.append(End(0, is_built=True))
        bends = [self._bent(centre_of(square)) for square in dig.course[1:-1]]
        course = [*starts[0], *bends, *starts[1][::-1]]
        has_a_door = dig.way.door != "opening" or dig.way.build == "shared-wall"
        sway = self.strength * (0.3 if self.plan.passage(number).rails else 1)
        return wind(course, (ends[0], ends[1]), self.breadths[number], has_a_door, sway, self.crag, self.stream)

    def _other_floor(self) -> Iterator[tuple[list[int], Polygon]]:
        """All but the caves themselves, each with the rooms that it opens from."""
        chambers = {chamber.room: chamber for chamber in self.plan.chambers}
        yield from (([], chamber.floor) for room, chamber in chambers.items() if room not in self.caves)
        for passage in self.plan.passages:
            dig = self.digs[passage.id]
            rooms = [room for room, _ in dig.ends]
            if passage.id in self.tunnels:
                yield rooms, self.tunnels[passage.id].outline()
            elif rooms[0] in self.caves:
                (x, y), (dx, dy) = self._foot_of(dig), STEPS[dig.ends[0][1]]
                far = _radius(self.caves[rooms[0]]) + 2.6
                yield rooms, band([(x, y), (x + dx * far, y + dy * far)], 0.5)
            else:
                ends = [portal for portal in self.plan.portals if portal.passage == passage.id]
                yield from (([], floor) for floor in floor_of(passage, ends, chambers))

    def _foot_of(self, stub: Dig) -> Point:
        """The middle of the square on its cave's spine that it leads straight out from."""
        spine = _on_the_spine(self.caves[stub.ends[0][0]], centre_of(stub.course[0]))
        return centre_of(square_at(self._bent(spine)))

    def _spine(self, site: Site) -> list[Point]:
        ends = [_on_the_spine(site, (far, far)) for far in (-math.inf, math.inf)]
        return [self._bent(point) for point in (paced(ends, 1.1) if ends[0] != ends[1] else ends[:1])]

    def _core(self, site: Site) -> list[Point]:
        """What no other cave may take from it."""
        discs = [arc(*point, max(1.1, _radius(site) * 0.65), 0, 360, 8)[:-1] for point in self._spine(site)]
        for dig, _ in self.draft.ways_from(site.sketch.id):
            start = self._bent(_on_the_spine(site, centre_of(dig.square_at(site.sketch.id))))
            discs.append(arc(*start, WHERE_WAYS_PART, 0, 360, 10)[:-1])
        # Nine whole squares, for what it must hold.
        discs.append(arc(*centre_of(square_at(self._bent(site.middle))), 2.2, 0, 360, 12)[:-1])
        return polygons.largest(polygons.union(discs))

    def _wall(self, site: Site, core: Polygon, keep_from: list[tuple[Polygon, Box]]) -> list[Point]:
        spine, radius, stream = self._spine(site), _radius(site), self.stream
        swell, is_long = wave(stream, 6), len(spine) > 4
        girths = [radius * (0.82 + (0.3 if is_long else 0.1) * swell(n)) for n in range(len(spine))]
        hollows = [core, *(lump(point, girth, stream) for point, girth in zip(spine, girths))]
        for _ in range(3 + site.area // (16 if self.manner.smooth else 8)):
            middle = stepped(stream.pick(spine), stream.uniform(0, math.tau), radius * stream.uniform(0.5, 0.85))
            hollows.append(lump(middle, 0.45 + radius * stream.uniform(0.2, 0.42), stream, corners=9))
        if stream.chance(POCKET_CHANCE * (0.5 if self.manner.smooth else 1)):
            hollows += self._pocket(stream.pick(spine), radius)
        whole = polygons.largest(polygons.union(hollows))
        box = bounds(whole)
        near = [floor for floor, floor_box in keep_from if overlap(box, floor_box, ROCK)]
        # Only what is within reach is grown, since a tunnel may run across the whole level.
        reach = rectangle(box[0] - 2 * ROCK, box[1] - 2 * ROCK, box[2] + 2 * ROCK, box[3] + 2 * ROCK)
        near = [*polygons.intersection(near, [reach])] if len(near) > MANY else near
        own = (
            tunnel for n, tunnel in self.tunnels.items() if any(room == site.sketch.id for room, _ in self.digs[n].ends)
        )
        necks = [arc(*tunnel.line[tunnel.neck], 1.05, 0, 360, 10)[:-1] for tunnel in own]
        left = polygons.difference([whole], [*polygons.grown(near, ROCK), *necks])
        fillet = 0.6 if self.manner.smooth else 0.3  # shrinking and growing again takes off whatever is thinner
        body = polygons.largest(polygons.grown(left, -fillet))
        if not body:
            return []
        wall = polygons.largest(polygons.grown([body], fillet))
        return polygons.largest(polygons.union([craggy(wall, stream, self.crag)]))

    def _pocket(self, start: Point, radius: float) -> list[list[Point]]:
        """A blind crack. It starts toward a corner, since the ways leave by the sides."""
        angle, curl = math.pi / 4 + self.stream.below(4) * math.pi / 2, self.stream.uniform(-0.2, 0.2)
        hollows, point, count = [], start, round((radius + 2.4) / 0.6)
        for n in range(count):
            angle += curl * (n * 0.6 > radius)
            point = stepped(point, angle, 0.6)
            girth = min(1.0, (0.7 if self.manner.smooth else 0.4) + 0.07 * (count - n))
            hollows.append(arc(*point, girth, 0, 360, 8)[:-1])
        return hollows

    def _fitted_tunnel(self, passage: Passage, ends: list[Portal]) -> tuple[Passage, list[Portal]]:
        """Cut back to where it is needed, with a place for a door at each end that is a cave."""
        tunnel, portals, kept = self.tunnels[passage.id], [], []
        for portal, seen in zip(ends, (tunnel, tunnel.reversed())):
            clear = inside = 0
            if portal.room in self.caves:
                inside, clear, mouth, (left, right) = seen.mouth(self.walls[portal.room])
                jambs = _tidy(left), _tidy(right)
                portal = replace(portal, square=square_at(seen.line[clear]), jambs=jambs, mouth=_tidy(mouth))
            portals.append(portal)
            kept.append((inside, max(0, clear - 1)))
        last = len(tunnel.line) - 1
        line = tunnel.line[kept[0][1] : last - kept[1][1] + 1]
        passage = replace(
            passage,
            course=[portal.square for portal in portals],
            breadth=self.breadths[passage.id],
            wall=contour_of(wall_of(tunnel, kept[0][0], last - kept[1][0])),
            line=contour_of(paced(line, PACE_OF_A_LINE) if len(line) > 3 else paced(line, 0.2)),
            steps=passage.steps and self.breadths[passage.id] == "usual" and len(line) > 6,
        )
        return passage, portals

    def _fitted_stub(self, passage: Passage, portal: Portal) -> tuple[Passage, list[Portal]]:
        """Stairs are cut square, from the first whole square that is clear of the cave."""
        (x, y), (dx, dy) = self._foot_of(self.digs[passage.id]), STEPS[portal.side]

        def is_in_the_cave(x: float, y: float) -> bool:
            return any(
                contains(self.walls[portal.room], (x + n * dy - 0.2 * dx, y + n * dx - 0.2 * dy))
                for n in (-0.6, 0, 0.6)
            )

        while is_in_the_cave(x, y):
            x, y = x + dx, y + dy
        course = [square_at((x, y)), square_at((x + dx, y + dy))]
        inward = ((x - dx * far, y - dy * far) for far in (0.8, 1.2, 1.6, 2))
        mouth = next((point for point in inward if contains(self.walls[portal.room], point)), (x - dx, y - dy))
        mouth = mouth[0] - 0.3 * dx, mouth[1] - 0.3 * dy
        return replace(passage, course=course, rough=True), [replace(portal, square=course[0], mouth=_tidy(mouth))]

    def _chamber(self, chamber: Chamber, portals: list[Portal]) -> Chamber:
        if chamber.room not in self.caves:
            return chamber
        x, y = self._bent(chamber.middle)
        at = round(x - chamber.extent[0] / 2), round(y - chamber.extent[1] / 2)
        cave = replace(chamber, at=at, wall=contour_of(self.walls[chamber.room]))
        has_rails = any(self.plan.passage(portal.passage).rails for portal in portals if portal.room == cave.room)
        return cave if self.manner.smooth or has_rails else replace(cave, boulders=self._boulders(cave, portals))

    def _boulders(self, cave: Chamber, portals: list[Portal]) -> tuple[str, ...]:
        """Where there is a way round them on every side, and not in the middle."""
        floor = cave.whole_squares
        clear_of = [cave.middle, *(portal.doorstep for portal in portals if portal.room == cave.room)]
        inner = [
            (x, y) for x, y in sorted(floor) if all((x + i, y + j) in floor for i in (-1, 0, 1) for j in (-1, 0, 1))
        ]
        boulders: list[str] = []
        for spot in map(centre_of, self.stream.shuffled(inner)):
            if len(boulders) < len(floor) // SQUARES_A_BOULDER and all(
                math.dist(spot, each) > 1.9 for each in clear_of
            ):
                boulders.append(contour_of(lump(spot, self.stream.uniform(0.36, 0.55), self.stream, 0.3, 8)))
                clear_of.append(spot)
        return tuple(boulders)


def _radius(site: Site) -> float:
    return max(min(site.extent) / 2, 1.7 if max(site.extent) > 2 * min(site.extent) else SMALLEST_RADIUS)


def _on_the_spine(site: Site, point: Point) -> Point:
    """The nearest point of the line down the middle of its rectangle."""
    (left, top, right, bottom), half = site.rect, min(site.extent) / 2
    return min(max(point[0], left + half), right + 1 - half), min(max(point[1], top + half), bottom + 1 - half)


def _distance(point: Point, rect: Rect) -> float:
    x, y = point
    return math.hypot(max(rect[0] - x, 0, x - rect[2] - 1), max(rect[1] - y, 0, y - rect[3] - 1))


def _tidy(point: Point) -> Point:
    return round(point[0], 2), round(point[1], 2)
