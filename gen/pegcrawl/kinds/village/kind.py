"""The village, as a kind."""

from collections.abc import Iterable, Mapping, Sequence

from pegcrawl.engine.draw.shapes import Box, Drawing
from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.kind import Fact, Kind, NodeId, Request, Summary
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.maps.venues import Pin, Presence, Venue
from pegcrawl.engine.systems.fights import Roster
from pegcrawl.engine.tables.library import Library
from pegcrawl.engine.tables.packs import Packs
from pegcrawl.engine.typeset.blocks import Section
from pegcrawl.engine.world.references import Flaw
from pegcrawl.kinds.village import edits
from pegcrawl.kinds.village.fighters import fighter, fighters
from pegcrawl.kinds.village.generate import homes_asked, make_village, reroll_households
from pegcrawl.kinds.village.map.drawing import draw_village
from pegcrawl.kinds.village.map.layout import CELL, cell_box, centre
from pegcrawl.kinds.village.model import LEAD_KINDS, Village
from pegcrawl.kinds.village.own import rows_asked
from pegcrawl.kinds.village.pages import PARTS
from pegcrawl.kinds.village.paths import YARDS_A_CELL
from pegcrawl.kinds.village.rules import VillageRules, village_pegs
from pegcrawl.kinds.village.sheet import method_sheet
from pegcrawl.kinds.village.sites import find_site
from pegcrawl.kinds.village.tale import haunts
from pegcrawl.kinds.village.trouble.choosing import deal_trouble, troubles_in
from pegcrawl.kinds.village.view import players_view

MINUTES_A_SITE = 12


class VillageKind(Kind[Village]):
    model = Village
    parts = PARTS
    rule_files = {"village": VillageRules}
    name_fields = ("figures.*.name",)
    page_parts = {"gm": (("set-up", "tale"), ("bestiary", "working", "games"))}
    node_word = "site"

    def check(self, request: Request) -> Mapping[str, str | int]:
        included = {"include": ", ".join(request.options["include"])} if request.options["include"] else {}
        return {"board": "typed" if request.board(village_pegs) else "seeded", **homes_asked(request), **included}

    def check_with_tables(self, request: Request) -> None:
        deal_trouble(request)
        rows_asked(request)

    def values_of(self, option: str, library: Library) -> list[str]:
        return sorted(troubles_in(library)) if option == "trouble" else []

    def needed_for(self, adventure: Village, node: NodeId) -> str:
        is_needed = any(detail.role in ("part", *LEAD_KINDS) for detail in adventure.site(str(node)).details)
        return "a part in the trouble, which the newcomer takes over" if is_needed else ""

    def make(self, request: Request) -> Village:
        return make_village(request)

    def rerollable(self, adventure: Village) -> list[NodeId]:
        return [site.id for site in adventure.sites if site.household]

    def find_node(self, adventure: Village, typed: str) -> NodeId | None:
        site = find_site(adventure.sites, typed) or find_site(adventure.sites, f"home-{typed}")
        return site.id if site else None

    def why_not_rerollable(self, adventure: Village, node: NodeId | None) -> str:
        if homes := self.rerollable(adventure):
            return f"No household lives at {node}. These have one: {', '.join(map(str, homes))}."
        return (
            "This village has no households to reroll: its cards stand for those in the book. "
            "Make it again with another seed, with --setting fen, or with a pack that lists them."
        )

    def reroll(self, adventure: Village, chosen: Sequence[str], request: Request) -> None:
        reroll_households(adventure, chosen, request)

    def broken(self, adventure: Village) -> Iterable[Flaw]:
        return edits.broken(adventure)

    def facts(self, adventure: Village) -> Iterable[Fact]:
        return edits.facts(adventure)

    def follow(self, adventure: Village, changed: set[str]) -> None:
        edits.follow(adventure, changed)

    def faults(self, adventure: Village) -> Iterable[Flaw]:
        return edits.faults(adventure)

    def quotes(self, adventure: Village) -> Mapping[str, str]:
        return haunts(adventure)

    def players_view(self, adventure: Village) -> Village:
        return players_view(adventure)

    def minutes(self, atlas: Atlas[Village]) -> int:
        return 60 + MINUTES_A_SITE * len(atlas.adventure.sites)

    def full_title(self, view: Village) -> str:
        return f"{view.title}: {view.plot.title}" if view.plot else view.title

    def roster(self, view: Village) -> Roster:
        return Roster(fighters(view))

    def draw_map(self, view: Village, level: int, style: Style, for_gm: bool) -> Drawing:
        return draw_village(view, style)

    def venues(self, atlas: Atlas[Village]) -> list[Venue]:
        village = atlas.gm
        pins = [Pin(centre(site), f"{site.cell}. {site.title}", f"site-{site.id}") for site in village.sites]
        at_home = [(fighter(village, who), village.site(home)) for who, home in village.homes.items() if home]
        present = [Presence(str(creature.name), creature, centre(home)) for creature, home in at_home]
        unit = YARDS_A_CELL / CELL, "m" if village.made.is_metric else "yd"
        return [Venue("The village", pins, present, drawing=atlas.map("player", 1), unit=unit)]

    def spots(self, adventure: Village, level: int) -> dict[str, Box]:
        return {site.id: cell_box(site.cell) for site in adventure.sites}

    def summary(self, adventure: Village) -> Summary:
        score, infected = adventure.facts.dice_score, sum(site.infected for site in adventure.sites)
        caption = [adventure.facts.trouble or "", f"score {score}", f"{infected} infected"]
        return Summary({"dice_score": score, "infected": infected}, caption if adventure.plot else caption[1:])

    def sheet(self, packs: Packs, variants: Mapping[str, str]) -> Section:
        return method_sheet(packs.rules("village", VillageRules), variants)
