"""From a draft to the pieces of a plan: rooms turned and pillared, doors hung, steps cut and rails laid."""

import math

from pegcrawl.engine.floorplan.geometry import Point
from pegcrawl.engine.floorplan.plan import Chamber, Passage, Plan, Portal
from pegcrawl.engine.floorplan.planner.draft import Dig, Draft, Site
from pegcrawl.engine.floorplan.shapes import Side
from pegcrawl.engine.floorplan.sketch import LevelSketch
from pegcrawl.engine.streams import Stream

A_DOOR_AT_EACH_END = 8  # squares of corridor

_APSE_TURNS: dict[Side, int] = {"east": 0, "south": 1, "west": 2, "north": 3}


def turn_rooms(draft: Draft, stream: Stream) -> None:
    """An apse looks away from the doors, and so twins that face each other are mirrored."""
    for room, site in draft.sites.items():
        if site.shape == "ell":
            site.turn = stream.below(4)
        elif site.shape == "apse":
            across, down = site.extent
            ends: list[Side] = (
                ["east", "west"] if across > down else ["north", "south"] if down > across else [*_APSE_TURNS]
            )
            doors = [side for dig, side in draft.ways_from(room) if not dig.way.hidden]
            site.turn = _APSE_TURNS[min(ends, key=lambda end: (end in doors, not _faces(end, doors)))]


def _faces(end: Side, doors: list[Side]) -> bool:
    return any((_APSE_TURNS[end] - _APSE_TURNS[side]) % 4 == 2 for side in doors)


def plan_of(draft: Draft, level: LevelSketch, stream: Stream) -> Plan:
    manner = level.manner
    chambers = [
        Chamber(
            room=room,
            level=level.number,
            shape=site.shape,
            hewn=manner.rough,
            at=site.rect[:2],
            extent=site.extent,
            turn=site.turn,
            form=site.form,
            annexes=tuple(site.annexes),
            pillars=tuple(_pillars(site)),
            timbered=manner.mined and site.shape in ("rectangle", "hall"),
        )
        for room, site in draft.sites.items()
    ]
    passages, portals = [], []
    for number, dig in enumerate(draft.digs, 1):
        is_plain = not dig.way.is_stub and dig.way.build == "passage"
        has_rails = manner.mined and draft.is_on_the_axis(dig) and _can_take_rails(draft, dig)
        is_long = is_plain and dig.length >= 3 and len(dig.course) == 2 and not has_rails
        passages.append(
            Passage(
                id=number,
                level=level.number,
                course=dig.course,
                rough=manner.rough and not dig.way.is_stub and not dig.is_wide,
                breadth="wide" if dig.is_wide else "usual",
                steps=is_long and stream.chance(manner.steps),
                rails=has_rails,
                timbered=manner.mined and not dig.way.is_stub and dig.length >= 2,
            )
        )
        portals += _portals(draft, dig, number)
    return Plan(regions=[*chambers, *passages], portals=portals)


def _can_take_rails(draft: Draft, dig: Dig) -> bool:
    sites = [draft.sites[room] for room, _ in dig.ends]
    return all((site.area > 9 or site.sketch.may_be_tiny) and not site.sketch.terrain_is_given for site in sites)


def _portals(draft: Draft, dig: Dig, passage: int) -> list[Portal]:
    """One door a way, at the smaller room, so that galleries and crossroads stay open."""

    def openness(room: int) -> tuple[bool, bool, int, int]:
        site = draft.sites[room]
        return site.shape == "cave", site.form in ("gallery", "crossroads"), site.area, room

    with_the_door = min((room for room, _ in dig.ends), key=openness)
    has_two = dig.length >= A_DOOR_AT_EACH_END and dig.way.build != "shared-wall"
    return [
        Portal(
            room=room,
            passage=passage,
            way=dig.way.name,
            side=side,
            square=dig.square_at(room),
            door=dig.way.door,
            bare=room != with_the_door and not has_two,
        )
        for room, side in dig.ends
    ]


def _pillars(site: Site) -> list[Point]:
    """Two rows down a hall, or a ring in a great round room. None stands before the middle of a wall."""
    (x, y), (across, down) = site.middle, site.extent
    if site.shape in ("rotunda", "octagon") and min(site.extent) >= 9:
        radius, angles = across / 2 - 1.4, (math.tau * n / 16 for n in range(1, 16, 2))
        return [(round(x + radius * math.cos(angle), 2), round(y + radius * math.sin(angle), 2)) for angle in angles]
    if site.shape != "hall":
        return []
    runs_down = down >= across or site.form == "great"
    length, width = (down, across) if runs_down else (across, down)
    # They stand on squares, at every second one, and are even about the middle where the length is odd.
    first = 1 if length % 2 == 0 or length % 4 == 1 else 0 if length < 7 else 2
    along = [n + 0.5 - length / 2 for n in range(first, length - bool(first), 2)]
    out = (width - 3) / 2 if width < 11 else (width - 5) / 2
    return [(x + hand * out, y + n) if runs_down else (x + n, y + hand * out) for n in along for hand in (-1, 1)]
