"""Finds rooms for what the plot needs, and fixes it in them."""

from collections.abc import Collection, Iterable

from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.text.text import BLANK, Text, capital, join, room_number
from pegcrawl.engine.world.cast import Entity
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.underground.landmarks import mark_of, titled
from pegcrawl.kinds.underground.model import ENTRANCE, Dungeon, Room
from pegcrawl.kinds.underground.stocking.imprint import feature_of
from pegcrawl.kinds.underground.stocking.load import promised_load
from pegcrawl.kinds.underground.stocking.scene import Scene
from pegcrawl.kinds.underground.stocking.survey import goal_of
from pegcrawl.kinds.underground.stocking.titles import kind_of
from pegcrawl.kinds.underground.walking import is_open, steps_from

# In place of a row's name:
ITS_OWN_SPOT = "placed"  # by the plot or behind a mechanism, so that its hiding place never changes
THE_ENDING = "ending"  # the scene in which the peril is ended

ROOMY = 80  # words
FULL = 85
FEWEST_FREE_SQUARES = 7


def quietest(scene: Scene, roller: Roller, rooms: Iterable[Room]) -> Room:
    return min(
        roller.stream.shuffled(rooms),
        key=lambda room: promised_load(scene, room, room.details) // 12 + 2 * len(room.details),
    )


def hiding_place(scene: Scene, roller: Roller, *avoid: int, rather_not: Collection[int] = ()) -> Room:
    """A room with words to spare that the party can reach without passing the boss."""
    dungeon, lair = scene.dungeon, goal_of(scene.dungeon)
    rooms = [room for room in dungeon.rooms if room is not lair] or dungeon.rooms
    numbers = {room.id for room in rooms}
    openly = steps_from(ENTRANCE, filter(is_open, dungeon.links), numbers.__contains__)
    somehow = steps_from(ENTRANCE, dungeon.links, numbers.__contains__)
    roomy = {room.id for room in rooms if promised_load(scene, room, room.details) < ROOMY}
    # Each wish is granted as far as the earlier ones leave any room that meets it.
    for wanted in (numbers - set(avoid), somehow, numbers - set(rather_not), openly, roomy, numbers - {ENTRANCE}):
        rooms = [room for room in rooms if room.id in wanted] or rooms
    return quietest(scene, roller, rooms)


def cramped_rooms(dungeon: Dungeon) -> list[int]:
    """Those whose doorsteps and number may leave no square for a secret mark."""

    def free_squares(room: int) -> int:
        return len(dungeon.plan.chamber(room).whole_squares) - len(dungeon.ways_of(room))

    return [room.id for room in dungeon.rooms if free_squares(room.id) < FEWEST_FREE_SQUARES]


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


def bind(scene: Scene, name: str, text: Text, saved: bool = True) -> None:
    """From now on any row may use it as a $name, in a reroll too. A pack's own table of that name comes first."""
    if saved:
        scene.dungeon.story.names[name] = text
    if name in ("founder", "boss", "place") or name not in scene.roller.library.tables:
        scene.roller = scene.roller.giving(**{name: text})


def landmark(scene: Scene, room: Room) -> Text:
    """The room as characters would know it, by a feature that no other has and that a reroll leaves."""
    kind, roller = kind_of(scene, room), scene.within(room, "landmark")
    used = {detail.row for other in scene.dungeon.rooms for detail in other.details}
    rows = [row for row in roller.rows(kind.table("features")) if row.name not in used] if kind else []
    if kind and rows and not mark_of(room):
        row = roller.pick(
            kind.table("features"),
            lambda row: row in rows,
            lambda row: scene.fixtures.get(room.id) not in row.tags,
            lambda row: not set(row.name.lower().split()) & set(str(room.title).lower().split()),
            lambda row: "thing" not in row.fields,
        )
        seen, detail, _ = feature_of(scene, roller, row, may_change=False)
        detail.seen, detail.fixed, detail.landmark, room.landmark = seen, True, True, True
        if room.role == "lair":  # which has enough to do
            detail.text = BLANK
        room.details.append(detail)
    mark = mark_of(room)
    return join(mark) if mark else titled(room)


def swap_order(scene: Scene, room: Room, stock: str, taken: Collection[Room]) -> None:
    """Trade a room's card for one of this stock, so that the deck's proportions stand."""
    others = [other for other in scene.dungeon.rooms if other.stock == stock and other not in taken]
    if room.stock != stock and others:
        other = min(
            others, key=lambda each: (each.size == "small", bool(scene.orders[each.id].extra), each.level != room.level)
        )
        scene.orders[room.id], scene.orders[other.id] = scene.orders[other.id], scene.orders[room.id]
        room.stock, other.stock = other.stock, room.stock
