"""Which of the ten are true suspects, and which of those lie, threaten or hold a card: so that none of it is a tell."""

from dataclasses import dataclass

from pegcrawl.engine.streams import Stream
from pegcrawl.engine.toys.board import LINES
from pegcrawl.kinds.mystery.company import Company
from pegcrawl.kinds.mystery.model import Tie

FEWEST_LIARS = 2  # who are innocent


@dataclass
class Parts:
    culprit: int
    others: list[int]  # the innocent among the true suspects
    liars: list[int]  # of those
    twin: int  # who threatens and holds cards just as the culprit does
    threats: set[int]
    holders: list[int]  # of true clues, once for each
    grievances: dict[int, Tie]  # that each true suspect's motive grows from

    @property
    def suspects(self) -> list[int]:
        return sorted([self.culprit, *self.others])

    @property
    def witnesses(self) -> list[int]:
        return [person for person in LINES if person not in self.suspects]

    @property
    def honest(self) -> list[int]:
        return [person for person in LINES if person != self.culprit and person not in self.liars]


def cast_parts(company: Company, stream: Stream) -> Parts:
    casting, culprit = company.casting, company.casting.culprit
    tied = {person for tie in company.ties for person in (tie.source, tie.target)}
    candidates = stream.shuffled(person for person in LINES if person in tied and person != culprit)
    is_red = company.is_red(culprit)
    twin = min(candidates, key=lambda one: (company.is_red(one) != is_red, (one in casting.holders) == is_red))
    # Each innocent suspect takes two clues to clear, and nobody should hold more than two.
    count = 4 if len(casting.holders) >= 4 and stream.chance(0.5) else 3
    others = [twin, *(person for person in candidates if person != twin)][:count]
    fewest = min(len(others), max(FEWEST_LIARS, company.rules.innocent_liars))
    liars = others[: max(fewest, len(others) - stream.below(2))]
    threats = {person for person in LINES if company.is_red(person)} | ({twin} if is_red else set())
    if not is_red and twin in threats:
        threats.add(culprit)
    by_magnitude = sorted(stream.shuffled(casting.holders), key=lambda holder: -company.pegs[holder].row)
    holders = (by_magnitude * 3)[: max(len(by_magnitude), 2 * len(others))]
    return Parts(culprit, others, liars, twin, threats, holders, _grievances(company, [culprit, *others], stream))


def _grievances(company: Company, suspects: list[int], stream: Stream) -> dict[int, Tie]:
    """A tie of their own, with someone who has no other tale to tell; a hidden one, half of the time."""
    chosen: dict[int, Tie] = {}
    for person in stream.shuffled(suspects):
        tellers = [partner(tie, other) for other, tie in chosen.items()]
        own, hidden = (
            stream.shuffled(tie for tie in company.ties if person in (tie.source, tie.target)),
            stream.chance(0.5),
        )
        ranked = [(tie in chosen.values(), partner(tie, person) in tellers, tie.hidden != hidden) for tie in own]
        chosen[person] = own[ranked.index(min(ranked))]
    return chosen


def partner(tie: Tie, person: int) -> int:
    return tie.source + tie.target - person
