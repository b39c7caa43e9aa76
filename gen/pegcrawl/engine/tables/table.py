"""Tables and their rows, as loaded."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate

from pegcrawl.engine.errors import Place
from pegcrawl.engine.tables.language import ALWAYS, Condition, Pattern, Reference

MOST_ROWS = 100_000

_NO_TAGS: frozenset[str] = frozenset()


@dataclass(slots=True, eq=False)
class Row:
    text: Pattern
    place: Place
    weight: int | Fraction = 1
    tags: frozenset[str] = _NO_TAGS
    when: Condition = ALWAYS
    fields: Mapping[str, "Pattern | Table"] = field(default_factory=dict)
    _references: tuple[Reference, ...] | None = field(default=None, init=False, repr=False)

    @property
    def name(self) -> str:
        """What a saved adventure, or a pack's `remove`, knows it by."""
        return self.text.unmarked().replace("$", "")

    def uses(self, name: str) -> bool:
        """Whether its text refers to $name."""
        return any(reference.name == name for reference in self.text.references())

    def get(self, key: str) -> str:
        """A field as typed, for those that are data and not prose; blank if it is left out."""
        value = self.fields.get(key)
        return value.source if isinstance(value, Pattern) else ""

    def number(self, key: str) -> int:
        return int(self.get(key))

    def table(self, key: str) -> "Table":
        """A field as a table, whether it was typed as a list, as one text, or not at all."""
        value = self.fields.get(key)
        if isinstance(value, Table):
            return value
        return Table(key, [Row(value, self.place)] if value else [], self.place)

    def rows_of(self, key: str) -> "list[Row]":
        return self.table(key).rows

    def words(self, key: str) -> list[str]:
        """A field that is data, typed as a list or with commas between its items."""
        typed = ",".join(row.text.source for row in self.rows_of(key))
        return [" ".join(item.lower().split()) for item in typed.split(",") if item.strip()]

    def references(self) -> tuple[Reference, ...]:
        """In its text and in all of its fields."""
        if self._references is None:
            self._references = tuple(each for text, _ in self.texts() for each in text.references())
        return self._references

    def texts(self) -> Iterator[tuple[Pattern, Place]]:
        yield self.text, self.place
        for value in self.fields.values():
            if isinstance(value, Pattern):
                yield value, self.place
            else:
                for row in value.rows:
                    yield from row.texts()


@dataclass(slots=True, eq=False)
class Table:
    name: str
    rows: list[Row]
    place: Place
    once: bool = False  # no row may come up twice in one adventure
    _choices: dict[tuple[frozenset[str], Condition], tuple[list[Row], list[float]]] = field(default_factory=dict)
    _decks: dict[Condition, list[Row]] = field(default_factory=dict)
    _heeded: frozenset[str] | None = None  # the tags that any row's `when` asks about

    def choices(self, situation: frozenset[str], tagged: Condition) -> tuple[list[Row], list[float]]:
        """The rows that can come up, with running totals of their weights; kept, so that a roll is not a scan."""
        if self._heeded is None:
            self._heeded = frozenset(tag for row in self.rows for tag in row.when.words())
        key = (situation & self._heeded, tagged)  # or each new mix of the other tags would be kept too, without end
        if key not in self._choices:
            rows = [row for row in self.rows if row.weight and row.when.holds(situation) and tagged.holds(row.tags)]
            self._choices[key] = rows, list(accumulate(float(row.weight) for row in rows))
        return self._choices[key]

    def deck(self, tagged: Condition) -> list[Row]:
        """The rows with these tags, in any situation, if they are all as likely as each other; or else none."""
        if tagged not in self._decks:
            rows = [row for row in self.rows if row.weight and tagged.holds(row.tags)]
            self._decks[tagged] = rows if len({row.weight for row in rows}) == 1 else []
        return self._decks[tagged]

    def odds(self) -> list[Fraction]:
        total = sum(row.weight for row in self.rows) or 1
        return [Fraction(row.weight) / total for row in self.rows]

    def named(self, name: str) -> Row | None:
        return next((row for row in self.rows if row.name.lower() == name.lower()), None)
