"""What `--include` names, and the room that each is given."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from pegcrawl.engine.errors import BadInput, quoted, unknown
from pegcrawl.engine.kind import Request
from pegcrawl.engine.tables.library import Library
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text import english
from pegcrawl.engine.text.text import capital
from pegcrawl.kinds.underground.model import ENTRANCE, Room
from pegcrawl.kinds.underground.roster import foes_in
from pegcrawl.kinds.underground.stocking import terror
from pegcrawl.kinds.underground.stocking.creatures import threat
from pegcrawl.kinds.underground.stocking.fights import doing, has_the_plots_people, on_the_move
from pegcrawl.kinds.underground.stocking.monsters import gather, how_many
from pegcrawl.kinds.underground.stocking.rules import ANY
from pegcrawl.kinds.underground.stocking.scene import Scene
from pegcrawl.kinds.underground.stocking.treasure import VALUABLES

TABLES = ("monsters", "rooms", "traps", "treasures")

Asked = dict[Row, str]  # each with its table


def _words(name: str) -> list[str]:
    """Dire wolf is Wolf, Dire."""
    return sorted(re.findall(r"\w+", english.bare(name.strip()).casefold()))


def _find(typed: str, library: Library) -> tuple[Row, str] | None:
    """The GM's own come before ours."""
    rows = [(row, table) for table in TABLES for row in library[table].rows]
    matches = [(row, table) for row, table in rows if _words(typed) in (_words(row.name), _words(row.get("also")))]
    return (
        max(matches, key=lambda match: match[0].place.file in library.own_files) if matches and _words(typed) else None
    )


def rows_asked(request: Request) -> Asked:
    library, asked = request.library, Asked()
    for typed in request.options["include"] or ():
        if not (found := _find(typed, library)):
            rows = [row for table in TABLES for row in library[table].rows]
            rows.sort(key=lambda row: row.place.file not in library.own_files)
            what = f"monster, room, trap or treasure in {library.name}"
            raise BadInput(
                unknown(what, typed, [row.name.lower() for row in rows]).partition(" Choose from")[0] + _LOOK
            )
        asked[found[0]] = found[1]
    return asked


_LOOK = " If it is in a pack, give that with --tables; `pegcrawl tables show THEME/monsters` lists names."


def themes_with_all(request: Request, names: list[str], load: Callable[[str], Library]) -> list[str]:
    """Or, where none has them all, one whose refusal will be of most help."""
    typed = request.options["include"] or ()
    found = {name: sum(bool(_find(each, load(name))) for each in typed) for name in names} if typed else {}
    if found and not any(found.values()):
        return [name for name in names if name in request.packs.folders("themes", slice(1, None))] or names
    return [name for name in names if not found or found[name] == max(found.values())]


def _room_for(scene: Scene, row: Row, is_free: Callable[[Room], bool], *wishes: Callable[[Room], object]) -> Room:
    rooms = [room for room in scene.dungeon.rooms if is_free(room)]
    if not rooms:
        raise BadInput(f"No room is left for {quoted(row.name)}. Include fewer, or ask for more rooms.")
    rooms = [room for room in rooms if room.role != "lair"] or rooms
    for wish in wishes:
        rooms = [room for room in rooms if wish(room)] or rooms
    rooms = [room for room in rooms if room.id != ENTRANCE] or rooms
    return scene.roller.at(f"include/{row.name}").stream.pick(rooms)


def reserve_rooms(scene: Scene, asked: Asked) -> None:
    """Before rooms are named and treasure is shared out. Each takes the place of one of its sort, if there is one."""
    for row, table in asked.items():
        if table == "rooms":
            _reserve_a_kind(scene, row)
        elif table != "monsters":
            _reserve_contents(scene, row, table)
        scene.roller.drawn[row] += 1


def _reserve_a_kind(scene: Scene, row: Row) -> None:
    room = _room_for(
        scene,
        row,
        lambda room: not room.title,
        lambda room: room.id not in scene.fixtures,
        lambda room: (room.terrain == "water") == ("wet" in row.tags),
        lambda room: room.role in row.tags,
    )
    room.row, room.title = row.name, capital(scene.within(room, "kind").say(row))


def _reserve_contents(scene: Scene, row: Row, table: str) -> None:
    def has_one(room: Room) -> bool:
        order = scene.orders[room.id]
        return bool(order.trap) if table == "traps" else order.treasure in (ANY, *VALUABLES)

    room = _room_for(
        scene,
        row,
        lambda room: (room.id, table) not in scene.included,
        has_one,
        lambda room: room.id not in scene.dungeon.story.beats.values(),
        lambda room: room.stock == "empty",
    )
    order, scene.included[room.id, table] = scene.orders[room.id], row
    if table == "traps":
        scene.orders[room.id] = replace(order, trap=order.trap or ANY)
        room.stock = "trap" if room.stock == "empty" else room.stock
    else:
        scene.orders[room.id] = replace(order, treasure=next((tag for tag in VALUABLES if tag in row.tags), "modest"))


def plant_monsters(scene: Scene, asked: Asked) -> None:
    """One that is too strong for the party goes off their way, with a warning at each door."""
    for row in (row for row, table in asked.items() if table == "monsters"):
        _plant_monster(scene, row, is_deadly=threat(scene, row) > scene.budget("high"))


def _plant_monster(scene: Scene, row: Row, is_deadly: bool) -> None:
    room = _room_for(
        scene,
        row,
        lambda room: (
            not any(detail.role == "monster" and detail.fixed for detail in room.details) or has_the_plots_people(room)
        ),
        lambda room: not has_the_plots_people(room) and not foes_in(scene.dungeon, room.details),
        lambda room: not is_deadly or terror.is_avoidable(scene, room),
        lambda room: room.id not in scene.dungeon.story.beats.values() and not room.faction,
        lambda room: scene.orders[room.id].monster,
    )
    order = scene.orders[room.id] = replace(scene.orders[room.id], monster=ANY, people=False)
    allowance = on_the_move(scene, "moderate")._replace(most=scene.rules.most_monsters[room.size])
    group = gather(scene, scene.within(room, f"include/{row.name}"), row, how_many(scene, row, allowance))
    room.details.append(doing(scene, group, row, order))
    room.details[-1].fixed = True
    room.stock = "boss" if room.stock == "boss" else "monster"
    if is_deadly:
        terror.warn_of(scene, room, group)
