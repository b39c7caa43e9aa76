"""Treasure: what the whole dungeon is to hold, each room's share of that, and the things themselves."""

from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.mechanics import money, round_price
from pegcrawl.engine.text.spans import Mechanic
from pegcrawl.engine.text.text import BLANK, Text, capital, join, sentence, separated, without_stop
from pegcrawl.engine.world.details import Detail, Item
from pegcrawl.kinds.underground.model import Room
from pegcrawl.kinds.underground.stocking.rules import ANY
from pegcrawl.kinds.underground.stocking.scene import Scene

HOARD = "hoard"
WHOSE_HOARD = "whose-hoard"  # a name for what a plot says of the goal's
DEEP = 0.55
IN_COIN = 0.7  # of a hoard
ROOMS_FOR_SECRET_PLACES = 8
SECRET_SHARES = {"closet": 0.16, "cache": 0.05}  # of the dungeon's gold

VALUABLES = ("modest", "rich", "bulky", "magic", "cursed")


def treasure_tags(scene: Scene, room: Room) -> list[str]:
    """What its order calls for; and the goal has a hoard, whatever its cube said."""
    tags = [tag] if (tag := scene.orders[room.id].treasure) else []
    if room.role == "lair" and HOARD not in tags:
        tags.append(HOARD)
    return tags


def share_out(scene: Scene) -> None:
    """It depends only on the orders, so a reroll leaves the dungeon as rich as it was."""
    stream, worth, weights = Stream(scene.dungeon.seed, "purses"), scene.rules.worth, {}
    for room in scene.dungeon.rooms:
        for tag in treasure_tags(scene, room):
            like = tag if tag != ANY else "rich" if scene.depth(room) > DEEP else "modest"
            if worth.get(like):
                weights[room.id, tag] = worth[like] * scene.danger(room) * stream.uniform(0.85, 1.15)
    finds = scene.rules.finds * len(scene.dungeon.rooms) / 20 * stream.uniform(0.95, 1.0)
    if has_secret_places(scene):
        finds *= 1 - SECRET_SHARES["closet"]
    scene.purses = {key: scene.gold(finds * weight / sum(weights.values())) for key, weight in weights.items()}


def has_secret_places(scene: Scene) -> bool:
    return len(scene.dungeon.rooms) >= ROOMS_FOR_SECRET_PLACES


def secret_treasure(scene: Scene, place: str, roller: Roller) -> Text:
    """For a closet, or for the cache that a mechanism opens."""
    finds = scene.rules.finds * len(scene.dungeon.rooms) / 20 * SECRET_SHARES[place]
    finds *= Stream(scene.dungeon.seed, place).uniform(0.8, 1.05)
    return _valuable("rich" if place == "closet" else "modest", scene.gold(finds), roller)[0]


def treasure(scene: Scene, room: Room, tag: str, roller: Roller) -> Detail:
    gold = scene.purses.get((room.id, tag), 0)
    if tag == ANY:
        deep = ("rich", "rich", "rich", "bulky", "magic", "cursed")
        tag = roller.stream.pick(deep) if scene.depth(room) > DEEP else "modest"
    if tag in VALUABLES:
        text, row, item = _valuable(tag, gold, roller, scene.included.get((room.id, "treasures")))
    elif tag == HOARD:
        text, row, item = _hoard(room, gold, roller)
    else:
        row, item = roller.pick("gear") if tag == "gear" else roller.pick("finds", tagged=tag), None
        text = join(without_stop(_priced(roller, gold).say(row)), ".")
    label = "Treasure" if tag in (*VALUABLES, HOARD, "coins") else "Find"
    return Detail(role="treasure", label=join(label), text=text, row=row.name, hoard=tag == HOARD, item=item)


def _priced(roller: Roller, gold: int) -> Roller:
    return roller.giving(value=Mechanic(f"{gold:,}", "sum", str(gold), ("worth",)) if gold else "")


def _valuable(tag: str, gold: int, roller: Roller, row: Row | None = None) -> tuple[Text, Row, Item | None]:
    """A magic thing has no price, so its share lies beside it."""
    row = row or roller.pick("treasures", tagged=tag)
    name, note = without_stop(roller.say(row)), sentence(roller.say(row, "note"))
    item = Item(name=capital(name), does=note) if "magic" in row.tags and note else None
    if not gold:
        return separated(" ", [join(name, "."), note]), row, item
    if "magic" in row.tags:
        coin = _priced(roller, gold).deal("fight-phrases", "with-coin")
        return separated(" ", [join(name, "."), note, coin]), row, item
    return separated(" ", [join(name, " (", money(gold), ")."), note]), row, item


def _hoard(room: Room, gold: int, roller: Roller) -> tuple[Text, Row, Item | None]:
    """Coin and one fine thing, which in the boss's own is magic."""
    in_coin = gold if room.role == "lair" else round_price(gold * IN_COIN) if gold else 0
    coin = without_stop(_priced(roller, in_coin).say(roller.pick("finds", tagged=HOARD)))
    best, row, item = _valuable("magic" if room.role == "lair" else "rich", gold - in_coin, roller)
    whose = roller.given.get(WHOSE_HOARD, BLANK) if room.role == "lair" else BLANK
    return separated(" ", [join(coin, ", and ", best), whose]), row, item
