"""Rolling on tables and expanding their text."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace

from pegcrawl.dice import Dice
from pegcrawl.errors import BadInput, Place
from pegcrawl.streams import Stream
from pegcrawl.tables import english
from pegcrawl.tables.language import ALWAYS, Choice, Condition, Reference, Text, parse_condition
from pegcrawl.tables.library import Library
from pegcrawl.tables.table import Row, Table

MOST_DEPTH = 50
MOST_STEPS = 5_000
MOST_CHARACTERS = 20_000

Wish = Callable[[Row], bool]


@dataclass(frozen=True)
class Drawn:
    """A result kept under a name, so that it reads the same each time."""

    text: str
    row: Row | None = None


@dataclass
class Roller:
    """Rolls in one situation. Those made with `at` share the memory of what was drawn, and the names bound by `as`."""

    library: Library
    stream: Stream
    situation: frozenset[str] = frozenset()
    given: Mapping[str, str] = field(default_factory=dict)
    drawn: Counter[Row] = field(default_factory=Counter)
    bound: dict[str, Drawn] = field(default_factory=dict)
    _steps: int = 0

    def at(self, name: object, situation: Iterable[str] | None = None) -> "Roller":
        """A roller with a stream of its own, so that what is rolled here moves nothing elsewhere."""
        tags = self.situation if situation is None else frozenset(situation)
        return replace(self, stream=self.stream.branch(name), situation=tags)

    def giving(self, **values: object) -> "Roller":
        return replace(
            self, given={**self.given, **{key.replace("_", "-"): str(value) for key, value in values.items()}}
        )

    def rows(self, table: str | Table, tagged: str = "") -> list[Row]:
        table = self.library[table] if isinstance(table, str) else table
        return table.choices(self.situation, parse_condition(tagged) if tagged else ALWAYS)[0]

    def roll(self, table: str) -> str:
        """One roll, as `$table` would make it."""
        return self.say(self._draw(self.library[table], ALWAYS, False, self.library[table].place))

    def pick(self, table: str | Table, *wishes: Wish, tagged: str = "") -> Row:
        """Deal a row as from a deck: of those that meet the wishes, in order and as far as any do, one least used."""
        table = self.library[table] if isinstance(table, str) else table
        rows = self.rows(table, tagged) or (self.rows(table) if tagged else [])
        if not rows:
            raise self._nothing(table, table.place)
        for wish in wishes:
            rows = [row for row in rows if wish(row)] or rows
        fewest = min(self.drawn[row] for row in rows)
        rows = [row for row in rows if self.drawn[row] == fewest]
        row = self.stream.weighted(rows, (float(row.weight) for row in rows))
        self.drawn[row] += 1
        return row

    def deal(self, table: str, tagged: str = "") -> str:
        return self.say(self.pick(table, tagged=tagged))

    def say(self, row: Row, key: str = "") -> str:
        """The row's text or one of its fields, expanded; blank for a field that it lacks."""
        self._steps = 0
        return self._field(row, key, 0)

    def plural(self, row: Row) -> str:
        return self.say(row, "plural") or english.plural(self.say(row))

    def _field(self, row: Row, key: str, depth: int) -> str:
        value = row.fields.get(key) if key else row.text
        if isinstance(value, Table):
            if not self.rows(value):
                return ""
            row = self.pick(value)
            value = row.text
        return self._expand(value, row.place, depth) if value else ""

    def _expand(self, text: Text, place: Place, depth: int) -> str:
        pieces, length = [], 0
        for part in text.parts or (text.source,):
            self._steps += 1 + (part.number // 10 if isinstance(part, Dice) else 0)
            if isinstance(part, Dice):
                piece = str(part.roll(self.stream))
            elif isinstance(part, Choice):
                piece = self._expand(self.stream.pick(part.options), place, depth + 1)
            else:
                piece = self._refer(part, place, depth + 1) if isinstance(part, Reference) else part
            pieces.append(piece)
            length += len(piece)
            if length > MOST_CHARACTERS or self._steps > MOST_STEPS:
                raise self._too_much(place)
        return "".join(pieces)

    def _refer(self, ref: Reference, place: Place, depth: int) -> str:
        if depth > MOST_DEPTH:
            raise self._too_much(place)
        if ref.name in self.given:
            drawn = Drawn(self.given[ref.name])
        elif (ref.binds or ref.name) in self.bound:
            drawn = self.bound[ref.binds or ref.name]
        elif ref.name in self.library.tables:
            row = self._draw(self.library[ref.name], ref.tagged, ref.new, place)
            drawn = Drawn(self._field(row, "", depth) if ref.binds or not ref.field else "", row)
        else:
            cause = f"${ref.name} has no value here. Write $(TABLE as {ref.name}) wherever it may come first."
            raise BadInput(cause, place)
        if ref.binds:
            self.bound.setdefault(ref.binds, drawn)
        if ref.field:
            if not drawn.row or ref.field not in drawn.row.fields:
                raise BadInput(f"${ref.name} has no `{ref.field}`. Add it, or check the spelling.", place)
            drawn = Drawn(self._field(drawn.row, ref.field, depth))
        return self._inflect(ref, drawn, depth)

    def _inflect(self, ref: Reference, drawn: Drawn, depth: int) -> str:
        text, row = drawn.text, drawn.row
        number = ref.number
        if isinstance(number, Dice):
            self._steps += number.number // 10
            number = number.roll(self.stream)
        if ref.plural or number not in (None, 1):
            text = (row and self._field(row, "plural", depth)) or english.plural(text)
        if number is not None:
            text = f"{number} {text}"
        elif ref.article:
            text = f"{(row and row.get('article')) or english.article(text)} {text}"
        return english.capital(text) if ref.capital else text

    def _draw(self, table: Table, tagged: Condition, new: bool, place: Place) -> Row:
        rows, totals = table.choices(self.situation, tagged)
        if not rows:
            raise self._nothing(table, place)
        row = self.stream.by_running_total(rows, totals)
        if not (new or table.once):
            return row
        for _ in range(20):  # in a large table a fresh row turns up at once, with no scan
            if not self.drawn[row]:
                break
            row = self.stream.by_running_total(rows, totals)
        if self.drawn[row]:
            fresh = [row for row in rows if not self.drawn[row]]
            if not fresh:
                cause = (
                    f"All {len(rows)} rows of {table.name} ({table.place}) are used, and it may not repeat. Add rows."
                )
                raise BadInput(cause, place)
            row = self.stream.weighted(fresh, (float(row.weight) for row in fresh))
        self.drawn[row] += 1
        return row

    def _nothing(self, table: Table, place: Place) -> BadInput:
        situation = ", ".join(sorted(self.situation)) or "anywhere"
        return BadInput(f"No row of {table.name} fits here ({situation}). Add one with no `when`.", place)

    def _too_much(self, place: Place) -> BadInput:
        return BadInput(
            f"This row expands past the limit ({MOST_DEPTH} tables deep, {MOST_STEPS:,} pieces, "
            f"{MOST_CHARACTERS:,} characters). Make it shorter, or refer to itself less often.",
            place,
        )
