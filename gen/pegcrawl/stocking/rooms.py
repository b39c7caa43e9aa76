"""Writes one room's entry: to its order, round what is fixed in it, and within the limit of words."""

from collections import Counter
from dataclasses import replace
from enum import IntEnum

import msgspec

from pegcrawl.errors import BadInput
from pegcrawl.floorplan.furniture import furnish
from pegcrawl.model.dungeon import Detail, Room
from pegcrawl.model.entry import word_count
from pegcrawl.stocking import contents
from pegcrawl.stocking.contents import Thing, thing
from pegcrawl.stocking.monsters import encounter, gather, pick_monster
from pegcrawl.stocking.rules import ANY, Order
from pegcrawl.stocking.scene import Scene, in_a_sentence
from pegcrawl.tables.english import capital, sentence
from pegcrawl.tables.roller import Roller, Wish
from pegcrawl.tables.table import Row

DRAFTS = 14
_FIRST = ("boss", "monster", "leader", "feature", "terrain", "trace", "special", "game", "trap")
# The draft from which a detail moves out of a full entry into one of its own.
_APART = {"trap": 7, "special": 7, "game": 7, "paper": 11, "treasure": 12, "token": 12, "prize": 12, "key": 13}
_HIDDEN = ("treasure", "key", "token", "prize", "paper")


class Cut(IntEnum):
    """What an entry gives up to fit, and from which draft on."""

    SECOND_BULLET = 1
    SECOND_FEATURE = 2
    LAST_FEATURE = 3  # and, in every other draft, the first impression
    LONG_ROWS = 4
    LAST_BULLET = 6
    ALL_BUT_THE_SHORTEST = 10


def _allowance(scene: Scene, room: Room, draft: int) -> int:
    """The first drafts are held to the usual length. A large or crowded room earns more, up to the limit."""
    return min(scene.rules.usual_words + 6 * draft + 26 * (room.size == "large"), scene.rules.most_words)


def kind_of(scene: Scene, room: Room) -> Row | None:
    library = scene.roller.library
    return (library["bosses"].named(room.row) if room.role == "lair" else None) or library["rooms"].named(room.row)


def name_room(scene: Scene, room: Room) -> None:
    """Choose its kind and its title. A kind that recurs takes its other title."""
    roller, wet = scene.within(room, "kind"), room.terrain == "water"
    others = [other for other in scene.dungeon.rooms if other is not room]
    uses = Counter(other.row for other in others)
    role = "hub" if room.role == "lair" else room.role
    row = roller.pick(
        "rooms",
        lambda row: ("wet" in row.tags) == wet,
        lambda row: row.name != room.row,
        lambda row: all((tag in row.tags) == (role == tag) for tag in ("entrance", "threshold")),
        lambda row: uses[row.name] < 2,
        lambda row: not uses[row.name],
        lambda row: role in row.tags,
    )
    taken = {other.title.lower() for other in others}
    titles = [capital(roller.say(row)), capital(roller.say(row, "also"))]
    titles = titles[::-1] if roller.stream.chance(0.35) else titles
    again = (scene.phrase("again", title=in_a_sentence(titles[0] or titles[1])) for _ in range(12))
    fresh = next((title for title in titles if title and title.lower() not in taken), None)
    room.title = fresh or next(
        (title for title in again if title.lower() not in taken), f"{titles[0] or titles[1]} {room.id}"
    )
    room.row = row.name


def write_entry(scene: Scene, room: Room) -> None:
    """Each draft is terser than the last. The first that fits the page and the floor stands."""
    fixed = [detail for detail in room.details if detail.fixed]
    described = {other.description for other in scene.dungeon.rooms}  # its own too, so that a reroll differs
    drafts = []
    for number in range(DRAFTS):
        roller = replace(scene.within(room, f"draft-{number}"), drawn=scene.roller.drawn.copy())
        _Draft(scene, room, roller, number).write([msgspec.structs.replace(detail) for detail in fixed])
        words = word_count(scene.dungeon, room)
        if number < Cut.LONG_ROWS and words > _allowance(scene, room, number):
            continue
        repeated = room.description in described
        if furnish(scene.dungeon, room, scene.within(room, "props").stream):
            drafts.append(((repeated, words), msgspec.structs.replace(room), roller.drawn))
            if not repeated and words <= scene.rules.most_words:
                break
    if not drafts:
        row = kind_of(scene, room)
        raise BadInput(
            f"Room {room.id} has no floor for all of its props. Give its rows fewer.", *([row.place] if row else [])
        )
    _, best, drawn = min(drafts, key=lambda draft: draft[0])
    room.description, room.details, room.props, room.number_at = (
        best.description,
        best.details,
        best.props,
        best.number_at,
    )
    scene.roller.drawn.update(drawn - scene.roller.drawn)


class _Draft:
    def __init__(self, scene: Scene, room: Room, roller: Roller, number: int) -> None:
        truths = [truth for truth in scene.dungeon.story.truths if f"(room {room.id})" not in truth]
        self.scene, self.room, self.order = scene, room, scene.orders[room.id]
        self.roller = roller.giving(fact=roller.stream.pick(truths) if truths else scene.phrase("truth-idle"))
        # The boss's room keeps its own look to the last, and spills into further entries instead.
        self.terse, self.spill = (number // 3, number + 6 * bool(number)) if room.role == "lair" else (number, number)
        self.things: list[Thing] = []

    def _brief(self, table: str, tag: str = "") -> list[Wish]:
        """A wish for the shorter rows."""
        if self.terse < Cut.LONG_ROWS:
            return []
        lengths = {
            row: sum(len(text.source.split()) for text, _ in row.texts())
            for row in self.roller.rows(table, contents.tag_of(tag))
        }
        limit = (
            sorted(lengths.values())[len(lengths) // (2 if self.terse < Cut.ALL_BUT_THE_SHORTEST else 6)]
            if lengths
            else 0
        )
        return [lambda row: lengths.get(row, 0) <= limit]

    def write(self, fixed: list[Detail]) -> None:
        scene, room, order, roller = self.scene, self.room, self.order, self.roller
        has = {detail.role for detail in fixed}
        self._contents(order)
        kind = kind_of(scene, room)
        sense = (
            sentence(roller.say(kind, "sense"))
            if kind and (self.terse < Cut.LAST_FEATURE or not self.things or self.terse % 2)
            else ""
        )
        self.things[:0] = self._features(kind) if kind else []
        self.things[:0] = self._landscape(" ".join([sense, *(each.seen for each in self.things)]))
        details = [each.detail for each in self.things]
        # In a busy room, some of what is seen and drawn is only scenery, and hides nothing.
        scenery = [detail for detail in details if detail.role == "feature"]
        for detail in scenery if self.terse >= Cut.LAST_BULLET else scenery[:-1] * (self.terse >= Cut.SECOND_BULLET):
            detail.text = ""

        if order.monster and "monster" not in has:
            details.append(encounter(scene, room, order, roller))
        details += self._extras(order)
        if order.treasure and "treasure" not in has:
            details.append(contents.treasure(scene, room, order.treasure, roller, *self._brief("treasures")))
        details += fixed
        caches = [each.cache for each in self.things if each.cache and each.detail.text]
        bulky = [row.name for row in roller.rows("treasures", "bulky")]
        for detail in details:
            detail.apart = self.spill >= _APART.get(detail.role, DRAFTS)
            if detail.role in _HIDDEN:
                hoard = detail.role == "treasure" and (order.treasure == "hoard" or detail.row in bulky)
                size = "wall" if detail.row == "inscription" else "large" if hoard else "small"
                detail.spot = caches.pop() if caches and size == "small" else roller.deal("spot", size)
        room.description = " ".join(filter(None, [sense, *(each.seen for each in self.things)]))

        room.details = sorted(
            details, key=lambda detail: _FIRST.index(detail.role) if detail.role in _FIRST else len(_FIRST)
        )

    def _contents(self, order: Order) -> None:
        scene, room, roller = self.scene, self.room, self.roller
        if order.dressing not in ("", "bare", "furnished"):
            self.things.append(thing(roller, roller.pick("dressings", tagged=order.dressing)))
        history = roller.library["histories"].named(scene.dungeon.story.names.get("history", ""))
        if order.extra == "trace" and history and roller.rows(history.table("traces")):
            self.things.append(thing(roller, roller.pick(history.table("traces")), "trace"))
        if order.special:
            self.things.append(
                contents.special(scene, room, order.special, roller, *self._brief("specials", order.special))
            )
        if order.trap:
            self.things.append(contents.trap(scene, room, order.trap, roller, *self._brief("traps", order.trap)))

    def _features(self, kind: Row) -> list[Thing]:
        """Two of the room's own; but a cube's dressing stands for one of them, and in a busy room for both."""
        dressing = self.order.dressing
        dressed = dressing not in ("", "bare", "furnished")
        first_cut = Cut.SECOND_BULLET if dressed and self.room.role != "lair" else Cut.SECOND_FEATURE
        count = (1 if dressed or dressing == "bare" else 2) - (self.terse >= first_cut)
        if not self.things or dressing == "furnished" or (self.terse < Cut.LAST_FEATURE and not dressed):
            count = max(count, 1)
        table = kind.table("features")
        features: list[Thing] = []

        def held() -> list[Detail]:
            return [each.detail for each in [*features, *self.things]]

        wishes: list[Wish] = [
            lambda row: all(row.name != other.row for other in held()),
            lambda row: not row.get("prop") or all(row.get("prop") != other.prop for other in held()),
            lambda row: count > 1 or bool(row.get("prop")) or any(other.prop not in ("", "trap") for other in held()),
        ]
        for _ in range(min(count, len(self.roller.rows(table)))):
            features.append(thing(self.roller, self.roller.pick(table, *wishes)))
        return features

    def _landscape(self, described: str) -> list[Thing]:
        """What the map shows of the floor and pillars, unless the room's own words have said it."""
        found = []
        for tag in (self.room.terrain, self.room.shape):
            if tag in ("water", "chasm", "dais", "hall"):
                row = self.roller.pick("landscape", tagged=tag)
                each = thing(self.roller, row, "terrain")
                found.append(
                    each._replace(seen="") if tag != "chasm" and row.name.rstrip("s") in described.lower() else each
                )
        return found

    def _extras(self, order: Order) -> list[Detail]:
        details = []
        if order.extra not in ("", "trace"):
            details.append(thing(self.roller, self.roller.pick("extras", tagged=order.extra), "extra").detail)
        if order.company:
            danger = self.scene.danger(self.room)
            group = gather(self.scene, self.roller, pick_monster(self.scene, self.roller, ANY, danger), danger, 8)
            details.append(thing(group.roller, self.roller.pick("extras", tagged=order.company), "company").detail)
            details[-1].row = group.row.name
        return details
