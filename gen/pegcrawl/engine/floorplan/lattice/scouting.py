"""Finds free places for the next room, near the rooms that it links to, and ranks them before any is dug to."""

from collections.abc import Callable
from functools import reduce
from operator import and_
from typing import NamedTuple

import networkx as nx

from pegcrawl.engine.floorplan.lattice.doors import Doors
from pegcrawl.engine.floorplan.lattice.leeway import Leeway
from pegcrawl.engine.floorplan.lattice.points import (
    SIDE,
    Lattice,
    Rect,
    bits,
    covering,
    first_rings,
    grown,
    points_in,
    union,
)
from pegcrawl.engine.streams import Stream

SHORTLIST = 40
ENOUGH_CORNERS = 30


class Candidate(NamedTuple):
    promise: float  # what it should cost in all; lower is better
    besides: float  # the part of that which is not its corridors
    turn: int
    left: int
    top: int


class Scout:
    def __init__(
        self, graph: "nx.Graph[int]", doors: Doors, leeway: Leeway, sprawl: Callable[[Rect], float], stream: Stream
    ) -> None:
        self.graph, self.doors, self.leeway, self.sprawl, self.stream = graph, doors, leeway, sprawl, stream
        self.neighbours = {room: sorted(graph[room]) for room in graph}

    def candidates(self, lattice: Lattice, room: int, extent: tuple[int, int]) -> list[Candidate]:
        """The most promising first."""
        linked = [other for other in self.neighbours[room] if other in lattice.places]
        reach = self._reach(len(linked))
        ripples = [
            lattice.ripples(self.doors.toward(lattice, other, room), reach, self.leeway.may_cross) for other in linked
        ]
        wishes = [(lattice.places[other].rect, self.graph[room][other]["gap"]) for other in linked]
        pulls = self._pulls(lattice, room)
        found = []
        for turn, w, h in self._turns(extent):
            within = [[covering(ring, w, h) for ring in rings] for rings in ripples]
            corners = self._nearest(lattice, within, w, h)
            distances = [first_rings(corners, rings) for rings in within]
            for point in points_in(corners):
                top, left = divmod(point, SIDE)
                rect = (left, top, left + w, top + h)
                digging, besides = 0.0, self.leeway.jitter * self.stream.random()
                for distance, (neighbour, wanted_gap) in zip(distances, wishes):
                    steps = distance[point]
                    digging += steps + 0.2 * _out_of_line(rect, neighbour)
                    if steps < wanted_gap:
                        besides += 1.6 * (wanted_gap - steps)
                for ring_end, span in pulls:
                    besides += 1.3 * max(_apart(rect, ring_end) - span, 0)
                found.append((digging + besides, besides, turn, rect))
        ranked = []
        for promise, besides, turn, rect in sorted(found)[:SHORTLIST]:
            sprawl = self.sprawl(union(lattice.frame, rect))
            ranked.append(Candidate(promise + sprawl, besides + sprawl, turn, rect[0], rect[1]))
        return sorted(ranked)

    def _reach(self, links: int) -> int:
        """A room with one link can lie close by. One that closes a ring may have to lie far off."""
        if links == 1:
            return 5 + self.leeway.gap
        return int(min(self.leeway.longest, 40 if self.leeway.keeps_ways_open else 24)) - 2

    def _turns(self, extent: tuple[int, int]) -> list[tuple[int, int, int]]:
        """Each way that the room can lie, with how far it then reaches across and down."""
        long, short = extent[0] // 2, extent[1] // 2
        turn = self.stream.below(2) * 2
        if long == short:
            return [(turn, long, short)]
        return [(turn, long, short), (turn + 1, short, long)]

    def _nearest(self, lattice: Lattice, within: list[list[int]], w: int, h: int) -> int:
        """A few dozen corners for a room of this size: those whose longest corridor is shortest."""
        free = corners = lattice.room_for(w, h, self.leeway.gap)
        for step, rings in enumerate(zip(*within)):
            corners = reduce(and_, rings, free)
            if step > 1 and corners.bit_count() > ENOUGH_CORNERS:
                break
        if within and (corners or not self.leeway.may_cross):
            return corners
        return free & covering(bits(grown(lattice.frame, 1 + self.leeway.gap)), w, h)

    def _pulls(self, lattice: Lattice, room: int) -> list[tuple[Rect, int]]:
        """A ring will have to close through rooms yet to come: where it closes, and how far those rooms can span."""
        ends: dict[int, int] = {}
        front, seen = [room], {room}
        for between in range(1, 4):
            beyond = [other for here in front for other in self.neighbours[here]]
            front = [other for other in beyond if other not in lattice.places and other not in seen]
            seen.update(front)
            placed = [other for here in front for other in self.neighbours[here] if other in lattice.places]
            ends = dict.fromkeys(placed, between) | ends
        return [(lattice.places[other].rect, 3 * between - 1) for other, between in ends.items()]


def _out_of_line(a: Rect, b: Rect) -> int:
    """Rooms look best with their middles in a row or a column."""
    return min(abs(a[1] + a[3] - b[1] - b[3]), abs(a[0] + a[2] - b[0] - b[2]), 5)


def _apart(a: Rect, b: Rect) -> int:
    return max(b[0] - a[2], a[0] - b[2], 0) + max(b[1] - a[3], a[1] - b[3], 0)
