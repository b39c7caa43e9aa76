"""Lays a plot's beats on a dungeon's graph: what each word of `prefer` and `only` means."""

from collections.abc import Callable, Iterable
from functools import partial

from pegcrawl.engine.plot.placing import Beat, Measure, Placing, place
from pegcrawl.engine.tables.table import Row
from pegcrawl.kinds.underground.model import ENTRANCE, Room
from pegcrawl.kinds.underground.situation.versions import ANCHORS, is_optional, key_of, player_in, rooms_needed
from pegcrawl.kinds.underground.stocking.planting import cramped_rooms
from pegcrawl.kinds.underground.stocking.scene import Scene
from pegcrawl.kinds.underground.walking import is_open, steps_from

OF_A_ROOM = ("dead-end", "hub", "upper", "lower", "early", "late", "large", "secret", "aside")
OF_TWO_ROOMS = ("beside", "near", "far", "before", "level")

SHARE_OF_ROOMS = 0.65  # that beats may take, so that some are left to be only rooms
FAR = 3  # links
OUT_OF_REACH = 99
# What it costs to miss each sort of wish.
STATED, IN_REACH, IN_THE_OPEN, SUITS_ITS_CUBE, DRY, ROOMY, SPREAD = 3, 9, 6, 5, 2, 1.5, 0.5


class Ground:
    def __init__(self, scene: Scene, goal: Room) -> None:
        self.scene, self.dungeon, self.goal = scene, scene.dungeon, goal
        self.in_sight = [link for link in self.dungeon.links if not link.hidden]
        self.open = list(filter(is_open, self.dungeon.links))
        self._steps = {room.id: steps_from(room.id, self.in_sight) for room in self.dungeon.rooms}
        self._short_of_goal = steps_from(ENTRANCE, self.dungeon.links, lambda room: room != goal.id)
        self._openly = steps_from(ENTRANCE, self.open, lambda room: room != goal.id)
        self._cramped = cramped_rooms(self.dungeon)
        self._measured: dict[tuple[str, int], float] = {}

    def steps(self, one: int, other: int) -> int:
        return min(self._steps[one].get(other, OUT_OF_REACH), self._steps[other].get(one, OUT_OF_REACH))

    def neighbours(self, room: int) -> list[int]:
        return [link.other(room) for link in self.open if room in link.rooms]

    def lay(self, version: Row) -> Placing:
        """Beats that stand round another are not placed here: they take whichever of its neighbours are left."""
        rows = [row for row in version.rows_of("beats") if key_of(row) not in ANCHORS and not row.get("around")]
        rooms = self.scene.roller.at("beats").stream.shuffled(room.id for room in self.dungeon.rooms)
        most = max(rooms_needed(version), int(len(rooms) * SHARE_OF_ROOMS))
        return place(
            [self._beat(version, row) for row in rows], rooms, {"entrance": ENTRANCE, "goal": self.goal.id}, most
        )

    def _beat(self, version: Row, row: Row) -> Beat:
        people = [scene for scene in row.rows_of("scenes") if player_in(version, scene)]
        wishes: list[tuple[float, Measure]] = [(STATED, each) for each in self._measures(row.words("prefer"))]
        wishes += [
            (IN_REACH, lambda room, _: room in self._short_of_goal),
            (IN_THE_OPEN, lambda room, _: room in self._openly),
            (DRY, lambda room, _: self.dungeon.room(room).terrain not in ("water", "chasm")),
            (SPREAD, self._is_on_a_quiet_level),
        ]
        if people or row.words("use"):
            wishes.append((ROOMY, lambda room, _: self.dungeon.room(room).size != "small"))
        if row.words("use"):
            wishes.append((IN_THE_OPEN, lambda room, _: room not in self._cramped))
        if not self.scene.may_swap_orders:
            wishes.append((SUITS_ITS_CUBE, partial(self._suits_its_cube, bool(people))))
        return Beat(key_of(row), wishes, self._measures(row.words("only")), is_optional(row))

    def _suits_its_cube(self, has_people: bool, room: int, _: Placing) -> float:
        """People go best where the cube says guards or a talker, and next where it says that somebody is about."""
        order = self.scene.orders[room]
        if order.monster and not (has_people and order.people):
            return -1 if has_people else 0.5
        if has_people:
            return 1 if order.people else 0.8 if order.company else 0.3
        return 0.8 if order.trap or order.special else 1

    def _is_on_a_quiet_level(self, room: int, placing: Placing) -> float:
        level = self.dungeon.room(room).level
        return -sum(self.dungeon.room(other).level == level for other in placing.values())

    def _measures(self, tests: Iterable[str]) -> list[Measure]:
        measures: list[Measure] = []
        for test in tests:
            word, _, other = test.partition(" ")
            measures.append(partial(self._of_two, word, other) if other else partial(self._of_one, word))
        return measures

    def _of_one(self, word: str, room: int, _: Placing) -> float:
        if (word, room) not in self._measured:
            self._measured[word, room] = self._measure(word, self.dungeon.room(room))
        return self._measured[word, room]

    def _measure(self, word: str, room: Room) -> float:
        ways = sum(room.id in link.rooms for link in self.in_sight)
        tests: dict[str, Callable[[], float]] = {
            "dead-end": lambda: {1: 1, 2: 0.5}.get(ways, 0),
            "hub": lambda: ways >= 3,
            "upper": lambda: room.level == 1,
            "lower": lambda: room.level >= self.goal.level,
            "early": lambda: 1 if room.steps <= 2 else 0.5 if room.steps == 3 else 0,
            "late": lambda: min(1, 1.5 * room.steps / max(1, self.goal.steps)),
            "large": lambda: room.size != "small",
            "aside": lambda: self._is_aside(room.id),
            "secret": lambda: any(link.hidden for link in self.dungeon.ways_of(room.id)),
        }
        return tests[word]()

    def _is_aside(self, number: int) -> bool:
        """Nobody who goes from the entrance to any other room is saved a step by passing through it."""
        round_it = steps_from(ENTRANCE, self.open, lambda room: room != number)
        shortest = steps_from(ENTRANCE, self.open)
        return all(round_it.get(room) == steps for room, steps in shortest.items() if room != number)

    def _of_two(self, word: str, name: str, room: int, placing: Placing) -> float:
        other = placing.get(name, self.goal.id if name == "heart" else None)
        if other is None:
            return 0
        steps = self.steps(room, other)
        tests: dict[str, Callable[[], float]] = {
            "beside": lambda: 1 if other in self.neighbours(room) else 0.4 if steps == 2 else 0,
            "near": lambda: 1 if steps <= 2 else 0.4 if steps == 3 else 0,
            # Next door is worse than merely not far.
            "far": lambda: 1 if steps >= FAR else 0.6 if steps == 2 else -1,
            "before": lambda: self.steps(ENTRANCE, room) + steps == self.steps(ENTRANCE, other),
            "level": lambda: self.dungeon.room(room).level == self.dungeon.room(other).level,
        }
        return tests[word]()
