"""The dice score, and where the spider, Ivanovik and Magda live, with the working of each."""

from collections.abc import Mapping

from pegcrawl.engine.errors import BadInput, quoted
from pegcrawl.engine.text.spans import Mechanic
from pegcrawl.engine.text.text import Text, capital, join
from pegcrawl.engine.toys.board import Grid
from pegcrawl.engine.world.adventure import Ship
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.village.model import RELIC, Figure, Ivanovik, Magda, Site, Spider, VillageFacts, Who
from pegcrawl.kinds.village.rules import VillageRules
from pegcrawl.kinds.village.sites import find_site, nearest


def _chosen(who: str, typed: str, sites: list[Site]) -> Site | None:
    if who == "spider" and typed.strip().lower() == "outside":
        return None
    if site := find_site(sites, typed):
        return site
    known = [f"{site.id} ({site.cell})" for site in sites]
    if who == "spider":
        known.append("outside")
    raise BadInput(f"Unknown site {quoted(typed)} for --{who}. This village has: {', '.join(known)}.")


def _signed(number: int) -> str:
    return f" {'+' if number > 0 else '−'} {abs(number)}" if number else ""


def read_figures(
    grid: Grid,
    sites: list[Site],
    rules: VillageRules,
    variants: Mapping[str, str],
    homes: Mapping[str, str],
    names: Mapping[Who, Figure],
    relic_name: Text,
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

    def where(who: Who, *rule: Text | str) -> Text:
        if who in homes:
            return join(f"Placed by --{who}.")
        page = f"; the book's own is on page {names[who].page}" if names[who].page else ""
        return join("Lives at ", *rule, f" (house rule{page}).")

    def step(who: Who, *text: Text | str) -> Detail:
        return Detail(role="working", label=capital(names[who].name), text=join(*text), row=who)

    strength = f"{red} of them" if names["spider"].is_a_band else Mechanic(f"{red} hit dice", "level", str(red))
    floor = " (never below 0: house rule)" if rounded + for_magda < 0 else ""
    return facts, [
        Detail(role="working", label=join("Pegs"), text=join(f"{red} red and {white} white on the left grid.")),
        step("score", f"{rules.score_base} − {red} × {rules.score_per_red} = {facts.dice_score}."),
        step(
            "spider",
            join(f"{red} red pegs = ", strength, ". "),
            where("spider", "the infected site nearest the ", relic_name, ", or outside if there is none"),
        ),
        step(
            "ivanovik",
            f"The peg there is {hermitage.peg}. ",
            f"Level: carrier hole {hole('carrier')}{_signed(for_level)} = {facts.ivanovik.level}. ",
            f"Activity: battleship hole {hole('battleship')} + destroyer hole {hole('destroyer')}",
            f"{_signed(for_activity)} = {facts.ivanovik.activity}. ",
            where("ivanovik", "the site farthest from the ", relic_name),
        ),
        step(
            "magda",
            f"The peg there is {hut.peg}. Level: {white} ÷ {rules.magda_pegs_a_level}, ",
            f"rounded to {rounded}{_signed(for_magda)} = {facts.magda.level}{floor}. ",
            where("magda", "the home farthest from ", names["ivanovik"].name),
        ),
    ]
