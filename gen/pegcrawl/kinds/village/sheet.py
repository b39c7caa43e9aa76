"""The village on one page, to do it by hand, from the same rules that the generator reads."""

from collections.abc import Mapping

from pegcrawl.engine.handouts.sheets import blank_grids, blank_table, method_page
from pegcrawl.engine.typeset.blocks import (
    Band,
    Block,
    Group,
    Section,
)
from pegcrawl.kinds.village.rules import VillageRules

_SUITS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}


def method_sheet(rules: VillageRules, variants: Mapping[str, str]) -> Section:
    adds = rules.kicker_adds[variants["kicker-roll"]]
    values: dict[str, object] = {
        "sites": ", ".join(
            f"the {site.replace('-', ' ').replace('time cube', 'Time Cube')} ({ship})"
            for ship, site in rules.sites.items()
        ),
        "base": rules.kicker_base,
        "courts": ", ".join(f"{ship} {rank.upper()}" for ship, rank in rules.courts.items()),
        "extras": ", ".join(rules.extras).replace("-", " "),
        "score": rules.score_base,
        "each": rules.score_per_red,
        "magda": rules.magda_pegs_a_level,
        "sick": f"{rules.magda_level_if_infected:+}".replace("-", "−"),
        "well": rules.ivanovik_level_if_well,
        "activity": ", ".join(
            f"{change:+} if he is {state}".replace("-", "−")
            for change, state in (
                (rules.activity[variants["activity"]].infected, "infected"),
                (rules.activity[variants["activity"]].well, "not infected"),
            )
            if change
        ),
    }
    values |= {colour: ", ".join(map(str, numbers)) for colour, numbers in adds.items()}
    values |= {
        parity: ", ".join(f"{colour} {_SUITS[suit]}" for colour, suit in suits.items())
        for parity, suits in rules.suits.items()
    }
    sites = [f"Home {n}" for n in range(1, 11)] + [
        "Red kicker",
        "Black kicker",
        "Boat house",
        "Church",
        "Time Cube",
        "Dice score",
    ]
    roster: list[Block] = [
        Group([blank_table(["Site", "Cell", "Card or roll", "Infected"], [3, 2, 3, 2.4], half)])
        for half in (sites[:8], sites[8:])
    ]
    return method_page(
        "The Dunnsmouth set-up",
        rules.method,
        values,
        blank_grids("Left grid: the sites", "Right grid: the cards"),
        Band(roster, 2),
    )
