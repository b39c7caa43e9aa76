"""A narrow room at the end of a long corridor takes that corridor over, and becomes a gallery."""

from pegcrawl.engine.floorplan.planner.draft import Dig, Draft, Rect, Site, widened
from pegcrawl.engine.floorplan.shapes import STEPS, Side

LONGEST = {2: 19, 3: 17, 4: 9, 5: 11}  # by a room's width
WORTH_TAKING = 5  # squares of corridor
LEFT = 3  # of a corridor that has a trap to hold


def lengthen_rooms(draft: Draft, rock: int) -> None:
    for dig in sorted(draft.digs, key=lambda dig: -dig.length):
        for room, side in dig.ends:
            if not dig.way.is_stub and not dig.way.hidden and dig.length > WORTH_TAKING + rock:
                _lengthen(draft, draft.sites[room], dig, side, rock)


def _lengthen(draft: Draft, site: Site, dig: Dig, side: Side, rock: int) -> None:
    room, (dx, dy) = site.sketch.id, STEPS[side]
    length, width = site.extent if dx else site.extent[::-1]
    is_a_twin = any(room in pair for pair in draft.twins)
    is_free = site.form in ("room", "gallery") and site.sketch.may_stretch
    keeps_its_shape = site.shape in ("rectangle", "hall", "cave")
    shares_its_wall = sum(each == side for _, each in draft.ways_from(room)) > 1
    if not is_free or shares_its_wall or ((is_a_twin or not keeps_its_shape) and dig.length < 2 * WORTH_TAKING):
        return
    end = 0 if dig.ends[0][0] == room else -1
    stretch = dig.stretches[end]
    reach = stretch[2] - stretch[0] + stretch[3] - stretch[1] + 1 - (len(dig.course) > 2)
    left = max(rock, LEFT if dig.way.build == "corridor" or draft.is_tunnel(dig) else 1)
    others = _all_else(draft, site)
    rock = max(rock, 1 + (site.shape == "cave"))
    for by in range(min(reach - left, LONGEST.get(width, 0) - length) // 2 * 2, 1, -2):
        left_edge, top, right, bottom = site.rect
        rect = left_edge + min(0, dx) * by, top + min(0, dy) * by, right + max(0, dx) * by, bottom + max(0, dy) * by
        if all(_rock_between(rect, other) >= rock for other in others):
            site.rect, site.form = rect, "gallery" if width <= 3 and length + by >= 9 else site.form
            site.shape = site.shape if keeps_its_shape else "rectangle"
            x, y = dig.course[end]
            dig.course[end] = x + dx * by, y + dy * by
            dig.course = list(dict.fromkeys(dig.course))
            draft.twins = [pair for pair in draft.twins if room not in pair]
            return


def _all_else(draft: Draft, site: Site) -> list[Rect]:
    """Every room and stretch of corridor but the room, and those that start from it."""
    rects = [
        widened(other.rect, other.shape == "cave" != site.shape) for other in draft.sites.values() if other is not site
    ]
    for dig in draft.digs:
        stretches, rooms = dig.stretches, [room for room, _ in dig.ends]
        if site.sketch.id in rooms:
            del stretches[0 if rooms[0] == site.sketch.id else -1]
        rects += [widened(rect, dig.is_wide) for rect in stretches]
    return rects


def _rock_between(a: Rect, b: Rect) -> int:
    return max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]) - 1
