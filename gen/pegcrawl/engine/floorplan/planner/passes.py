"""Plans each level by itself, in passes, and then stacks them."""

from functools import cached_property, lru_cache

from pegcrawl.engine.floorplan.plan import Plan
from pegcrawl.engine.floorplan.planner.annexes import add_annexes
from pegcrawl.engine.floorplan.planner.draft import Draft
from pegcrawl.engine.floorplan.planner.erosion import Erosion
from pegcrawl.engine.floorplan.planner.finishing import plan_of, turn_rooms
from pegcrawl.engine.floorplan.planner.overlays import overlaid
from pegcrawl.engine.floorplan.planner.search import Search, can_be_searched
from pegcrawl.engine.floorplan.planner.slots import Route, routes_by_end
from pegcrawl.engine.floorplan.planner.stacking import stacked
from pegcrawl.engine.floorplan.sketch import LevelSketch
from pegcrawl.engine.floorplan.verify import PlanError, verify
from pegcrawl.engine.streams import Stream

_EROSIONS = (1, 1, 0.8, 0.6, 0.4, 0.2, 0, 0)  # each try bends the level less
_TANGLE = 2.2  # links a room, past which corridors cross, as worn tunnels cannot


class AxisPlanner:
    def __init__(self) -> None:
        # On the page, a changed peg often leaves one level as it was.
        self._level = lru_cache(maxsize=8)(self._plan_level)

    @cached_property
    def _routes(self) -> dict[int, list[Route]]:
        return routes_by_end()

    def plan(self, levels: list[LevelSketch], stream: Stream) -> Plan:
        plans = [self._level(level, stream.seed, f"{stream.name}/level-{level.number}") for level in levels]
        return stacked(plans, levels, stream.branch("stacking"))

    def _plan_level(self, level: LevelSketch, seed: str, stream_name: str) -> Plan:
        stream = Stream(seed, stream_name)
        draft = Search(level, self._routes, stream.branch("search")).best() if can_be_searched(level) else None
        plan = None
        if draft:
            turn_rooms(draft, stream.branch("turns"))
            plan = _built(draft, level, stream)
        if not plan:
            # The search has no proof of success. The lattice makes a plainer level, but of any graph.
            from pegcrawl.engine.floorplan.lattice.layout import draft_on_a_lattice

            plan = _built(draft_on_a_lattice(level, stream.branch("lattice")), level, stream)
        if not plan:
            raise PlanError(f"Level {level.number} could not be drawn truly. Try another seed.")
        return overlaid(plan, level, stream.branch("overlays"))


def _built(draft: Draft, level: LevelSketch, stream: Stream) -> Plan | None:
    """The first form of it whose floor shows the graph. At worst its caves are only ragged."""
    add_annexes(draft, level.manner, stream.branch("annexes"))
    plan = plan_of(draft, level, stream.branch("finish"))
    is_a_tangle = sum(not way.is_stub for way in level.ways) > _TANGLE * len(level.rooms)
    if not is_a_tangle and any(site.shape == "cave" for site in draft.sites.values()):
        for number, strength in enumerate(_EROSIONS):
            eroded = Erosion(plan, draft, level.manner, strength, stream.branch(f"erosion-{number}")).eroded()
            if eroded and _is_true(eroded, level):
                return eroded
    return plan if _is_true(plan, level) else None


def _is_true(plan: Plan, level: LevelSketch) -> bool:
    try:
        verify(plan, {way.name: (way.source, way.target) for way in level.ways})
    except PlanError:
        return False
    return True
