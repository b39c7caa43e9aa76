"""The parts of a dungeon's handouts, of either kind."""

from pegcrawl.engine.handouts.bestiary import bestiary, brief_line, in_order, spell_line
from pegcrawl.engine.handouts.parts import Part, Source, die_table, notes, paper_cards, rumour_table, typed_notes, under
from pegcrawl.engine.maps.level import draw_side_by_side
from pegcrawl.engine.text.text import BLANK, Text, capital, join, listed, room_number, separated, without_stop
from pegcrawl.engine.typeset.blocks import (
    Band,
    Block,
    Group,
    Heading,
    Inline,
    Paragraph,
    Picture,
    Run,
    Section,
    labelled,
    room_link,
)
from pegcrawl.engine.world.details import Paper
from pegcrawl.kinds.underground.floors import floor_of
from pegcrawl.kinds.underground.key import Key
from pegcrawl.kinds.underground.model import Dungeon, Secret, Topic

MINUTES_A_ROOM = 7
MINUTES_A_PUZZLE = 6  # a trap, a special or a game

_LEADS = {"paper": "a paper", "talk": "a talker", "trace": "a trace"}


def _summary(source: Source[Dungeon]) -> Text:
    dungeon, roster = source.adventure, source.atlas.roster
    rooms, levels, party = len(dungeon.rooms), len(dungeon.levels), dungeon.facts.party
    size = "One location" if rooms == 1 else f"{rooms} rooms"
    if levels > 1:
        size += f" on {levels} levels"
    if source.for_players:
        return join(f"{size}.")
    characters = "one character" if party.size == 1 else f"{party.size} characters"
    summary = join(f"{size}, for a party of level {party.level}. It is set for {characters}. ", _stakes(source))
    if deadly := [room_number(each.room) for each in roster.encounters if each.grade == "deadly"]:
        fights = "fight in room " if len(deadly) == 1 else "fights in rooms "
        summary = join(summary, f" Mind the deadly {fights}", listed(deadly), ".")
    return summary


def _stakes(source: Source[Dungeon]) -> str:
    """What there is to win, and how long all of it takes to play."""
    dungeon, atlas = source.adventure, source.atlas
    system, puzzles = (
        atlas.speaker.system,
        sum(len(room.details_of("trap", "special", "game")) for room in dungeon.rooms),
    )
    minutes = len(dungeon.rooms) * MINUTES_A_ROOM + puzzles * MINUTES_A_PUZZLE
    hours = round((minutes + len(atlas.roster.encounters) * system.minutes_a_fight) / 60)
    time = f"about {hours} hours" if hours > 1 else "about an hour" if hours else "under an hour"
    gold = f"{atlas.roster.gold:,} {system.words.coin}"
    if atlas.xp is None:
        return f"It holds {gold}, and takes {time}."
    return f"It holds {atlas.xp:,} XP and {gold}, and takes {time}."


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
    return [Band([Paragraph(_summary(source), "small")]), Band(blocks, 0)]


def tables(source: Source[Dungeon]) -> list[Band]:
    tale = source.adventure.story
    speaker = source.atlas.speaker
    wandering = die_table(f"Wandering, {speaker.fill(speaker.words.wandering)}", tale.wandering)
    return [Band(rumour_table(tale.rumours) + wandering, 0)]


def levels(source: Source[Dungeon]) -> list[Section]:
    dungeon, key = source.adventure, Key(source.adventure, source.atlas)
    return [
        Section(
            [Band([source.map(level)]), Band(key.level(level), 0)],
            pages=2,
            bookmark=f"Level {level}",
            facing=True,
        )
        for level in dungeon.levels
    ]


def all_maps(source: Source[Dungeon]) -> list[Band]:
    dungeon = source.adventure
    floors = [floor_of(dungeon, level, numbered=not source.for_players) for level in dungeon.levels]
    return [Band([Picture(draw_side_by_side(floors, dungeon.title, source.atlas.style), height=0.5, yields=True)])]


def _story_in_brief(dungeon: Dungeon) -> list[Text]:
    """A ruler's history and weakness; or a peril's rule and zones, and how its plot begins."""
    tale = dungeon.story
    if not dungeon.facts.peril:
        has_a_ruler = tale.boss and tale.boss.text
        return [
            tale.history,
            join(capital(tale.boss.name), ": ", tale.boss.text) if tale.boss and has_a_ruler else BLANK,
        ]
    brief = []
    for number, chapter in enumerate(tale.chapters[:2]):
        # How the peril ends is in the key, at its heart.
        topics = chapter.topics[:1] if number else chapter.topics[:-1]
        brief.append(join(chapter.heading, ": ", separated(" ", [topic.text for topic in topics])))
    for number, zone in enumerate(tale.zones, 1):
        if rooms := [room_number(room.id) for room in dungeon.rooms if room.zone == number]:
            brief.append(join(without_stop(zone), " (", separated(", ", rooms), ")."))
    return brief


def terse_key(source: Source[Dungeon]) -> list[Band]:
    dungeon = source.adventure
    tale = dungeon.story
    opening = _story_in_brief(dungeon)
    blocks = Key(dungeon, source.atlas).terse()
    atlas, met = source.atlas, [foes.creature for each in source.atlas.roster.encounters for foes in each.foes]
    creatures = [each for each in in_order(tale.bestiary) if each in met]
    stats = [run for each in creatures for run in brief_line(atlas.speaker, each, atlas.dice_for(each))]
    if stats:
        blocks.append(Paragraph([Run(f"{atlas.speaker.system.brief_key} ", "italic"), *stats]))
    return [Band([Paragraph(separated(" ", [*opening, *typed_notes(dungeon)]), "after")]), Band(blocks, 0)]


def reference(source: Source[Dungeon]) -> list[Band]:
    """The bestiary, with the spells in books."""
    speaker, more = source.atlas.speaker, list[Block]()
    for room in source.atlas.adventure.rooms:
        for book in (detail for detail in room.details if detail.spells):
            heading = Paragraph([Run(f"{book.label}, room ", "bold"), room_link(room.id), Run(".", "bold")])
            more.append(Group([heading, *(spell_line(spell, speaker) for spell in book.spells)]))
    return bestiary(source, *more)


def papers(source: Source[Dungeon]) -> list[Band]:
    return paper_cards(source.adventure.story.papers)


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
