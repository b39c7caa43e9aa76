"""The campaign, as a kind."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from pegcrawl.engine.draw.shapes import Box, Drawing
from pegcrawl.engine.floorplan.geometry import middle_of
from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.handouts.sheets import blank_table, method_page
from pegcrawl.engine.kind import Fact, Kind, NodeId, Request, Summary
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.maps.toys import draw_board
from pegcrawl.engine.maps.venues import Pin, Venue
from pegcrawl.engine.systems.fights import Party, Roster
from pegcrawl.engine.tables.packs import Packs
from pegcrawl.engine.text.text import capital
from pegcrawl.engine.typeset.blocks import Band, Picture, Section
from pegcrawl.engine.world.adventure import Adventure
from pegcrawl.engine.world.references import Flaw
from pegcrawl.engine.world.saved import unknown_cast, unknown_ids
from pegcrawl.kinds.campaign import generate, parts
from pegcrawl.kinds.campaign.map import draw_region
from pegcrawl.kinds.campaign.model import VILLAGE, Campaign
from pegcrawl.kinds.campaign.pages import PARTS
from pegcrawl.kinds.campaign.rules import CampaignRules
from pegcrawl.kinds.campaign.view import players_view
from pegcrawl.kinds.village.map.layout import CELL, cell_box


class CampaignKind(Kind[Campaign]):
    model = Campaign
    parts = PARTS
    rule_files = {"campaign": CampaignRules}
    name_fields = ("facts.antagonist", "graph.nodes.*.title")
    page_parts = {"gm": (("story", "calendar", "sites", "leads"), ("cast", "encounters", "bestiary"))}
    node_word = "place"

    def check(self, request: Request) -> Mapping[str, str | int]:
        return {"board": "typed" if generate.typed_board(request) else "seeded"}

    def make(self, request: Request) -> Campaign:
        return generate.make_campaign(request)

    def rerollable(self, adventure: Campaign) -> list[NodeId]:
        return [place.id for place in adventure.places]

    def find_node(self, adventure: Campaign, typed: str) -> NodeId | None:
        """By its id, its cell, or a site's number."""
        tidy = "-".join(typed.lower().split())
        return next(
            (each.id for each in adventure.places if tidy in (each.id, each.cell.lower()) or each.id == f"site-{tidy}"),
            None,
        )

    def reroll(self, adventure: Campaign, chosen: Sequence[str], request: Request) -> None:
        generate.reroll_places(adventure, chosen, request)

    def folders_of(self, adventure: Campaign) -> dict[str, str]:
        return {place.folder: str(capital(place.title)) for place in adventure.places if place.folder}

    def parts_of(self, adventure: Campaign) -> dict[str, Adventure]:
        return {folder: parts.opened(adventure, folder) for folder in adventure.parts}

    def adopt(self, adventure: Campaign, found: Mapping[str, Adventure]) -> None:
        generate.adopt(adventure, found)

    def renamed(self, adventure: Campaign) -> None:
        parts.push_names(adventure)

    def broken(self, adventure: Campaign) -> Iterable[Flaw]:
        if not adventure.plan or not adventure.plan.stages:
            return [Flaw("plan", "A campaign needs its plan, with a stage for each site. Put it back.")]
        named: dict[str, object] = {"graph.nodes": VILLAGE}
        for n, lead in enumerate(adventure.facts.leads):
            named |= {f"facts.leads[{n}].from": lead.source, f"facts.leads[{n}].to": lead.to}
        named |= {f"plan.stages[{n}].site": stage.site for n, stage in enumerate(adventure.plan.stages)}
        return [
            *unknown_ids(adventure, named),
            *unknown_cast(adventure, {"plan.people[1]": "faction", "plan.people[2]": "rival"}),
        ]

    def facts(self, adventure: Campaign) -> Iterable[Fact]:
        read = "it was read from the board. To change that, make the campaign again with --board."
        yield Fact("board", "board", adventure.board and adventure.board.grids, "the region was read from it.")
        yield Fact(
            "places",
            "graph.nodes",
            sorted((each.id, each.cell, each.role, each.folder or "") for each in adventure.places),
            read,
        )
        yield Fact(
            "leads",
            "facts.leads",
            [(lead.source, lead.to) for lead in adventure.facts.leads],
            "each is keyed where it is found.",
        )
        yield Fact(
            "party",
            "facts",
            (adventure.facts.party_level, adventure.facts.party_size),
            "the sites were stocked for that party.",
        )
        yield Fact("names", "cast", [(entity.id, entity.name) for entity in adventure.cast])

    def follow(self, adventure: Campaign, changed: set[str]) -> None:
        parts.push_names(adventure)

    def players_view(self, adventure: Campaign) -> Campaign:
        return players_view(adventure)

    def revealable(self, adventure: Campaign) -> list[NodeId]:
        return [place.id for place in adventure.places if not place.known]

    def as_revealed(self, adventure: Campaign, nodes: Collection[NodeId]) -> Campaign:
        return players_view(adventure, nodes)

    def party(self, adventure: Campaign) -> Party:
        return Party(adventure.facts.party_level, adventure.facts.party_size)

    def minutes(self, atlas: Atlas[Campaign]) -> int:
        """With an hour on the way to each."""
        return sum(60 + part.kind.minutes(part) for part in atlas.parts.values())

    def roster(self, view: Campaign) -> Roster:
        return Roster(view.plan.bestiary if view.plan else [])

    def draw_map(self, view: Campaign, level: int, style: Style, for_gm: bool) -> Drawing:
        return draw_region(view, style)

    def venues(self, atlas: Atlas[Campaign]) -> list[Venue]:
        pins = []
        for place in atlas.gm.places:
            box = cell_box(place.cell)
            pins.append(
                Pin(middle_of(box[:2], box[2:]), str(capital(place.title)), place.folder or f"place-{place.id}")
            )
        unit = (5 / CELL, "km") if atlas.gm.made.is_metric else (3 / CELL, "mi")
        return [Venue("The region", pins, drawing=atlas.map("player", 1), unit=unit)]

    def spots(self, adventure: Campaign, level: int) -> dict[str, Box]:
        return {place.id: cell_box(place.cell) for place in adventure.places}

    def summary(self, adventure: Campaign) -> Summary:
        sites = sum(place.role == "site" for place in adventure.places)
        columns: dict[str, str | int] = {
            "party_level": adventure.facts.party_level,
            "boss": str(adventure.facts.antagonist),
        }
        return Summary(columns, [f"{sites} sites"])

    def sheet(self, packs: Packs, variants: Mapping[str, str]) -> Section:
        rules = packs.rules("campaign", CampaignRules)
        values: dict[str, object] = {
            "road": f"{rules.road_hours:g}",
            "trail": f"{rules.trail_hours:g}",
            "days": rules.days,
        }
        values["themes"] = "; ".join(f"{ship}: {', '.join(themes)}" for ship, themes in rules.themes.items())
        values["slowness"] = ", ".join(
            f"{terrain} {times:g}" for terrain, times in rules.slowness.items() if times != 1
        )
        table = blank_table(
            ["Site", "Cell", "Level", "What it holds", "Day", "Villager", "Leads"],
            [1.5, 1.5, 1.5, 6, 1.5, 4, 6],
            list("12345"),
        )
        grid = Band([Picture(draw_board(None, ("The region",)), yields=True)])
        return method_page("The Battleship campaign (house rules)", rules.method, values, grid, Band([table]))
