"""A region's map. Given the players' view, it draws theirs."""

import math

from pegcrawl.engine.draw.shapes import Drawing, Path, Point, Shape, Stamp, Stamps, between, circle
from pegcrawl.engine.floorplan.geometry import paced
from pegcrawl.engine.floorplan.planner.wear import lump
from pegcrawl.engine.floorplan.polygons import within
from pegcrawl.engine.maps.frame import framed
from pegcrawl.engine.maps.stamps import stamp
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.text import english
from pegcrawl.engine.toys.board import Cell
from pegcrawl.kinds.campaign.landscape import Landscape, drawn, ends_of
from pegcrawl.kinds.campaign.model import Campaign, Place, Way
from pegcrawl.kinds.village.map import ground
from pegcrawl.kinds.village.map.buildings import box_of
from pegcrawl.kinds.village.map.edge import border, grid_lines
from pegcrawl.kinds.village.map.ground import picture, tint, wash
from pegcrawl.kinds.village.map.labels import Block, Wish, blocks_for, set_labels, stamp_mark
from pegcrawl.kinds.village.map.layout import CELL, SIDE, point_at


def spot_of(place: Place) -> Point:
    return point_at(*Cell.named(place.cell))


def in_hours(hours: float) -> str:
    whole, has_a_half = int(hours), hours % 1 >= 0.25
    return f"{whole or ''}{'½' if has_a_half else ''}" or "0"


def draw_region(campaign: Campaign, style: Style) -> Drawing:
    landscape, ways = Landscape(campaign.land, style), campaign.network.edges
    highway = drawn(campaign.land.highway)
    roads = [highway, *(drawn(way.course) for way in ways if way.kind == "road")]
    trails = [drawn(way.course) for way in ways if way.kind == "trail"]
    hidden = [place for place in campaign.places if campaign.plan and not place.known]
    # What grows makes room only for what the village knows. The GM's other places are cleared afterwards.
    shapes = [*landscape.ground(), grid_lines(style)]
    shapes += landscape.growth(roads, [spot_of(place) for place in campaign.places if place not in hidden])
    shapes += _trails(trails, style)
    clearings = [lump(spot_of(place), 0.78, Stream(place.cell, "clearing"), 0.1, 18) for place in hidden]
    shapes += [
        wash(clearings, tint(style, "wall", "marsh", 0.2), style["bark"], 0.03),
        *_roads(roads, landscape, style),
    ]
    prints = [(picture(f"region/{place.icon}", style), *spot_of(place)) for place in campaign.places]
    shapes.append(Stamps(prints, "building"))
    wishes = [Wish(box_of(each), _name(place, campaign, style)) for place, each in zip(campaign.places, prints)]
    hours = [_hours(way, style) for way in ways]
    shapes.append(Stamps(hours, "mark"))
    lines = [point for line in (*roads, *trails) for point in paced(line, 0.3)]
    boxes, discs = [wish.beside for wish in wishes], [point for _, x, y in hours for point in circle(x, y, 0.22, 8)]
    shapes += set_labels([*wishes, *_other_names(campaign, highway, style)], boxes, discs, lines)
    scale = "5 km" if campaign.made.is_metric else "3 miles"
    frame = (-1, -1, SIDE + 1, SIDE + 1)
    return framed(
        [*shapes, *border(style)], frame, style, campaign.title, "", _legend(campaign, style), (CELL / 3, 3, scale)
    )


def _roads(roads: list[list[Point]], landscape: Landscape, style: Style) -> list[Shape]:
    spans = within(roads, ground.strips([landscape.river], 0.12))
    crossings = [
        each for span in spans if math.dist(span[0], span[-1]) < 0.7 for each in ground.heading([span[0], span[-1]])
    ]
    return [
        Path(roads, style["bark"], 0.2),
        Path(roads, tint(style, "timber", "wall", 0.6), 0.12, hidden_edge=True),
        Stamps([(picture("bridge", style, angle, 0.7), *point) for point, angle in crossings]),
    ]


def _trails(trails: list[list[Point]], style: Style) -> list[Shape]:
    return [Path(trails, style["wall"], 0.19), Path(trails, style["red"], 0.085, dash=(0.16, 0.17))]


def _disc(words: str, style: Style) -> Stamp:
    return stamp("hours", ("floor disc 0 0 .29", f"ink text 0 0 {0.34 if len(words) < 2 else 0.27} {words}"), style)


def _hours(way: Way, style: Style) -> ground.Print:
    line = drawn(way.course)
    return _disc(in_hours(way.hours), style), *line[len(line) // 2]


def _badge(words: str, style: Style) -> Stamp:
    return stamp("site", ("ink box 0 0 .5 .5", f"paper text 0 0 .38 {words}"), style)


def _name(place: Place, campaign: Campaign, style: Style) -> list[Block]:
    sites = [stage.site for stage in campaign.plan.stages] if campaign.plan else []
    marks = [stamp_mark(_badge(str(sites.index(place.id) + 1), style))] if place.id in sites else []
    return blocks_for(english.capital(str(place.title)), marks, style)


def _other_names(campaign: Campaign, highway: list[Point], style: Style) -> list[Wish]:
    named = [(between(*ends_of(tract), 0.5), english.capital(str(tract.name))) for tract in campaign.land.tracts]
    named += [(highway[-3 if len(highway) > 3 else -1], f"To {campaign.land.town}")] if campaign.land.town else []
    return [
        Wish((x - 0.1, y - 0.1, x + 0.1, y + 0.1), blocks_for(name, [], style, "italic", 1.25))
        for (x, y), name in named
    ]


def _legend(campaign: Campaign, style: Style) -> list[tuple[Stamp, str]]:
    legend = [(picture("region/road", style), "Road"), (_disc("2", style), "Hours on foot")]
    if campaign.plan:
        legend += [(picture("hidden-path", style), "Trail"), (_badge("1", style), "Site")]
        legend.append((picture("region/lair", style, scale=0.7), "Lair"))
    return legend
