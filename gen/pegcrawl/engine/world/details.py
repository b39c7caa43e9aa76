"""The small records that the entries of several kinds are made of."""

from typing import Literal

from pegcrawl.engine.text.spans import Mechanic
from pegcrawl.engine.text.text import BLANK, Text, join
from pegcrawl.engine.world.records import Record

# These read as the subject of a sentence: "3 ghouls are arguing", not "3 ghouls: are arguing".
FIGHTERS = ("monster", "boss", "leader", "escort")
SUBJECTS = (*FIGHTERS, "person")


class Spell(Record, kw_only=True):
    name: Text
    rank: int
    text: Text

    def ranked(self) -> Mechanic:
        return Mechanic(f"level {self.rank}", "spell", str(self.rank))


class Item(Record, kw_only=True):
    """A magic thing among a treasure, as its card has it."""

    name: Text
    does: Text


class Detail(Record, kw_only=True, omit_defaults=True):
    """One bullet of an entry."""

    role: str = "feature"
    label: Text
    seen: Text = BLANK  # its sentence in the description, if it is a trap or a reroll must write it again
    spot: Text = BLANK  # where it is hidden
    text: Text
    who: str = ""  # the id, in the cast, of whom or what it is
    row: str = ""  # the table row that it came from
    way: str = ""  # the link that it opens or tells of
    prop: str = ""
    lit: bool = False
    apart: bool = False  # it follows its entry, as one of its own
    fixed: bool = False  # something elsewhere relies on it, so a reroll leaves it
    landmark: bool = False  # leads know its room by it
    hoard: bool = False  # a treasure too large for a small hiding place
    spells: list[Spell] = []  # in a book
    item: Item | None = None

    def bullet(self) -> tuple[Text, Text]:
        """The part in bold, and the rest."""
        if self.role in SUBJECTS:
            return self.label, join(" ", self.text)
        if not self.spot:
            return join(self.label, ":"), join(" ", self.text)
        after_spot = ", " if self.role == "treasure" else ". "
        return join(self.label, ":"), join(" ", self.spot, after_spot, self.text)


class Rumour(Record, kw_only=True, omit_defaults=True):
    text: Text
    true: bool
    way: str = ""  # the link that it tells of


PaperForm = Literal["letter", "slab", "ledger", "notice", "torn", "burnt", "sketch", "cipher", "alphabet"]


class Paper(Record, kw_only=True):
    """Something to hand across the table."""

    title: Text
    text: Text
    signed: Text = BLANK
    room: int | None = None  # where it is found, in a dungeon; the hook is given before play
    form: PaperForm = "letter"
    marked: int | None = None  # on a sketch of the plan: the room with a cross in it
