"""A dungeon being stocked: what all the passes share."""

from collections.abc import Mapping
from dataclasses import dataclass

from pegcrawl.model.dungeon import Dungeon, Room
from pegcrawl.stocking.architecture import situation
from pegcrawl.stocking.rules import Order, PartyLevel, StockingRules
from pegcrawl.tables.roller import Roller


@dataclass
class Scene:
    dungeon: Dungeon
    orders: Mapping[int, Order]
    rules: StockingRules
    roller: Roller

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

    def damage(self, room: Room) -> str:
        return f"{self.party.trap[self.depth(room) > 0.5]} damage"

    def phrase(self, tag: str, **values: object) -> str:
        return self.roller.giving(**values).deal("phrases", tag)

    def gold(self, finds: float) -> str:
        """So many modest finds, rounded as a merchant would."""
        value = self.party.gold * finds
        step = 5 if value < 100 else 10 if value < 1000 else 50
        return f"{max(step, round(value / step) * step):,}"


def landmark(room: Room) -> str:
    """How a handout names a room, which must then keep its title."""
    room.landmark = True
    return f"the {in_a_sentence(room.title)}"


def in_a_sentence(title: str) -> str:
    title = title.removeprefix("The ")
    return title if title[1:] != title[1:].lower() else title.lower()
