"""Each site's building, seen from above, in its yard."""

from pegcrawl.engine.draw.shapes import Box, Path, Point, Shape, Stamps, moved
from pegcrawl.engine.floorplan.geometry import clockwise, ring, wobble
from pegcrawl.engine.floorplan.polygons import difference, outside
from pegcrawl.engine.maps.style import Style
from pegcrawl.kinds.village.map import ground
from pegcrawl.kinds.village.map.ground import Print, picture, tint, wash
from pegcrawl.kinds.village.map.layout import Layout, Steading
from pegcrawl.kinds.village.model import Land, Site

HOMES = 5  # so many drawings
FENCED = ("home", "inn", "church", "ruin")

_SLATED = {"thatch": "slate", "timber": "shade"}
_INFECTED = dict.fromkeys(("thatch", "timber", "slate", "shade"), "infected")
_OUT_THE_BACK = {"fen": ("shed", "garden", "nets", "stack"), "upland": ("shed", "garden", "pen", "stack")}


def _luck(steading: Steading, count: int, salt: int) -> int:
    return int(wobble(*steading.middle, salt) * count)


def yard_of(steading: Steading) -> list[Point]:
    """Its front is open to the path in the middle."""
    if steading.site.icon not in FENCED:
        return clockwise(
            [steading.at(across, forward) for across, forward in ((-0.6, 0.6), (0.6, 0.6), (0.6, -0.5), (-0.6, -0.5))]
        )
    corners = ((-0.76, 0.56), (0.76, 0.56), (0.8, -0.1), (0.66, -0.82), (-0.66, -0.82), (-0.8, -0.1))
    slack = [0.12 * wobble(*steading.middle, salt) for salt in range(len(corners))]
    return clockwise([steading.at(x * (1 + more), y * (1 + more)) for (x, y), more in zip(corners, slack)])


def building(steading: Steading, land: Land, style: Style) -> Print:
    site = steading.site
    name = f"home-{1 + _luck(steading, HOMES, 7)}" if site.icon == "home" else site.icon
    colours = _INFECTED if site.infected else _SLATED if land == "upland" and site.icon in FENCED else {}
    return picture(name, style, steading.facing if _has_a_front(site) else None, 1.0, colours), *steading.middle


def _has_a_front(site: Site) -> bool:
    return site.icon not in ("relic", "tree", "stones", "well", "tower")


def box_of(print_: Print) -> Box:
    stamp, x, y = print_
    return x + stamp.box[0], y + stamp.box[1], x + stamp.box[2], y + stamp.box[3]


def draw_yards(layout: Layout, land: Land, style: Style) -> list[Shape]:
    fenced = [each for each in layout.steadings if each.site.icon in FENCED]
    lanes = ground.strips(layout.ways, 0.19)
    yards = [piece for each in fenced for piece in difference([yard_of(each)], lanes)]
    walks = [[each.gate, each.at(0, 0.2)] for each in layout.steadings]
    fences = outside([ring(yard) for yard in yards], ground.strips(walks, 0.14))
    return [
        wash(yards, tint(style, "wall", "marsh", 0.3)),
        Path(walks, style["thatch"], 0.2),
        Path(walks, tint(style, "timber", "wall", 0.6), 0.14),
        Path(fences, style["bark"], 0.035 if land == "fen" else 0.06),
        Stamps([print_ for each in fenced for print_ in _outbuildings(each, land, style)], "scenery"),
    ]


def _outbuildings(steading: Steading, land: Land, style: Style) -> list[Print]:
    if steading.site.icon == "church":
        names = ["graves", "graves"]
    elif steading.site.icon == "ruin":
        return [(picture("scrub", style), *steading.at(0.35, -0.55))]
    else:
        first = _luck(steading, 4, 11)
        names = [_OUT_THE_BACK[land][number % 4] for number in (first, first + 1)]
    side = 1 if _luck(steading, 2, 13) else -1
    spots = [steading.at(0.33 * side, -0.59), steading.at(-0.33 * side, -0.59)]
    return [(picture(name, style, steading.facing), *spot) for name, spot in zip(names, spots)]


def draw_buildings(prints: list[Print], style: Style) -> list[Shape]:
    roofs = [
        shape
        for stamp, x, y in prints
        for shape in moved(stamp.shapes, x + 0.06, y + 0.08)
        if isinstance(shape, Path) and shape.fill
    ]
    shadow = Path([line for roof in roofs for line in roof.lines], fill=tint(style, "moss", "wall", 0.25), closed=True)
    return [shadow, Stamps(prints, "building")]
