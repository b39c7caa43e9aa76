"""Named streams of randomness. Each depends on the seed and its name alone."""

import hashlib
import random
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")


class Stream:
    """Built on random() alone, the one method whose results Python keeps between versions."""

    def __init__(self, seed: str, name: str) -> None:
        self.seed, self.name = seed, name
        digest = hashlib.sha256(f"{seed}\0{name}".encode(errors="replace")).digest()
        self.random = random.Random(int.from_bytes(digest, "big")).random

    def branch(self, name: object) -> "Stream":
        return Stream(self.seed, f"{self.name}/{name}")

    def below(self, count: int) -> int:
        return int(self.random() * count)

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def uniform(self, low: float, high: float) -> float:
        return low + self.random() * (high - low)

    def chance(self, odds: float) -> bool:
        return self.random() < odds

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[T], weights: Iterable[float]) -> T:
        return self.by_running_total(items, list(accumulate(weights)))

    def by_running_total(self, items: Sequence[T], totals: Sequence[float]) -> T:
        return items[min(bisect_right(totals, self.random() * totals[-1]), len(items) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck


def fresh_seed() -> str:
    """A short seed for a user who gave none: the only use of the system's randomness."""
    return str(random.SystemRandom().randrange(1000, 100000))
