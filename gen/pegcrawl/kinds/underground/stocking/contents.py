"""The things that a room can hold besides monsters: features, traps, specials and treasure."""

from typing import NamedTuple

from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.mechanics import money
from pegcrawl.engine.text.spans import Pause
from pegcrawl.engine.text.text import BLANK, Text, capital, join, sentence, separated, without_stop
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.underground.model import Room
from pegcrawl.kinds.underground.stocking.rules import ANY
from pegcrawl.kinds.underground.stocking.scene import Scene

_VALUABLES = ("modest", "rich", "bulky", "magic", "cursed")


class Thing(NamedTuple):
    seen: Text
    detail: Detail
    cache: Text = BLANK  # a hiding place that it offers


def thing(roller: Roller, row: Row, role: str = "feature", key: str = "hides") -> Thing:
    seen = sentence(roller.say(row, "seen"))  # first, since it may bind a name that the rest uses
    detail = Detail(
        role=role,
        label=capital(roller.say(row)),
        text=sentence(roller.say(row, key)),
        row=row.name,
        prop=row.get("prop"),
        lit="lit" in row.tags and bool(row.get("prop")),
    )
    return Thing(seen, detail, roller.say(row, "cache"))


def tag_of(order: str) -> str:
    return "" if order == ANY else order


def trap(scene: Scene, room: Room, tag: str, roller: Roller) -> Thing:
    row = roller.pick("traps", tagged=tag_of(tag))
    roller = roller.giving(damage=scene.damage(room))
    seen = sentence(roller.say(row, "seen"))
    trigger, effect, avoid = (without_stop(roller.say(row, key)) for key in ("trigger", "effect", "avoid"))
    text = scene.phrase("trap", trigger=trigger, effect=join(effect, Pause("")), avoid=avoid)
    label = join("Trap (", roller.say(row), ")")
    return Thing(seen, Detail(role="trap", label=label, text=text, row=row.name, prop="trap"))


def special(scene: Scene, room: Room, tag: str, roller: Roller) -> Thing:
    if tag in (ANY, "gamble", "bargain") and _offers_a_game(scene, room, roller):
        row = roller.pick("set-pieces")
        piece = thing(roller.giving(stake=money(scene.gold(scene.danger(room)))), row, "game", "does")
        piece.detail.row = row.get("game")
        piece.detail.text = join(piece.detail.text, " (See the game's card.)")
        return piece
    return thing(roller, roller.pick("specials", tagged=tag_of(tag)), "special", "does")


def _offers_a_game(scene: Scene, room: Room, roller: Roller) -> bool:
    """A dungeon has one at most."""
    dungeon = scene.dungeon
    if dungeon.made.rules.get("games") != "on" or "set-pieces" not in roller.library.tables:
        return False
    if any(other.details_of("game") for other in dungeon.rooms if other is not room):
        return False
    return bool(roller.rows("set-pieces")) and scene.within(room, "game").stream.chance(scene.rules.set_piece_chance)


def treasure(scene: Scene, room: Room, tag: str, roller: Roller) -> Detail:
    if tag == ANY:
        is_deep = scene.depth(room) + roller.stream.uniform(-0.15, 0.15) > 0.55
        tag = roller.stream.pick(("rich", "rich", "rich", "bulky", "magic", "cursed") if is_deep else ("modest",))
    if tag in _VALUABLES:
        text, row = _valuable(scene, room, tag, roller)
    else:
        row = roller.pick("gear") if tag == "gear" else roller.pick("finds", tagged=tag)
        gold = _price(scene, room, tag, roller)
        found = without_stop(roller.giving(value=f"{gold:,}" if gold else "").say(row))
        text = join(found, ".")
        if tag == "hoard":
            best, row = _valuable(scene, room, "magic" if room.role == "lair" else "rich", roller)
            text = join(found, ", and ", best)
    label = "Treasure" if tag in (*_VALUABLES, "hoard", "coins") else "Find"
    return Detail(role="treasure", label=join(label), text=text, row=row.name)


def _price(scene: Scene, room: Room, tag: str, roller: Roller) -> int:
    """Nothing, for what has no price."""
    finds = scene.rules.worth.get(tag, 1) * scene.danger(room) * roller.stream.uniform(0.85, 1.15)
    return scene.gold(finds) if finds else 0


def _valuable(scene: Scene, room: Room, tag: str, roller: Roller) -> tuple[Text, Row]:
    row = roller.pick("treasures", tagged=tag)
    gold = _price(scene, room, next((each for each in _VALUABLES if each in row.tags), tag), roller)
    price = join(" (", money(gold), ")") if gold else BLANK
    return separated(" ", [join(without_stop(roller.say(row)), price, "."), sentence(roller.say(row, "note"))]), row
