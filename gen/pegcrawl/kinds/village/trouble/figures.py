"""A trouble's three figures, at the strengths that the board gives, and whoever else may be fought."""

from pegcrawl.engine.systems.creature import Creature
from pegcrawl.engine.systems.rows import creature_from
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import join, sentence, separated
from pegcrawl.engine.world.cast import Entity, EntityKind, enlist
from pegcrawl.kinds.village.model import RESIDENTS, Figure, Who
from pegcrawl.kinds.village.trouble.households import outsiders_surname
from pegcrawl.kinds.village.trouble.stage import Stage

NAMES: dict[str, Who] = {"horror": "spider", "hermit": "ivanovik", "witch": "magda"}  # as troubles call them


def _row_of(trouble: Row, who: Who) -> Row:
    return next(row for row in trouble.rows_of("figures") if row.get("figure") == who)


def name_figures(trouble: Row, cast: list[Entity], roller: Roller) -> dict[Who, Figure]:
    figures: dict[Who, Figure] = {"score": Figure(name=join("Dice score"))}
    for who in RESIDENTS:
        row = _row_of(trouble, who)
        forename = roller.deal("village-forenames", "she" if "she" in row.tags else "he")
        name = roller.giving(forename=forename, surname=outsiders_surname(roller)).say(row)
        is_a_band = "band" in row.tags and who == "spider"
        kind: EntityKind = "faction" if is_a_band else "creature" if who == "spider" else "person"
        entity = enlist(cast, who, kind, name, written=True)
        figures[who] = Figure(name=entity.mention(), is_a_band=is_a_band)
    return figures


def describe_figures(stage: Stage) -> None:
    village, facts = stage.village, stage.village.facts
    for who in RESIDENTS:
        row, figure = _row_of(stage.trouble, who), village.figures[who]
        roller = stage.about(stage.is_afflicted(who))
        parts = [roller.say(row, key) for key in ("look", "want", "play")]
        if stage.is_afflicted(who):
            parts.append(roller.say(row, "infected"))
        doings = roller.rows(row.table("doing"))
        number = facts.ivanovik.activity - 1 if who == "ivanovik" else stage.turn
        parts += [join("First found ", roller.say(doings[number % len(doings)]))] if doings else []
        figure.text = separated(" ", map(sentence, parts))
        figure.creature = creature_from(row, figure.name, who, 0, roller)


def foes_met(stage: Stage, encounters: list[Row]) -> list[Creature]:
    """Those whom these encounters bring; and any of the trouble's that no encounter has, who are met elsewhere."""
    wandering = {row.get("foe").lower() for key in ("by-day", "by-night") for row in stage.trouble.rows_of(key)}
    rows = [row for row in stage.trouble.rows_of("foes") if row.name.lower() not in wandering]
    tables = stage.roller.library.tables
    for name in (encounter.get("foe") for encounter in encounters):
        row = stage.trouble.table("foes").named(name)
        row = row or (tables["village-foes"].named(name) if "village-foes" in tables else None)
        if row and row not in rows:
            rows.append(row)
    return [creature_from(row, stage.roller.say(row), "", row.number("hd"), stage.roller) for row in rows]
