"""The parts of a dungeon's handouts, of either kind."""

from typing import Any

from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.handouts.bestiary import bestiary, spell_line
from pegcrawl.engine.handouts.parts import Part, Source, die_table, notes, rumour_table, under
from pegcrawl.engine.text.text import Text, capital, join, listed, room_number
from pegcrawl.engine.typeset.blocks import (
    Band,
    Block,
    Group,
    Heading,
    Inline,
    Paragraph,
    Run,
    labelled,
    room_link,
)
from pegcrawl.engine.world.details import Paper
from pegcrawl.kinds.underground.cutouts import papers
from pegcrawl.kinds.underground.level_pages import levels
from pegcrawl.kinds.underground.model import Dungeon, Secret, Topic
from pegcrawl.kinds.underground.one_page import all_maps, terse_key

MINUTES_A_ROOM = 7
MINUTES_A_PUZZLE = 6  # a trap, a special or a game

_LEADS = {"paper": "a paper", "talk": "a talker", "trace": "a trace"}


def minutes_to_play(atlas: Atlas[Any]) -> int:
    rooms = atlas.adventure.rooms
    puzzles = sum(len(room.details_of("trap", "special", "game")) for room in rooms)
    fights = len(atlas.roster.encounters) * atlas.speaker.system.minutes_a_fight
    return len(rooms) * MINUTES_A_ROOM + puzzles * MINUTES_A_PUZZLE + fights


def _summary(source: Source[Dungeon]) -> Text:
    dungeon, atlas = source.adventure, source.atlas
    rooms, floors = len(dungeon.rooms), len(dungeon.levels)
    size = "One location" if rooms == 1 else f"{rooms} rooms"
    if floors > 1:
        size += f" on {floors} levels"
    if source.for_players:
        return join(f"{size}.")
    gold = f"{atlas.roster.gold:,} {atlas.speaker.words.coin}"
    summary = join(f"{size}. It holds {gold}." if atlas.xp is None else f"{size}. It holds {atlas.xp:,} XP and {gold}.")
    if deadly := [room_number(each.room) for each in atlas.roster.encounters if each.grade == "deadly"]:
        fights = "fight in room " if len(deadly) == 1 else "fights in rooms "
        summary = join(summary, f" Mind the deadly {fights}", listed(deadly), ".")
    return summary


def _where_found(paper: Paper) -> Block:
    where = join("found in room ", room_number(paper.room), ".") if paper.room else "the hook, before play."
    return Paragraph(labelled(f"{paper.title}:", where), "bullet")


def _with_label(topic: Topic) -> Inline:
    return labelled(topic.label, topic.text) if topic.label else topic.text


def _index_of(secret: Secret) -> Inline:
    leads = [join(lead.what or _LEADS[lead.kind], " in ", room_number(lead.room)) for lead in secret.leads]
    return labelled(f"{secret.about}:", join(listed(leads), "."))


def story(source: Source[Dungeon]) -> list[Band]:
    dungeon = source.adventure
    tale = dungeon.story
    blocks: list[Block] = [
        Heading("The place"),
        Paragraph(tale.history),
        Paragraph(labelled("The way in.", tale.approach)),
    ]
    if tale.boss and tale.boss.text:
        blocks += [Heading("Who rules it now"), Paragraph(labelled(f"{capital(tale.boss.name)}.", tale.boss.text))]
        if not tale.clock:
            blocks.append(Paragraph(labelled("If nobody acts.", tale.doom)))
    blocks += under("Rivals", [Paragraph(labelled(f"{capital(each.name)}.", each.text)) for each in tale.factions])
    for chapter in tale.chapters:
        blocks += under(str(chapter.heading), [Paragraph(_with_label(each)) for each in chapter.topics])
    if tale.clock:
        stages = [Paragraph(each, "bullet") for each in (*tale.clock, tale.doom) if each]
        blocks += under(str(tale.clock_heading), stages)
    blocks += under("Leads", [Paragraph(_index_of(secret), "bullet") for secret in tale.secrets if secret.leads])
    blocks += under("Hooks", [Paragraph(hook, "bullet") for hook in tale.hooks])
    if tale.papers:
        blocks += [Heading("To hand over"), Paragraph("Their text is with the cut-outs.", "after")]
        blocks += map(_where_found, tale.papers)
    blocks += notes(dungeon, dungeon.board)
    return [Band([Paragraph(_summary(source), "centred")]), Band(blocks, 0)]


def tables(source: Source[Dungeon]) -> list[Band]:
    tale = source.adventure.story
    speaker = source.atlas.speaker
    wandering = die_table(f"Wandering, {speaker.fill(speaker.words.wandering)}", tale.wandering)
    return [Band(rumour_table(tale.rumours) + wandering, 0)]


def reference(source: Source[Dungeon]) -> list[Band]:
    """The bestiary, with the spells in books."""
    speaker, more = source.atlas.speaker, list[Block]()
    for room in source.atlas.adventure.rooms:
        for book in (detail for detail in room.details if detail.spells):
            heading = Paragraph([Run(f"{book.label}, room ", "bold"), room_link(room.id), Run(".", "bold")])
            more.append(Group([heading, *(spell_line(spell, speaker) for spell in book.spells)]))
    return bestiary(source, *more)


def _nothing(_: Source[Dungeon]) -> list[Band]:
    return []


PARTS: dict[str, Part[Dungeon]] = {
    "story": story,
    "tables": tables,
    "levels": levels,
    "all-maps": all_maps,
    "terse-key": terse_key,
    "bestiary": reference,
    "papers": papers,
    # Each kind has one of these toys. A template may list both, so that one list of pages serves either.
    "board": _nothing,
    "cubes": _nothing,
}
