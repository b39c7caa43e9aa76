"""The pieces of a text that mean something beyond their words. Each keeps the words that it reads as today."""

from typing import Literal

import msgspec

MechanicKind = Literal[
    "test", "harm", "healing", "sum", "distance", "time", "morale", "armour", "level", "aim", "spell", "count"
]
Part = Literal["whole", "bare", "short", "first"]  # the Caddis; Caddis; Crake for Beadle Crake; Meg for Meg Milburn
Case = Literal["", "capital", "title", "upper"]


class _Span(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True):
    words: str


class Mention(_Span, frozen=True, tag="cast"):
    """Somebody or something in the cast, by name."""

    entity: str
    part: Part = "whole"
    case: Case = ""
    plural: bool = False


class RoomNumber(_Span, frozen=True, tag="room"):
    room: int


class Quote(_Span, frozen=True, tag="quote"):
    """Words that stand elsewhere in the adventure too, such as a room's title, and change when those do."""

    key: str


class Mechanic(_Span, frozen=True, tag="rule"):
    """A rule, in no game system's terms. `amount` is a number or dice; `notes` say what sort it is, and its grammar."""

    kind: MechanicKind
    amount: str = ""
    notes: tuple[str, ...] = ()
    party_level: int = 0  # of the adventure that it is quoted from, if that is not the one that it stands in

    def noting(self, *notes: str) -> "Mechanic":
        return msgspec.structs.replace(self, notes=(*self.notes, *notes))


class Stress(_Span, frozen=True, tag="stress"):
    """A thing to touch, set in bold."""


class Pause(_Span, frozen=True, tag="pause"):
    """What comes before it can stand for the whole, where space is short."""


Mark = Mention | RoomNumber | Quote | Mechanic | Stress | Pause
Span = str | Mark


def words_of(span: Span) -> str:
    return span if isinstance(span, str) else span.words
