"""A village's map. Given the players' view, it draws theirs."""

import math

from pegcrawl.engine.draw.shapes import Drawing, Path, Point, Stamp, circle, polygon
from pegcrawl.engine.floorplan.geometry import paced
from pegcrawl.engine.floorplan.planner.wear import lump
from pegcrawl.engine.floorplan.polygons import outside
from pegcrawl.engine.maps.frame import framed
from pegcrawl.engine.maps.stamps import stamp, symbols
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.text import english
from pegcrawl.kinds.village.map.buildings import box_of, building, draw_buildings, draw_yards
from pegcrawl.kinds.village.map.edge import border, grid_lines
from pegcrawl.kinds.village.map.fen import draw_fen
from pegcrawl.kinds.village.map.ground import picture, tint
from pegcrawl.kinds.village.map.labels import Block, Wish, blocks_for, card_mark, set_labels, stamp_mark
from pegcrawl.kinds.village.map.layout import CELL, SIDE, Layout, Steading, centre, lay_out, winding
from pegcrawl.kinds.village.map.upland import draw_upland
from pegcrawl.kinds.village.model import RELIC, Site, Village
from pegcrawl.kinds.village.paths import YARDS_A_CELL

_LANDS = {"fen": draw_fen, "upland": draw_upland}


def draw_village(village: Village, style: Style) -> Drawing:
    layout, stream = lay_out(village), Stream(str(village.scenery), "art/land")
    built = [(each.site.id, each.site.icon, each.middle, each.facing) for each in layout.steadings]
    subject = village.land, village.scenery, built, layout.paths, layout.road, layout.thickets
    land = style.unless_just_drawn(subject, lambda: _LANDS[village.land](layout, style, stream))
    shapes = [*land.ground, grid_lines(style), *draw_yards(layout, village.land, style), *land.ways]
    hidden = [Steading(site, centre(site), math.pi / 2) for site in village.sites if site.id == RELIC]
    steadings = [*layout.steadings, *hidden]
    hidden_ways = _hidden_ways(village, steadings)
    for each in hidden:
        clearing = lump(each.middle, 0.78, stream.branch("clearing"), 0.12, 20)
        shapes.append(polygon(clearing, tint(style, "wall", "marsh", 0.2), style["bark"], 0.035))
    shapes += [Path(hidden_ways, style["wall"], 0.24), Path(hidden_ways, style["red"], 0.13, dash=(0.001, 0.22))]
    prints = [building(each, village.land, style) for each in steadings]
    shapes += draw_buildings(prints, style)
    wishes = [Wish(box_of(print_), _blocks(each.site, village, style)) for each, print_ in zip(steadings, prints)]
    shapes += set_labels(
        [*wishes, *_signpost(village, layout, style)],
        [wish.beside for wish in wishes],
        [point for way in hidden_ways for point in paced(way, 0.12)],
        [point for way in layout.ways for point in paced(way, 0.3)],
    )
    scale = (CELL / 2, 2, f"{YARDS_A_CELL} {'metres' if village.made.is_metric else 'yards'}")
    box = (-1, -1, SIDE + 1, SIDE + 1)
    return framed([*shapes, *border(style)], box, style, village.title, "", _legend(village, style), scale)


def _hidden_ways(village: Village, steadings: list[Steading]) -> list[list[Point]]:
    middles = {each.site.id: each.middle for each in steadings}
    ways = []
    for path in (path for path in village.network.edges if path.secret or RELIC in (path.source, path.target)):
        ends = middles[path.source], middles[path.target]
        way = winding(*ends, [middle for middle in middles.values() if middle not in ends])
        ways += outside([way], [circle(*end, 0.62) for end in ends])
    return ways


def _blocks(site: Site, village: Village, style: Style) -> list[Block]:
    marks = [card_mark(site, style)] if site.card or (site.roll and not village.plot) else []
    marks += [stamp_mark(picture("infected", style, scale=0.85))] if site.infected else []
    marks += [stamp_mark(_badge(letter, style)) for letter, _, home in _residents(village) if home == site.id]
    return blocks_for(str(site.title.before_pause() or site.sign), marks, style)


def _signpost(village: Village, layout: Layout, style: Style) -> list[Wish]:
    if not (village.way_in and layout.road):
        return []
    x, y = paced(layout.road, 0.6)[1]
    words = f"To {village.way_in.sign}" if village.way_in.sign else "Way in"
    return [Wish((x - 0.2, y - 0.2, x + 0.2, y + 0.2), blocks_for(words, [], style, "italic"))]


def _residents(village: Village) -> list[tuple[str, str, str | None]]:
    """The letter, name and site of each; the players' view has none."""
    found: list[tuple[str, str, str | None]] = []
    for who, site in village.homes.items() if village.figures else ():
        name = str(village.figures[who].name)
        letters = [word[0].upper() for word in reversed(name.split())] + list("XYZ")
        found.append((next(letter for letter in letters if letter not in (each[0] for each in found)), name, site))
    return found


def _badge(letter: str, style: Style) -> Stamp:
    return stamp("resident", ("ink disc 0 0 .24", f"paper text 0 0 .36 {letter}"), style)


def _legend(village: Village, style: Style) -> list[tuple[Stamp, str]]:
    names = ["boardwalk"] if village.land == "fen" else ["wall", "slope"]
    names += ["hidden-path"] if village.figures else []
    legend = [(picture(name, style), symbols("scenery")[name].name) for name in names]
    if any(site.infected for site in village.sites):
        legend.append((picture("infected", style), "Afflicted" if village.plot else "Infected"))
    return legend + [
        (_badge(letter, style), english.capital(name)) for letter, name, site in _residents(village) if site
    ]
