"""The mystery, as a kind."""

from collections.abc import Iterable, Mapping, Sequence

from pegcrawl.engine.draw.shapes import Box, Drawing
from pegcrawl.engine.floorplan.geometry import middle_of
from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.kind import Fact, Kind, NodeId, Request, Summary
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.maps.venues import Pin, Presence, Venue
from pegcrawl.engine.systems.fights import Roster
from pegcrawl.engine.systems.folk import ordinary
from pegcrawl.engine.tables.library import Library
from pegcrawl.engine.tables.packs import Packs
from pegcrawl.engine.typeset.blocks import Section
from pegcrawl.engine.world.references import Flaw
from pegcrawl.kinds.mystery import edits
from pegcrawl.kinds.mystery.board import MysteryRules, mystery_pegs
from pegcrawl.kinds.mystery.case.choosing import deal_crime, shapes_in
from pegcrawl.kinds.mystery.case.writing import situation_of
from pegcrawl.kinds.mystery.floor_plan import FLOOR_PLAN, draw_floor_plan, floor_of
from pegcrawl.kinds.mystery.generate import make_mystery
from pegcrawl.kinds.mystery.map import draw_ties, node_box
from pegcrawl.kinds.mystery.model import Mystery
from pegcrawl.kinds.mystery.pages import PARTS
from pegcrawl.kinds.mystery.people import recast
from pegcrawl.kinds.mystery.sheet import method_sheet
from pegcrawl.kinds.mystery.view import players_view

MINUTES_A_CARD = 4


class MysteryKind(Kind[Mystery]):
    model = Mystery
    parts = PARTS
    rule_files = {"mystery": MysteryRules}
    name_fields = ("graph.nodes.*.name", "case.victim")
    page_parts = {"gm": (("truth", "clock"), ("ties", "checklist", "bestiary")), "player": (("brief",), ("grid",))}
    node_word = "suspect"

    def check(self, request: Request) -> Mapping[str, str | int]:
        return {"board": "typed" if request.board(mystery_pegs) else "seeded"}

    def check_with_tables(self, request: Request) -> None:
        deal_crime(request)

    def values_of(self, option: str, library: Library) -> list[str]:
        return shapes_in(library)

    def make(self, request: Request) -> Mystery:
        return make_mystery(request)

    def rerollable(self, adventure: Mystery) -> list[NodeId]:
        return [suspect.id for suspect in adventure.suspects]

    def reroll(self, adventure: Mystery, chosen: Sequence[int], request: Request) -> None:
        recast(adventure, chosen, request.library, situation_of(adventure.facts.shape))

    def broken(self, adventure: Mystery) -> Iterable[Flaw]:
        return edits.broken(adventure)

    def facts(self, adventure: Mystery) -> Iterable[Fact]:
        return edits.facts(adventure)

    def faults(self, adventure: Mystery) -> Iterable[Flaw]:
        return edits.faults(adventure)

    def quotes(self, adventure: Mystery) -> Mapping[str, str]:
        quotes = [
            *(suspect.role_quoted for suspect in adventure.suspects),
            *(clue.price_quoted for clue in adventure.facts.clues),
        ]
        return {quote.key: quote.words for quote in quotes}

    def players_view(self, adventure: Mystery) -> Mystery:
        return players_view(adventure)

    def minutes(self, atlas: Atlas[Mystery]) -> int:
        mystery = atlas.adventure
        return 45 + MINUTES_A_CARD * len(mystery.inquiry.cards if mystery.inquiry else mystery.facts.clues)

    def showpiece(self, view: Mystery) -> int:
        return self.levels(view)[-1]

    def roster(self, view: Mystery) -> Roster:
        return Roster([ordinary(who) for who in ("suspect", "culprit", "ruffian", "dog")])

    def levels(self, view: Mystery) -> list[int]:
        return [1, FLOOR_PLAN] if view.inquiry else [1]

    def draw_map(self, view: Mystery, level: int, style: Style, for_gm: bool) -> Drawing:
        if view.inquiry and level == FLOOR_PLAN:
            return draw_floor_plan(view, view.inquiry, style)
        return draw_ties(view, style)

    def venues(self, atlas: Atlas[Mystery]) -> list[Venue]:
        """On the plan, everyone starts where they were at the hour of the crime."""
        mystery, inquiry = atlas.gm, atlas.gm.inquiry
        names = {each.id: str(each.name) for each in mystery.suspects}
        if not inquiry:
            boxes = [(each, node_box(each)) for each in atlas.players.suspects]
            whos = {each.id: each.who for each in mystery.suspects}
            pins = [Pin(middle_of(box[:2], box[2:]), names[each.id], whos[each.id]) for each, box in boxes]
            return [Venue("The suspects", pins, drawing=atlas.map("player", 1))]
        floor = floor_of(mystery, inquiry)
        spots = {each.room: floor.numerals.get(each.room, each.middle) for each in floor.chambers}
        pins = [Pin(spots[each.id], str(each.name), each.who) for each in inquiry.locations if each.id in spots]
        present = [
            Presence(names[each.person], ordinary("suspect"), spots[each.room], each.room)
            for each in mystery.facts.night
            if each.time == inquiry.times[inquiry.hour] and each.person in names and each.room in spots
        ]
        return [Venue("The scene", pins, present, floor, atlas.map("player", FLOOR_PLAN))]

    def spots(self, adventure: Mystery, level: int) -> dict[str, Box]:
        return {str(suspect.id): node_box(suspect) for suspect in adventure.suspects if level != FLOOR_PLAN}

    def summary(self, adventure: Mystery) -> Summary:
        clues = len(adventure.facts.clues)
        return Summary({"clues": clues}, [*filter(None, [adventure.facts.shape]), f"{clues} clues"])

    def sheet(self, packs: Packs, variants: Mapping[str, str]) -> Section:
        return method_sheet(packs.rules("mystery", MysteryRules))
