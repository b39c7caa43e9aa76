"""The region's names, its minor places, and what is met on its ways."""

from typing import cast, get_args

from pegcrawl.engine.systems.creature import Creature
from pegcrawl.engine.systems.rows import creature_from
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import Text, join, sentence
from pegcrawl.engine.world.cast import enlist
from pegcrawl.engine.world.details import Detail
from pegcrawl.engine.world.naming import respell
from pegcrawl.kinds.campaign import parts
from pegcrawl.kinds.campaign.model import Campaign, Icon, Place, Terrain

ENCOUNTERS = 6


def name_from(campaign: Campaign, role: str, table: str, tag: str, roller: Roller) -> Text:
    row = roller.pick(table, lambda row: not parts.named(campaign, row.name), tagged=tag)
    return enlist(campaign.cast, role, "place", roller.say(row)).mention()


def name_the_tracts(campaign: Campaign, roller: Roller) -> None:
    for tract in campaign.land.tracts:
        tract.name = name_from(campaign, tract.terrain, "campaign-tracts", tract.terrain, roller)


def describe(campaign: Campaign, place: Place, roller: Roller) -> Row:
    """A landmark or a lair. Its leads stay, and so does its place in the cast."""
    table = "campaign-lairs" if place.role == "lair" else "campaign-landmarks"
    row = roller.pick(
        table,
        lambda row: not parts.named(campaign, row.name),
        lambda row: place.terrain in row.tags or (place.terrain != "lake" and "anywhere" in row.tags),
    )
    if place.title:
        entity = campaign.entity(place.id)
        former, entity.name = entity.name, str(roller.say(row))
        respell(campaign, {entity.id: former})
    else:
        place.title = enlist(campaign.cast, place.id, "place", roller.say(row)).mention()
    place.row, place.icon = row.name, cast(Icon, row.get("icon") or "lair")
    place.description = sentence(roller.say(row, "seen"))
    label = join("Danger" if place.role == "lair" else "Offers")
    place.details = [
        Detail(label=label, text=sentence(roller.say(row, "does"))),
        *(each for each in place.details if each.fixed),
    ]
    return row


def encounters(roller: Roller) -> tuple[dict[Terrain, list[Text]], list[Row]]:
    """And the rows that they are of."""
    rows = {
        terrain: [roller.pick("campaign-encounters", tagged=terrain) for _ in range(ENCOUNTERS)]
        for terrain in get_args(Terrain)
    }
    texts = {terrain: [sentence(roller.say(row)) for row in own] for terrain, own in rows.items()}
    return texts, [row for own in rows.values() for row in own]


def add_foes(bestiary: list[Creature], rows: list[Row], party_level: int, roller: Roller) -> None:
    """They are written for the first level, and grow with the party's."""
    for foe in filter(None, (roller.library["campaign-foes"].named(row.get("foe")) for row in rows)):
        creature = creature_from(foe, roller.say(foe), "", foe.number("hd") + party_level - 1, roller)
        if all(each.name != creature.name for each in bestiary):
            bestiary.append(creature)
