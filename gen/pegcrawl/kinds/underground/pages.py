"""The parts of a dungeon's handouts, of either kind."""

from pegcrawl.engine.handouts.parts import Part, Source, die_table, notes, rumour_table, typed_notes, under
from pegcrawl.engine.maps.level import draw_side_by_side
from pegcrawl.engine.text.text import capital, join, room_number, separated
from pegcrawl.engine.typeset.blocks import Band, Block, Group, Heading, Paragraph, Picture, Run, Section, labelled
from pegcrawl.kinds.underground import key
from pegcrawl.kinds.underground.floors import floor_of
from pegcrawl.kinds.underground.model import Creature, Dungeon, Paper


def _summary(dungeon: Dungeon) -> str:
    rooms, levels = len(dungeon.rooms), len(dungeon.levels)
    size = "One location" if rooms == 1 else f"{rooms} rooms"
    if levels > 1:
        size += f" on {levels} levels"
    return f"{size}, for a party of level {dungeon.facts.party_level}."


def _where_found(paper: Paper) -> Block:
    where = join("found in room ", room_number(paper.room), ".") if paper.room else "the hook, before play."
    return Paragraph(labelled(f"{paper.title}:", where), "bullet")


def story(source: Source[Dungeon]) -> list[Band]:
    dungeon = source.adventure
    tale = dungeon.story
    blocks: list[Block] = [
        Heading("The place"),
        Paragraph(tale.history),
        Paragraph(labelled("The way in.", tale.approach)),
    ]
    if tale.boss:
        blocks += [Heading("Who rules it now"), Paragraph(labelled(f"{capital(tale.boss.name)}.", tale.boss.text))]
        blocks.append(Paragraph(labelled("If nobody acts.", tale.doom)))
    blocks += under("Rivals", [Paragraph(labelled(f"{capital(each.name)}.", each.text)) for each in tale.factions])
    blocks += under("Hooks", [Paragraph(hook, "bullet") for hook in tale.hooks])
    if tale.papers:
        blocks += [Heading("To hand over"), Paragraph("Their text is with the cut-outs.", "after")]
        blocks += map(_where_found, tale.papers)
    blocks += notes(dungeon, dungeon.board)
    return [Band([Paragraph(_summary(dungeon), "small")]), Band(blocks, 0)]


def tables(source: Source[Dungeon]) -> list[Band]:
    tale = source.adventure.story
    return [Band(rumour_table(tale.rumours) + die_table("Wandering, 1 in 6 every second turn", tale.wandering), 0)]


def levels(source: Source[Dungeon]) -> list[Section]:
    dungeon = source.adventure
    return [
        Section(
            [Band([source.map(level)]), Band(key.level_key(dungeon, level), 0)],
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


def _in_order(creatures: list[Creature]) -> list[Creature]:
    return sorted(creatures, key=lambda creature: str(creature.name).lower())


def terse_key(source: Source[Dungeon]) -> list[Band]:
    dungeon = source.adventure
    tale = dungeon.story
    opening = [tale.history]
    if tale.boss:
        opening.append(join(capital(tale.boss.name), ": ", tale.boss.text))
    blocks = key.terse_key(dungeon)
    met = {detail.who for room in dungeon.rooms for detail in room.details_of("monster", "boss", "leader")}
    stats = [run for each in _in_order(tale.bestiary) if each.who in met for run in key.terse_stat_line(each)]
    if stats:
        blocks.append(Paragraph([Run("Hit dice, armour, attack, morale. ", "italic"), *stats]))
    return [Band([Paragraph(separated(" ", [*opening, *typed_notes(dungeon)]), "after")]), Band(blocks, 0)]


def bestiary(source: Source[Dungeon]) -> list[Band]:
    lines = [Group([Paragraph(key.stat_line(each))]) for each in _in_order(source.adventure.story.bestiary)]
    return [Band([Heading("Bestiary", bookmark=True)]), Band(lines, 0)] if lines else []


def papers(source: Source[Dungeon]) -> list[Band]:
    """No room number is printed on them: they go to the players."""
    cards: list[Block] = []
    for paper in source.adventure.story.papers:
        blocks: list[Block] = [Heading(str(paper.title), bookmark=True), Paragraph(str(paper.text), "letter")]
        if paper.signed:
            blocks.append(Paragraph(str(paper.signed), "signature"))
        cards.append(Group(blocks, cut_out=True))
    return [Band(cards)]


def _nothing(_: Source[Dungeon]) -> list[Band]:
    return []


PARTS: dict[str, Part[Dungeon]] = {
    "story": story,
    "tables": tables,
    "levels": levels,
    "all-maps": all_maps,
    "terse-key": terse_key,
    "bestiary": bestiary,
    "papers": papers,
    # Each kind has one of these toys. A template may list both, so that one list of pages serves either.
    "board": _nothing,
    "cubes": _nothing,
}
