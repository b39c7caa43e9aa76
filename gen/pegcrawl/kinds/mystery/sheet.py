"""The mystery on one page, to do it by hand, from the same rules that the generator reads."""

from pegcrawl.engine.handouts.sheets import blank_grids, blank_table, method_page
from pegcrawl.engine.typeset.blocks import (
    Band,
    Section,
)
from pegcrawl.kinds.mystery.board import MysteryRules


def method_sheet(rules: MysteryRules) -> Section:
    values: dict[str, object] = {
        "resource": rules.resource,
        "holders": rules.fewest_holders,
        "traits": rules.traits,
        "telling": rules.telling,
    }
    values |= {"hidden": ", ".join(f"{kind.replace('-', ' ')} ({ship})" for ship, kind in rules.hidden_ties.items())}
    values |= {str(grade): row for grade, row in rules.threats.items()}
    cast = blank_table(
        ["", "Name", *(f"Trait {n + 1}" for n in range(rules.traits)), "Clue or threat"],
        [1, 5, *[3] * rules.traits, 6],
        [str(n) for n in range(1, 11)],
    )
    return method_page(
        "The Battleship mystery (house rules)",
        rules.method,
        values,
        blank_grids("Left grid: the ties", "Right grid: clues and threats"),
        Band([cast]),
    )
