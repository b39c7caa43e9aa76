"""The dungeon on one page, to do it by hand, from the same rules that the generator reads."""

from pegcrawl.engine.handouts.sheets import blank_grids, blank_table, method_page
from pegcrawl.engine.typeset.blocks import (
    Band,
    Group,
    Inline,
    Section,
    Table,
)
from pegcrawl.kinds.dungeon.links import DungeonRules
from pegcrawl.kinds.underground.model import BETWEEN_LEVELS


def method_sheet(rules: DungeonRules) -> Section:
    pegs: list[list[Inline]] = [
        [
            f"{peg.sits_in}, {peg.grid} grid" if peg.grid else peg.sits_in,
            peg.kind,
            "other level" if peg.kind in BETWEEN_LEVELS else "same level",
        ]
        for peg in rules.pegs
    ]
    values = {"boss": rules.boss_room, "links": rules.most_links_on_a_level, "steps": rules.fewest_steps_to_boss}
    rooms = [
        blank_table(["Room", "Leads to", "Holds"], [1.2, 3, 4], [str(level * 10 + n) for n in range(1, 11)])
        for level in (0, 1)
    ]
    meaning = Group([Table([4, 3, 4], pegs, ["Peg in", "Link", "Row's room is on"])])
    return method_page(
        "The Battleship dungeon",
        rules.method,
        values,
        blank_grids("Level 1", "Level 2"),
        Band([Group([each]) for each in rooms], 2),
        beside=meaning,
    )
