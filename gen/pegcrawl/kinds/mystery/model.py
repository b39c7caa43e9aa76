"""A mystery: ten suspects, their ties, and the clues that leave one of them."""

from typing import Annotated, Literal

from msgspec import Meta, field

from pegcrawl.engine.floorplan.plan import Plan
from pegcrawl.engine.text.spans import Quote
from pegcrawl.engine.text.text import BLANK, Text
from pegcrawl.engine.world.adventure import Adventure, Network, SavedBoard
from pegcrawl.engine.world.details import Detail
from pegcrawl.engine.world.records import Record

TieKind = Literal["warm", "bitter", "blackmail", "debt", "affair", "kinship", "old-crime"]
Question = Literal["who", "how", "why"]
Ground = Literal["house", "ship", "village"]
CardSort = Literal["statement", "pressed", "remark", "clue", "scene", "document"]
PaperForm = Literal["letter", "ledger", "notice", "diary"]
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


class Whereabouts(Record, kw_only=True):
    time: str
    person: int
    place: Text
    room: int  # on the floor plan


class Lead(Record, kw_only=True):
    source: str  # a person or a place, by its id in the cast
    kind: Literal["scene", "document", "testimony"]
    text: Text  # what follows from it
    card: int  # that shows it, by its place among the cards


class MysteryFacts(Record, kw_only=True):
    culprit: int
    clues: Annotated[list[Clue], Meta(max_length=40)]
    shape: str | None = None
    suspects: list[int] = []  # those with a motive
    night: list[Whereabouts] = []
    leads: dict[Question, list[Lead]] = {}


class Location(Record, kw_only=True):
    id: int
    who: str  # its id in the cast
    name: Text
    look: Text = BLANK


class Card(Record, kw_only=True, omit_defaults=True):
    """For the players: only what is seen or said. What follows from it is for the GM."""

    sort: CardSort
    source: str  # whom or where it comes from, by their id in the cast
    title: Text
    lines: list[Text] = []
    clue: int | None = None  # its words are this one's, of facts.clues
    form: PaperForm | None = None
    signed: Text = BLANK
    spot: Text = BLANK  # where a document lies
    means: Text = BLANK
    points: list[str] = []  # to whom or where it sends the players next


class Claim(Record, kw_only=True):
    """Where a liar says that they were at the hour of the crime; and then, when that is shown to be false."""

    person: int
    room: int
    when_pressed: int


class Inquiry(Record, kw_only=True):
    """The night, the place where it passed, and the evidence that it left."""

    ground: Ground
    locations: list[Location]
    doors: list[tuple[int, int]]
    plan: Plan
    scenery: int
    times: Annotated[list[str], Meta(min_length=4, max_length=4)]
    hour: Annotated[int, Meta(ge=0, le=3)] = 0  # of the crime, as an index of the times
    scene: int
    victim_was: list[int] = []  # in which room, at each time
    found_in: dict[int, int] = {}  # where each person is this morning
    claims: list[Claim] = []
    cards: Annotated[list[Card], Meta(max_length=120)] = []
    acts: list[Detail] = []
    spares: list[Detail] = []
    solution: list[Text] = []

    def location(self, room: int) -> Location:
        return next(location for location in self.locations if location.id == room)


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
    inquiry: Inquiry | None = None  # a puzzle of traits alone has none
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
