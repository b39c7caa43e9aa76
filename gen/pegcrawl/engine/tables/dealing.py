"""Dealing by the seed's number, so that consecutive seeds run through a table before any row returns."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.table import Row, Table

T = TypeVar("T")

_NUMBER_AT_THE_END = re.compile(r"[0-9]{1,18}$")


def position_of(seed: str) -> int:
    """The words before the number set where its run starts, so that night-1 and day-1 differ."""
    number = _NUMBER_AT_THE_END.search(seed)
    words = seed[: number.start()] if number else seed
    return (Stream(words, "position").below(1_000_000) if words else 0) + (int(number[0]) if number else 0)


def cycle(name: str, items: Iterable[T], start: int) -> list[T]:
    """In an order that is the same for every seed, from this place in it."""
    deck = Stream("", f"cycle/{name}").shuffled(items)
    start = start % len(deck) if deck else 0
    return deck[start:] + deck[:start]


def mark_of(name: str) -> str:
    """A short mark by which a saved adventure remembers a row."""
    return f"{zlib.crc32(name.lower().encode(errors='replace')) & 0xFFFFFF:06x}"


class Dealer:
    """Knows whose turn it is in each table. Rows that the GM has already run come last."""

    def __init__(self, seed: str, already_run: Iterable[str] = ()) -> None:
        """`already_run` has a string of marks, with spaces between, for each adventure."""
        self.position = position_of(seed)
        self._run = Counter(mark for marks in already_run for mark in marks.split())
        self._turns: dict[tuple[Table, str], dict[Row, int]] = {}

    def slipping(self, every: int) -> int:
        """The position, a place further on after every so many seeds: two cycles then meet in all their pairs."""
        return self.position + self.position // every

    def times_run(self, name: str) -> int:
        return self._run[mark_of(name)] if self._run else 0

    def turns(self, table: Table, tagged: str, rows: Sequence[Row], hand: float | None) -> dict[Row, int]:
        """Each row's place in the queue. `hand` is the share of a table that one adventure uses; a row's own list,
        which has none, moves on with every second seed, since its row comes up no oftener."""
        if (table, tagged) not in self._turns:
            if hand is None:
                start = self.position // 2 % len(rows)
                queue = [*rows[start:], *rows[:start]]
            else:
                queue = cycle(f"{table.name}/{tagged}", rows, self.position * max(1, round(hand * len(rows))))
            if self._run:
                queue.sort(key=lambda row: self.times_run(row.name))
            self._turns[table, tagged] = {row: turn for turn, row in enumerate(queue)}
        return self._turns[table, tagged]
