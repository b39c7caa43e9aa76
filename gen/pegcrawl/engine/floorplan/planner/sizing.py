"""What each room of a frame is to be: great room, gallery, crossroads or plain room; of what shape, and how large."""

from typing import NamedTuple

from pegcrawl.engine.floorplan.plan import Form, Shape
from pegcrawl.engine.floorplan.planner.frame import ACROSS, DOWN, Frame, direction_of
from pegcrawl.engine.floorplan.sketch import RoomSketch
from pegcrawl.engine.streams import Stream

CROSSROADS_CHANCE = 0.6
TRIM_CHANCE = 0.8
LARGEST_TWIN = 35  # squares

_GREAT_EXTENTS = {
    "apse": ((7, 9), (7, 11), (7, 11), (9, 9), (9, 11)),
    "transept": ((7, 11), (7, 11), (7, 13)),
    "rotunda": ((9, 9),),
    "bay": ((9, 7), (9, 9), (7, 11), (11, 7)),
    "none": ((9, 7), (7, 9), (9, 9), (11, 7)),
}


class Size(NamedTuple):
    form: Form
    shape: Shape
    extent: tuple[int, int]  # across and down. A room of several slots is longer by the distance between them.


def sizes_for(frame: Frame, stream: Stream) -> dict[int, Size]:
    sizes: dict[int, Size] = {}
    for pair in frame.twins:
        sizes |= dict.fromkeys(pair, _as_wished(frame, pair, stream))
    for room in frame.level.rooms:
        if room.id in sizes:
            continue
        forms = {size.form for size in sizes.values()}
        if room.id == frame.aim.axis[0] and not room.shape_is_given:
            sizes[room.id] = _great(frame, room, stream)
        elif frame.bar_direction(room.id) is not None:
            sizes[room.id] = _bar(frame, room, "gallery" in forms, stream)
        elif "crossroads" not in forms and _is_a_junction(frame, room) and stream.chance(CROSSROADS_CHANCE):
            sizes[room.id] = Size("crossroads", "cave" if room.shape == "cave" else "rectangle", (3, 3))
        else:
            sizes[room.id] = _as_wished(frame, (room.id,), stream)
    return sizes


def _is_a_junction(frame: Frame, room: RoomSketch) -> bool:
    corridors = [run for run in frame.runs if len(run.ports) == 2 and not run.way.hidden]
    meeting = sum(port.room == room.id for run in corridors for port in run.ports)
    return meeting >= 3 and room.may_be_tiny and not room.shape_is_given


def _great(frame: Frame, room: RoomSketch, stream: Stream) -> Size:
    head = frame.level.manner.head
    shape: Shape = "rectangle" if head == "none" else "hall"
    extent = stream.pick(_GREAT_EXTENTS[head])
    if frame.bar_direction(room.id) is not None:
        extent = stream.pick(((7, 7), (9, 5)))
    elif head == "rotunda":
        shape = "octagon" if room.shape == "octagon" else "rotunda"
    return Size("great", "cave" if room.shape == "cave" else shape, extent)


def _bar(frame: Frame, room: RoomSketch, has_a_gallery: bool, stream: Stream) -> Size:
    along, slots = frame.bar_direction(room.id), frame.slots[room.id]
    if room.shape_is_given:
        length, width = room.extent[0] - 4, room.extent[1]
        return Size("room", room.shape, (length, width) if along == ACROSS else (width, length))
    has_an_end_door = any(direction_of(port.side) == along for port in frame.ports_of(room.id))
    is_a_hall = len(slots) == 2 and not stream.chance(frame.level.manner.galleries * (0.6 if has_a_gallery else 1))
    length = 3 if is_a_hall else stream.pick((1, 3, 3, 5))
    width = 5 if is_a_hall else 3 if has_an_end_door or not room.may_be_tiny or room.shape == "cave" else 2
    if has_an_end_door:
        length = max(length, 3)
    shape: Shape = (
        "cave" if room.shape == "cave" else "hall" if is_a_hall and not frame.level.manner.rough else "rectangle"
    )
    return Size("room" if is_a_hall else "gallery", shape, (length, width) if along == ACROSS else (width, length))


def _as_wished(frame: Frame, rooms: tuple[int, ...], stream: Stream) -> Size:
    """Twins are both as the smaller would be, if that is large enough for both."""
    sketches = sorted(map(frame.level.room, rooms), key=lambda room: room.extent[0] * room.extent[1])
    wish = next((room for room in sketches if not room.may_be_tiny), sketches[0])
    long, short = wish.extent
    if len(rooms) > 1 and long * short > LARGEST_TWIN and not wish.shape_is_given:
        long, short = min(long, 7), min(short, 7 if wish.shape in ("rotunda", "cross") else 5)
    directions = {direction_of(port.side) for room in rooms for port in frame.ports_of(room)}
    lies = DOWN if rooms[0] in frame.aim.axis else stream.pick((ACROSS, DOWN))
    extent = [long, short] if lies == ACROSS else [short, long]
    # Only a wall with a door need be odd in length.
    if len(directions) == 1 and wish.shape == "rectangle" and not wish.shape_is_given and stream.chance(TRIM_CHANCE):
        (depth,) = directions
        extent[depth] -= 1 if extent[depth] > 3 else -stream.below(2)
    return Size("room", wish.shape, (extent[0], extent[1]))


def grown_toward(frame: Frame, size: Size, room: int, direction: int) -> Size | None:
    """Two squares longer, to take up some corridor; or nothing, if it may not be."""
    longest = {"room": 7, "gallery": 9, "great": 9, "crossroads": 0}[size.form]
    keeps_its_shape = size.shape in ("rectangle", "hall", "cave") and not frame.level.room(room).shape_is_given
    if (
        not keeps_its_shape
        or size.extent[direction] + 2 > longest
        or frame.bar_direction(room) not in (None, direction)
    ):
        return None
    across, down = size.extent
    return size._replace(extent=(across + 2, down) if direction == ACROSS else (across, down + 2))


def tightened(frame: Frame, sizes: dict[int, Size]) -> dict[int, Size]:
    """With every room that may be as small as its shape allows, so that the corridors round them are shorter."""
    tight = {}
    for room, size in sizes.items():
        sketch, along, (across, down) = frame.level.room(room), frame.bar_direction(room), size.extent
        if sketch.shape_is_given or size.form == "crossroads":
            tight[room] = size
        elif size.form == "great":
            tight[room] = size._replace(extent=(min(across, 7), min(down, 7)))
        elif along is not None:
            shape: Shape = "cave" if size.shape == "cave" else "rectangle"
            tight[room] = Size("gallery", shape, (min(across, 3), min(down, 3)))
        else:
            tight[room] = size._replace(extent=(min(across, 5), min(down, 5)))
    return tight
