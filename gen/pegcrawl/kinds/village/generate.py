"""From a seed or a typed board to a village; and new households for some of its homes."""

from collections.abc import Sequence

from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.kind import Request
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.text.text import join
from pegcrawl.engine.toys.board import LINES, Board, seeded_grid
from pegcrawl.engine.world.adventure import Network
from pegcrawl.engine.world.cast import Entity, enlist
from pegcrawl.engine.world.naming import link_written_names
from pegcrawl.engine.world.records import texts_in
from pegcrawl.kinds.games import attach_cards
from pegcrawl.kinds.village.figures import read_figures
from pegcrawl.kinds.village.model import RESIDENTS, Figure, Village, Who
from pegcrawl.kinds.village.paths import lay_paths
from pegcrawl.kinds.village.people import describe, move_in, row_with
from pegcrawl.kinds.village.rules import VillageRules, village_pegs
from pegcrawl.kinds.village.sites import read_sites
from pegcrawl.kinds.village.tale import tell_tale


def homes_asked(request: Request) -> dict[str, str]:
    return {who: request.options[who] for who in ("ivanovik", "magda", "spider") if request.options[who] is not None}


def _has_a_tale(request: Request) -> bool:
    """Then it stands alone, and cites no book."""
    return "premise" in request.library.tables


def _pages(request: Request) -> dict[str, str]:
    return {} if _has_a_tale(request) else request.packs.rules("village", VillageRules).pages


def _seeded_board(stream: Stream) -> Board:
    return Board([seeded_grid(stream, "left", peg_ships=True), seeded_grid(stream, "right", peg_ships=False)])


def make_village(request: Request) -> Village:
    seed, variants, rules = request.seed, request.made.rules, request.packs.rules("village", VillageRules)
    for rule, table in (("kicker-roll", rules.kicker_adds), ("activity", rules.activity)):
        if variants[rule] not in table:
            raise BadInput(f"rules/village.yaml declares {rule}={variants[rule]} but gives it no numbers. Add them.")
    board = request.board(village_pegs) or _seeded_board(Stream(seed, "board"))
    sites, cast = read_sites(board, rules, variants), list[Entity]()
    roller = Roller(request.library, Stream(seed, "people"))
    place = enlist(cast, "village", "place", roller.deal("village-name"), written=True)
    roller = roller.giving(village=place.mention())
    for site in sites:
        describe(site, cast, _pages(request), roller.at(site.id), row_with(roller, "households", card=site.card))
    figures = _figures(cast, _pages(request), roller)
    facts, working = read_figures(board.left, sites, rules, variants, homes_asked(request), figures)
    village = Village(
        seed=seed,
        title=board.title or place.name,
        notes=[
            f"Ships cover all of column {column}, so it has no home (house rule)."
            for column in LINES
            if not board.left.column(column, off_ships=True)
        ],
        cast=cast,
        facts=facts,
        network=Network(nodes=sites, edges=lay_paths(sites, rules.loops)),
        made=request.made,
        figures=figures,
        working=working,
        scenery=Stream(seed, "art").below(1_000_000),
        board=board.saved(),
    )
    if _has_a_tale(request):
        tell_tale(village, rules, roller.giving(score=facts.dice_score))
    link_written_names(village)
    attach_cards(village, request.packs)
    return village


def _figures(cast: list[Entity], pages: dict[str, str], roller: Roller) -> dict[Who, Figure]:
    figures: dict[Who, Figure] = {"score": Figure(name=join("Dice score"), page=pages.get("score", ""))}
    for who in RESIDENTS:
        row = row_with(roller, "figures", figure=who)
        name = roller.say(row) if row else who
        entity = enlist(cast, who, "creature" if who == "spider" else "person", name, written=True, shortens=True)
        figures[who] = Figure(name=entity.mention(), page=pages.get(who, ""))
    return figures


def reroll_households(village: Village, chosen: Sequence[str], request: Request) -> None:
    old_texts = frozenset(texts_in(village).values())
    roller = Roller(request.library, Stream(village.seed, f"reroll/{village.made.rerolls}"))
    roller = roller.giving(village=village.entity("village").mention())
    gone: set[str] = set()  # so that nobody only moves next door
    for name in chosen:
        move_in(village, village.site(name), gone, _pages(request), roller.at(name))
    link_written_names(village, old_texts)
