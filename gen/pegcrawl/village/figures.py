"""The dice score, and where the spider, Ivanovik and Magda live, with the working of each."""

from collections.abc import Mapping

from pegcrawl.errors import BadInput, quoted
from pegcrawl.model.adventure import Ship
from pegcrawl.model.dungeon import Detail
from pegcrawl.model.village import RELIC, Figure, Ivanovik, Magda, Site, Spider, VillageFacts
from pegcrawl.tables.english import capital
from pegcrawl.toys.board import Grid
from pegcrawl.village.rules import VillageRules
from pegcrawl.village.sites import nearest


def _chosen(option: str, typed: str, sites: list[Site]) -> Site | None:
    tidy = "-".join(typed.lower().split())
    if option == "spider" and tidy == "outside":
        return None
    for site in sites:
        cell = site.cell.lower()
        if tidy == site.id or tidy.replace("-", "") in (cell, cell[1:] + cell[0]):
            return site
    known = ", ".join(f"{site.id} ({site.cell})" for site in sites) + ", outside" * (option == "spider")
    raise BadInput(f"Unknown site {quoted(typed)} for --{option}. This village has: {known}.")


def _signed(number: int) -> str:
    return f" {'+' if number > 0 else '−'} {abs(number)}" if number else ""


def read_figures(
    grid: Grid,
    sites: list[Site],
    rules: VillageRules,
    variants: Mapping[str, str],
    homes: Mapping[str, str],
    names: Mapping[str, Figure],
) -> tuple[VillageFacts, list[Detail]]:
    relic = next(site for site in sites if site.id == RELIC)

    def lives(who: str, otherwise: Site | None) -> Site | None:
        return _chosen(who, homes[who], sites) if who in homes else otherwise

    def hole(ship: Ship) -> int:
        return grid.ships[ship].index(grid.pegs_in(ship)[0]) + 1

    hermitage = lives("ivanovik", nearest(sites, relic, farthest=True)) or relic
    hut = (
        lives("magda", nearest((site for site in sites if site.id.startswith("home")), hermitage, farthest=True))
        or relic
    )
    lair = lives("spider", nearest((site for site in sites if site.infected), relic))
    red = sum(colour == "red" for colour in grid.pegs.values())
    white = len(grid.pegs) - red
    his, hers = hermitage.peg == "red", hut.peg == "red"
    for_level = 0 if his else rules.ivanovik_level_if_well
    for_activity = getattr(rules.activity[variants["activity"]], "infected" if his else "well")
    rounded = (2 * white + rules.magda_pegs_a_level) // (2 * rules.magda_pegs_a_level)
    for_magda = rules.magda_level_if_infected if hers else 0
    facts = VillageFacts(
        dice_score=rules.score_base - rules.score_per_red * red,
        spider=Spider(site=lair.id if lair else None, hit_dice=red),
        ivanovik=Ivanovik(
            site=hermitage.id,
            infected=his,
            level=hole("carrier") + for_level,
            activity=hole("battleship") + hole("destroyer") + for_activity,
        ),
        magda=Magda(site=hut.id, infected=hers, level=max(0, rounded + for_magda)),
    )
    spider, ivanovik, magda = (names[who].name for who in ("spider", "ivanovik", "magda"))

    def where(who: str, rule: str) -> str:
        page = f"; the book's own is on page {names[who].page}" if names[who].page else ""
        return f"Placed by --{who}." if who in homes else f"Lives at {rule} (house rule{page})."

    working = {
        "Pegs": f"{red} red and {white} white on the left grid.",
        "Dice score": f"{rules.score_base} − {red} × {rules.score_per_red} = {facts.dice_score}.",
        capital(spider): f"{red} red pegs = {red} hit dice. "
        f"{where('spider', f'the infected site nearest the {relic.title}, or outside if there is none')}",
        capital(ivanovik): f"His peg is {hermitage.peg}. Level: carrier hole {hole('carrier')}{_signed(for_level)} = "
        f"{facts.ivanovik.level}. "
        f"Activity: battleship hole {hole('battleship')} + destroyer hole "
        f"{hole('destroyer')}{_signed(for_activity)} = {facts.ivanovik.activity}. "
        + where("ivanovik", f"the site farthest from the {relic.title}"),
        capital(magda): f"Her peg is {hut.peg}. Level: {white} ÷ {rules.magda_pegs_a_level}, "
        f"rounded to {rounded}{_signed(for_magda)} = {facts.magda.level}"
        + f"{' (never below 0: house rule)' * (rounded + for_magda < 0)}. "
        f"{where('magda', f'the home farthest from {ivanovik}')}",
    }
    return facts, [Detail(role="working", label=label, text=text) for label, text in working.items()]
