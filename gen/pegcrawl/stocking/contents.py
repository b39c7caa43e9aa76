"""The things that a room can hold besides monsters: features, traps, specials and treasure."""

from typing import NamedTuple

from pegcrawl.model.dungeon import Detail, Room
from pegcrawl.stocking.rules import ANY
from pegcrawl.stocking.scene import Scene
from pegcrawl.tables.english import capital, sentence
from pegcrawl.tables.roller import Roller, Wish
from pegcrawl.tables.table import Row

_TREASURES = ("modest", "rich", "bulky", "magic", "cursed")


class Thing(NamedTuple):
    seen: str
    detail: Detail
    cache: str = ""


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


def trap(scene: Scene, room: Room, tag: str, roller: Roller, *wishes: Wish) -> Thing:
    row = roller.pick("traps", *wishes, tagged=tag_of(tag))
    roller = roller.giving(damage=scene.damage(room))
    seen = sentence(roller.say(row, "seen"))
    trigger, effect, avoid = (roller.say(row, key).rstrip(".") for key in ("trigger", "effect", "avoid"))
    text = scene.phrase("trap", trigger=trigger, effect=effect, avoid=avoid)
    label = f"Trap ({roller.say(row)})"
    return Thing(seen, Detail(role="trap", label=label, text=text, row=row.name, prop="trap"))


def special(scene: Scene, room: Room, tag: str, roller: Roller, *wishes: Wish) -> Thing:
    dungeon = scene.dungeon
    games = (
        roller.rows("set-pieces")
        if "set-pieces" in roller.library.tables and dungeon.made.rules.get("games") == "on"
        else []
    )
    played = any(detail.role == "game" for other in dungeon.rooms if other is not room for detail in other.details)
    lucky = scene.within(room, "game").stream.chance(scene.rules.set_piece_chance)
    if games and lucky and not played and tag in (ANY, "gamble", "bargain"):
        row = roller.pick("set-pieces", *wishes)
        piece = thing(roller.giving(stake=f"{scene.gold(scene.danger(room))} gp"), row, "game", "does")
        piece.detail.row = row.get("game")
        piece.detail.text += " (See the game's card.)"
        return piece
    return thing(roller, roller.pick("specials", *wishes, tagged=tag_of(tag)), "special", "does")


def treasure(scene: Scene, room: Room, tag: str, roller: Roller, *wishes: Wish) -> Detail:
    if tag == ANY:
        deep = scene.depth(room) + roller.stream.uniform(-0.15, 0.15) > 0.55
        tag = roller.stream.pick(("rich", "rich", "rich", "bulky", "magic", "cursed") if deep else ("modest",))

    def priced(tag: str) -> Roller:
        worth = scene.rules.worth.get(tag, 1) * scene.danger(room) * roller.stream.uniform(0.85, 1.15)
        return roller.giving(value=scene.gold(worth) if worth else "")

    def valuable(tag: str) -> tuple[str, Row]:
        row = roller.pick("treasures", *wishes, tagged=tag)
        value = priced(next((each for each in _TREASURES if each in row.tags), tag)).given["value"]
        price = f" ({value} gp)" if value else ""
        return f"{roller.say(row).rstrip('.')}{price}. {sentence(roller.say(row, 'note'))}".strip(), row

    if tag in _TREASURES:
        text, row = valuable(tag)
    else:
        row = roller.pick("gear", *wishes) if tag == "gear" else roller.pick("finds", *wishes, tagged=tag)
        text = priced(tag).say(row).rstrip(".") + "."
        if tag == "hoard":
            more, row = valuable("magic" if room.role == "lair" else "rich")
            text = f"{text[:-1]}, and {more}"
    return Detail(
        role="treasure", label="Treasure" if tag in (*_TREASURES, "hoard", "coins") else "Find", text=text, row=row.name
    )
