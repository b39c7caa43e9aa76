"""Where links may leave a room. They keep to the order of the guide, or a ring could not close without a crossing."""

from pegcrawl.engine.floorplan.lattice.order import Junction, fits
from pegcrawl.engine.floorplan.lattice.points import Lattice, Port


class Doors:
    def __init__(self, junctions: dict[int, Junction], links: dict[tuple[int, int], int]) -> None:
        self.junctions, self.links = junctions, links
        self._fitting: dict[tuple[object, ...], list[int]] = {}

    def toward(self, lattice: Lattice, room: int, other: int) -> list[Port]:
        """The ports by which the link to another room may leave."""
        junction = self.junctions.get(room)
        if not junction or other not in junction.around:
            return lattice.unused_ports(room)
        ports, taken = lattice.places[room].ports, self._taken(lattice, room)
        free = [n for n, (point, _, _) in enumerate(ports) if point not in lattice.doors]
        hands = lattice.hands(junction.block)
        key = (room, other, tuple(taken.items()), tuple(free), tuple(hands), len(ports))
        if key not in self._fitting:  # each place that is tried for the next room asks again
            self._fitting[key] = [
                n
                for n in free
                if any(
                    fits(junction.around[::hand], taken | {other: n}, [m for m in free if m != n], len(ports))
                    for hand in hands
                )
            ]
        return [ports[n] for n in self._fitting[key]]

    def keep_order(self, lattice: Lattice, rock: int) -> bool:
        """Rule out each hand of a block that no longer fits. False if one block fits neither way."""
        for room in self.junctions.keys() & lattice.places.keys():
            block, around = self.junctions[room]
            ports, taken = lattice.places[room].ports, self._taken(lattice, room)
            still_open = [
                n
                for n, (point, stride, _) in enumerate(ports)
                if point not in lattice.doors and rock >> point + stride & 1
            ]
            for hand in (1, -1):
                if not fits(around[::hand], taken, still_open, len(ports)):
                    lattice.ruled_out |= {(block, hand)}
            if not lattice.hands(block):
                return False
        return True

    def _taken(self, lattice: Lattice, room: int) -> dict[int, int]:
        """Which of its ports each of a room's links has, by the room at the other end."""
        ports = [port[:2] for port in lattice.places[room].ports]
        taken = {}
        for other in self.junctions[room].around:
            link = self.links[room, other]
            points = lattice.routes.get((link, room)) or lattice.routes.get((link, other), [])[::-1]
            if points:
                taken[other] = ports.index((points[0], points[1] - points[0]))
        return taken
