"""A creature, in no game system's terms."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from pegcrawl.engine.dice import PATTERN
from pegcrawl.engine.text.spans import Mechanic
from pegcrawl.engine.text.text import BLANK, Text
from pegcrawl.engine.world.details import Spell
from pegcrawl.engine.world.records import Record

Role = Literal["brute", "skirmisher", "guard", "lurker", "caster", "leader", "swarm"]
Size = Literal["tiny", "small", "medium", "large", "huge"]
Moves = Literal["walk", "fly", "swim", "climb", "burrow"]

USUAL_DICE = "1d6"


class Attack(NamedTuple):
    name: str
    dice: str


class Creature(Record, kw_only=True):
    """A line of the bestiary."""

    name: Text
    who: str = ""  # its id in the cast
    hit_dice: Annotated[int, Meta(ge=-1000, le=1000)]  # its level; 0 for an ordinary person
    armour: str
    attack: Text
    morale: int
    trick: Text
    role: Role = "skirmisher"
    size: Size = "medium"
    moves: Moves = "walk"
    nature: str = "creature"
    harm: str = "bludgeoning"
    spells: list[Spell] = []
    phase: Text = BLANK  # what a boss does when it is half beaten
    help: Text = BLANK  # and what its lair does for it
    typed: dict[str, str] = {}  # figures from the GM's own bestiary, with the `level` and `armour` that they went with

    def figure_as_typed(self, name: str) -> str:
        """Blank, if it was not typed or a later edit has outdated it."""
        basis, now = ("armour", self.armour) if name.startswith("ac") else ("level", str(self.level))
        if self.typed.get(basis) != now or name not in self.typed:
            return ""
        return self.weapon().dice if name == "cr-dice" else self.typed[name]

    @property
    def level(self) -> int:
        return max(0, self.hit_dice)

    @property
    def specials(self) -> int:
        return sum(map(bool, (self.trick, self.spells, self.phase)))

    def weapon(self) -> Attack:
        """The dice are its last rule; or, where somebody typed the attack, the first that they typed."""
        *before, last = self.attack.spans or ("",)
        if isinstance(last, Mechanic) and last.kind == "harm":
            return Attack(str(Text(tuple(before))).strip(), last.amount)
        typed = str(self.attack)
        for dice in PATTERN.finditer(typed):
            if not typed[: dice.start()][-1:].isalpha():
                name = f"{typed[: dice.start()]} {typed[dice.end() :]}".replace("( )", "")
                return Attack(" ".join(name.split()), dice[0])
        return Attack(typed, USUAL_DICE)
