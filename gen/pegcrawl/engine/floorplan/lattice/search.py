"""Tries a level several times, in other orders and with more patience, and keeps the tightest."""

import math
from collections.abc import Iterator

from pegcrawl.engine.errors import PegcrawlError
from pegcrawl.engine.floorplan.lattice.attempt import Attempt
from pegcrawl.engine.floorplan.lattice.brief import Brief
from pegcrawl.engine.floorplan.lattice.leeway import Leeway
from pegcrawl.engine.floorplan.lattice.order import guide_for
from pegcrawl.engine.floorplan.lattice.points import Footprints, Lattice
from pegcrawl.engine.streams import Stream

ENOUGH = 2  # attempts to choose among
A_FEW_MORE = 3  # if their corridors wander
TIDY = 2.1  # with corridors this cheap on average, the first will do
DENSE = 2  # links a room: a tangle however often it is tried
CROWDED = (3.2, 4.2)  # links a room, past which rooms that stand close nearly always shut each other in
FLAT_ATTEMPTS = 400
CROSSING_ATTEMPTS = 60


def best_lattice(brief: Brief, footprints: Footprints, stream: Stream) -> Lattice:
    graph = brief.graph(stream)
    guide = guide_for(graph, brief.first[0], stream)
    is_dense = len(graph.edges) > DENSE * len(graph)
    finished: list[tuple[float, Lattice]] = []
    for number, (patience, may_cross) in enumerate(_schedule(guide.planar, len(graph.edges) / len(graph))):
        if finished:
            cheapest = min(lattice.cost for _, lattice in finished)
            if _is_enough(number, cheapest, len(graph.edges)) or (may_cross and (guide.planar or is_dense)):
                break
        if number:
            guide = guide_for(graph, brief.first[0], stream, eager=number > 4 and number % 2 == 1)
        attempt = Attempt(brief, graph, guide, Leeway.of(patience, may_cross, stream), footprints, stream)
        if lattice := attempt.run(to_beat=min((score for score, _ in finished), default=math.inf)):
            finished.append((attempt.score(lattice), lattice))
    if not finished:
        raise PegcrawlError("This level has too many links to draw. Take some pegs out, or try another seed.")
    return min(finished, key=lambda pair: pair[0])[1]


def _schedule(is_planar: bool, links_a_room: float) -> Iterator[tuple[int, bool]]:
    """Each attempt's patience, and whether its corridors may cross. That is the last resort."""
    if is_planar:
        for number in range(FLAT_ATTEMPTS):
            yield number // 4, False
    first = sum(links_a_room > limit for limit in CROWDED)
    for number in range(CROSSING_ATTEMPTS):
        yield first + number // 4, True


def _is_enough(attempts: int, cheapest: float, corridors: int) -> bool:
    if cheapest < TIDY * corridors:
        return True
    if cheapest > 2 * TIDY * corridors:
        return attempts >= ENOUGH + A_FEW_MORE
    return attempts >= ENOUGH
