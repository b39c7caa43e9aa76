"""A region's land, drawn from its tracts and its river. It knows nothing of what the village does not."""

import math
from collections.abc import Sequence
from itertools import product

from pegcrawl.engine.draw.shapes import Point, Shape, Stamps, between, circle
from pegcrawl.engine.floorplan.geometry import area, band, banks, clockwise, distance_to_segment, paced
from pegcrawl.engine.floorplan.planner.wear import lump, rounded, stepped
from pegcrawl.engine.floorplan.polygons import difference, grown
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


_WANDERING = Warp(Stream("", "art/ways"), [(4.6, 0.13), (1.9, 0.035)])


def ends_of(tract: Tract) -> tuple[Point, Point]:
    return point_at(*Cell.named(tract.ends[0])), point_at(*Cell.named(tract.ends[1]))


def drawn(course: Sequence[Point]) -> list[Point]:
    """A course over the grid, as a line on the map. It wanders by where it is, so that two ways that meet stay one."""
    line = paced(rounded(rounded(rounded([point_at(*each) for each in course]))), 0.15)
    shares = (min(1, n / 8, (len(line) - 1 - n) / 8) for n in range(len(line)))
    return [between(point, _WANDERING.point(point), share) for point, share in zip(line, shares)]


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
        for spot in paced(ends_of(tract), 2.2):  # bays and spurs, so that it does not look like the ship
            out = stepped(spot, self.stream.uniform(0, math.tau), reach * 0.8)
            lumps.append(lump(out, reach * self.stream.uniform(0.35, 0.55), self.stream))
        return self.warp.outlines(ground.softened(lumps, 0.25))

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
        copses = Cover(
            lump(spot, self.stream.uniform(0.45, 0.95), self.stream) for spot in ground.scattered(4.4, self.stream)
        )
        farmed = (
            self._fields(places[0], [*self.lake, *(each for own in self.outlines.values() for each in own)], roads)
            if places
            else []
        )
        tilled = Cover(grown(farmed, 0.15))
        for spot in ground.scattered(0.52, self.stream):
            luck, look = self.stream.random(), self.stream.between(1, 2)
            terrain = self._terrain_at(spot, covers)
            terrain = "forest" if terrain == "plain" and spot in copses else terrain
            luck = 1 if spot in tilled else luck
            name = (
                "ripples"
                if spot in open_water and luck < 0.16
                else ""
                if spot in wet or spot in trodden
                else _plant(terrain, luck, look)
            )
            prints += [(picture(name, self.style), *spot)] if name else []
        fields = [
            wash([each], tint(self.style, "wall", "timber", 0.15 * (n % 4)), self.style["thatch"], 0.025)
            for n, each in enumerate(farmed)
        ]
        return [*fields, Stamps(sorted(prints, key=lambda each: each[2] + each[0].box[3]), "scenery")]

    def _fields(self, village: Point, wild: Outlines, roads: Outlines) -> Outlines:
        """A patchwork round the village."""
        tilt, patches = self.stream.uniform(0, math.pi), []
        for row, column in product(range(-3, 4), range(-4, 5)):
            middle = stepped(stepped(village, tilt, row * 0.8 + 0.3 * (column % 2)), tilt + math.pi / 2, column * 0.52)
            if math.dist(middle, village) < self.stream.uniform(1.3, 2.5):
                patches.append(band([stepped(middle, tilt, -0.36), stepped(middle, tilt, 0.36)], 0.22))
        taken = [*wild, *ground.strips([self.river, *roads], 0.24), circle(*village, 0.75)]
        return [each for each in ground.in_frame(difference(patches, taken)) if area(each) > 0.12]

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
        return (
            "region/hill" if luck < 0.008 else f"region/wood-{look}" if luck < 0.02 else "heather" if luck < 0.1 else ""
        )
    return ""
