"""Gives each room its slots and each link its route, a room at a time, keeping only the best few layouts so far."""

from typing import NamedTuple

from pegcrawl.engine.floorplan.planner.axis import Neighbours, Step, placing_order
from pegcrawl.engine.floorplan.planner.slots import (
    A_SLOT_OF_CORRIDOR,
    AXIS,
    HEAD,
    NEAR,
    NO_WAY,
    SIDE,
    Route,
    all_but,
    least_to_close,
    set_of,
)
from pegcrawl.engine.streams import Stream

MIRRORED_IN_THE_AXIS = 3.5
MIRRORED_IN_ITS_NEIGHBOUR = 1.2
OPTIONS_A_LAYOUT = 6  # for each that is kept
_OFF_THE_AXIS = (0, 0.3, 1.3, 3.5, 5, 6, 8)  # by columns


class Joined(NamedTuple):
    source: int
    target: int
    start: int  # a slot of the source
    route: Route


class Layout(NamedTuple):
    cost: float
    taken: int
    slots: dict[int, tuple[int, ...]]
    links: tuple[Joined, ...]


class Aim(NamedTuple):
    """What one search is for."""

    axis: tuple[int, ...]
    lengths: dict[int, int]  # each room's, in slots
    start: int
    shy: frozenset[int]  # rooms that a mirror image would give away
    secrets: frozenset[tuple[int, int]]  # linked by a secret way, which should be short; each pair both ways round


class Effort(NamedTuple):
    width: int  # how many layouts are kept
    noise: float
    is_loose: bool  # it may spread, and its corridors wander


class _Option(NamedTuple):
    promise: float
    cost: float
    taken: int
    parent: Layout
    slots: tuple[int, ...]
    links: tuple[Joined, ...]


class Beam:
    def __init__(
        self, neighbours: Neighbours, aim: Aim, effort: Effort, routes: dict[int, list[Route]], stream: Stream
    ) -> None:
        self.neighbours, self.aim, self.effort, self.routes, self.random = (
            neighbours,
            aim,
            effort,
            routes,
            stream.random,
        )
        longest_hop = 5.5 if effort.is_loose else 3
        self.hops = sorted(route for found in routes.values() for route in found[:2] if route.cost <= longest_hop)
        self.hops_south = [hop for hop in self.hops if hop.end in (SIDE, 2 * SIDE) and not hop.bends]
        self.longest = NO_WAY if effort.is_loose else 8
        self.top_row = HEAD // SIDE - aim.lengths[aim.axis[0]] + 1
        self.owed = {room: len(others) for room, others in neighbours.items()}  # links that are still to be made

    def search(self) -> Layout | None:
        layouts = [self._the_great_room()]
        for step in placing_order(self.neighbours, self.aim.axis):
            options = self._options(layouts, step)
            self.owed[step.room] -= len(step.placed)
            for other in step.placed:
                self.owed[other] -= 1
            layouts = self._best(options, step)
            if not layouts:
                return None
        return layouts[0]

    def _the_great_room(self) -> Layout:
        great = self.aim.axis[0]
        slots = tuple(HEAD - n * SIDE for n in range(self.aim.lengths[great]))
        if self.effort.is_loose:
            return Layout(0, all_but(range(8, 24), 6) | set_of(slots), {great: slots}, ())
        beyond = all_but(range(self.top_row - 1, 24), 3) | 1 << slots[-1] - SIDE  # that slot is for the apse
        return Layout(0, beyond | set_of(slots), {great: slots}, ())

    def _options(self, layouts: list[Layout], step: Step) -> list[_Option]:
        """The room, a short hop from its latest neighbour, and joined to the others."""
        room, first, length = step.room, step.placed[0], self.aim.lengths[step.room]
        is_on_the_axis = room in self.aim.axis
        bars = [
            tuple((n - at) * stride for n in range(length)) for stride in (1, SIDE)[:length] for at in range(length)
        ]
        bodies = [(bar, set_of(offset + NEAR for offset in bar)) for bar in bars]
        hops = [
            (layout.cost + hop.cost, layout, Joined(first, room, start, hop))
            for layout in layouts
            for start in layout.slots[first]
            if not is_on_the_axis or start % SIDE == AXIS
            for hop in (self.hops_south if is_on_the_axis else self.hops)
            if not (layout.taken >> start - NEAR & hop.crossed or layout.taken >> start + hop.end & 1)
        ]
        options: list[_Option] = []
        # The cheapest hops first: once they have given enough to choose from, the rest are not tried.
        for _, layout, link in sorted(hops, key=lambda each: each[0]):
            end, dug = link.start + link.route.end, layout.taken | link.route.crossed << link.start - NEAR
            for bar, body in bodies:
                if not dug >> end - NEAR & body:
                    slots = tuple([end + offset for offset in bar])
                    if option := self._closed(layout, step, slots, link, dug | body << end - NEAR):
                        options.append(option)
            if len(options) >= OPTIONS_A_LAYOUT * self.effort.width * length:
                break
        return options

    def _closed(self, layout: Layout, step: Step, slots: tuple[int, ...], link: Joined, taken: int) -> _Option | None:
        cost = layout.cost + self._cost_of(link)
        links: tuple[Joined, ...] = (link,)
        for other in step.placed[1:]:
            closing = self._cheapest(other, layout.slots[other], step.room, slots, taken)
            if not closing:
                return None
            cost += self._cost_of(closing)
            taken |= closing.route.crossed << closing.start - NEAR
            links += (closing,)
        cost += self._looks(layout, step.room, slots, link)
        if step.room == self.aim.start == self.aim.axis[-1] and not self.effort.is_loose:
            taken |= 1 << max(slot for slot in slots if slot % SIDE == AXIS) + SIDE  # for the way in
        return _Option(cost + self._still_to_go(layout, step, slots), cost, taken, layout, slots, links)

    def _cost_of(self, link: Joined) -> float:
        return link.route.cost * (2 if link[:2] in self.aim.secrets else 1)

    def _cheapest(
        self, source: int, starts: tuple[int, ...], target: int, ends: tuple[int, ...], taken: int
    ) -> Joined | None:
        best, least = None, self.longest
        for start in starts:
            around = taken >> start - NEAR
            for end in ends:
                for route in self.routes.get(end - start, ()):
                    if route.cost >= least:
                        break
                    if not around & route.crossed:
                        best, least = Joined(source, target, start, route), route.cost
        return best

    def _looks(self, layout: Layout, room: int, slots: tuple[int, ...], link: Joined) -> float:
        """A level should be compact, behind its great room, and balanced about its axis."""
        end = link.start + link.route.end
        row, column = divmod(end, SIDE)
        cost = _OFF_THE_AXIS[abs(column - AXIS)] + self.effort.noise * self.random()
        if row < self.top_row:
            cost += 1.5
        elif row > self.top_row + 3:
            cost += 1.5 * (row - self.top_row - 3)
        if len(slots) > 1:
            is_lopsided = room in self.aim.axis and slots[0] % SIDE + slots[-1] % SIDE != 2 * AXIS
            return cost + is_lopsided
        if column == AXIS or room in self.aim.shy:
            return cost
        for other, others in layout.slots.items():
            if len(others) == 1 and other not in self.aim.shy:
                if others[0] == end - 2 * (column - AXIS):
                    return cost - MIRRORED_IN_THE_AXIS
                if others[0] == link.start - link.route.end and not link.route.bends:
                    cost -= MIRRORED_IN_ITS_NEIGHBOUR
        return cost

    def _still_to_go(self, layout: Layout, step: Step, slots: tuple[int, ...]) -> float:
        """A quick guess at the loop that this room is on its way round."""
        for loop in step.loops:
            if loop.one == step.room:
                apart = [
                    abs(a % SIDE - b % SIDE) + abs(a // SIDE - b // SIDE)
                    for a in slots
                    for b in layout.slots[loop.other]
                ]
                return A_SLOT_OF_CORRIDOR * max(0, min(apart) - loop.links)
        return 0

    def _best(self, options: list[_Option], step: Step) -> list[Layout]:
        """The most promising are judged again, by what their open loops will truly cost."""
        ranked = []
        enough = self.effort.width * (3 if step.loops else 1)
        for option in sorted(options, key=lambda option: option.promise):
            slots, free = option.parent.slots | {step.room: option.slots}, ~option.taken
            if self._shuts_a_room_in(slots, free):
                continue
            closing = sum(
                [least_to_close(slots[one], slots[other], links, free) for one, other, links, _ in step.loops]
            )
            if closing < NO_WAY:
                layout = Layout(option.cost, option.taken, slots, option.parent.links + option.links)
                ranked.append((option.cost + closing, layout))
                if len(ranked) == enough:
                    break
        return [layout for _, layout in sorted(ranked, key=lambda pair: pair[0])[: self.effort.width]]

    def _shuts_a_room_in(self, slots: dict[int, tuple[int, ...]], free: int) -> bool:
        for room, own in slots.items():
            if self.owed[room]:
                body = set_of(own)
                if ((body << 1 | body >> 1 | body << SIDE | body >> SIDE) & free).bit_count() < self.owed[room]:
                    return True
        return False
