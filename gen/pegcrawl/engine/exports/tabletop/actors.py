"""Creatures as actors of Foundry's dnd5e system, in the shape that its own monsters have."""

from contextlib import suppress
from fractions import Fraction
from html import escape
from typing import Any

from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.exports.tabletop.foundry import STATS, Document
from pegcrawl.engine.exports.tabletop.journal import as_text
from pegcrawl.engine.exports.tabletop.package import Package
from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.handouts.bestiary import full_block
from pegcrawl.engine.systems.creature import Creature
from pegcrawl.engine.systems.figures import Figures, as_dice
from pegcrawl.engine.text import english
from pegcrawl.engine.typeset.html import Html

_ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
_SIZES = {"tiny": "tiny", "small": "sm", "medium": "med", "large": "lg", "huge": "huge"}
_TYPES = (
    "aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend", "giant", "humanoid",
    "monstrosity", "ooze", "plant", "undead",
)  # fmt: skip


def actor_of(creature: Creature, atlas: Atlas[Any], counter: str, actor_id: str, package: Package) -> Document | None:
    """Nothing, unless the game system has the figures of 5e."""
    figures, name = atlas.speaker.figures_of(creature), str(creature.name.before_pause())
    if not {"cr", "save-dc", "other-speed", *_ABILITIES} <= atlas.speaker.system.figures.keys():
        return None
    block = Html(link=lambda _, words: words).of([full_block(atlas.speaker, creature, atlas.dice_for(creature))])
    with suppress(BadInput, ValueError, ZeroDivisionError):  # a system of one's own may have made words of them
        return package.document(name) | {
            "_id": actor_id,
            "type": "npc",
            "img": counter,
            "prototypeToken": {"name": name, "texture": {"src": counter}, "disposition": -1, "actorLink": False},
            "system": _system(creature, figures, as_text(block)),
            "items": [
                _attack(creature, figures, package.id_of(actor_id, "attack")),
                *_traits(creature, atlas, actor_id, package),
            ],
        }
    return None


def _system(creature: Creature, figures: Figures, biography: str) -> Document:
    def number(name: str) -> int:
        return int(figures.value(name))

    def ability(name: str) -> Document:
        is_trained = name in ("con", "wis") and number(f"{name}-save") != number(f"{name}-mod")
        return {"value": number(name), "proficient": int(is_trained)}

    nature = "humanoid" if creature.nature == "person" else creature.nature.lower()
    return {
        "abilities": {name: ability(name) for name in _ABILITIES},
        "attributes": {
            "ac": {"calc": "natural", "flat": number("ac")},
            "hp": {"value": number("hp"), "max": number("hp"), "formula": figures.value("hp-dice")},
            "movement": {creature.moves: number("other-speed"), "walk": number("walk"), "units": "ft"},
        },
        "details": {
            "cr": float(Fraction(figures.value("cr"))),
            "type": {"value": nature} if nature in _TYPES else {"value": "custom", "custom": escape(nature)},
            "biography": {"value": biography},
        },
        "traits": {"size": _SIZES[creature.size]},
    }


def _attack(creature: Creature, figures: Figures, item_id: str) -> Document:
    """Its bonus and damage are flat, so that they are the bestiary's whatever its abilities."""
    dice = as_dice(figures.value("hit-dice"))
    part = {"custom": {"enabled": True, "formula": str(dice or 1)}, "types": [creature.harm]}
    activity = {
        "_id": item_id,
        "type": "attack",
        "activation": {"type": "action"},
        "attack": {
            "flat": True,
            "bonus": figures.value("bonus"),
            "type": {"value": "melee", "classification": "weapon"},
        },
        "damage": {"includeBase": False, "parts": [part]},
    }
    return {
        "_id": item_id,
        "name": english.capital(english.bare(creature.weapon().name)) or "Attack",
        "type": "weapon",
        "system": {
            "type": {"value": "natural"},
            "equipped": True,
            "description": {"value": figures.value("multiattack").replace("**", "")},
            "activities": {item_id: activity},
        },
        "_stats": STATS,
    }


def _traits(creature: Creature, atlas: Atlas[Any], actor_id: str, package: Package) -> list[Document]:
    speaker, words = atlas.speaker.of(creature), atlas.speaker.words
    named = [(words.trait, creature.trick), (words.phase, creature.phase), (words.help, creature.help)]
    named += [(str(spell.name), spell.text) for spell in creature.spells]
    return [
        {
            "_id": package.id_of(actor_id, "trait", number),
            "name": name or "Trait",
            "type": "feat",
            "system": {"type": {"value": "monster"}, "description": {"value": as_text(escape(str(speaker.say(text))))}},
            "_stats": STATS,
        }
        for number, (name, text) in enumerate(named)
        if text
    ]
