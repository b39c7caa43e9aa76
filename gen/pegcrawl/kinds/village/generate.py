"""From a seed or a typed board to a village; and new households for some of its homes."""

from collections.abc import Sequence

from msgspec.structs import replace

from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.kind import Request
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.systems.creature import Creature
from pegcrawl.engine.tables.dealing import Dealer
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import Text, join
from pegcrawl.engine.toys.board import LINES, Board, seeded_grid
from pegcrawl.engine.world.adventure import Network
from pegcrawl.engine.world.cast import Entity, by_id, enlist, familiar
from pegcrawl.engine.world.naming import link_written_names
from pegcrawl.engine.world.records import texts_in, with_texts
from pegcrawl.kinds.games import attach_cards
from pegcrawl.kinds.village.figures import read_figures
from pegcrawl.kinds.village.model import RELIC, RESIDENTS, Figure, Site, Village, Who
from pegcrawl.kinds.village.own import Included, place_included
from pegcrawl.kinds.village.paths import lay_paths, way_in
from pegcrawl.kinds.village.people import describe, move_in, row_with
from pegcrawl.kinds.village.rules import VillageRules, village_pegs
from pegcrawl.kinds.village.sites import read_sites
from pegcrawl.kinds.village.tale import tell_tale
from pegcrawl.kinds.village.trouble import households
from pegcrawl.kinds.village.trouble.choosing import deal_trouble, land_of, older_tables, turn_of
from pegcrawl.kinds.village.trouble.figures import name_figures
from pegcrawl.kinds.village.trouble.parts import retell_game
from pegcrawl.kinds.village.trouble.places import plant_thickets, with_place_names
from pegcrawl.kinds.village.trouble.stage import Stage
from pegcrawl.kinds.village.trouble.telling import lay_trouble, roller_for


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
    sites = read_sites(board, rules, variants)
    trouble, included = deal_trouble(request), place_included(request, sites)
    village = (
        _troubled(request, board, sites, trouble, included) if trouble else _plain(request, board, sites, included)
    )
    if not request.options["trouble"] and (older := older_tables(request.library)):
        village.notes.append(
            f"Your tables ({', '.join(older)}) were written for one tale, so this village has that one. "
            "Give --trouble for another."
        )
    return village


def _read(
    request: Request, board: Board, sites: list[Site], cast: list[Entity], figures: dict[Who, Figure], relic: Text
) -> Village:
    """All that the board decides."""
    rules = request.packs.rules("village", VillageRules)
    facts, working = read_figures(board.left, sites, rules, request.made.rules, homes_asked(request), figures, relic)
    for who in RESIDENTS:
        figures[who].is_placed = who in homes_asked(request)
    paths = lay_paths(sites, rules.loops)
    return Village(
        seed=request.seed,
        title=board.title or by_id(cast, "village").name,
        notes=[
            f"Ships cover all of column {column}, so it has no home (house rule)."
            for column in LINES
            if not board.left.column(column, off_ships=True)
        ],
        cast=cast,
        facts=facts,
        network=Network(nodes=sites, edges=paths),
        made=request.made,
        figures=figures,
        working=working,
        land=land_of(request.library),
        way_in=way_in(sites, paths),
        scenery=Stream(request.seed, "art").below(1_000_000),
        board=board.saved(),
    )


def _troubled(request: Request, board: Board, sites: list[Site], trouble: Row, included: Included) -> Village:
    roller = Roller(request.library, Stream(request.seed, "people"), dealer=Dealer(request.seed))
    roller, cast = roller.at("names", [land_of(request.library)]), list[Entity]()
    enlist(cast, "village", "place", roller.deal("village-name"))
    village = _read(request, board, sites, cast, name_figures(trouble, cast, roller), join("source"))
    stage = Stage(village, trouble, roller_for(village, roller), turn_of(request))
    game = lay_trouble(stage, included, request.packs.rules("village", VillageRules))
    plant_thickets(stage)
    link_written_names(village)
    _attach_game(village, request)
    if game:
        retell_game(stage, game, village.games[0])
    people = {site.household.who for site in village.sites if site.household}
    return with_texts(village, lambda text: familiar(text, people), unless=Creature)


def _plain(request: Request, board: Board, sites: list[Site], included: Included) -> Village:
    """A set-up for a book, or a setting's one tale."""
    roller, cast = Roller(request.library, Stream(request.seed, "people")), list[Entity]()
    place = enlist(cast, "village", "place", roller.deal("village-name"), written=True)
    roller = roller.giving(village=place.mention())
    for site in sites:
        by_card = row_with(roller, "households", card=site.card)
        household = included.people.get(site.id) or (None if by_card in included.people.values() else by_card)
        describe(site, cast, _pages(request), roller.at(site.id), household, included.places.get(site.id))
    relic = next(site.title for site in sites if site.id == RELIC)
    village = _read(request, board, sites, cast, _figures(cast, _pages(request), roller), relic)
    if _has_a_tale(request):
        rules = request.packs.rules("village", VillageRules)
        tell_tale(village, rules, roller.giving(score=village.facts.dice_score))
    link_written_names(village)
    _attach_game(village, request)
    return village


def _attach_game(village: Village, request: Request) -> None:
    """Its page is headed with what the village calls it; the game's own name goes with its credit."""
    attach_cards(village, request.packs)
    names = {detail.row: detail.label for site in village.sites for detail in site.details if detail.role == "game"}
    village.games = [
        replace(
            card,
            title=str(names[card.game]),
            credit=f"The game is {card.title}. {card.credit}",
        )
        for card in village.games
    ]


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
        if village.plot:
            troubled = with_place_names(village, roller_for(village, roller)).at(name)
            households.move_in(village, village.site(name), gone, troubled)
        else:
            move_in(village, village.site(name), gone, _pages(request), roller.at(name))
    link_written_names(village, old_texts)
