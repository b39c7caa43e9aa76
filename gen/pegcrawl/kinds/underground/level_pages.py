"""Each level's map with its key. A large level is shown in parts, each facing the entries of its own rooms."""

from pegcrawl.engine.draw.shapes import Drawing
from pegcrawl.engine.floorplan.level import Level
from pegcrawl.engine.handouts.parts import Source
from pegcrawl.engine.maps.level import draw_part
from pegcrawl.engine.maps.locator import locate_rooms
from pegcrawl.engine.typeset.blocks import Band, Picture, Section
from pegcrawl.engine.typeset.pages import MM
from pegcrawl.kinds.underground.floors import floor_of
from pegcrawl.kinds.underground.key import Key
from pegcrawl.kinds.underground.model import Dungeon

SMALLEST_SQUARE = 4.05 * MM
MOST_ROOMS_ON_A_SPREAD = 10  # a level of no more keeps its key in view of its map, though its squares be smaller
FEWEST_ROOMS_TO_PART = 6


def levels(source: Source[Dungeon]) -> list[Section]:
    dungeon, key, sections = source.adventure, Key(source.adventure, source.atlas), []
    for level in dungeon.levels:
        floor, whole = floor_of(dungeon, level, numbered=not source.for_players), source.map(level)
        rooms, locator = [room.id for room in dungeon.on_level(level)], Picture(locate_rooms(floor), height=0.24)
        parts = [("", rooms, whole.drawing)]
        if len(rooms) > MOST_ROOMS_ON_A_SPREAD:
            whole = whole._replace(least_scale=SMALLEST_SQUARE)
            parts = _parts(source, floor, "", rooms, whole.drawing)
        for name, own, drawing in parts:
            picture = whole._replace(drawing=drawing, yields=not source.sheet.is_small)
            bands = [Band([picture]), Band(key.of_rooms(own), 0, locator)]
            sections.append(Section(bands, pages=2, bookmark=f"Level {level}{name}", facing=True))
    return sections


def _scale(source: Source[Dungeon], drawing: Drawing) -> float:
    return min(source.sheet.inner[0] / drawing.width, source.sheet.inner[1] / drawing.height)


def _parts(
    source: Source[Dungeon], floor: Level, name: str, rooms: list[int], drawing: Drawing
) -> list[tuple[str, list[int], Drawing]]:
    """Halved, whichever way gains more, until its squares are large enough."""
    if _scale(source, drawing) >= SMALLEST_SQUARE or len(rooms) < FEWEST_ROOMS_TO_PART:
        return [(name, rooms, drawing)]
    ways = []
    for axis, sides in enumerate((("west", "east"), ("north", "south"))):
        in_line = sorted(rooms, key=lambda room: source.adventure.plan.chamber(room).middle[axis])
        halves = []
        for side, half in zip(sides, (in_line[: len(rooms) // 2], in_line[len(rooms) // 2 :])):
            called = f"{name}, {side}"
            part = draw_part(floor, half, source.adventure.title, f"Level {floor.number}{called}", source.atlas.style)
            halves.append((called, sorted(half), part))
        ways.append(sorted(halves, key=lambda half: half[1]))
    best = max(ways, key=lambda halves: min(_scale(source, half[2]) for half in halves))
    return [part for half in best for part in _parts(source, floor, *half)]
