"""What a peril makes of an ordinary room: its marks, its features, and how creatures live with it.

Each of the peril's rows is used once in a dungeon. When they run out, the place shows through unchanged.
"""

from collections.abc import Callable

from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row, Table
from pegcrawl.engine.text.text import BLANK, Text, sentence, separated
from pegcrawl.kinds.underground.model import Room
from pegcrawl.kinds.underground.stocking.contents import Thing, the_feature, thing
from pegcrawl.kinds.underground.stocking.scene import Scene

MARK_CHANCE = 0.6
MOST_RIDERS = 2  # more read as noise
_BLOODLESS = ("undead", "construct", "elemental", "ooze", "plant", "celestial")


def _fresh(roller: Roller, table: Table, fits: Callable[[Row], bool]) -> Row | None:
    rows = [row for row in roller.rows(table) if fits(row) and not roller.drawn[row]]
    return roller.pick(table, lambda row: row in rows) if rows else None


def mark_in(scene: Scene, room: Room, roller: Roller) -> Text:
    zones = scene.peril.rows_of("zones") if scene.peril else []
    if not scene.peril or not roller.stream.chance(MARK_CHANCE):
        return BLANK
    owner = zones[room.zone - 1] if 0 < room.zone <= len(zones) else scene.peril
    row = _fresh(roller, owner.table("marks"), lambda _: True)
    return sentence(roller.say(row)) if row else BLANK


def feature_of(scene: Scene, roller: Roller, row: Row, may_change: bool = True) -> Thing:
    """The peril may make something else of it, by its use; or else add a rider, by what using it does."""
    if not scene.peril or not may_change:
        return thing(roller, row)
    fixture = _fresh(roller, scene.peril.table("fixtures"), lambda each: bool(each.tags & row.tags))
    if fixture:
        changed = thing(roller.giving(thing=the_feature(roller, row)), fixture, key="does")
        changed.detail.row, changed.detail.prop = row.name, row.get("prop")
        return changed._replace(seen=separated(" ", [sentence(roller.say(row, "seen")), changed.seen]))
    feature = thing(roller, row)
    if sum(roller.drawn[each] for each in scene.peril.rows_of("riders")) >= MOST_RIDERS:
        return feature
    rider = _fresh(roller, scene.peril.table("riders"), lambda each: bool(each.tags & row.tags))
    if rider and feature.detail.text:
        about_it = roller.giving(thing=the_feature(roller, row))
        feature.detail.text = separated(" ", [feature.detail.text, sentence(about_it.say(rider))])
    return feature


def way_of_living(scene: Scene, roller: Roller, monster: Row) -> Row | None:
    """What it is doing about the peril: a row for its sort, or else one for any."""
    if not scene.peril:
        return None
    table = scene.peril.table("creatures")
    if monster.get("nature") in _BLOODLESS:  # which neither eat, shiver nor sleep, as the other rows suppose
        is_its_sort = bool(monster.tags & {"guard", "horror"})
        return _fresh(roller, table, lambda row: is_its_sort and bool(row.tags & monster.tags))
    return _fresh(roller, table, lambda row: bool(row.tags & monster.tags)) or _fresh(
        roller, table, lambda row: not row.tags
    )
