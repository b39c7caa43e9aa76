"""A plot being staged: its rooms, the $names that its rows may use, and which rows can still be said."""

from dataclasses import replace

from pegcrawl.engine.tables.roller import Drawn
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text import english
from pegcrawl.engine.text.mechanics import money
from pegcrawl.engine.text.text import Piece, Text, join, listed, room_number, sentence
from pegcrawl.engine.world.cast import enlist
from pegcrawl.kinds.underground.landmarks import in_a_sentence, titled
from pegcrawl.kinds.underground.model import ENTRANCE, Room
from pegcrawl.kinds.underground.stocking.planting import bind, landmark
from pegcrawl.kinds.underground.stocking.scene import ANY_ROOM, Scene
from pegcrawl.kinds.underground.walking import way_between

# In modest finds.
SUMS = {"pittance": (0.08, 0.25), "fee": (0.45, 1.0), "reward": (1.2, 2.4)}


class Stage:
    def __init__(self, scene: Scene, version: Row) -> None:
        self.scene, self.dungeon, self.story, self.version = scene, scene.dungeon, scene.dungeon.story, version
        self.rooms: dict[str, Room] = {}  # by beat
        self.missing: set[str] = set()  # beats that found no room, and whoever is met only there
        self.roller = scene.roller.at("situation", ANY_ROOM).giving(**self.story.names)
        if scene.peril:
            self.roller = replace(self.roller, bound={"peril": Drawn(self.roller.say(scene.peril, "it"), scene.peril)})
        self.give(**{name: money(scene.gold(self.roller.stream.uniform(*SUMS[name]))) for name in SUMS})

    def give(self, **values: Piece) -> None:
        self.roller = self.roller.giving(**values)

    def name_rooms(self) -> None:
        """The GM knows a room by its title and number, and the characters by what stands in it."""
        rows = [self.version, *filter(None, [self.scene.peril])]
        wanted = {(ref.name, ref.field) for row in rows for ref in row.references()}
        for beat, room in self.rooms.items():
            number = join("room ", room_number(room.id))
            names = {
                beat: join(titled(room), " (", number, ")"),
                f"{beat}.room": number,
                f"{beat}.title": titled(room),
                f"{beat}.name": join(english.headline(in_a_sentence(room.title))),
            }
            if (beat, "route") in wanted:
                way = way_between(self.dungeon.links, ENTRANCE, room.id)
                names[f"{beat}.route"] = join("rooms " if way[1:] else "room ", listed(map(room_number, way)))
            self.give(**names)
            self.story.beats[beat] = room.id
        if self.scene.peril:  # whose fixtures and creatures are told in any room, and in a reroll
            for name in ("heart", "heart.room", "heart.title", "master"):
                bind(self.scene, name, self.roller.given[name])
        for beat, room in self.rooms.items():
            if (beat, "mark") in wanted:
                self.give(**{f"{beat}.mark": landmark(self.scene, room)})

    def can_say(self, row: Row) -> bool:
        return not any(ref.name in self.missing for ref in row.references())

    def sayable(self, key: str) -> list[Row]:
        """One tagged `alone` stands in for the others, where the dungeon is too small for its factions."""
        is_alone = "first" in self.missing
        return [row for row in self.version.rows_of(key) if self.can_say(row) and (is_alone or "alone" not in row.tags)]

    def tell(self, row: Row, key: str = "", **values: Piece) -> Text:
        return sentence(self.roller.giving(**values).say(row, key))

    def victim(self) -> Text:
        rows = self.sayable("victims")
        return self.roller.say(self.roller.pick(self.version.table("victims"), lambda row: row in rows))

    def phrase(self, tag: str, **values: Piece) -> Text:
        return self.roller.giving(**values).deal("plot-phrases", tag)


def name_the_neighbourhood(stage: Stage) -> None:
    """What the neighbours call the place, which may speak of its boss and so is rolled once there is one."""
    place = enlist(stage.dungeon.cast, "place", "place", stage.roller.deal("local-name")).mention()
    bind(stage.scene, "place", place)
    stage.give(place=place)
