"""Which monsters are met, and how many, within a budget of threat."""

from typing import NamedTuple

from pegcrawl.engine.tables.roller import Roller, Wish
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text import english
from pegcrawl.engine.text.spans import Mechanic
from pegcrawl.engine.text.text import BLANK, Text, join
from pegcrawl.kinds.underground.model import Faction
from pegcrawl.kinds.underground.stocking.contents import tag_of
from pegcrawl.kinds.underground.stocking.creatures import creature_of, level_of, role_of, threat
from pegcrawl.kinds.underground.stocking.scene import Scene

MOST_ON_THE_MOVE = 8
MOST_CASTERS = 2  # spells add up faster than threat does
OFTEN = 2  # times that one sort of monster is met, if others will do

_BULK = {"large": 2, "huge": 4}  # how many of middling size one stands for, in a room


class Group(NamedTuple):
    who: str
    name: Text  # 3 ghouls
    roller: Roller  # knows $group, $are, $sign, $their and $them


class Band(NamedTuple):
    """A faction, as the tables have it."""

    row: Row
    member: Row
    roller: Roller  # knows $leader, $rival and $prize


class Allowance(NamedTuple):
    """For one group of monsters."""

    budget: float  # the threat that it should come to
    limit: float  # and what even one of them must not pass
    most: int = MOST_ON_THE_MOVE
    danger: float = 1.0

    def less(self, threat: float) -> "Allowance":
        return self._replace(budget=self.budget - threat, limit=self.limit - threat)


def room_for(row: Row, most: int) -> int:
    if role_of(row) == "caster":
        most = min(most, MOST_CASTERS)
    return max(1, most // _BULK.get(row.get("size"), 1))


def how_many(scene: Scene, row: Row, allowance: Allowance) -> int:
    by_hit_dice = round(scene.party.fight * scene.party_share * allowance.danger / max(1, level_of(scene, row)))
    return max(1, min(int(allowance.budget // threat(scene, row)), room_for(row, allowance.most), by_hit_dice))


def gather(scene: Scene, roller: Roller, row: Row, number: int) -> Group:
    entity, count = creature_of(scene, row, roller), Mechanic(str(number), "count", str(number))
    if number == 1:
        if english.is_plural(entity.name):
            count = Mechanic("one of the", "count", "1")
        name = join(count, " ", entity.mention())
        roller = roller.giving(their="its", them="it", are="is")
    else:
        name = join(count, " ", entity.many(str(roller.say(row, "plural"))))
        roller = roller.giving(their="their", them="them", are="are")
    return Group(entity.id, name, roller.giving(group=name, sign=roller.say(row, "sign")))


def is_free(scene: Scene, row: Row) -> bool:
    """Whether no other of the cast has been given its name."""
    return not any(each.name.lower() == row.name.lower() and each.row != row.name for each in scene.dungeon.cast)


def pick_monster(scene: Scene, roller: Roller, tag: str, allowance: Allowance, *wishes: Wish) -> Row:
    """Never one past the limit, if the tables hold any other: a faction's member will do before that."""
    within_limit = [row for row in roller.library["monsters"].rows if threat(scene, row) <= allowance.limit]
    if within_limit and not any(row in within_limit for row in roller.rows("monsters")):
        return roller.stream.pick(within_limit)
    tagged, party = roller.rows("monsters", tag_of(tag)), scene.party
    return roller.pick(
        "monsters",
        lambda row: row in within_limit,
        lambda row: is_free(scene, row),
        lambda row: "member" not in row.tags,
        lambda row: row in tagged,
        lambda row: row.number("hd") <= party.toughest + 2,
        lambda row: threat(scene, row) <= allowance.budget,
        lambda row: max(1, row.number("hd")) >= party.weakest,
        *wishes,
        lambda row: row.get("role") != "leader",
        lambda row: roller.drawn[row] < OFTEN,
        lambda row: 2 * threat(scene, row) * room_for(row, allowance.most) >= allowance.budget,
        lambda row: row.number("hd") <= max(2, party.toughest * allowance.danger),
    )


def band_of(scene: Scene, faction: Faction, roller: Roller) -> Band | None:
    """Nothing, if the tables have lost it."""
    row = roller.library["factions"].named(faction.row)
    member = row and roller.library["monsters"].named(row.get("member"))
    if not (row and member):
        return None
    rival = next((other.name for other in scene.dungeon.story.factions if other is not faction), BLANK)
    roller = roller.giving(leader=faction.leader, rival=rival)
    prize = scene.dungeon.entity(faction.prize).mention() if faction.prize else roller.say(row, "prize")
    return Band(row, member, roller.giving(prize=prize))


def without_the_leader(doing: Row) -> bool:
    return not doing.uses("leader")
