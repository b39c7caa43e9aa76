"""Finds rooms for what the plot needs, and fixes it in them."""

from collections.abc import Iterable

from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.text.text import Text, capital, join, room_number
from pegcrawl.engine.world.cast import Entity
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.underground.model import ENTRANCE, Room
from pegcrawl.kinds.underground.stocking.load import promised_load
from pegcrawl.kinds.underground.stocking.scene import Scene
from pegcrawl.kinds.underground.stocking.survey import goal_of
from pegcrawl.kinds.underground.walking import is_open, steps_from

ROOMY = 80  # words
FULL = 85


def quietest(scene: Scene, roller: Roller, rooms: Iterable[Room]) -> Room:
    return min(
        roller.stream.shuffled(rooms),
        key=lambda room: promised_load(scene, room, room.details) // 12 + 2 * len(room.details),
    )


def hiding_place(scene: Scene, roller: Roller, *avoid: int) -> Room:
    """A room with words to spare that the party can reach without passing the boss."""
    dungeon, lair = scene.dungeon, goal_of(scene.dungeon)
    rooms = [room for room in dungeon.rooms if room is not lair] or dungeon.rooms
    numbers = {room.id for room in rooms}
    openly = steps_from(ENTRANCE, filter(is_open, dungeon.links), numbers.__contains__)
    somehow = steps_from(ENTRANCE, dungeon.links, numbers.__contains__)
    roomy = {room.id for room in rooms if promised_load(scene, room, room.details) < ROOMY}
    # Each wish is granted as far as the earlier ones leave any room that meets it.
    for wanted in (numbers - set(avoid), somehow, roomy, openly, numbers - {ENTRANCE}):
        rooms = [room for room in rooms if room.id in wanted] or rooms
    return quietest(scene, roller, rooms)


def has_space_for_a_paper(scene: Scene, room: Room) -> bool:
    """In a dungeon of a few rooms, even the quietest may be full."""
    return len(scene.dungeon.rooms) >= scene.rules.rooms_for_factions or promised_load(scene, room, room.details) < FULL


def fix(room: Room, role: str, label: Text | str, text: Text, who: str = "") -> Detail:
    room.details.append(Detail(role=role, label=capital(join(label)), text=text, who=who, fixed=True))
    return room.details[-1]


def hide(scene: Scene, room: Room, role: str, thing: Entity, text: Text) -> Detail:
    """An oracle may tell where it is."""
    truth = scene.phrase("truth-thing", thing=join("the ", thing.bare()), there=room_number(room.id))
    scene.dungeon.story.truths.append(truth)
    return fix(room, role, thing.bare(), text, thing.id)
