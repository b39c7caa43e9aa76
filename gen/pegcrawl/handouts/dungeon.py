"""The parts of a dungeon's handouts, of either kind."""

from pegcrawl.handouts import key
from pegcrawl.handouts.parts import CREDIT, Part, Source, die_table, linked, notes, room_link, rumour_table, under
from pegcrawl.maps.level import draw_side_by_side
from pegcrawl.maps.toys import draw_board, draw_graph, draw_net
from pegcrawl.model.dungeon import BETWEEN_LEVELS, CubeRoom, Dungeon
from pegcrawl.typeset.blocks import Band, Block, Group, Heading, Paragraph, Picture, Run, Section, labelled


def _summary(dungeon: Dungeon) -> str:
    rooms, levels = len(dungeon.rooms), len(dungeon.levels)
    size = "One location" if rooms == 1 else f"{rooms} rooms" + f" on {levels} levels" * (levels > 1)
    return f"{size}, for a party of level {dungeon.facts.party_level}."


def story(source: Source[Dungeon]) -> list[Band]:
    dungeon = source.adventure
    tale = dungeon.story
    blocks: list[Block] = [
        Heading("The place"),
        Paragraph(tale.history),
        Paragraph(labelled("The way in.", tale.approach)),
    ]
    if tale.boss:
        blocks += [Heading("Who rules it now"), Paragraph(labelled(f"{tale.boss.name}.", linked(tale.boss.text)))]
        blocks.append(Paragraph(labelled("If nobody acts.", tale.doom)))
    rivals = [
        Paragraph(labelled(f"{each.name[:1].upper()}{each.name[1:]}.", linked(each.text))) for each in tale.factions
    ]
    blocks += under("Rivals", rivals) + under("Hooks", [Paragraph(linked(hook), "bullet") for hook in tale.hooks])
    found = [
        Paragraph(
            [
                Run(f"{paper.title}:", "bold"),
                *linked(f" found in room {paper.room}." if paper.room else " the hook, before play."),
            ],
            "bullet",
        )
        for paper in tale.papers
    ]
    blocks += under(
        "To hand over", [Paragraph("Their text is with the cut-outs.", "after"), *found] if found else []
    ) + notes(dungeon)
    return [Band([Paragraph(_summary(dungeon), "small")]), Band(blocks, 0)]


def tables(source: Source[Dungeon]) -> list[Band]:
    tale = source.adventure.story
    wandering = die_table("Wandering, 1 in 6 every second turn", [linked(text) for text in tale.wandering])
    return [Band(rumour_table(tale.rumours) + wandering, 0)]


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


def maps(source: Source[Dungeon]) -> list[Section]:
    return [Section([Band([source.map(level)])], bookmark=f"Level {level}") for level in source.adventure.levels]


def all_maps(source: Source[Dungeon]) -> list[Band]:
    row = draw_side_by_side(source.adventure, source.atlas.style, numbered=not source.for_players)
    return [Band([Picture(row, height=0.5, yields=True)])]


def terse_key(source: Source[Dungeon]) -> list[Band]:
    dungeon = source.adventure
    tale = dungeon.story
    opening = [tale.history, *([f"{tale.boss.name}: {tale.boss.text}"] if tale.boss else []), *dungeon.notes]
    stats = [
        run
        for creature in tale.bestiary
        if _is_keyed(dungeon, creature.name)
        for run in key.stat_line(creature, terse=True)
    ]
    closing = [Paragraph([Run("Hit dice, armour, attack, morale. ", "italic"), *stats])] if stats else []
    return [Band([Paragraph(linked(" ".join(opening)), "after")]), Band([*key.terse_key(dungeon), *closing], 0)]


def _is_keyed(dungeon: Dungeon, name: str) -> bool:
    details = [
        detail for room in dungeon.rooms for detail in room.details if detail.role in ("monster", "boss", "leader")
    ]
    return any(name.lower() == detail.row.lower() or name.startswith(f"{detail.label},") for detail in details)


def bestiary(source: Source[Dungeon]) -> list[Band]:
    lines = [Paragraph([*key.stat_line(each), *linked(each.trick)]) for each in source.adventure.story.bestiary]
    return [Band([Heading("Bestiary", bookmark=True)]), Band([Group([line]) for line in lines], 0)] if lines else []


def board(source: Source[Dungeon]) -> list[Band]:
    dungeon = source.adventure
    between = [Run("Between the levels: ")]
    for link in (link for link in dungeon.links if link.kind in BETWEEN_LEVELS):
        between += [
            Run(f"{link.kind} " + "(added) " * link.added),
            room_link(link.source),
            Run("–"),
            room_link(link.target),
            Run("; "),
        ]
    method = (
        f"{CREDIT}: each grid is a level, and a peg links the room of its column to the room of its row. "
        "What each ship means is a house rule."
    )
    blocks: list[Block] = [
        Heading("The board, and the graph read from it", bookmark=True),
        Picture(draw_board(dungeon.board, ("Left grid: rooms 1 to 10", "Right grid: rooms 11 to 20")), height=0.3),
        Picture(draw_graph(dungeon), height=0.2),
        Paragraph([*between[:-1], Run(". "), Run(method, "italic")]),
    ]
    return [Band([Group(blocks)])]


def cubes(source: Source[Dungeon]) -> list[Band]:
    nets: list[Block] = []
    for room in source.adventure.rooms:
        if isinstance(room, CubeRoom):
            scores = [
                Run(text)
                for aspect, score in room.scores.items()
                for text in (f"{aspect.capitalize()}\xa0{score}", ", ")
            ]
            caption = [Run("Room ", "bold"), room_link(room.id), Run(". ", "bold"), *scores[:-1], Run(".")]
            nets.append(Group([Picture(draw_net(room.colours), height=0.095), Paragraph(caption, "after")]))
    method = (
        f"{CREDIT}: one cube gives one location. The scoring and tables are house rules; "
        "the command “pegcrawl sheet cube” prints them."
    )
    return [
        Band([Heading("The cubes", bookmark=True), Paragraph(method, "small")]),
        Band(nets, 5 if source.sheet.width > 500 else 4),
    ]


def papers(source: Source[Dungeon]) -> list[Band]:
    """No room number is printed on them: they go to the players."""
    cards: list[Block] = [
        Group(
            [
                Heading(paper.title, bookmark=True),
                Paragraph(paper.text, "letter"),
                *([Paragraph(paper.signed, "signature")] if paper.signed else []),
            ],
            cut_out=True,
        )
        for paper in source.adventure.story.papers
    ]
    return [Band(cards)] if cards else []


PARTS: dict[str, Part[Dungeon]] = {
    "story": story,
    "tables": tables,
    "levels": levels,
    "maps": maps,
    "all-maps": all_maps,
    "terse-key": terse_key,
    "bestiary": bestiary,
    "board": board,
    "cubes": cubes,
    "papers": papers,
}
