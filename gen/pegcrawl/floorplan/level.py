"""Laying out one level: rooms are added one by one beside their neighbours, and linked as they come.

Each step must leave every room that still waits for a neighbour with a door place that reaches open rock. A step
that cannot ends the attempt; the next tries another order and, in time, wider gaps. The tightest attempt wins.
"""

import math
from dataclasses import replace
from functools import lru_cache, reduce
from operator import and_

import networkx as nx

from pegcrawl.errors import PegcrawlError
from pegcrawl.floorplan.brief import Brief
from pegcrawl.floorplan.lattice import (
    SIDE,
    STRIDES,
    Berth,
    Lattice,
    Port,
    Rect,
    berth,
    bits,
    covering,
    dot,
    first_rings,
    flood,
    grown,
    points_in,
    union,
)
from pegcrawl.floorplan.order import Junction, fits, guide_for, places_for
from pegcrawl.streams import Stream

UPRIGHT = 0.85  # width over height, so that the map of a level fills a page
WIDE = 1.05  # a large level shares its page with the start of its key
ENOUGH = 2  # attempts to choose among, or a few more if their corridors wander
TIDY = 2.1  # with corridors this cheap on average, the first will do
FLAT_ATTEMPTS = 400
CROSSING_ATTEMPTS = 60


@lru_cache(maxsize=8)  # on the page, a changed peg often leaves one level as it was
def lay_out_level(brief: Brief, seed: str, stream_name: str) -> Lattice:
    """The result is shared, and must not be changed."""
    stream = Stream(seed, stream_name)
    graph = brief.graph(stream)
    guide = guide_for(graph, brief.first[0], stream)
    plans = [(n // 4, False) for n in range(FLAT_ATTEMPTS if guide.planar else 0)]
    plans += [(n // 4, True) for n in range(CROSSING_ATTEMPTS)]
    done: list[tuple[float, Lattice]] = []
    for number, (patience, may_cross) in enumerate(plans):
        tidy = any(lattice.cost < TIDY * len(graph.edges) for _, lattice in done)
        if done and (
            tidy
            or number >= ENOUGH + (min(lattice.cost for _, lattice in done) > 2 * TIDY * len(graph.edges)) * 3
            or (may_cross and guide.planar)
        ):
            break
        if number:
            guide = guide_for(graph, brief.first[0], stream, eager=number > 4 and number % 2 == 1)
        attempt = _Attempt(brief, graph, {} if may_cross else guide.junctions, stream, patience, may_cross)
        if lattice := attempt.run(guide.order, min((score for score, _ in done), default=math.inf)):
            done.append((attempt.score(lattice), lattice))
    if not done:
        raise PegcrawlError("This level has too many links to draw. Take some pegs out, or try another seed.")
    return min(done, key=lambda pair: pair[0])[1]


class _Attempt:
    def __init__(
        self,
        brief: Brief,
        graph: "nx.Graph[int]",
        junctions: dict[int, Junction],
        stream: Stream,
        patience: int,
        may_cross: bool,
    ) -> None:
        self.brief, self.junctions, self.stream, self.may_cross = brief, junctions, stream, may_cross
        self.graph = graph
        self.links = {(a, b): data["link"] for a in graph for b, data in graph[a].items()}
        self.neighbours = {room: sorted(graph[room]) for room in brief.rooms}
        self.gap = min(patience, 6) if may_cross else (0, 0, 1, 0, 1, 2)[patience % 6]
        self.stubborn = patience > 1 and not may_cross and stream.chance(0.7)
        self.whim = 0.8 if patience == 0 else 1.8
        self.longest = (
            math.inf if may_cross else 13 + 5 * patience
        )  # no corridor that hugs the rim, while there is hope
        self.page = UPRIGHT if len(brief.rooms) <= 11 else WIDE
        self.rim: tuple[int, int] | None = None  # the side of the frame with the entrance, and where that side is

    def run(self, order: list[int], to_beat: float) -> Lattice | None:
        lattice = self._start()
        for room in order[1:]:
            # Scores only grow, so an attempt that cannot catch up with the best is given up.
            hopeful = lattice and self.score(lattice) + 2.5 * (len(order) - len(lattice.berths)) < to_beat
            lattice = self._add(lattice, room) if lattice and hopeful else None
        if lattice and self.rim:
            self._reach_the_rim(lattice)
        return lattice

    def score(self, lattice: Lattice) -> float:
        return lattice.cost + 1.5 * self.sprawl(lattice.frame)

    def sprawl(self, frame: Rect) -> float:
        """How large a page this frame needs, with the level above, and how far it outgrows the entrance."""
        left, top, right, bottom = union(frame, self.brief.below[1]) if self.brief.below else frame
        across, down = right - left + 1, bottom - top + 1
        cost = max(across / self.page, down) + 0.35 * (frame[2] - frame[0] + frame[3] - frame[1])
        return cost + (1.2 * abs(frame[self.rim[0]] - self.rim[1]) if self.rim else 0)

    def _berth(self, room: int, turn: int, left: int, top: int) -> Berth:
        shape, (long, short) = self.brief.rooms[room].shape, self.brief.rooms[room].extent
        w, h = (short, long) if turn % 2 else (long, short)
        return berth(shape, (w, h), turn, (left, top, left + w // 2, top + h // 2))

    def _start(self) -> Lattice | None:
        room, stub = self.brief.first
        turn = self.stream.below(4)
        ports = self._berth(room, turn, 0, 0).ports
        point = self.brief.below[0] if self.brief.below else SIDE * SIDE // 2 + SIDE // 2
        options = []
        for inside, stride, cost in ports:
            top, left = divmod(point - stride - inside, SIDE)
            place = self._berth(room, turn, left, top)
            options.append((3 * cost + self.sprawl(place.rect) + 2 * self.stream.random(), stride, place))
        _, stride, place = min(options, key=lambda option: option[0])
        lattice = Lattice(place.rect)
        lattice.moor(room, place)
        lattice.dig(stub, room, [point - stride, point], to_room=False)
        if not self.brief.below:
            side = [STRIDES[name] for name in ("west", "north", "east", "south")].index(stride)
            self.rim = side, lattice.frame[side]
            lattice.taken |= sum(1 << point + stride * n for n in range(SIDE // 2 - 1))
        return lattice if self._settle(lattice) else None

    def _reach_the_rim(self, lattice: Lattice) -> None:
        """Draw the way in out past whatever has been built beside it."""
        start, mouth = lattice.routes[self.brief.first[::-1]]
        stride = mouth - start
        across = SIDE // abs(stride)
        flanked = [
            n
            for n in range(1, SIDE // 2 - 4)
            if any(lattice.taken >> start + n * stride + side * across & 1 for side in (-1, 1))
        ]
        lattice.routes[self.brief.first[::-1]] = [start + n * stride for n in range(max(flanked, default=1) + 1)]

    def _candidates(self, lattice: Lattice, room: int) -> list[tuple[float, float, int, int, int]]:
        """Free places within reach of the room's neighbours, the most promising first."""
        rects = {other: place.rect for other, place in lattice.berths.items()}
        linked = [other for other in self.neighbours[room] if other in rects]
        reach = 5 + self.gap if len(linked) == 1 else min(self.longest, 40 if self.stubborn else 24) - 2
        ripples = [lattice.ripples(self._ports(lattice, other, room), int(reach), self.may_cross) for other in linked]
        wishes = [(rects[other], self.graph[room][other]["gap"]) for other in linked]
        # A ring will have to close through rooms yet to come: stay within their reach of where it closes.
        pulls = [(rects[other], 3 * between - 1) for other, between in self._ring_ends(room, set(rects)).items()]
        long, short = (length // 2 for length in self.brief.rooms[room].extent)
        spin, random = self.stream.below(2) * 2, self.stream.random
        found = []
        for turn, w, h in ((spin, long, short), (spin + 1, short, long))[: 1 if long == short else 2]:
            within = [[covering(ring, w, h) for ring in rings] for rings in ripples]
            corners = self._nearest(lattice, within, w, h)
            distances = [first_rings(corners, rings) for rings in within]
            for point in points_in(corners):
                y, x = divmod(point, SIDE)
                digging, rest = 0.0, self.whim * random()
                for distance, ((left, top, right, bottom), wanted) in zip(distances, wishes):
                    steps = distance[point]
                    digging += steps + 0.2 * min(abs(2 * y + h - top - bottom), abs(2 * x + w - left - right), 5)
                    rest += 1.6 * (wanted - steps) if steps < wanted else 0
                for (left, top, right, bottom), span in pulls:
                    rest += 1.3 * max(max(left - x - w, x - right, 0) + max(top - y - h, y - bottom, 0) - span, 0)
                found.append((digging + rest, rest, turn, x, y, x + w, y + h))
        ranked = []
        for promise, rest, turn, x, y, right, bottom in sorted(found)[:40]:
            sprawl = self.sprawl(union(lattice.frame, (x, y, right, bottom)))
            ranked.append((promise + sprawl, rest + sprawl, turn, x, y))
        return sorted(ranked)

    def _nearest(self, lattice: Lattice, within: list[list[int]], w: int, h: int) -> int:
        """A few dozen corners for a room of this size: those whose longest corridor is shortest."""
        free = corners = lattice.room_for(w, h, self.gap)
        for step, rings in enumerate(zip(*within)):
            corners = reduce(and_, rings, free)
            if step > 1 and corners.bit_count() > 30:
                break
        if within and (corners or not self.may_cross):
            return corners
        return free & covering(bits(grown(lattice.frame, 1 + self.gap)), w, h)

    def _ring_ends(self, room: int, placed: set[int]) -> dict[int, int]:
        """The placed rooms that this one reaches through unplaced ones, and through how many."""
        ends: dict[int, int] = {}
        front, seen = [room], {room}
        for between in range(1, 4):
            front = [
                other for here in front for other in self.neighbours[here] if other not in placed and other not in seen
            ]
            seen.update(front)
            ends = {other: between for here in front for other in self.neighbours[here] if other in placed} | ends
        return ends

    def _add(self, lattice: Lattice, room: int) -> Lattice | None:
        best: tuple[float, Lattice] | None = None
        kept_open = self._keep_open(lattice, room) if self.stubborn else 0
        lattice = replace(lattice, taken=lattice.taken | kept_open)
        ranked = self._candidates(lattice, room)  # if the best few fail, their like will too: so sample the rest
        for tried, (promise, rest, turn, x, y) in enumerate([*ranked[:5], *ranked[5::7]]):
            if best and (tried > 4 or best[0] < promise + 2):
                break
            after = lattice.copy()
            after.moor(room, self._berth(room, turn, x, y))
            linked = self._link(after, room, best[0] - rest if best else math.inf)
            after.taken &= ~kept_open
            if linked and self._settle(after):
                cost = after.cost - lattice.cost + rest
                best = (cost, after) if best is None or cost < best[0] else best
        return best[1] if best else None

    def _keep_open(self, lattice: Lattice, room: int) -> int:
        """A way out for some room that waits for another. A ring that would shut it in must go the long way."""
        if sum(other in lattice.berths for other in self.neighbours[room]) < 2:
            return 0
        waiting = [
            (placed, other)
            for placed in lattice.berths
            for other in self.neighbours[placed]
            if other not in (room, *lattice.berths)
        ]
        ports = self._ports(lattice, *self.stream.pick(waiting)) if waiting else []
        return next(filter(None, map(lattice.way_out, self.stream.shuffled(ports))), 0)

    def _waiting(self, lattice: Lattice, room: int) -> int:
        return sum(other not in lattice.berths for other in self.neighbours[room])

    def _doors(self, lattice: Lattice, room: int) -> dict[int, int]:
        """Which of its door places each of a room's links has taken."""
        places = [port[:2] for port in lattice.berths[room].ports]
        doors = {}
        for other in self.junctions[room].around:
            link = self.links[room, other]
            if points := lattice.routes.get((link, room)) or lattice.routes.get((link, other), [])[::-1]:
                doors[other] = places.index((points[0], points[1] - points[0]))
        return doors

    def _ports(self, lattice: Lattice, room: int, toward: int) -> list[Port]:
        """Where a link may leave a room, and keep to the guide."""
        block, around = self.junctions.get(room, (0, []))
        if toward not in around:
            return lattice.unused_ports(room)
        ports, doors = lattice.berths[room].ports, self._doors(lattice, room)
        free = tuple(n for n, port in enumerate(ports) if port[0] not in lattice.doors)
        fitting = [
            places_for(toward, tuple(around[::hand]), tuple(doors.items()), free, len(ports))
            for hand in lattice.hands(block)
        ]
        return [ports[n] for n in free if any(n in places for places in fitting)]

    def _link(self, lattice: Lattice, room: int, most: float) -> bool:
        doorsteps = {
            point + stride
            for other in lattice.berths
            if self._waiting(lattice, other)
            for point, stride, _ in lattice.unused_ports(other)
        }
        for other in self.stream.shuffled(other for other in self.neighbours[room] if other in lattice.berths):
            found = lattice.route(
                self._ports(lattice, room, other),
                self._ports(lattice, other, room),
                2 + self.gap,
                self.may_cross,
                doorsteps,
                min(most, self.longest),
            )
            if found is None:
                return False
            lattice.cost += found.cost
            lattice.dig(self.links[room, other], room, found.points, to_room=True)
        return True

    def _settle(self, lattice: Lattice) -> bool:
        """Give finished rooms their stubs, and see that the others can still be reached."""
        unfinished = []
        for room in lattice.berths:
            stubs = [stub for stub in self.brief.rooms[room].stubs if (stub, room) not in lattice.routes]
            if waiting := self._waiting(lattice, room):
                unfinished.append((room, waiting, len(stubs)))
                continue
            for stub in stubs:
                ports = [port for port in lattice.unused_ports(room) if not lattice.taken >> port[0] + port[1] & 1]
                if not ports:
                    return False
                point, stride, _ = min(
                    ports, key=lambda port: port[2] + 0.5 * self.sprawl(union(lattice.frame, dot(port[0] + port[1])))
                )
                lattice.dig(stub, room, [point, point + stride], to_room=False)
        free = lattice.free(2)
        rock = free if self.may_cross else flood(~bits(lattice.frame), free)
        for room, waiting, stub_count in unfinished:
            ports = lattice.unused_ports(room)
            if len({point for point, stride, _ in ports if rock >> point + stride & 1}) < waiting:
                return False
            if len({point for point, stride, _ in ports if free >> point + stride & 1}) < waiting + stub_count:
                return False
        for room in self.junctions.keys() & lattice.berths.keys():
            block, around = self.junctions[room]
            places, doors = lattice.berths[room].ports, self._doors(lattice, room)
            open_ = [
                n
                for n, (point, stride, _) in enumerate(places)
                if point not in lattice.doors and rock >> point + stride & 1
            ]
            lattice.ruled_out |= {
                (block, hand) for hand in (1, -1) if not fits(around[::hand], doors, open_, len(places))
            }
            if not lattice.hands(block):
                return False
        return True
