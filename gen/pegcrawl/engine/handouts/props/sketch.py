"""Part of a real floor plan, as somebody might have drawn it from memory, with a cross in one room."""

from pegcrawl.engine.draw.shapes import Drawing, Label, Path, Point, Shape, circle, line
from pegcrawl.engine.floorplan import polygons
from pegcrawl.engine.floorplan.geometry import bounds, contains, paced, wobble
from pegcrawl.engine.floorplan.level import Level
from pegcrawl.engine.floorplan.walls import trace

INK, FAINT = "#282828", "#8c8c8c"
REACH = 15.0, 10.5  # squares, across and down from its middle


def draw_sketch(level: Level, room: int) -> Drawing:
    """The level must be the players': all of it may be shown."""
    x, y = next(chamber.middle for chamber in level.chambers if chamber.room == room)
    # It leans towards the rest of the level, so as to show the way there.
    left, top, right, bottom = bounds(chamber.middle for chamber in level.chambers)
    middle = x + _at_most((left + right) / 2 - x, REACH[0] / 2), y + _at_most((top + bottom) / 2 - y, REACH[1] / 2.5)
    known = [(middle[0] + dx * REACH[0], middle[1] + dy * REACH[1]) for dx, dy in _rounded_square()]
    walls = polygons.within(trace(level).walls, [known])
    doors = [
        list(each.portal.span) for each in level.doorways if each.hung != "opening" and contains(known, each.portal.at)
    ]
    pillars = [circle(*at, 0.25, 7) for each in level.chambers for at in each.pillars if contains(known, at)]
    north = middle[0] + REACH[0] + 0.8, middle[1] - REACH[1]
    shapes: list[Shape] = [
        Path([_shaky(wall, 5) for wall in walls], FAINT, 0.08),
        Path([_shaky(wall, 1) for wall in walls], INK, 0.17),
        Path(doors, INK, 0.42),
        Path(pillars, INK, 0.12, closed=True),
        Path([_shaky([(x - 1, y - way), (x + 1, y + way)], 2) for way in (-1, 1)], INK, 0.5),
        line([(north[0], north[1] + 5), (north[0], north[1] + 2), (north[0] - 0.6, north[1] + 3)], INK, 0.15),
        Label((north[0], north[1] + 0.9), "N", 1.8, INK, "hand"),
    ]
    return Drawing(
        (middle[0] - REACH[0] - 0.5, north[1] - 0.5, north[0] + 1.5, middle[1] + REACH[1] + 0.5), shapes=shapes
    )


def _at_most(value: float, limit: float) -> float:
    return max(-limit, min(limit, value))


def _rounded_square() -> list[Point]:
    return [(_at_most(x, 1), _at_most(y, 1)) for x, y in circle(0, 0, 1.2)]


def _shaky(points: list[Point], salt: int) -> list[Point]:
    points = paced(points, 0.8) if len(points) > 1 else points
    return [(x + 0.26 * (wobble(x, y, salt) - 0.5), y + 0.26 * (wobble(x, y, salt + 1) - 0.5)) for x, y in points]
