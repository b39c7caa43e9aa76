"""A mystery: ten suspects, their ties, and the clues that leave one of them."""

from typing import Annotated, Literal

from msgspec import Meta, field

from pegcrawl.model.adventure import Adventure, Network, Record, SavedBoard
from pegcrawl.model.dungeon import Detail

TieKind = Literal["warm", "bitter", "blackmail", "debt", "affair", "kinship", "old-crime"]
Span = Annotated[float, Meta(ge=0, le=40)]


class Suspect(Record, kw_only=True):
    id: int
    name: str
    role: str
    place: str = ""
    traits: dict[str, str]
    description: str = ""
    details: list[Detail] = []
    at: tuple[Span, Span] = (0, 0)  # on the GM's map
    public_at: tuple[Span, Span] = (0, 0)  # on the players', laid out without the hidden ties


class Tie(Record, kw_only=True):
    source: int
    target: int
    kind: TieKind
    label: str = ""
    text: str = ""
    added: bool = False

    @property
    def hidden(self) -> bool:
        return self.kind not in ("warm", "bitter")


class Clue(Record, kw_only=True):
    holder: int
    trait: str
    value: str
    holds: bool
    text: str
    means: str
    price: str
    added: bool = False


class Trait(Record, kw_only=True):
    name: str
    values: list[str]
    ask: str


class MysteryFacts(Record, kw_only=True):
    culprit: int
    clues: Annotated[list[Clue], Meta(max_length=40)]


class Case(Record, kw_only=True):
    victim: str
    brief: str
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
        return [each for each in self.suspects if (each.traits.get(clue.trait) == clue.value) != clue.holds]
