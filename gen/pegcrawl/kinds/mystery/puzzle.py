"""The bare puzzle: who has which trait, and what each clue says. And the solver that checks a case."""

from collections import Counter
from itertools import product
from typing import NamedTuple

import networkx as nx

from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.toys.board import LINES
from pegcrawl.kinds.mystery.model import Clue, Mystery

ATTEMPTS = 120
VALUES = 3

Profile = tuple[int, ...]  # a value for each trait


class Fact(NamedTuple):
    trait: int
    value: int
    holds: bool

    def clears(self, profile: Profile) -> bool:
        return (profile[self.trait] == self.value) != self.holds


def set_puzzle(
    culprit: int, weights: dict[int, int], traits: int, telling: int, stream: Stream
) -> tuple[dict[int, Profile], dict[int, Fact]]:
    """`weights` is the magnitude of each holder's clue. Every innocent is cleared by two holders or more."""
    everyone = list(product(range(VALUES), repeat=traits))
    holders = sorted(stream.shuffled(weights), key=lambda holder: -weights[holder])
    positive = min(traits, max(sum(weight >= telling for weight in weights.values()), 3 if len(holders) < 5 else 2))
    guilty = stream.pick(everyone)
    # What the culprit lacks is told first of the traits that no other clue settles.
    lacks = [Fact(trait, (guilty[trait] + step) % VALUES, False) for trait in range(traits) for step in (1, 2)]
    lacks = sorted(stream.shuffled(lacks), key=lambda fact: fact.trait < positive)
    facts = dict(zip(holders, [Fact(trait, guilty[trait], True) for trait in range(positive)] + lacks))
    times = {profile: sum(fact.clears(profile) for fact in facts.values()) for profile in everyone}
    innocent = [profile for profile in everyone if times[profile] >= 2]
    # A cast of near misses would make the culprit its most typical member, and a random one its least. So their rank
    # in that is drawn at even odds, and the cast is the one that comes nearest to it.
    rank, best = stream.below(len(LINES)), None
    for _ in range(ATTEMPTS if len(innocent) >= 9 else 0):
        nearness = stream.uniform(-0.5, 1.5)
        weights_by_nearness = [2.0 ** (-nearness * times[profile]) for profile in innocent]
        cast = list(dict.fromkeys(stream.weighted(innocent, weights_by_nearness) for _ in range(14)))[:9]
        cleared = [sum(map(fact.clears, cast)) for fact in facts.values()]
        if len(cast) == 9 and min(cleared) >= 1 and max(cleared) <= 8:
            cast = stream.shuffled(cast)
            cast.insert(culprit - 1, guilty)
            miss = abs(rank_of(cast, guilty, stream) - rank)
            best = min(best or (miss, cast), (miss, cast), key=lambda pair: pair[0])
            if not miss:
                break
    if not best:
        raise BadInput("No fair case fits rules/mystery.yaml on this board. Raise `traits`, or try another seed.")
    return dict(zip(LINES, best[1])), facts


def rank_of(cast: list[Profile], one: Profile, stream: Stream) -> int:
    """How many of the cast share fewer traits with the rest than this one does."""
    shared = Counter(pair for profile in cast for pair in enumerate(profile))
    return sorted(stream.shuffled(cast), key=lambda profile: sum(shared[pair] for pair in enumerate(profile))).index(
        one
    )


def flaws(mystery: Mystery, fewest_holders: int) -> list[str]:
    """The guarantees that this case breaks."""
    clues, culprit = mystery.facts.clues, mystery.facts.culprit

    def left(some: list[Clue]) -> set[int]:
        cleared = {suspect.id for clue in some for suspect in mystery.cleared_by(clue)}
        return {suspect.id for suspect in mystery.suspects} - cleared

    holders = Counter(clue.holder for clue in clues)
    known: nx.Graph[int] = nx.Graph((tie.source, tie.target) for tie in mystery.network.edges if not tie.hidden)
    known.add_node(mystery.case.opening)
    checks = {
        "the clues leave exactly the culprit": left(clues) == {culprit},
        "any one holder can be spared": all(
            left([clue for clue in clues if clue.holder != gone]) == {culprit} for gone in holders
        ),
        "no single clue solves it": all(len(left([clue])) > 1 for clue in clues),
        "enough innocents hold clues": len(holders) >= fewest_holders and culprit not in holders,
        "every holder can be reached": holders.keys() <= nx.node_connected_component(known, mystery.case.opening),
    }
    return [guarantee for guarantee, kept in checks.items() if not kept]
