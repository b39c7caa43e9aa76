"""A dungeon being stocked: what all the passes share."""

from dataclasses import dataclass, field

from pegcrawl.engine.systems.fights import Grade
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.mechanics import harm, round_price
from pegcrawl.engine.text.spans import Mechanic
from pegcrawl.engine.text.text import Piece, Text
from pegcrawl.kinds.underground.model import Dungeon, Room
from pegcrawl.kinds.underground.stocking.architecture import situation
from pegcrawl.kinds.underground.stocking.rules import Order, PartyLevel, StockingRules

ANY_ROOM = frozenset({"room", "medium", "square", "upper", "dry"})
ANY_PASSAGE = frozenset({"passage", "medium", "square", "upper", "dry"})


USUAL_PARTY = 4  # the rules' figures are for so many


@dataclass
class Scene:
    dungeon: Dungeon
    orders: dict[int, Order]
    rules: StockingRules
    roller: Roller
    peril: Row | None = None
    may_swap_orders: bool = False  # they came from a deck, and not from cubes
    fixtures: dict[int, str] = field(default_factory=dict)  # the use of a feature that each of these rooms must have
    secret_doors: list[Text] = field(default_factory=list)  # truths for an oracle; not saved, since links are edited
    grades: dict[int, Grade] = field(default_factory=dict)  # what each room's fight is to be
    thinning: float = 1.0  # the share of its grade's budget that a fight may have
    twists: dict[int, str] = field(default_factory=dict)  # and what sets it apart: led, caster or flier
    levels: dict[Row, int] = field(default_factory=dict)  # of the monsters, once each is settled
    included: dict[tuple[int, str], Row] = field(default_factory=dict)  # what the GM asked for, by room and table
    purses: dict[tuple[int, str], int] = field(default_factory=dict)  # gold, by room and the tag of its treasure

    @property
    def is_high_level(self) -> bool:
        return self.dungeon.facts.party_level >= self.rules.high_level

    def budget(self, grade: Grade) -> int:
        return self.dungeon.facts.party.budget(grade)

    @property
    def party(self) -> PartyLevel:
        return self.rules.party_levels[self.dungeon.facts.party_level]

    def depth(self, room: Room) -> float:
        """From 0 at the entrance to 1 in the farthest room."""
        farthest = max(each.steps for each in self.dungeon.rooms)
        return room.steps / farthest if farthest else 0.5

    def danger(self, room: Room) -> float:
        return self.rules.near + (self.rules.far - self.rules.near) * self.depth(room)

    def within(self, room: Room, name: str) -> Roller:
        return self.roller.at(f"room/{room.id}/{name}", situation(room)).giving(damage=self.damage(room))

    def damage(self, room: Room) -> Mechanic:
        near, far = self.party.trap
        dice = far if self.depth(room) > 0.5 else near
        return harm(dice, " damage")

    def phrase(self, tag: str, **values: Piece | int) -> Text:
        return self.roller.giving(**values).deal("phrases", tag)

    @property
    def party_share(self) -> float:
        return self.dungeon.facts.party_size / USUAL_PARTY

    def gold(self, finds: float) -> int:
        """So many modest finds."""
        return round_price(self.party.gold * self.party_share * finds)
