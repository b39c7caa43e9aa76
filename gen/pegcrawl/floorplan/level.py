"""Laying out one level: rooms are added one by one beside their neighbours, and linked as they come.

Each step must leave every room that still waits for a neighbour with a door place that reaches open rock. A step
that cannot ends the attempt; the next tries another order and, in time, wider gaps. The tightest attempt wins.
"""

from dataclasses import dataclass

import networkx as nx

from pegcrawl.errors import PegcrawlError
from pegcrawl.floorplan.lattice import SIDE, STRIDES, Berth, Lattice, Rect, berth, bits, dot, flood, grown, union
from pegcrawl.model.dungeon import Room
from pegcrawl.streams import Stream

PAGE = 0.8  # width over height: the map of a level fills an upright page
ENOUGH = 3  # finished attempts to choose among
FLAT_ATTEMPTS = 400
CROSSING_ATTEMPTS = 60


@dataclass
class Brief:
    """What a level must hold. Links and stubs go by their number in the dungeon's list of ways."""

    rooms: dict[int, Room]
    graph: "nx.Graph[int]"  # each edge has its `link`, and the `gap` that it would like
    stubs: dict[int, list[int]]
    first: tuple[int, int]  # the room to start with, and its stub that leads outside or to the level above
    below: tuple[int, Rect] | None  # the point where those stairs are, and the frame of the level above


def lay_out_level(brief: Brief, stream: Stream) -> Lattice:
    distances = dict(nx.all_pairs_shortest_path_length(brief.graph))
    planar = nx.check_planarity(brief.graph)[0]
    plans = [(n // 12, False) for n in range(FLAT_ATTEMPTS if planar else 0)]
    plans += [(n // 4, True) for n in range(CROSSING_ATTEMPTS)]
    done: list[tuple[float, Lattice]] = []
    for number, (patience, may_cross) in enumerate(plans):
        if done and (len(done) >= ENOUGH or number >= 10 or (may_cross and planar)):
            break
        attempt = _Attempt(brief, distances, stream, patience, may_cross)
        if lattice := attempt.run():
            done.append((lattice.cost + attempt.sprawl(lattice.frame) * 1.5, lattice))
    if not done:
        raise PegcrawlError("This level has too many links to draw. Take some pegs out, or try another seed.")
    return min(done, key=lambda pair: pair[0])[1]


class _Attempt:
    def __init__(self, brief: Brief, distances: dict[int, dict[int, int]], stream: Stream, patience: int, may_cross: bool) -> None:
        self.brief, self.distances, self.stream, self.may_cross = brief, distances, stream, may_cross
        self.neighbours = {room: sorted(brief.graph[room]) for room in brief.rooms}
        self.gap = min(patience, 6) if may_cross else (0, 0, 1, 0, 1, 2)[patience % 6]
        self.whim = 1.2 if patience == 0 else 2.5
        self.rim: tuple[int, int] | None = None  # the side of the frame with the entrance, and where that side is

    def run(self) -> Lattice | None:
        lattice = self._start()
        while lattice and len(lattice.berths) < len(self.brief.rooms):
            lattice = self._add(lattice, self._next_room(lattice))
        if lattice and self.rim:
            self._reach_the_rim(lattice)
        return lattice

    def sprawl(self, frame: Rect) -> float:
        """How large a page this frame needs, with the level above, and how far it outgrows the entrance."""
        left, top, right, bottom = union(frame, self.brief.below[1]) if self.brief.below else frame
        across, down = right - left + 1, bottom - top + 1
        cost = max(across / PAGE, down) + 0.35 * (frame[2] - frame[0] + frame[3] - frame[1])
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
        points = lattice.routes[self.brief.first[::-1]]
        while self.rim and dot(points[-1])[self.rim[0]] != lattice.frame[self.rim[0]]:
            points = [*points, 2 * points[-1] - points[-2]]
        lattice.routes[self.brief.first[::-1]] = points

    def _next_room(self, lattice: Lattice) -> int:
        def urgency(room: int) -> float:
            placed = sum(other in lattice.berths for other in self.neighbours[room])
            return 10 * bool(placed) + placed + self.whim * self.stream.random()

        return max((room for room in self.brief.rooms if room not in lattice.berths), key=urgency)

    def _candidates(self, lattice: Lattice, room: int) -> list[tuple[float, float, int, int, int]]:
        """Free places near the room's neighbours, the most promising first."""
        rects = {other: place.rect for other, place in lattice.berths.items()}
        linked = [(rects[other], self.brief.graph[room][other]["gap"]) for other in self.neighbours[room] if other in rects]
        # Rooms two links away will have to be joined through a room yet to come: stay within its reach.
        awaited = [other for other in self.neighbours[room] if other not in rects]
        pulls = [rect for other, rect in rects.items() if any(self.distances[other].get(next_room) == 1 for next_room in awaited)]
        long, short = (length // 2 for length in self.brief.rooms[room].extent)
        spin, random = self.stream.below(2) * 2, self.stream.random
        found = []
        for turn, w, h in ((spin, long, short), (spin + 1, short, long))[: 1 if long == short else 2]:
            spots = set()
            for left, top, right, bottom in [rect for rect, _ in linked] or [lattice.frame]:
                for away in range(1 + self.gap, 4 + self.gap):
                    spots.update([(x, y) for x in range(left - w - 1, right + 2) for y in (top - h - away, bottom + away)])
                    spots.update([(x, y) for y in range(top - h - 1, bottom + 2) for x in (left - w - away, right + away)])
            for x, y in sorted(spots):
                rect = (x, y, x + w, y + h)
                if min(x, y) < 4 or max(x + w, y + h) > SIDE - 5:
                    continue
                if bits(grown(rect, self.gap) if self.gap else rect) & lattice.taken:
                    continue
                digging = rest = 0.0
                for other, wanted in linked:
                    dx, dy = max(other[0] - x - w, x - other[2], 0), max(other[1] - y - h, y - other[3], 0)
                    digging += dx + dy - 1 + (1.2 if dx and dy else 0)
                    rest += 1.6 * max(wanted + 1 - dx - dy, 0)
                    rest += 0.12 * min(abs(2 * x + w - other[0] - other[2]), abs(2 * y + h - other[1] - other[3]))
                for other in pulls:
                    rest += 0.8 * max(max(other[0] - x - w, x - other[2], 0) + max(other[1] - y - h, y - other[3], 0) - 3, 0)
                rest += self.sprawl(union(lattice.frame, rect)) + 0.6 * self.whim * random()
                found.append((digging + rest, rest, turn, x, y))
        return sorted(found)

    def _add(self, lattice: Lattice, room: int) -> Lattice | None:
        best: tuple[float, Lattice] | None = None
        for tried, (promise, rest, turn, x, y) in enumerate(self._candidates(lattice, room)[:14]):
            if best and (tried > 5 or best[0] < promise + 1.2):
                break
            after = lattice.copy()
            after.moor(room, self._berth(room, turn, x, y))
            if self._link(after, room) and self._settle(after):
                cost = after.cost - lattice.cost + rest
                best = (cost, after) if best is None or cost < best[0] else best
        return best[1] if best else None

    def _waiting(self, lattice: Lattice, room: int) -> int:
        return sum(other not in lattice.berths for other in self.neighbours[room])

    def _link(self, lattice: Lattice, room: int) -> bool:
        doorsteps = {
            point + stride
            for other in lattice.berths
            if self._waiting(lattice, other)
            for point, stride, _ in lattice.unused_ports(other)
        }
        shy_of = sum(1 << point for point in doorsteps)
        for other in self.stream.shuffled(other for other in self.neighbours[room] if other in lattice.berths):
            found = lattice.route(room, other, 2 + self.gap, self.may_cross, shy_of)
            if found is None:
                return False
            lattice.cost += found[0]
            lattice.dig(self.brief.graph[room][other]["link"], room, found[1], to_room=True)
        return True

    def _settle(self, lattice: Lattice) -> bool:
        """Give finished rooms their stubs, and see that the others can still be reached."""
        unfinished = []
        for room in lattice.berths:
            stubs = [stub for stub in self.brief.stubs[room] if (stub, room) not in lattice.routes]
            if waiting := self._waiting(lattice, room):
                unfinished.append((room, waiting, len(stubs)))
                continue
            for stub in stubs:
                ports = [port for port in lattice.unused_ports(room) if not lattice.taken >> port[0] + port[1] & 1]
                if not ports:
                    return False
                point, stride, _ = min(ports, key=lambda port: port[2] + 0.5 * self.sprawl(union(lattice.frame, dot(port[0] + port[1]))))
                lattice.dig(stub, room, [point, point + stride], to_room=False)
        free = lattice.free(2)
        rock = free if self.may_cross else flood(~bits(lattice.frame), free)
        for room, waiting, stub_count in unfinished:
            ports = lattice.unused_ports(room)
            if len({point for point, stride, _ in ports if rock >> point + stride & 1}) < waiting:
                return False
            if len({point for point, stride, _ in ports if free >> point + stride & 1}) < waiting + stub_count:
                return False
        return True
