"""What every pass over a case works with, and the cards and leads that they add to."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, cast

from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import Piece, Text, capital, join, listed, sentence, separated
from pegcrawl.kinds.mystery.case.grounds import Grounds
from pegcrawl.kinds.mystery.case.night import VICTIM, Night
from pegcrawl.kinds.mystery.case.parts import Parts
from pegcrawl.kinds.mystery.company import Company
from pegcrawl.kinds.mystery.model import Card, CardSort, Lead, Location, PaperForm, Question

_KINDS: dict[CardSort, Literal["scene", "document", "testimony"]] = {"scene": "scene", "document": "document"}


@dataclass
class Casebook:
    company: Company
    crime: Row
    grounds: Grounds
    parts: Parts
    night: Night
    locations: dict[int, Location]
    times: list[str]
    roller: Roller
    cards: list[Card] = field(default_factory=list)
    leads: dict[Question, list[Lead]] = field(default_factory=lambda: {"who": [], "how": [], "why": []})
    errands: dict[int, Row] = field(default_factory=dict)
    motives: dict[int, Row] = field(default_factory=dict)

    def name(self, person: int) -> Text:
        return self.company.victim if person == VICTIM else self.company.names[person]

    def names(self, people: Iterable[int]) -> Text:
        return listed(map(self.name, people))

    def at(self, **rooms: int) -> dict[str, Text]:
        """For $here, "the study"; and for $(here.in), "in the study"."""
        names = {}
        for key, room in rooms.items():
            names[key] = self.locations[room].name
            names[f"{key}.in"] = join(self.grounds.rows[room].get("in"), " ", self.locations[room].name)
        return names

    def say(self, row: Row, key: str = "", **names: Piece) -> Text:
        """As a sentence, and with everyone by their last name."""
        return self.company.briefly(sentence(self.roller.giving(**names).say(row, key)), known=True)

    def phrase(self, tag: str, **names: Piece) -> Text:
        return self.say(self.roller.pick("case-phrases", tagged=tag), "", **names)

    def witnesses_in(self, room: int, time: int) -> list[int]:
        return [person for person in self.night.in_room(room, time) if person in self.parts.honest]

    def card(self, sort: CardSort, source: str, title: Text) -> Card:
        self.cards.append(Card(sort=sort, source=source, title=capital(title)))
        return self.cards[-1]

    def scene_card(self, room: int) -> Card:
        """A location has one at most, for all that is to be seen there."""
        source = self.locations[room].who
        known = (card for card in self.cards if card.sort == "scene" and card.source == source)
        return next(known, None) or self.card("scene", source, self.locations[room].name)

    def document(self, room: int, row: Row, **names: Piece) -> Card:
        roller = self.roller.giving(**names)
        card = self.card("document", self.locations[room].who, self.company.briefly(roller.say(row), known=True))
        card.form, card.signed = cast(PaperForm, row.get("form")), roller.say(row, "signed")
        card.lines = [self.company.briefly(roller.say(line), known=True) for line in row.rows_of("lines")]
        card.spot = roller.say(self.grounds.rows[room], "spot")
        return card

    def quietest_room(self, *but: int) -> int:
        """For a document."""
        rooms = [room for room in self.locations if room not in (self.grounds.scene, self.grounds.papers, *but)]

        def papers_in(room: int) -> tuple[int, bool]:
            held = sum(card.sort == "document" and card.source == self.locations[room].who for card in self.cards)
            return held, self.grounds.is_hub(room)

        return min(self.roller.stream.shuffled(rooms), key=papers_in)

    def lead(self, question: Question, card: Card, text: Text) -> None:
        number = next(n for n, each in enumerate(self.cards) if each is card)
        self.leads[question].append(
            Lead(source=card.source, kind=_KINDS.get(card.sort, "testimony"), text=text, card=number)
        )


def who(person: int) -> str:
    return f"suspect-{person}"


def spoken(*sentences: Text) -> Text:
    return join('"', separated(" ", sentences), '"')
