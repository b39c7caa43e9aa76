"""The keys to a dungeon's locks."""

from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.text.text import Text, join, room_number
from pegcrawl.engine.world.cast import enlist
from pegcrawl.kinds.underground.stocking.planting import hide
from pegcrawl.kinds.underground.stocking.scene import ANY_ROOM, Scene


def hide_keys(scene: Scene) -> None:
    """A lock goes by its emblem alone, until the emblems come round again."""
    dungeon, roller = scene.dungeon, scene.roller.at("keys", ANY_ROOM)
    emblems = len(roller.rows("emblem"))
    locks = [(link, link.key) for link in dungeon.links if link.key]
    for number, (link, room) in enumerate(locks):
        emblem = roller.deal("emblem")
        name = _unused_name(scene, roller, emblem)
        link.lock = emblem if number < emblems else name
        key = enlist(dungeon.cast, "key", "thing", f"the {name} key")
        where = join("the lock between rooms ", room_number(link.source), " and ", room_number(link.target))
        hide(scene, dungeon.room(room), "key", key, scene.phrase("key", where=where)).way = link.name


def _unused_name(scene: Scene, roller: Roller, emblem: Text) -> Text:
    taken = {entity.name for entity in scene.dungeon.cast}
    names = [join(roller.deal("metal"), " ", emblem)]
    while f"the {names[-1]} key" in taken and len(names) < len(roller.rows("metal")):
        names.append(join(roller.deal("metal"), " ", emblem))
    return names[-1]
