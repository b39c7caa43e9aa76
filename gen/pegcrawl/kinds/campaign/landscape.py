"""A region's land, drawn from its tracts and its river. It knows nothing of what the village does not."""

from collections.abc import Sequence

from pegcrawl.engine.draw.shapes import Point, Shape, Stamps, circle
from pegcrawl.engine.floorplan.geometry import banks, clockwise, distance_to_segment, paced
from pegcrawl.engine.floorplan.planner.wear import lump, rounded
from pegcrawl.engine.floorplan.polygons import grown
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.toys.board import Cell
from pegcrawl.kinds.campaign.model import Land, Terrain, Tract
from pegcrawl.kinds.campaign.region import REACH
from pegcrawl.kinds.village.map import ground
from pegcrawl.kinds.village.map.ground import Cover, Outlines, Print, Warp, picture, tint, wash
from pegcrawl.kinds.village.map.layout import CELL, point_at

_GROUND = {
    "hills": ("timber", "wall", 0.55),
    "forest": ("bank", "leaf", 0.55),
    "marsh": ("bank", "shallows", 0.55),
    "waste": ("shade", "wall", 0.45),
}


def ends_of(tract: Tract) -> tuple[Point, Point]:
    return point_at(*Cell.named(tract.ends[0])), point_at(*Cell.named(tract.ends[1]))


def drawn(course: Sequence[Point]) -> list[Point]:
    """A course over the grid, as a line on the map."""
    return paced(rounded(rounded(rounded([point_at(*each) for each in course]))), 0.15)


class Landscape:
    def __init__(self, land: Land, style: Style) -> None:
        self.land, self.style, self.stream = land, style, Stream(str(land.scenery), "art/region")
        self.warp = Warp(self.stream, [(5, 0.13), (1.4, 0.04)])
        self.outlines = {tract.terrain: self._outline(tract) for tract in land.tracts}
        self.lake = self.outlines.pop("lake", [])
        self.river = [self.warp.point(point) for point in drawn(land.river)]
        self.river += [self._onward(self.river[-4], self.river[-1])] if len(self.river) > 3 else []

    @staticmethod
    def _onward(before: Point, end: Point) -> Point:
        return end[0] + (end[0] - before[0]), end[1] + (end[1] - before[1])

    def _outline(self, tract: Tract) -> Outlines:
        reach = REACH.get(tract.terrain, 1) * CELL
        least, most = (0.78, 1.0) if tract.terrain == "lake" else (0.78, 1.15)
        lumps = [
            lump(spot, reach * self.stream.uniform(least, most), self.stream, 0.2, 16)
            for spot in paced(ends_of(tract), 1.5)
        ]
        return self.warp.outlines(ground.softened(lumps, 0.5))

    def ground(self) -> list[Shape]:
        style, shapes = self.style, list[Shape]()
        meadows = [lump(spot, self.stream.uniform(1.5, 3), self.stream) for spot in ground.scattered(6, self.stream)]
        shapes += [
            wash([ground.FRAME], tint(style, "marsh", "wall", 0.45)),
            wash(ground.in_frame(self.warp.outlines(ground.softened(meadows, 0.5))), style["marsh"]),
        ]
        for terrain, outlines in self.outlines.items():
            one, other, share = _GROUND.get(terrain, _GROUND["waste"])
            shapes.append(wash(ground.in_frame(outlines), tint(style, one, other, share)))
        halves = [0.09 + 0.1 * n / len(self.river) for n in range(len(self.river))]
        left, right = banks(self.river, halves, halves)
        water = ground.in_frame(ground.softened([*self.lake, clockwise([*left, *right[::-1]])], 0.15))
        shapes += [
            wash(water, style["shallows"], style["ripple"], 0.05),
            wash(ground.in_frame(grown(self.lake, -0.3)), style["mere"]),
        ]
        return [*shapes, wash(ground.holes(water), style["marsh"], style["ripple"], 0.05)]

    def growth(self, roads: Outlines, places: list[Point]) -> list[Shape]:
        """Whatever stands on the land, from the north down, so that the nearer hides the farther."""
        covers = {terrain: Cover(outlines) for terrain, outlines in self.outlines.items()}
        wet = Cover([*grown(self.lake, 0.2), *ground.strips([self.river], 0.42)])
        open_water, trodden = (
            Cover(grown(self.lake, -0.6)),
            Cover([*ground.strips(roads, 0.38), *(circle(*spot, 0.85) for spot in places)]),
        )
        prints: list[Print] = self._peaks(
            Cover(
                [
                    *grown(self.lake, 0.6),
                    *ground.strips([self.river, *roads], 0.75),
                    *(circle(*spot, 1.3) for spot in places),
                ]
            )
        )
        for spot in ground.scattered(0.52, self.stream):
            luck, look = self.stream.random(), self.stream.between(1, 2)
            terrain = self._terrain_at(spot, covers)
            name = (
                "ripples"
                if spot in open_water and luck < 0.16
                else ""
                if spot in wet or spot in trodden
                else _plant(terrain, luck, look)
            )
            prints += [(picture(name, self.style), *spot)] if name else []
        return [Stamps(sorted(prints, key=lambda each: each[2] + each[0].box[3]), "scenery")]

    def _terrain_at(self, spot: Point, covers: dict[Terrain, Cover]) -> Terrain:
        """The last drawn is on top."""
        return next((terrain for terrain, cover in reversed(covers.items()) if spot in cover), "plain")

    def _peaks(self, clear: Cover) -> list[Print]:
        """High along the ridge, and hills about its feet."""
        covers = {terrain: Cover(outlines) for terrain, outlines in self.outlines.items()}
        prints = []
        for tract in (tract for tract in self.land.tracts if tract.terrain == "hills"):
            for spot in ground.scattered(1.02, self.stream, 0.9):
                height, look = (
                    1 - distance_to_segment(spot, *ends_of(tract)) / (REACH["hills"] * CELL),
                    self.stream.between(1, 2),
                )
                if self._terrain_at(spot, covers) == "hills" and spot not in clear:
                    name, scale = (
                        (f"region/peak-{look}", 1.25 if height > 0.72 else 0.95)
                        if height > 0.42
                        else ("region/hill", 1.0)
                    )
                    prints.append((picture(name, self.style, scale=scale), *spot))
        return prints


def _plant(terrain: Terrain, luck: float, look: int) -> str:
    if terrain == "forest":
        return "" if luck > 0.93 else "region/fir" if luck < 0.25 else f"region/wood-{look}"
    if terrain == "marsh":
        return "" if luck > 0.5 else "region/pool" if luck < 0.07 else f"reeds-{look + (luck > 0.2)}"
    if terrain == "waste":
        return (
            ""
            if luck > 0.34
            else f"region/snag-{look}"
            if luck < 0.06
            else "region/column"
            if luck < 0.11
            else "rocks"
            if luck < 0.22
            else "region/cracks"
        )
    if terrain == "plain":
        return f"region/wood-{look}" if luck < 0.022 else "heather" if luck < 0.08 else ""
    return ""
