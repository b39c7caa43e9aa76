"""stats.json: the figures in the adventure's game system, for scripts."""

import json
from typing import Any

from pegcrawl.engine.handouts.atlas import Atlas, Files
from pegcrawl.engine.systems.creature import Creature
from pegcrawl.engine.systems.figures import as_number
from pegcrawl.engine.systems.speaker import Speaker


def stats_files(atlas: Atlas[Any]) -> Files:
    roster, system = atlas.roster, atlas.speaker.system
    stats = {
        "system": atlas.adventure.look.system,
        "party_level": roster.party.level if roster.party else None,
        "party_size": roster.party.size if roster.party else None,
        "treasure_gp": roster.gold,
        "xp": atlas.xp,
        "creatures": [_creature(atlas.speaker.of(creature), creature) for creature in roster.creatures],
        "encounters": [
            {
                "room": encounter.room,
                "grade": encounter.grade,
                "creatures": [{"name": _name(foes.creature), "count": foes.number} for foes in encounter.foes],
            }
            for encounter in roster.encounters
        ],
        "credit": system.credit,
    }
    yield "stats.json", json.dumps(stats, indent=2, ensure_ascii=False).encode() + b"\n"


def _name(creature: Creature) -> str:
    return str(creature.name.before_pause())


def _creature(speaker: Speaker, creature: Creature) -> dict[str, object]:
    figures: dict[str, object] = {"name": _name(creature), "level": creature.level, "role": creature.role}
    figures |= {"size": creature.size, "moves": creature.moves, "spells": [str(each.name) for each in creature.spells]}
    for key, template in speaker.system.stats.items():
        words = speaker.fill(template)
        number = as_number(words)
        figures[key] = words if number is None or key in speaker.system.stats_as_text else number
    return figures
