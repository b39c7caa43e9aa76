"""From a seed or a typed grid to a campaign; and new contents for some of its places."""

from collections.abc import Iterator, Mapping, Sequence

from pegcrawl.engine.errors import BadInput, Fault
from pegcrawl.engine.kind import Request
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.dealing import Dealer
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.text.text import BLANK, capital
from pegcrawl.engine.toys.board import Board, Grid, seeded_grid
from pegcrawl.engine.world.adventure import Adventure, Network
from pegcrawl.engine.world.references import digest_of
from pegcrawl.kinds.campaign import parts, places, sites
from pegcrawl.kinds.campaign.model import VILLAGE, Campaign, CampaignFacts
from pegcrawl.kinds.campaign.planting import read_back
from pegcrawl.kinds.campaign.region import Surveyor, read_places, read_tracts
from pegcrawl.kinds.campaign.rules import CampaignRules
from pegcrawl.kinds.campaign.weaving import Weaver
from pegcrawl.kinds.village.rules import village_pegs

HIGHEST_LEVEL = 10
HOURS_FROM_THE_EDGE_TO_TOWN = 2


def _pegs(grid: Grid) -> Iterator[Fault]:
    if grid.side == "left":
        yield from village_pegs(grid)


def typed_board(request: Request) -> Board | None:
    """Its left grid alone."""
    first, count = request.options["party_level"], request.options["sites"]
    if first + count - 1 > HIGHEST_LEVEL:
        raise BadInput(
            f"Each site is a level harder, so {count} sites from level {first} would pass {HIGHEST_LEVEL}. "
            f"Give --party-level {HIGHEST_LEVEL + 1 - count} or less, or fewer --sites."
        )
    board = request.board(_pegs, least=1)
    return board and Board([board.left], board.title, board.notes)


def make_campaign(request: Request) -> Campaign:
    seed, rules = request.seed, request.packs.rules("campaign", CampaignRules)
    board = typed_board(request) or Board([seeded_grid(Stream(seed, "board"), "left", peg_ships=True)])
    roller = Roller(request.library, Stream(seed, "plan"), dealer=Dealer(seed))
    tracts = read_tracts(board.left)
    nodes = read_places(board.left, tracts, request.options["sites"])
    chosen = [place for place in nodes if place.role == "site"]
    village = sites.make_village(request, nodes[0], chosen[0])
    dungeons = dict(
        zip((site.id for site in chosen), sites.make_sites(request, board.left, chosen, roller.at("themes")))
    )

    surveyor = Surveyor(nodes, tracts, rules, Stream(seed, "ways"))
    assert village.way_in
    land = surveyor.land(village.way_in.edge)
    village.way_in.hours = round(surveyor.hours_to_the_edge(land)) + HOURS_FROM_THE_EDGE_TO_TOWN
    plan = roller.pick("campaign-plans")
    facts = CampaignFacts(
        antagonist=BLANK,
        plan=plan.name,
        party_level=request.options["party_level"],
        party_size=request.options["party_size"],
    )
    network = Network(nodes=nodes, edges=surveyor.ways())
    campaign = Campaign(
        seed=seed, title="", facts=facts, network=network, made=request.made, land=land, board=board.saved()
    )
    campaign.village_cells = {site.id: site.cell for site in village.sites}
    made: dict[str, Adventure] = {VILLAGE: village, **dungeons}
    for folder, part in made.items():
        sites.join_in(campaign, folder, part, roller)

    nodes[0].title, land.town = (
        campaign.entity("village/village").mention(),
        parts.lifted(campaign, VILLAGE, village.way_in.sign),
    )
    places.name_the_tracts(campaign, roller)
    for site in chosen:
        site.title = places.name_from(campaign, site.id, "campaign-sites", dungeons[site.id].facts.theme, roller)
    roller = _in_the_region(campaign, roller)
    rows = [places.describe(campaign, place, roller) for place in nodes if not place.folder]
    weaver = Weaver(campaign, village, dungeons, plan, roller, rules.days)
    campaign.plan = weaver.weave()
    campaign.plan.encounters, met = places.encounters(weaver.roller)
    places.add_foes(campaign.plan.bestiary, rows + met, facts.party_level, roller)
    campaign.title = board.title or str(capital(weaver.roller.say(plan, "title")))
    for folder, part in made.items():
        read_back(campaign, folder, part)
        parts.keep(campaign, folder, part)
    return campaign


def _in_the_region(campaign: Campaign, roller: Roller) -> Roller:
    tracts = {tract.terrain: tract.name for tract in campaign.land.tracts}
    return roller.giving(village=campaign.place(VILLAGE).title, town=campaign.land.town or "town", **tracts)


def reroll_places(campaign: Campaign, chosen: Sequence[str], request: Request) -> None:
    """A part is rerolled as it would be alone, which leaves all that the campaign has planted in it."""
    assert campaign.plan
    roller = _in_the_region(campaign, Roller(request.library, Stream(campaign.seed, f"reroll/{campaign.made.rerolls}")))
    for place in map(campaign.place, chosen):
        if place.folder:
            request.workshop.tell(f"Rerolling {place.folder}")
            before = parts.opened(campaign, place.folder)
            after = request.others.reroll(before)
            _tell_apart(campaign, before, after, roller)
            _take_in(campaign, place.folder, before, after, outdates=True)
        else:
            row = places.describe(campaign, place, roller.at(place.id))
            places.add_foes(campaign.plan.bestiary, [row], campaign.facts.party_level, roller)
    parts.push_names(campaign)


def _tell_apart(campaign: Campaign, before: Adventure, after: Adventure, roller: Roller) -> None:
    were = {entity.name for entity in before.cast}
    clashing = [
        each
        for each in after.cast
        if each.kind == "person" and each.name not in were and parts.named(campaign, each.name)
    ]
    for entity in clashing:
        parts.rename_in(after, {entity.id: sites.fresh_name(campaign, after, roller)})


def adopt(campaign: Campaign, found: Mapping[str, Adventure]) -> None:
    """Every part is compared with its copy before any name is carried on, or one would undo another's."""
    changed = {folder: part for folder, part in found.items() if _is_changed(campaign, folder, part)}
    renamed = [
        _take_in(campaign, folder, parts.opened(campaign, folder), part, False) for folder, part in changed.items()
    ]
    if any(renamed):
        parts.push_names(campaign)


def _is_changed(campaign: Campaign, folder: str, part: Adventure) -> bool:
    """And is this campaign's: what lies in a folder may be left from another."""
    kept = campaign.parts[folder]
    saved = parts.as_kept(part) if part.kind == kept.kind else kept.saved
    if saved == kept.saved or digest_of(saved) in kept.outdated:
        return False
    before = parts.opened(campaign, folder)
    return (before.seed, before.made.options) == (part.seed, part.made.options)


def _take_in(campaign: Campaign, folder: str, before: Adventure, after: Adventure, outdates: bool) -> bool:
    """Whether it has a new name for anybody."""
    is_renamed = parts.pull_names(campaign, folder, before, after)
    parts.enrol(campaign, folder, after)
    read_back(campaign, folder, after)
    parts.keep(campaign, folder, after, outdates)
    return is_renamed
