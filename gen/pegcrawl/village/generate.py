"""From a seed or a typed board to a village."""

from collections.abc import Mapping

from pegcrawl.errors import BadInput
from pegcrawl.model.adventure import Made, Network
from pegcrawl.model.village import Figure, Village
from pegcrawl.streams import Stream
from pegcrawl.tables.library import Library
from pegcrawl.tables.roller import Roller
from pegcrawl.toys.board import LINES, Board, seeded_grid
from pegcrawl.village.figures import read_figures
from pegcrawl.village.paths import lay_paths
from pegcrawl.village.people import describe, row_with, tell_tale
from pegcrawl.village.rules import VillageRules
from pegcrawl.village.sites import read_sites


def make_village(
    seed: str, board: Board | None, homes: Mapping[str, str], made: Made, library: Library, rules: VillageRules
) -> Village:
    stream = Stream(seed, "board")
    board = board or Board(seeded_grid(stream, "left", peg_ships=True), seeded_grid(stream, "right", peg_ships=False))
    for rule, table in (("kicker-roll", rules.kicker_adds), ("activity", rules.activity)):
        if made.rules[rule] not in table:
            raise BadInput(f"rules/village.yaml declares {rule}={made.rules[rule]} but gives it no numbers. Add them.")
    sites = read_sites(board, rules, made.rules)
    roller = Roller(library, Stream(seed, "people"))
    title = roller.deal("village-name")
    roller = roller.giving(village=title)
    whole = "premise" in library.tables  # it stands alone, and cites no book
    pages = {} if whole else rules.pages
    for site in sites:
        describe(site, pages, roller.at(site.id))
    figures = {"score": Figure(name="Dice score", page=pages.get("score", ""))}
    for who in ("spider", "ivanovik", "magda"):
        row = row_with(roller, "figures", figure=who)
        figures[who] = Figure(name=roller.say(row) if row else who, page=pages.get(who, ""))
    facts, working = read_figures(board.left, sites, rules, made.rules, homes, figures)
    village = Village(
        seed=seed,
        title=title,
        notes=[
            f"Ships cover all of column {column}, so it has no home (house rule)."
            for column in LINES
            if not board.left.column(column, off_ships=True)
        ],
        facts=facts,
        network=Network(nodes=sites, edges=lay_paths(sites, rules.loops)),
        made=made,
        figures=figures,  # type: ignore[arg-type]
        working=working,
        scenery=Stream(seed, "art").below(1_000_000),
        board=board.saved(),
    )
    if whole:
        village.tale = tell_tale(village, rules, roller.giving(score=facts.dice_score))
    return village
