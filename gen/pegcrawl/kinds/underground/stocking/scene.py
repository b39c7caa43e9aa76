"""A dungeon being stocked: what all the passes share."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.text.spans import Mechanic
from pegcrawl.engine.text.text import Piece, Text
from pegcrawl.kinds.underground.model import Dungeon, Room
from pegcrawl.kinds.underground.stocking.architecture import situation
from pegcrawl.kinds.underground.stocking.rules import Order, PartyLevel, StockingRules

ANY_ROOM = frozenset({"room", "medium", "square", "upper", "dry"})
ANY_PASSAGE = frozenset({"passage", "medium", "square", "upper", "dry"})


@dataclass
class Scene:
    dungeon: Dungeon
    orders: Mapping[int, Order]
    rules: StockingRules
    roller: Roller
    secret_doors: list[Text] = field(default_factory=list)  # truths for an oracle; not saved, since links are edited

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
        return Mechanic(f"{dice} damage", "harm", dice)

    def phrase(self, tag: str, **values: Piece | int) -> Text:
        return self.roller.giving(**values).deal("phrases", tag)

    def gold(self, finds: float) -> int:
        """So many modest finds, rounded as a merchant would."""
        value = self.party.gold * finds
        step = 5 if value < 100 else 10 if value < 1000 else 50
        return max(step, round(value / step) * step)
