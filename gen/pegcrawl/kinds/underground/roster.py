"""Who is fought in each room of a dungeon, and what its treasure is worth, as its entries stand."""

from pegcrawl.engine.systems.fights import Encounter, Foes, Roster, threat_of
from pegcrawl.engine.text.mechanics import count_in
from pegcrawl.engine.text.spans import Mechanic
from pegcrawl.engine.world.details import FIGHTERS, Detail
from pegcrawl.kinds.underground.model import Dungeon, Room


def foes_in(dungeon: Dungeon, details: list[Detail]) -> list[Foes]:
    """A label that the GM has changed to another of the bestiary's creatures counts as that one."""
    lines = {line.who: line for line in dungeon.story.bestiary if line.who}
    foes = []
    for detail in details:
        who = next((each for each in (*detail.label.mentions(), detail.who) if each in lines), None)
        if detail.role in FIGHTERS and who and (number := count_in(detail.label)):
            foes.append(Foes(lines[who], number))
    return foes


def threat_from(foes: list[Foes]) -> int:
    return sum(threat_of(creature.level) * number for creature, number in foes)


def gold_in(room: Room) -> int:
    return gold_from(room.details_of("treasure", "closet", "cache"))


def gold_from(details: list[Detail]) -> int:
    spans = [span for detail in details for span in detail.text.spans]
    sums = [span for span in spans if isinstance(span, Mechanic) and span.kind == "sum" and span.amount.isdigit()]
    return sum(int(each.amount) for each in sums)


def roster_of(dungeon: Dungeon) -> Roster:
    party, encounters = dungeon.facts.party, []
    for room in dungeon.rooms:
        if foes := foes_in(dungeon, room.details):
            encounters.append(Encounter(room.id, foes, party.grade(threat_from(foes))))
    return Roster(dungeon.story.bestiary, tuple(encounters), sum(map(gold_in, dungeon.rooms)), party)
