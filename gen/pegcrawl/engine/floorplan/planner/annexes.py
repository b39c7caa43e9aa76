"""Apses, niches, cells and towers. They come in whole sets, mirrored where a room has two like walls.

A set may have a gap for a door or a room that the players can see. Where a secret is in its way, none of it is built.
"""

from collections.abc import Iterable

from pegcrawl.engine.floorplan.plan import Annex, AnnexKind
from pegcrawl.engine.floorplan.planner.draft import Draft, Rect, Site, squares_in, widened
from pegcrawl.engine.floorplan.shapes import OPPOSITE, STEPS, Side, Square
from pegcrawl.engine.floorplan.sketch import Manner
from pegcrawl.engine.streams import Stream

# How wide and deep each is, and how far apart they stand in a row.
_MEASURES: dict[AnnexKind, tuple[int, int, int]] = {
    "niche": (1, 1, 2),
    "adit": (1, 2, 3),
    "apse": (3, 2, 4),
    "bay": (3, 1, 4),
    "cell": (3, 3, 4),
}
LEAST_OF_A_ROW = 0.35

Part = tuple[Site, Annex]


def add_annexes(draft: Draft, manner: Manner, stream: Stream) -> None:
    mason = _Mason(draft)
    done: set[int] = set()
    for site in sorted(draft.sites.values(), key=lambda site: (site.sketch.hidden, site.form != "great", -site.area)):
        twins = next((pair for pair in draft.twins if site.sketch.id in pair), (site.sketch.id,))
        if site.shape == "cave" or site.sketch.id in done:
            continue
        done.update(twins)
        if site.form == "great":
            _great_room(mason, site, manner)
        elif site.shape not in ("rectangle", "hall") or site.form == "crossroads":
            continue
        elif site.form == "gallery" or max(site.extent) >= 2.2 * min(site.extent):
            _gallery(mason, site, manner, stream)
        elif stream.chance(manner.ornament):
            sites = [draft.sites[room] for room in twins]
            if site.area >= 35 and manner.hall_annex:
                mason.on_both_flanks(sites, manner.hall_annex)
            elif manner.room_annex and not (site.sketch.shape_is_given and site.area < 20):
                mason.on_far_walls(sites, manner.room_annex)


def _great_room(mason: "_Mason", site: Site, manner: Manner) -> None:
    width, depth = site.extent
    if manner.head == "rotunda" and site.shape != "hall":
        mason.build([_part(site, "north", "apse")])
        mason.build([_part(site, side, "apse") for side in ("east", "west")])
        return
    if manner.head != "none":
        kind: AnnexKind = "bay" if manner.head == "bay" else "apse"
        across = min(5, width - 2 * (width > 5))
        mason.build([_part(site, "north", kind, measures=(across, 2 if kind == "bay" else 3))])
    if manner.head == "transept":
        shift = 2 - depth // 2 + (depth > 9)
        if mason.build([_part(site, side, "bay", shift, (3, 3)) for side in ("east", "west")]):
            return
    if manner.hall_annex:
        mason.on_both_flanks([site], manner.hall_annex)


def _gallery(mason: "_Mason", site: Site, manner: Manner, stream: Stream) -> None:
    flanks, ends = _flanks_and_ends(site)
    if manner.head in ("apse", "transept", "rotunda") and min(site.extent) == 3 and stream.chance(0.5):
        mason.build([_part(site, side, "apse") for side in ends])
    if manner.gallery_annex and stream.chance(manner.ornament + 0.25):
        for side in flanks:
            mason.row([(site, side)], manner.gallery_annex)


def _flanks_and_ends(site: Site) -> tuple[tuple[Side, Side], tuple[Side, Side]]:
    if site.extent[1] >= site.extent[0] or site.form == "great":
        return ("east", "west"), ("north", "south")
    return ("north", "south"), ("east", "west")


def _wall(site: Site, side: Side) -> int:
    return site.extent[0 if STEPS[side][1] else 1]


def _part(site: Site, side: Side, kind: AnnexKind, shift: int = 0, measures: tuple[int, int] | None = None) -> Part:
    """In the middle of that wall, or so far along it."""
    width, depth = measures or _MEASURES[kind][:2]
    left, top, right, bottom = site.rect
    x, y = (left + right - width + 1) // 2 + shift, (top + bottom - width + 1) // 2 + shift
    at = {"north": (x, top - depth), "south": (x, bottom + 1), "west": (left - depth, y), "east": (right + 1, y)}[side]
    return site, Annex(kind=kind, at=at, extent=(width, depth) if STEPS[side][1] else (depth, width), side=side)


def _towers(site: Site) -> list[list[Part]]:
    """A pair at each end."""
    left, top, right, bottom = site.rect
    corners: dict[Side, int] = {"north": top - 2, "south": bottom}
    return [
        [(site, Annex(kind="tower", at=(x, y), extent=(3, 3), side=side)) for x in (left - 2, right)]
        for side, y in corners.items()
    ]


def _rect_of(annex: Annex) -> Rect:
    return *annex.at, annex.at[0] + annex.extent[0] - 1, annex.at[1] + annex.extent[1] - 1


def _are_on_their_walls(parts: list[Part]) -> bool:
    for site, annex in parts:
        along, rect = 0 if STEPS[annex.side][1] else 1, _rect_of(annex)
        if rect[along] < site.rect[along] or rect[along + 2] > site.rect[along + 2]:
            return False
    return True


class _Mason:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.in_sight: set[Square] = set()
        self.secret: set[Square] = set()
        for site in draft.sites.values():
            self._note(widened(site.rect, site.shape == "cave"), site.sketch.hidden)
        for dig in draft.digs:
            is_hidden = dig.way.hidden or any(draft.sites[room].sketch.hidden for room, _ in dig.ends)
            is_broad = dig.is_wide or draft.is_tunnel(dig)
            for rect in dig.stretches:
                self._note(widened(rect, is_broad), is_hidden)
            if dig.way.is_stub:  # where it leads is written beyond it
                (x, y), (dx, dy) = dig.course[-1], STEPS[dig.ends[0][1]]
                self._note((x + dx, y + dy, x + dx, y + dy), is_hidden)

    def _note(self, rect: Rect, is_hidden: bool) -> None:
        (self.secret if is_hidden else self.in_sight).update(squares_in(rect))

    def _touches(self, part: Part, floor: set[Square]) -> bool:
        site, annex = part
        left, top, right, bottom = site.rect
        around = squares_in(widened(_rect_of(annex), 1))
        return any((x, y) in floor for x, y in around if not (left <= x <= right and top <= y <= bottom))

    def fits(self, parts: Iterable[Part]) -> bool:
        """As far as the players can tell."""
        return not any(self._touches(part, self.in_sight) for part in parts)

    def build(self, parts: list[Part]) -> bool:
        """All, or none."""
        if not parts or not self.fits(parts) or any(self._touches(part, self.secret) for part in parts):
            return False
        for site, annex in parts:
            others = {square for other, each in parts if other is not site for square in squares_in(_rect_of(each))}
            if self._touches((site, annex), others):
                return False
        for site, annex in parts:
            site.annexes.append(annex)
            self._note(_rect_of(annex), site.sketch.hidden)
        return True

    def _hide_a_way(self, walls: list[tuple[Site, Side]]) -> bool:
        ways = ((dig, own, side) for site, side in walls for dig, own in self.draft.ways_from(site.sketch.id))
        return any(dig.way.hidden and own == side for dig, own, side in ways)

    def row(self, walls: list[tuple[Site, Side]], kind: AnnexKind) -> bool:
        """At even steps along each of these walls, wherever it fits on all of them."""
        if kind == "tower" or self._hide_a_way(walls):
            return False
        length, (width, _, pitch) = _wall(*walls[0]), _MEASURES[kind]
        most = (length - width) // pitch + 1
        best: list[Part] = []
        is_lone = len(walls) == 1 and length > 7  # a long row need not be even about its middle
        for count in (most - 1, most):  # an odd or an even number, whichever the doors suit
            reach = (count - 1) * pitch
            if count > 1 and (is_lone or (length - width - reach) % 2 == 0):
                shifts = [n * pitch - (reach + length % 2) // 2 for n in range(count)]
                sets = [[_part(site, side, kind, shift) for site, side in walls] for shift in shifts]
                fitting = [parts for parts in sets if _are_on_their_walls(parts) and self.fits(parts)]
                if len(fitting) >= max(2, LEAST_OF_A_ROW * count) and not best:
                    best = [part for parts in fitting for part in parts]
        return self.build(best)

    def on_both_flanks(self, sites: list[Site], kind: AnnexKind) -> None:
        """A row; or else one in the middle; or else one at each end."""
        if kind == "tower":
            for pairs in zip(*map(_towers, sites)):
                self.build([part for pair in pairs for part in pair])
            return
        walls = [(site, side) for site in sites for side in _flanks_and_ends(site)[0]]
        length = _wall(*walls[0])
        if self._hide_a_way(walls) or self.row(walls, kind) or length % 2 == 0 or _MEASURES[kind][0] == 1:
            return
        end = (length - 3) // 2
        for shifts in [(0,), (-end, end)] if end > 1 else [(0,)]:
            if self.build([_part(site, side, kind, shift) for site, side in walls for shift in shifts]):
                return

    def on_far_walls(self, sites: list[Site], kind: AnnexKind) -> None:
        """Facing a door."""
        if kind == "tower":
            self.on_both_flanks([site for site in sites if min(site.extent) >= 5], kind)
            return
        walls = []
        for site in sites:
            ways = self.draft.ways_from(site.sketch.id)
            facing = (OPPOSITE[side] for dig, side in ways if not dig.way.hidden or site.sketch.hidden)
            walls += [(site, side) for side in facing if all(side != other for _, other in ways)][:1]
        if len(walls) < len(sites) or len({_wall(*wall) for wall in walls}) > 1:
            return
        length = _wall(*walls[0])
        if not self.row(walls, kind) and length % 2 and length >= (5 if kind == "bay" else 3):
            self.build([_part(site, side, kind) for site, side in walls])
