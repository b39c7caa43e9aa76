"""What both kinds of dungeon do alike."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TypeVar, cast

from pegcrawl.engine.draw.shapes import Box, Drawing
from pegcrawl.engine.floorplan.geometry import bounds
from pegcrawl.engine.floorplan.level import Level
from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.kind import Fact, Kind, NodeId, Request, Summary
from pegcrawl.engine.maps.level import draw_level
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.maps.venues import Pin, Presence, Venue
from pegcrawl.engine.systems.fights import Party, Roster
from pegcrawl.engine.systems.folk import ordinary
from pegcrawl.engine.tables.library import Library
from pegcrawl.engine.text.text import listed
from pegcrawl.engine.typeset.blocks import Block
from pegcrawl.engine.world.references import Flaw
from pegcrawl.kinds.underground import edits
from pegcrawl.kinds.underground.floors import floor_of
from pegcrawl.kinds.underground.key import Key
from pegcrawl.kinds.underground.landmarks import landmark_quotes
from pegcrawl.kinds.underground.model import Dungeon
from pegcrawl.kinds.underground.pages import minutes_to_play
from pegcrawl.kinds.underground.roster import roster_of
from pegcrawl.kinds.underground.situation import choosing, proof
from pegcrawl.kinds.underground.stocking import included
from pegcrawl.kinds.underground.stocking.rules import Order
from pegcrawl.kinds.underground.stocking.stock import restock, rows_shown
from pegcrawl.kinds.underground.view import players_view, view_of

MOST_TOKENS = 30  # of one sort, in a room

D = TypeVar("D", bound=Dungeon)


class Underground(Kind[D]):
    name_fields = ("story.boss.name", "story.factions.*.name", "story.factions.*.leader", "story.bestiary.*.name")
    page_parts = {"gm": (("story", "tables"), ("bestiary", "games"))}
    node_word = "room"

    @abstractmethod
    def orders(self, dungeon: D, request: Request) -> Mapping[int, Order]:
        """What each room was stocked to, so that a reroll keeps the proportions."""

    def theme_of(self, adventure: D) -> str:
        return adventure.facts.theme

    def check_with_tables(self, request: Request) -> None:
        choosing.allowed_hands(request)
        if rows := included.rows_asked(request):
            request.made.options["include"] = ", ".join(row.name.replace(",", "") for row in rows)

    def themes_for(self, request: Request, names: list[str], load: Callable[[str], Library]) -> list[str]:
        return included.themes_with_all(request, names, load)

    def values_of(self, option: str, library: Library) -> list[str]:
        return choosing.plots_in(library) if option == "plot" else choosing.perils_in(library)

    def rows_of(self, adventure: D) -> Iterable[str]:
        return filter(None, rows_shown(adventure))

    def needed_for(self, adventure: D, node: NodeId) -> str:
        needs = proof.needed_rooms(adventure).get(int(node))
        return str(listed(needs)) if needs else ""

    def rerollable(self, adventure: D) -> list[NodeId]:
        return [room.id for room in adventure.rooms]

    def reroll(self, adventure: D, chosen: Sequence[int], request: Request) -> None:
        restock(adventure, chosen, self.orders(adventure, request), request)

    def broken(self, adventure: D) -> Iterable[Flaw]:
        return edits.broken(adventure)

    def facts(self, adventure: D) -> Iterable[Fact]:
        return edits.facts(adventure)

    def follow(self, adventure: D, changed: set[str]) -> None:
        edits.follow(adventure, changed)

    def faults(self, adventure: D) -> Iterable[Flaw]:
        return edits.faults(adventure)

    def quotes(self, adventure: D) -> Mapping[str, str]:
        return landmark_quotes(adventure)

    def players_view(self, adventure: D) -> D:
        return cast(D, players_view(adventure))  # of either kind, players see only what every dungeon has

    def revealable(self, adventure: D) -> list[NodeId]:
        return [room.id for room in adventure.rooms]

    def as_revealed(self, adventure: D, nodes: Collection[NodeId]) -> D:
        return cast(D, view_of(adventure, [room.id for room in adventure.rooms if room.id in nodes]))

    def levels(self, view: D) -> list[int]:
        return view.levels

    def draw_map(self, view: D, level: int, style: Style, for_gm: bool) -> Drawing:
        floors = {number: floor_of(view, number, numbered=for_gm) for number in view.levels}
        return draw_level(floors[level], list(floors.values()), view.title, style)

    def floor(self, view: D, level: int) -> Level:
        return floor_of(view, level)

    def venues(self, atlas: Atlas[D]) -> list[Venue]:
        venues = []
        for floor in atlas.floors():
            spots = {each.room: floor.numerals.get(each.room, each.middle) for each in floor.chambers}
            pins = [Pin(at, f"{room}. {atlas.gm.room(room).title}", f"room-{room}") for room, at in spots.items()]
            present = [
                Presence(str(creature.name.before_pause()), creature, spots[fight.room], fight.room)
                for fight in atlas.roster.encounters
                for creature, number in fight.foes
                for _ in range(min(number, MOST_TOKENS) if fight.room in spots else 0)
            ]
            lines = {creature.who: creature for creature in atlas.roster.creatures}
            present += [
                Presence(str(detail.label), lines.get(detail.who) or ordinary("villager"), at, room)
                for room, at in spots.items()
                for detail in atlas.gm.room(room).details_of("person")
            ]
            venues.append(Venue(f"Level {floor.number}", pins, present, floor))
        return venues

    def spots(self, adventure: D, level: int) -> dict[str, Box]:
        chambers = [chamber for chamber in adventure.plan.chambers if chamber.level == level]
        return {str(each.room): bounds(each.outline) for each in chambers}

    def party(self, adventure: D) -> Party:
        return adventure.facts.party

    def minutes(self, atlas: Atlas[D]) -> int:
        return minutes_to_play(atlas)

    def roster(self, view: D) -> Roster:
        return roster_of(view)

    def closing(self, atlas: Atlas[D]) -> dict[str, list[Block]]:
        key = Key(atlas.gm, atlas)
        return {str(room.id): [*key.figures(room), key.exits(room), *key.trapped_ways(room)] for room in atlas.gm.rooms}

    def summary(self, adventure: D) -> Summary:
        columns: dict[str, str | int] = {
            "party_level": adventure.facts.party_level,
            "rooms": len(adventure.rooms),
            "levels": len(adventure.levels),
            "history": adventure.facts.history or "",
            "plot": adventure.facts.plot or "",
            "peril": adventure.facts.peril or "",
        }
        caption = [f"{len(adventure.links) - len(adventure.rooms) + 1} loops"]
        if boss := adventure.story.boss:
            columns |= {"steps_to_boss": adventure.room(boss.room).steps, "boss": boss.row}
            caption.append(f"{columns['steps_to_boss']} steps to the boss")
        return Summary(columns, caption)
