"""A mystery: ten suspects, their ties, and the clues that leave one of them."""

from typing import Annotated, Literal

from msgspec import Meta, field

from pegcrawl.engine.text.spans import Quote
from pegcrawl.engine.text.text import BLANK, Text
from pegcrawl.engine.world.adventure import Adventure, Network, SavedBoard
from pegcrawl.engine.world.details import Detail
from pegcrawl.engine.world.records import Record

TieKind = Literal["warm", "bitter", "blackmail", "debt", "affair", "kinship", "old-crime"]
Ordinate = Annotated[float, Meta(ge=0, le=40)]


class Suspect(Record, kw_only=True):
    id: int
    name: Text
    role: Text
    place: Text = BLANK
    traits: dict[str, str]
    description: Text = BLANK
    details: list[Detail] = []
    row: str = ""  # of the roles
    manner: str = ""  # and of the manners
    at: tuple[Ordinate, Ordinate] = (0, 0)  # on the GM's map
    public_at: tuple[Ordinate, Ordinate] = (0, 0)  # on the players', laid out without the hidden ties

    @property
    def who(self) -> str:
        """Their id in the cast."""
        return f"suspect-{self.id}"

    @property
    def role_quoted(self) -> Quote:
        return Quote(str(self.role), f"role-{self.id}")


class Tie(Record, kw_only=True):
    source: int
    target: int
    kind: TieKind
    label: Text = BLANK
    text: Text = BLANK
    added: bool = False

    @property
    def hidden(self) -> bool:
        return self.kind not in ("warm", "bitter")


class Clue(Record, kw_only=True):
    holder: int
    trait: str
    value: str
    holds: bool
    text: Text
    means: Text
    price: Text
    added: bool = False

    @property
    def price_quoted(self) -> Quote:
        return Quote(str(self.price), f"price-{self.holder}")

    def clears(self, suspect: Suspect) -> bool:
        return (suspect.traits.get(self.trait) == self.value) != self.holds


class Trait(Record, kw_only=True):
    name: str
    values: list[str]
    ask: Text


class MysteryFacts(Record, kw_only=True):
    culprit: int
    clues: Annotated[list[Clue], Meta(max_length=40)]


class Case(Record, kw_only=True):
    victim: Text
    brief: Text
    opening: int  # whom the players meet first
    traits: Annotated[list[Trait], Meta(min_length=1, max_length=8)]
    truth: list[Detail] = []
    timeline: list[Detail] = []
    clock: list[Detail] = []


class Mystery(Adventure, kw_only=True, tag="mystery"):
    facts: MysteryFacts
    network: Network[Suspect, Tie] = field(name="graph")
    case: Case
    board: SavedBoard | None

    @property
    def suspects(self) -> list[Suspect]:
        return self.network.nodes

    def suspect(self, number: int) -> Suspect:
        return next(suspect for suspect in self.suspects if suspect.id == number)

    def cleared_by(self, clue: Clue) -> list[Suspect]:
        return [each for each in self.suspects if clue.clears(each)]


def clue_letter(index: int) -> str:
    return chr(ord("A") + index)
