"""Rolling on tables and expanding their text."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import cast

from pegcrawl.engine.dice import Dice
from pegcrawl.engine.errors import BadInput, Place
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.dealing import Dealer
from pegcrawl.engine.tables.language import ALWAYS, Choice, Condition, Pattern, Reference, Rule, parse_condition
from pegcrawl.engine.tables.library import Library
from pegcrawl.engine.tables.table import Row, Table
from pegcrawl.engine.text import english
from pegcrawl.engine.text.mechanics import is_mechanic, read_mechanic
from pegcrawl.engine.text.spans import Mechanic, Mention, words_of
from pegcrawl.engine.text.text import BLANK, Piece, Text, capital, in_capitals, join, sentence
from pegcrawl.engine.world.details import Paper, PaperForm
from pegcrawl.engine.world.linking import link_rules

MOST_DEPTH = 50
MOST_STEPS = 5_000
MOST_CHARACTERS = 20_000
LONGEST_DECK = 500  # rows; a longer table is as fresh without being dealt in turn

Wish = Callable[[Row], bool]


@dataclass(frozen=True)
class Drawn:
    """A result kept under a name, so that it reads the same each time."""

    text: Text
    row: Row | None = None


@dataclass
class Roller:
    """Rolls in one situation. Those made with `at` share the memory of what was drawn, and the names bound by `as`."""

    library: Library
    stream: Stream
    situation: frozenset[str] = frozenset()
    given: Mapping[str, Text] = field(default_factory=dict)
    drawn: Counter[Row] = field(default_factory=Counter)
    bound: dict[str, Drawn] = field(default_factory=dict)
    dealer: Dealer | None = None  # with none, `pick` leaves it to chance
    _steps: int = 0

    def at(self, name: object, situation: Iterable[str] | None = None) -> "Roller":
        """A roller with a stream of its own, so that what is rolled here moves nothing elsewhere."""
        tags = self.situation if situation is None else frozenset(situation)
        return replace(self, stream=self.stream.branch(name), situation=tags)

    def giving(self, **values: Piece | int) -> "Roller":
        """With these for $names."""
        given = dict(self.given)
        for name, value in values.items():
            given[name.replace("_", "-")] = join(str(value) if isinstance(value, int) else value)
        return replace(self, given=given)

    def rows(self, table: str | Table, tagged: str = "") -> list[Row]:
        table = self.library[table] if isinstance(table, str) else table
        return table.choices(self.situation, parse_condition(tagged) if tagged else ALWAYS)[0]

    def roll(self, table: str) -> Text:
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
        turns = self.turns(table, tagged)
        if turns and all(row in turns for row in rows):
            row = min(rows, key=turns.__getitem__)
        else:
            row = self.stream.weighted(rows, (float(row.weight) for row in rows))
        self.drawn[row] += 1
        return row

    def turns(self, table: Table, tagged: str = "") -> dict[Row, int]:
        """Each row's place in the dealer's queue. There is none where weights differ, since those are odds."""
        if not self.dealer or len(table.rows) > LONGEST_DECK:
            return {}
        rows = table.deck(parse_condition(tagged) if tagged else ALWAYS)
        hand = None
        if self.library.tables.get(table.name) is table:
            form = self.library.forms.tables.get(table.name)
            hand = form.hand if form else 0
        return self.dealer.turns(table, tagged, rows, hand) if rows else {}

    def deal(self, table: str, tagged: str = "") -> Text:
        return self.say(self.pick(table, tagged=tagged))

    def say(self, row: Row, key: str = "") -> Text:
        """The row's text or one of its fields, expanded; blank for a field that it lacks."""
        self._steps = 0
        return self._field(row, key, 0)

    def sentences(self, row: Row, key: str) -> list[Text]:
        """Every item of a field that is a list, in order."""
        return [sentence(self.say(each)) for each in self.rows(row.table(key))]

    def paper(self, row: Row, room: int | None = None) -> Paper:
        """The handout of a row that has one."""
        form = cast(PaperForm, row.get("form").lower() or "letter")
        title, text = capital(self.say(row)), sentence(self.say(row, "paper"))
        return Paper(title=title, text=text, signed=self.say(row, "signed"), room=room, form=form)

    def _field(self, row: Row, key: str, depth: int) -> Text:
        value = row.fields.get(key) if key else row.text
        if isinstance(value, Table):
            if not self.rows(value):
                return BLANK
            row = self.pick(value)
            value = row.text
        if not value:
            return BLANK
        text = self._expand(value, row.place, depth)
        return link_rules(text) if row.place.file in self.library.own_files else text

    def _expand(self, pattern: Pattern, place: Place, depth: int) -> Text:
        pieces: list[Piece] = []
        length = 0
        for part in pattern.parts or (pattern.source,):
            self._steps += 1 + (part.number // 10 if isinstance(part, Dice) else 0)
            piece: Piece
            if isinstance(part, Dice):
                piece = str(part.roll(self.stream))
            elif isinstance(part, Choice):
                piece = self._expand(self.stream.pick(part.options), place, depth + 1)
            elif isinstance(part, Reference):
                piece = self._refer(part, place, depth + 1)
            elif isinstance(part, Rule):
                piece = self._rule(part, place, depth + 1)
            else:
                piece = part
            pieces.append(piece)
            length += len(str(piece) if isinstance(piece, Text) else words_of(piece))
            if length > MOST_CHARACTERS or self._steps > MOST_STEPS:
                raise self._too_much(place)
        return join(*pieces)

    def _rule(self, rule: Rule, place: Place, depth: int) -> Piece:
        """If what was rolled makes no rule, as when a pack's traps do "a nasty fright", the words still stand."""
        words = self._expand(rule.words, place, depth)
        if not is_mechanic(str(words)):
            return words
        try:
            found = read_mechanic(str(words), rule.notes)
        except BadInput as error:
            raise BadInput(error.faults[0].cause, place) from None
        # In $<$damage/fire>, what is known of $damage still holds.
        within = [note for span in words.spans if isinstance(span, Mechanic) for note in span.notes]
        return found.noting(*(note for note in within if note in ("reckoned", "worth")))

    def _refer(self, ref: Reference, place: Place, depth: int) -> Text:
        if depth > MOST_DEPTH:
            raise self._too_much(place)
        if ref.field and (dotted := f"{ref.name}.{ref.field}") in self.given:
            return self._inflect(ref, Drawn(self.given[dotted]), depth)
        if ref.name in self.given:
            drawn = Drawn(self.given[ref.name])
        elif (ref.binds or ref.name) in self.bound:
            drawn = self.bound[ref.binds or ref.name]
        elif ref.name in self.library.tables:
            row = self._draw(self.library[ref.name], ref.tagged, ref.new, place)
            drawn = Drawn(self._field(row, "", depth) if ref.binds or not ref.field else BLANK, row)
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

    def _inflect(self, ref: Reference, drawn: Drawn, depth: int) -> Text:
        text, row = drawn.text, drawn.row
        number = ref.number
        if isinstance(number, Dice):
            self._steps += number.number // 10
            number = number.roll(self.stream)
        if ref.plural or number not in (None, 1):
            text = (self._field(row, "plural", depth) if row else BLANK) or _plural(text)
        if number is not None:
            text = join(f"{number} ", text)
        elif ref.article:
            text = join((row and row.get("article")) or english.article(str(text)), " ", text)
        if ref.capitals:
            return in_capitals(text)
        return capital(text) if ref.capital else text

    def _draw(self, table: Table, tagged: Condition, new: bool, place: Place) -> Row:
        rows, totals = table.choices(self.situation, tagged)
        if not rows and (form := self.library.forms.tables.get(table.name)) and form.loose:
            rows, totals = table.choices(self.situation, ALWAYS)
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


def _plural(text: Text) -> Text:
    if len(text.spans) == 1 and isinstance(mention := text.spans[0], Mention):
        return join(Mention(english.plural(mention.words), mention.entity, mention.part, mention.case, plural=True))
    return join(english.plural(str(text)))
