"""One attempt at a level: rooms are added one by one beside their neighbours, and linked as they come.

Each step must leave every room that still waits for a neighbour with a door place that reaches open rock. A step
that cannot ends the attempt.
"""

import math
from dataclasses import replace

import networkx as nx

from pegcrawl.engine.floorplan.lattice.brief import Brief
from pegcrawl.engine.floorplan.lattice.doors import Doors
from pegcrawl.engine.floorplan.lattice.leeway import Leeway
from pegcrawl.engine.floorplan.lattice.order import Guide
from pegcrawl.engine.floorplan.lattice.points import (
    SIDE,
    STRIDES,
    Footprints,
    Lattice,
    Placement,
    Port,
    Rect,
    bits,
    dot,
    flood,
    placement,
    union,
)
from pegcrawl.engine.floorplan.lattice.scouting import Scout
from pegcrawl.engine.streams import Stream

UPRIGHT = 0.85  # width over height, so that the map of a level fills a page
WIDE = 1.05  # a large level shares its page with the start of its key
LEAST_A_ROOM_COSTS = 2.5
BEST_FEW = 5
CENTRE = SIDE * SIDE // 2 + SIDE // 2


class Attempt:
    def __init__(
        self, brief: Brief, graph: "nx.Graph[int]", guide: Guide, leeway: Leeway, footprints: Footprints, stream: Stream
    ) -> None:
        self.brief, self.order, self.leeway = brief, guide.order, leeway
        self.footprints, self.stream = footprints, stream
        self.links = {(a, b): data["link"] for a in graph for b, data in graph[a].items()}
        self.doors = Doors({} if leeway.may_cross else guide.junctions, self.links)
        self.scout = Scout(graph, self.doors, leeway, self.sprawl, stream)
        self.neighbours = self.scout.neighbours
        self.page = UPRIGHT if len(brief.rooms) <= 11 else WIDE
        self.rim: tuple[int, int] | None = None  # the side of the frame with the entrance, and where that side is

    def run(self, to_beat: float) -> Lattice | None:
        lattice = self._start()
        for room in self.order[1:]:
            if lattice is None or not self._can_beat(lattice, to_beat):
                return None
            lattice = self._add(lattice, room)
        if lattice and self.rim:
            self._reach_the_rim(lattice)
        return lattice

    def score(self, lattice: Lattice) -> float:
        return lattice.cost + 1.5 * self.sprawl(lattice.frame)

    def sprawl(self, frame: Rect) -> float:
        """How large a page this frame needs, and how far it outgrows the entrance."""
        left, top, right, bottom = frame
        across, down = right - left + 1, bottom - top + 1
        cost = max(across / self.page, down) + 0.35 * (frame[2] - frame[0] + frame[3] - frame[1])
        if self.rim:
            side, where = self.rim
            cost += 1.2 * abs(frame[side] - where)
        return cost

    def _can_beat(self, lattice: Lattice, score: float) -> bool:
        """Scores only grow, so an attempt that cannot catch up with the best is given up."""
        return self.score(lattice) + LEAST_A_ROOM_COSTS * (len(self.order) - len(lattice.places)) < score

    def _placed(self, room: int, turn: int, left: int, top: int) -> Placement:
        shape, (long, short) = self.brief.rooms[room].shape, self.brief.rooms[room].extent
        w, h = (short, long) if turn % 2 else (long, short)
        return placement(self.footprints(shape, (w, h), turn), turn, (left, top, left + w // 2, top + h // 2))

    def _start(self) -> Lattice | None:
        """The first room, at the way in or at the foot of the stairs."""
        room, stub = self.brief.first
        turn = self.stream.below(4)
        mouth = CENTRE
        options = []
        for inside, stride, cost in self._placed(room, turn, 0, 0).ports:
            top, left = divmod(mouth - stride - inside, SIDE)
            place = self._placed(room, turn, left, top)
            options.append((3 * cost + self.sprawl(place.rect) + 2 * self.stream.random(), stride, place))
        _, stride, place = min(options, key=lambda option: option[0])
        lattice = Lattice(place.rect)
        lattice.put(room, place)
        lattice.dig(stub, room, [mouth - stride, mouth], to_room=False)
        if self.brief.is_entered_from_outside:  # nothing may be built across the way in
            side = [STRIDES[name] for name in ("west", "north", "east", "south")].index(stride)
            self.rim = side, lattice.frame[side]
            lattice.taken |= sum(1 << mouth + stride * n for n in range(SIDE // 2 - 1))
        return lattice if self._settle(lattice) else None

    def _reach_the_rim(self, lattice: Lattice) -> None:
        """Draw the way in out past whatever has been built beside it."""
        room, stub = self.brief.first
        start, mouth = lattice.routes[stub, room]
        stride = mouth - start
        across = SIDE // abs(stride)
        flanked = [
            n
            for n in range(1, SIDE // 2 - 4)
            if any(lattice.taken >> start + n * stride + side * across & 1 for side in (-1, 1))
        ]
        lattice.routes[stub, room] = [start + n * stride for n in range(max(flanked, default=1) + 1)]

    def _add(self, lattice: Lattice, room: int) -> Lattice | None:
        """With the room in the cheapest of the places that are tried."""
        kept_open = self._way_to_keep_open(lattice, room) if self.leeway.keeps_ways_open else 0
        lattice = replace(lattice, taken=lattice.taken | kept_open)
        ranked = self.scout.candidates(lattice, room, self.brief.rooms[room].extent)
        best, least = None, math.inf
        # If the best few fail, their like will too: so the rest are only sampled.
        for tried, candidate in enumerate([*ranked[:BEST_FEW], *ranked[BEST_FEW::7]]):
            if best and (tried >= BEST_FEW or least < candidate.promise + 2):
                break
            after = lattice.copy()
            after.put(room, self._placed(room, candidate.turn, candidate.left, candidate.top))
            is_linked = self._link(after, room, most=least - candidate.besides)
            after.taken &= ~kept_open
            cost = after.cost - lattice.cost + candidate.besides
            if is_linked and self._settle(after) and cost < least:
                best, least = after, cost
        return best

    def _way_to_keep_open(self, lattice: Lattice, room: int) -> int:
        """A way out for some room that waits for another. A ring that would shut it in must go the long way."""
        closes_a_ring = sum(other in lattice.places for other in self.neighbours[room]) >= 2
        waiting = [
            (placed, other)
            for placed in lattice.places
            for other in self.neighbours[placed]
            if other != room and other not in lattice.places
        ]
        if not (closes_a_ring and waiting):
            return 0
        ports = self.doors.toward(lattice, *self.stream.pick(waiting))
        return next(filter(None, map(lattice.way_out, self.stream.shuffled(ports))), 0)

    def _waiting(self, lattice: Lattice, room: int) -> int:
        """How many of its neighbours are yet to come."""
        return sum(other not in lattice.places for other in self.neighbours[room])

    def _link(self, lattice: Lattice, room: int, most: float) -> bool:
        """Dig to each neighbour that is there, and shun the doorsteps that others will need."""
        doorsteps = {
            point + stride
            for other in lattice.places
            if self._waiting(lattice, other)
            for point, stride, _ in lattice.unused_ports(other)
        }
        for other in self.stream.shuffled(other for other in self.neighbours[room] if other in lattice.places):
            route = lattice.route(
                starts=self.doors.toward(lattice, room, other),
                goals=self.doors.toward(lattice, other, room),
                margin=2 + self.leeway.gap,
                may_cross=self.leeway.may_cross,
                shy_of=doorsteps,
                most=min(most, self.leeway.longest),
            )
            if route is None:
                return False
            lattice.cost += route.cost
            lattice.dig(self.links[room, other], room, route.points, to_room=True)
        return True

    def _settle(self, lattice: Lattice) -> bool:
        """Give finished rooms their stubs, and see that the others can still be reached."""
        unfinished = []
        for room in lattice.places:
            if self._waiting(lattice, room):
                unfinished.append(room)
            elif not self._dig_stubs(lattice, room):
                return False
        free = lattice.free(2)
        rock = free if self.leeway.may_cross else flood(~bits(lattice.frame), free)
        for room in unfinished:
            waiting, ports = self._waiting(lattice, room), lattice.unused_ports(room)
            if _opening_on(rock, ports) < waiting or _opening_on(free, ports) < waiting + len(
                self._stubs(lattice, room)
            ):
                return False
        return self.doors.keep_order(lattice, rock)

    def _stubs(self, lattice: Lattice, room: int) -> list[int]:
        """Those that are still to be dug."""
        return [stub for stub in self.brief.rooms[room].stubs if (stub, room) not in lattice.routes]

    def _dig_stubs(self, lattice: Lattice, room: int) -> bool:
        def fault(port: Port) -> float:
            point, stride, cost = port
            return cost + 0.5 * self.sprawl(union(lattice.frame, dot(point + stride)))

        for stub in self._stubs(lattice, room):
            ports = [port for port in lattice.unused_ports(room) if not lattice.taken >> port[0] + port[1] & 1]
            if not ports:
                return False
            point, stride, _ = min(ports, key=fault)
            lattice.dig(stub, room, [point, point + stride], to_room=False)
        return True


def _opening_on(points: int, ports: list[Port]) -> int:
    """How many doors could be made that open on these points."""
    return len({point for point, stride, _ in ports if points >> point + stride & 1})
