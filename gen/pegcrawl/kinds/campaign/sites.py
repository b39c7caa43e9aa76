"""Makes a campaign's village and dungeons, so that no two have the same theme, plot, peril or person."""

from typing import cast

from pegcrawl.engine.kind import Request
from pegcrawl.engine.tables.dealing import position_of
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.toys.board import Cell, Grid
from pegcrawl.engine.world.adventure import Adventure
from pegcrawl.kinds.campaign import parts
from pegcrawl.kinds.campaign.model import Campaign, Place
from pegcrawl.kinds.campaign.rules import CampaignRules
from pegcrawl.kinds.underground import THEMES
from pegcrawl.kinds.underground.model import Dungeon
from pegcrawl.kinds.village.model import Village

# The last is always the largest.
SIZES: tuple[tuple[str, dict[str, int]], ...] = (
    ("cube", {"rooms": 8}),
    ("dungeon", {"levels": 1}),
    ("cube", {"rooms": 12}),
    ("dungeon", {"levels": 1}),
)
HAMLETS = ("Little", "Nether", "Over", "Old")
LAST = ("dungeon", {"levels": 2})


def _seed(request: Request, number: int) -> str:
    """Consecutive campaigns go on through the cycles of troubles and plots, and do not start them again."""
    return (
        f"{request.seed}/{number}"
        if not request.seed.isdigit()
        else f"campaign-{5 * position_of(request.seed) + number}"
    )


def make_village(request: Request, home: Place, nearest: Place) -> Village:
    is_low = bool({home.terrain, nearest.terrain} & {"marsh", "lake"}) and home.terrain != "hills"
    request.workshop.tell("Making the village")
    return cast(Village, request.others.make("village", _seed(request, 0), setting="fen" if is_low else "upland"))


def make_sites(request: Request, grid: Grid, sites: list[Place], roller: Roller) -> list[Dungeon]:
    rules, known = request.packs.rules("campaign", CampaignRules), request.packs.names(THEMES)
    made: list[Dungeon] = []
    for number, site in enumerate(sites):
        request.workshop.tell(f"Making site {number + 1} of {len(sites)}")
        ship, used = grid.ship_at(Cell.named(site.cell)), [each.facts.theme for each in made]
        suggested = [theme for theme in rules.themes.get(ship or "carrier", []) if theme in known]
        in_turn = [*roller.stream.shuffled(suggested), *roller.stream.shuffled(known)]
        kind, size = LAST if site is sites[-1] else SIZES[number]
        options = {
            "theme": min(in_turn, key=used.count),
            "party_level": request.options["party_level"] + number,
            "party_size": request.options["party_size"],
            "unlike": tuple(each.made.dealt for each in made),
        }
        made.append(cast(Dungeon, request.others.make(kind, _seed(request, number + 1), **options, **size)))
    return made


def join_in(campaign: Campaign, folder: str, part: Adventure, roller: Roller) -> None:
    """A newcomer who has somebody else's name is given another. So is its town, whose fate is its own."""
    names = {}
    for entity in (each for each in part.cast if parts.named(campaign, each.name)):
        if entity.kind == "person":
            names[entity.id] = fresh_name(campaign, part, roller)
        elif entity.id == "town":
            others = [f"{word} {entity.name}" for word in HAMLETS]
            names[entity.id] = next(name for name in others if not parts.named(campaign, name))
    parts.rename_in(part, names)
    parts.enrol(campaign, folder, part)


def fresh_name(campaign: Campaign, part: Adventure | None, roller: Roller, sex: str = "") -> str:
    taken = {word for each in (campaign, part) if each for entity in each.cast for word in entity.name.split()}
    return str(
        roller.say(roller.pick("campaign-names", lambda row: row.name not in taken, lambda row: sex in row.tags))
    )
