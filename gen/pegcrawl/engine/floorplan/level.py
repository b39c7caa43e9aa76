"""One level of a plan as it is to be shown: its doors hung, its stairs signed and its rooms labelled."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from pegcrawl.engine.floorplan.geometry import Point
from pegcrawl.engine.floorplan.plan import (
    Bridge,
    Chamber,
    Numeral,
    Passage,
    PlainDoor,
    Plan,
    Portal,
    Prop,
    Spread,
    rooms_under,
)
from pegcrawl.engine.floorplan.shapes import Square

Door = Literal[PlainDoor, "locked", "secret"]
Beyond = Literal["", "entrance", "down", "up", "chute", "landing", "shaft", "rubble"]


class Doorway(NamedTuple):
    portal: Portal
    door: Door
    beyond: Beyond = ""  # where the way goes, if it leaves the level
    destination: str = ""  # and the words for that: "to 14"
    trapped: bool = False
    hidden: bool = False

    @property
    def hung(self) -> Door:
        """What is drawn at this end. A way has one door, but a secret one shows in neither room."""
        return "opening" if self.portal.bare and self.door != "secret" else self.door


@dataclass
class Level:
    number: int
    chambers: list[Chamber]
    passages: list[Passage]
    doorways: list[Doorway]
    spreads: list[Spread]
    bridges: list[Bridge]
    tracks: list[list[Point]]
    props: list[Prop]
    numerals: dict[int, Point]
    occupants: dict[int, str] = field(default_factory=dict)  # written under the numbers
    metric: bool = False

    @staticmethod
    def of(plan: Plan, number: int, hang: Callable[[Portal], Doorway]) -> "Level":
        chambers = [chamber for chamber in plan.chambers if chamber.level == number]
        rooms = {chamber.room for chamber in chambers}
        overlays = [overlay for overlay in plan.overlays if rooms.intersection(rooms_under(overlay))]
        passages = [passage for passage in plan.passages if passage.level == number]
        return Level(
            number,
            chambers,
            passages,
            [hang(portal) for portal in plan.portals if portal.room in rooms],
            [each for each in overlays if isinstance(each, Spread)],
            [each for each in overlays if isinstance(each, Bridge)],
            [plan.track(passage) for passage in passages if passage.rails],
            [each for each in overlays if isinstance(each, Prop)],
            {each.room: each.at for each in overlays if isinstance(each, Numeral)},
        )

    def ends(self, passage: Passage) -> list[Doorway]:
        return [doorway for doorway in self.doorways if doorway.portal.passage == passage.id]

    def crossings(self) -> list[Square]:
        """Where one corridor passes under another."""
        dug = Counter(square for passage in self.passages if not passage.wall for square in passage.squares())
        return [square for square, count in dug.items() if count > 1]

    def unmarked(self) -> "Level":
        """All of the floor with no mark of a secret on it, for a tabletop program, whose walls do the hiding."""
        plain: dict[Door, Door] = {"locked": "door", "secret": "opening"}
        doorways = [
            each._replace(door=plain.get(each.door, each.door), destination="", trapped=False) for each in self.doorways
        ]
        props = [prop for prop in self.props if not prop.secret]
        return replace(self, doorways=doorways, props=props, numerals={}, occupants={})
