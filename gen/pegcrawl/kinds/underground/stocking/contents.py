"""The things that a room can hold besides monsters and treasure: features, traps and specials."""

from typing import NamedTuple

from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.mechanics import money
from pegcrawl.engine.text.spans import Pause
from pegcrawl.engine.text.text import BLANK, Text, capital, join, sentence, without_stop
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.underground.model import Room
from pegcrawl.kinds.underground.stocking.rules import ANY
from pegcrawl.kinds.underground.stocking.scene import Scene

STAKE = 0.3  # of a modest find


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


def the_feature(roller: Roller, row: Row) -> Text:
    return roller.say(row, "thing") or join("the ", roller.say(row))


def tag_of(order: str) -> str:
    return "" if order == ANY else order


def trap(scene: Scene, room: Room, tag: str, roller: Roller) -> Thing:
    row = scene.included.get((room.id, "traps")) or roller.pick("traps", tagged=tag_of(tag))
    roller = roller.giving(damage=scene.damage(room))
    seen = sentence(roller.say(row, "seen"))
    trigger, effect, avoid = (without_stop(roller.say(row, key)) for key in ("trigger", "effect", "avoid"))
    text = scene.phrase("trap", trigger=trigger, effect=join(effect, Pause("")), avoid=avoid)
    label = join("Trap (", roller.say(row), ")")
    return Thing(seen, Detail(role="trap", label=label, seen=seen, text=text, row=row.name, prop="trap"))


def special(scene: Scene, room: Room, tag: str, roller: Roller) -> Thing:
    if tag in (ANY, "gamble", "bargain") and _offers_a_game(scene, room, roller):
        row = roller.pick("set-pieces")
        piece = thing(roller.giving(stake=money(scene.gold(STAKE * scene.danger(room)))), row, "game", "does")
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
