"""Figures for whoever in a village may be fought."""

from msgspec.structs import replace

from pegcrawl.engine.systems.creature import Creature
from pegcrawl.engine.systems.folk import ordinary
from pegcrawl.engine.text.spans import Mechanic
from pegcrawl.engine.text.text import capital, join
from pegcrawl.kinds.village.model import RESIDENTS, Village, Who


def fighter(village: Village, who: Who) -> Creature:
    """One of the three, at the level that the board gave."""
    facts, figure = village.facts, village.figures[who]
    levels = {"spider": facts.spider.hit_dice, "ivanovik": facts.ivanovik.level, "magda": facts.magda.level}
    if figure.creature:
        return replace(figure.creature, name=capital(figure.name), hit_dice=1 if figure.is_a_band else levels[who])
    creature = replace(ordinary(who), name=capital(figure.name), who=who, hit_dice=levels[who])
    for rule in (span for span in reversed(figure.text.spans) if isinstance(span, Mechanic)):
        if rule.kind == "armour" and rule.notes:
            creature.armour = rule.notes[0]
        if rule.kind == "morale" and rule.amount.isdigit():
            creature.morale = int(rule.amount)
    return creature


def fighters(village: Village) -> list[Creature]:
    creatures = [*(fighter(village, who) for who in RESIDENTS), ordinary("villager")]
    if village.plot:
        return [*creatures, *village.plot.foes, replace(ordinary("infected"), name=join("Afflicted villager"))]
    if any(site.infected for site in village.sites):
        creatures.append(ordinary("infected"))
    return creatures
