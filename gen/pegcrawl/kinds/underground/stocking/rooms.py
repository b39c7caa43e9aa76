"""Writes one room's entry: to its order, round what is fixed in it, with as much scenery as there is room for."""

from dataclasses import replace
from typing import NamedTuple

import msgspec

from pegcrawl.engine.errors import NOWHERE, BadInput
from pegcrawl.engine.tables.roller import Roller, Wish
from pegcrawl.engine.text.spans import Pause, Stress
from pegcrawl.engine.text.text import BLANK, Text, sentence, separated
from pegcrawl.engine.world.details import Detail
from pegcrawl.engine.world.linking import with_mark
from pegcrawl.kinds.underground.floors import set_out_props
from pegcrawl.kinds.underground.model import OF_THE_PLOT, Room
from pegcrawl.kinds.underground.stocking import contents, load
from pegcrawl.kinds.underground.stocking.contents import Thing, thing
from pegcrawl.kinds.underground.stocking.fights import (
    APART,
    allowance_in,
    company,
    encounter,
    escort,
    has_the_plots_people,
)
from pegcrawl.kinds.underground.stocking.imprint import feature_of, mark_in
from pegcrawl.kinds.underground.stocking.planting import ITS_OWN_SPOT
from pegcrawl.kinds.underground.stocking.scene import Scene
from pegcrawl.kinds.underground.stocking.titles import kind_of
from pegcrawl.kinds.underground.stocking.treasure import HOARD, treasure, treasure_tags

DRAFTS = 24
DRAFTS_A_STEP = 3  # so many that find no floor for their props, and the next have less scenery
DRAFTS_WITH_EVERY_PROP = 6  # after that, what the plot has put in the room goes undrawn; in the last, all does
MORE_FOR_A_LARGE_ROOM = 20  # words
MORE_FOR_EACH_STEP = 6  # a crowded room may run longer, rather than lose all of its scenery
MOST_LANDSCAPE = 2  # sentences
MOST_SENTENCES = 4  # of things seen
MARGIN = 6  # since half of all rows run longer than the average

_ORDER = (
    "boss", "person", "escort", "monster", "leader", "talk", "warning", "note", "scene", "relic", "mechanism", "cache",
    "feature", "terrain", "trace", "clue", "special", "game", "trap",
)  # fmt: skip
_HIDDEN = ("treasure", "key", "token", "prize", "paper", "magic")
_PLAIN_DRESSINGS = ("", "bare", "furnished")


class Scenery(NamedTuple):
    features: int
    bullets: int  # the other features are seen and drawn, but hide nothing

    @property
    def load(self) -> int:
        return self.features * load.SENTENCE + self.bullets * load.BULLETS["feature"]


_STEPS = (Scenery(2, 2), Scenery(2, 1), Scenery(1, 1), Scenery(1, 0), Scenery(0, 0))


def write_entry(scene: Scene, room: Room) -> None:
    """The first draft stands whose props fit the floor, and whose description no room has had."""
    fixed = [detail for detail in room.details if detail.fixed]
    described = {str(other.description) for other in scene.dungeon.rooms}  # its own too, so that a reroll differs
    kind = kind_of(scene, room)
    room.fittings = kind.get("fittings") if kind and scene.orders[room.id].dressing != "bare" else ""
    is_crowded = load.promised_load(scene, room, fixed) > scene.rules.usual_words
    unfurnished = 0
    for number in range(DRAFTS):
        roller = replace(scene.within(room, f"draft-{number}"), drawn=scene.roller.drawn.copy())
        _Draft(scene, room, roller, is_crowded).write(
            fixed, least_step=min(unfurnished // DRAFTS_A_STEP, len(_STEPS) - 1)
        )
        if str(room.description) in described and number < DRAFTS // 2:
            continue
        unfurnished += 1
        if unfurnished > DRAFTS_WITH_EVERY_PROP:
            for detail in room.details:
                detail.prop = "" if detail.fixed or number == DRAFTS - 1 else detail.prop
        if set_out_props(scene.dungeon, room, scene.within(room, "props").stream):
            scene.roller.drawn.update(roller.drawn - scene.roller.drawn)
            return
    cause = f"Room {room.id} has no floor for all of its props. Give its rows fewer."
    raise BadInput(cause, kind.place if kind else NOWHERE)


class _Draft:
    def __init__(self, scene: Scene, room: Room, roller: Roller, is_crowded: bool) -> None:
        self.scene, self.room, self.order, self.kind = scene, room, scene.orders[room.id], kind_of(scene, room)
        self.is_crowded = is_crowded
        truths = [truth for truth in (*scene.dungeon.story.truths, *scene.secret_doors) if room.id not in truth.rooms()]
        self.roller = roller.giving(fact=roller.stream.pick(truths) if truths else scene.phrase("truth-idle"))

    def write(self, fixed: list[Detail], least_step: int) -> None:
        sense = sentence(self.roller.say(self.kind, "sense")) if self.kind else BLANK
        ordered = self._ordered_things()
        landscape = self._landscape()
        unseen = self._unseen_details(fixed)
        scenery = self._scenery_that_fits([each.detail for each in landscape + ordered] + unseen, least_step)
        planted = [Thing(detail.seen, detail) for detail in sorted(unseen, key=_place_in_description) if detail.seen]
        features = self._features(scenery, ordered + planted)
        things = _without_repeats(landscape, features + ordered + planted) + features + ordered
        sense = self._thin_out(sense, things, unseen)
        things = _fewer_sentences(things, len(planted))
        mark = BLANK if self.is_crowded else mark_in(self.scene, self.room, self.roller)
        self._hide(unseen, things)
        self.room.description = separated(Pause(" "), [sense, mark, *map(_with_its_name_in_bold, things + planted)])
        self.room.details = sorted([each.detail for each in things] + unseen, key=_place_in_entry)

    def _ordered_things(self) -> list[Thing]:
        """What the order calls for that is in plain sight."""
        scene, room, order, roller = self.scene, self.room, self.order, self.roller
        things = []
        if order.dressing not in _PLAIN_DRESSINGS:
            things.append(thing(roller, roller.pick("dressings", tagged=order.dressing)))
        history = roller.library["histories"].named(scene.dungeon.facts.history or "")
        if order.extra == "trace" and history and roller.rows(history.table("traces")):
            things.append(thing(roller, roller.pick(history.table("traces")), "trace"))
        elif order.extra == "trace" and scene.peril and self.kind and "job" in self.kind.fields:
            # Whoever had the job in a plot's room may be one of its cast, with another story.
            is_the_plots = room.id in scene.dungeon.story.beats.values()
            job = roller.given["worker"] if is_the_plots else roller.say(self.kind, "job")
            at_work = roller.giving(job=job, task=roller.say(self.kind, "task"))
            things.append(thing(at_work, roller.pick("last-days"), "trace"))
        if order.special:
            things.append(contents.special(scene, room, order.special, roller))
        if order.trap:
            things.append(contents.trap(scene, room, order.trap, roller))
        return things

    def _landscape(self) -> list[Thing]:
        """What the map shows of the floor, the pillars and the walls."""
        tags = [tag for tag in (self.room.terrain, self.room.shape) if tag in ("water", "chasm", "dais", "hall")]
        rows = [self.roller.pick("landscape", tagged=tag) for tag in tags]
        rows += [self.roller.pick("groundwork", tagged=tag) for tag in self._groundwork()[: MOST_LANDSCAPE - len(rows)]]
        things = [thing(self.roller, row, "terrain") for row in rows]
        # Pillars and niches are spoken of once in each wording. After that the map speaks for them.
        is_stale = [self.room.terrain not in row.tags and self.roller.drawn[row] > 1 for row in rows]
        return [each._replace(seen=BLANK) if stale else each for each, stale in zip(things, is_stale)]

    def _groundwork(self) -> list[str]:
        """What matters most in play comes first."""
        plan, room = self.scene.dungeon.plan, self.room
        tags: list[str] = [room.terrain] if room.terrain in ("shore", "stream", "collapse", "ledge") else []
        if self.is_crowded:  # the map must speak for the rest
            return tags
        annexes = {annex.kind for annex in plan.chamber(room.id).annexes}
        tags += [kind for kind in ("cell", "adit", "niche") if kind in annexes]
        if any(plan.passage(portal.passage).rails for portal in plan.portals_of(room.id)):
            tags.append("rails")
        return tags

    def _unseen_details(self, fixed: list[Detail]) -> list[Detail]:
        """The bullets that add no sentence to the description."""
        scene, room, order, roller = self.scene, self.room, self.order, self.roller
        kept = {detail.role for detail in fixed}
        details = []
        if has_the_plots_people(room):
            # They are the guards or talkers that the order calls for. Other monsters keep apart from them.
            monster = "" if order.people else order.monster
            mood = order.mood if room.role == "lair" else APART
            order = msgspec.structs.replace(
                order, monster=monster, mood=mood, company="", strength=min(order.strength, 0.5)
            )
            kept.discard("monster")
        if order.monster and "monster" not in kept:
            details += encounter(scene, room, order, allowance_in(scene, room, fixed), roller)
        if room.role == "lair" and not order.monster and not has_the_plots_people(room):
            details += escort(scene, allowance_in(scene, room, fixed), roller)
        if order.extra not in ("", "trace"):
            details.append(thing(roller, roller.pick("extras", tagged=order.extra), "extra").detail)
        if order.company:
            details.append(company(scene, order.company, roller))
        for tag in treasure_tags(scene, room):
            if not any(detail.role == "treasure" and detail.hoard == (tag == HOARD) for detail in fixed):
                details.append(treasure(scene, room, tag, roller))
        return details + [msgspec.structs.replace(detail) for detail in fixed]

    def _scenery_that_fits(self, details: list[Detail], least_step: int) -> Scenery:
        rules, room = self.scene.rules, self.room
        spent = load.load_of(self.scene, room, details)
        # A cube's dressing stands for one feature, and a bare room has only one.
        most_features = 2 if self.order.dressing in ("", "furnished") else 1
        # The boss's room keeps its own look, however much else is in it.
        steps = _STEPS[:3] if room.role == "lair" and not least_step else _STEPS
        for number, step in list(enumerate(steps))[least_step:]:
            allowed = rules.usual_words + number * MORE_FOR_EACH_STEP
            if room.size == "large":
                allowed += MORE_FOR_A_LARGE_ROOM
            if step.features <= most_features and spent + step.load <= min(allowed, rules.most_words - MARGIN):
                return step
        # A room with nothing of its own kind in it would have a title that is only a label.
        has_its_own = least_step == len(_STEPS) - 1 or any(detail.landmark for detail in details)
        return steps[-1] if has_its_own or len(steps) < len(_STEPS) else steps[-2]

    def _thin_out(self, sense: Text, things: list[Thing], unseen: list[Detail]) -> Text:
        """Returns the first impression, which an overfull room goes without. At worst its scenery hides nothing."""
        excess = (
            load.load_of(self.scene, self.room, [each.detail for each in things] + unseen) - self.scene.rules.most_words
        )
        if self.room.role == "lair" or excess <= -MARGIN:
            return sense
        if excess > load.SENTENCE + MARGIN:
            for each in things:
                if each.detail.role == "feature":
                    each.detail.text = BLANK
        return BLANK if sum(bool(each.seen) for each in things) > 1 else sense

    def _features(self, scenery: Scenery, ordered: list[Thing]) -> list[Thing]:
        """The room's own, each unlike the rest."""
        if not self.kind:
            return []
        table = self.kind.table("features")
        features: list[Thing] = []
        # What another room is known by stands only there.
        taken = {detail.row for room in self.scene.dungeon.rooms for detail in room.details if detail.landmark}
        taken |= {each.detail.row for each in ordered if each.detail.fixed}
        free = [row for row in self.roller.rows(table) if row.name not in taken]
        wanted = min(scenery.features - any(each.detail.landmark for each in ordered), len(free))
        for number in range(wanted):
            held = [each.detail for each in features + ordered]
            row = self.roller.pick(table, lambda row: row in free, *_unlike(held))
            if number >= wanted - scenery.bullets:
                is_the_plots = self.room.id in self.scene.dungeon.story.beats.values()  # and may be a refuge
                features.append(feature_of(self.scene, self.roller, row, may_change=not is_the_plots))
            else:
                features.append(thing(self.roller, row))
                features[-1].detail.text = BLANK
        return features

    def _hide(self, details: list[Detail], things: list[Thing]) -> None:
        """In the room's own features where they offer a place, and otherwise in such spots as any room has."""
        caches = [each.cache for each in things if each.cache and each.detail.text]
        for detail in details:
            if detail.role in _HIDDEN and detail.row != ITS_OWN_SPOT and not detail.seen:
                size = self._size_of(detail)
                detail.spot = caches.pop() if caches and size == "small" else self.roller.deal("spot", size)

    def _size_of(self, detail: Detail) -> str:
        if detail.row == "inscription":
            return "wall"
        if detail.role != "treasure":
            return "small"
        row = self.roller.library["treasures"].named(detail.row)
        return "large" if detail.hoard or (row and "bulky" in row.tags) else "small"


def _unlike(held: list[Detail]) -> list[Wish]:
    rows, props = {detail.row for detail in held}, {detail.prop for detail in held} - {"", "trap"}
    return [lambda row: row.name not in rows, lambda row: row.get("prop") not in props]


def _without_repeats(landscape: list[Thing], others: list[Thing]) -> list[Thing]:
    """A room whose own feature is its pillars or its water needs no second sentence on them."""
    found = []
    for each in landscape:
        is_told = any(each.detail.row.removesuffix("s") in other.detail.row for other in others)
        found.append(each._replace(seen=BLANK) if is_told else each)
    return found


def _fewer_sentences(things: list[Thing], planted: int) -> list[Thing]:
    """In a long description, the map speaks for whatever landscape has no bullet."""
    sentences = sum(bool(each.seen) for each in things) + planted
    if sentences <= MOST_SENTENCES:
        return things
    is_idle = [each.detail.role == "terrain" and not each.detail.text for each in things]
    return [each._replace(seen=BLANK) if idle else each for each, idle in zip(things, is_idle)]


def _with_its_name_in_bold(each: Thing) -> Text:
    if not each.detail.text or each.detail.role == "closet":
        return each.seen
    return with_mark(each.seen, Stress(str(each.detail.label)), any_case=True)


def _place_in_entry(detail: Detail) -> int:
    if detail.role == "leader" and detail.row == OF_THE_PLOT:
        return _ORDER.index("person")
    return _ORDER.index(detail.role) if detail.role in _ORDER else len(_ORDER)


def _place_in_description(detail: Detail) -> tuple[bool, bool]:
    """The room's own feature comes first, and what betrays a closet last."""
    return not detail.landmark, detail.role == "closet"
