"""An adventure on its way to files: its two views, and its maps, each drawn once for all that show it."""

from collections.abc import Iterator
from concurrent.futures import Future
from functools import cached_property
from typing import Any, Generic

from msgspec.structs import replace

from pegcrawl.engine.draw.png import start_png
from pegcrawl.engine.draw.shapes import Drawing
from pegcrawl.engine.floorplan.level import Level
from pegcrawl.engine.kind import A, Kind
from pegcrawl.engine.maps.emblem import Emblem, emblem_of
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.systems.creature import Creature
from pegcrawl.engine.systems.fights import Party, Roster
from pegcrawl.engine.systems.speaker import Speaker
from pegcrawl.engine.text.text import Text, join
from pegcrawl.engine.workshop import Workshop
from pegcrawl.engine.world.adventure import Look
from pegcrawl.engine.world.linking import link_rules
from pegcrawl.engine.world.records import texts_in
from pegcrawl.engine.world.references import digest_of

Files = Iterator[tuple[str, bytes | Future[bytes]]]
"""What an exporter gives: each file's name and content, which may be on its way."""


class Atlas(Generic[A]):
    def __init__(self, adventure: A, kind: Kind[A], workshop: Workshop, whole: "Atlas[Any] | None" = None) -> None:
        self.adventure, self.kind, self.workshop, self.whole = adventure, kind, workshop, whole
        self.style = workshop.looks.style(adventure.look)
        self._drawn: dict[tuple[str, int], Drawing] = {}
        self.page_of: dict[str, int] = {}  # in a bound book: of each part, and of FOLDER/ANCHOR within it
        self._encoded: dict[tuple[str, int], Future[bytes]] = {}

    @cached_property
    def speaker(self) -> Speaker:
        system, party = self.workshop.looks.system(self.adventure.look), self.kind.party(self.adventure) or Party()
        return Speaker(system, party.level, self.adventure.made.is_metric)

    @cached_property
    def gm(self) -> A:
        """The whole adventure, worded for its game system. Its notes are plain strings, which a program may set."""
        view = self.speaker.worded(self.adventure)
        view.notes = [str(self.speaker.say(link_rules(join(note)))) for note in view.notes]
        return view

    @cached_property
    def players(self) -> A:
        return self.kind.players_view(self.gm)

    @cached_property
    def parts(self) -> "dict[str, Atlas[Any]]":
        """By folder, each with the look and the units of the whole."""
        parts = {}
        for folder, part in self.kind.parts_of(self.adventure).items():
            rules = part.made.rules | {"units": self.adventure.made.rules.get("units", "imperial")}
            part = replace(part, look=self.adventure.look, made=replace(part.made, rules=rules))
            parts[folder] = Atlas(part, self.workshop.kind(part.kind), self.workshop, self)
        return parts

    @cached_property
    def emblem(self) -> Emblem:
        return emblem_of(self.adventure.seed, self.kind.theme_of(self.adventure))

    @cached_property
    def plain_style(self) -> Style:
        """For what is printed in black on white, whatever the maps' style."""
        return self.workshop.looks.style(Look())

    def is_the_gms_own(self, text: Text) -> bool:
        """Whether a text of the GM's view is one that they wrote."""
        return text in self._edited

    @cached_property
    def _edited(self) -> frozenset[Text]:
        return frozenset(self.edits.values())

    @cached_property
    def edits(self) -> dict[str, Text]:
        """What the GM wrote, by where each text stands, as worded for the game system."""
        if not self.adventure.made.edited:
            return {}
        worded, marks = texts_in(self.gm), set(self.adventure.made.edited)
        return {path: worded[path] for path, text in texts_in(self.adventure).items() if digest_of(str(text)) in marks}

    def view(self, side: str) -> A:
        return self.gm if side == "gm" else self.players

    @cached_property
    def roster(self) -> Roster:
        return self.kind.roster(self.gm)

    @cached_property
    def xp(self) -> int | None:
        """For all that is in the rooms; or nothing, in a system that has none."""
        system = self.speaker.system
        if not system.xp:
            return None
        foes = [each for encounter in self.roster.encounters for each in encounter.foes]
        won = sum(self.speaker.figures_of(creature).number(system.xp) * number for creature, number in foes)
        return round(won + system.xp_for_gold * self.roster.gold)

    def dice_for(self, creature: Creature, room: int = 0) -> Stream:
        """For its hit points, which are then the same at every printing."""
        return Stream(self.adventure.seed, f"hit-points/{room}/{creature.who}")

    def levels(self, side: str) -> list[int]:
        """The players have no map of a level that only secret ways reach."""
        return self.kind.levels(self.view(side))

    def map(self, side: str, level: int) -> Drawing:
        if (side, level) not in self._drawn:
            self._drawn[side, level] = self.kind.draw_map(self.view(side), level, self.style, side == "gm")
        return self._drawn[side, level]

    def png(self, side: str, level: int) -> Future[bytes]:
        if (side, level) not in self._encoded:
            drawing, scale = self.map(side, level), self.adventure.look.square_px
            self._encoded[side, level] = self.workshop.helper.do(start_png(drawing, scale, self.workshop.sprites))
        return self._encoded[side, level]

    def forget_maps(self) -> None:
        """Once they are written, so that a campaign does not hold those of all its parts."""
        self._drawn.clear()
        self._encoded.clear()

    def floors(self) -> list[Level]:
        """The GM's floor plans, if the kind has any."""
        return [floor for level in self.levels("gm") if (floor := self.kind.floor(self.adventure, level))]
