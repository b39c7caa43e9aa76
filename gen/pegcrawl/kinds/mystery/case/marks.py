"""Who has which trait, and what each clue says: so that every innocent is cleared twice, and no two clues suffice."""

from collections import defaultdict
from itertools import combinations

from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.toys.board import LINES
from pegcrawl.kinds.mystery.case.parts import Parts
from pegcrawl.kinds.mystery.puzzle import VALUES, Fact, Profile, rank_of

ATTEMPTS = 400
CHOICES = 32  # of casts, from which the one is taken in which the culprit stands out least
CASTS = 8  # for one set of facts
MOST_POSITIVE = 3
LOOKALIKES = 12

Clearing = frozenset[int]  # the clues that clear somebody, by number


def set_marks(parts: Parts, telling: list[bool], traits: int, stream: Stream) -> tuple[dict[int, Profile], list[Fact]]:
    """There is a fact for each of `parts.holders`; `telling` says which should be of what the culprit has."""
    # A cast of near misses would make the culprit its most typical member. So their rank in that is drawn at even odds.
    among_all, among_suspects = stream.below(len(LINES)), stream.below(len(parts.suspects))
    found: list[tuple[int, dict[int, Profile], list[Fact]]] = []
    for _ in range(ATTEMPTS):
        guilty = tuple(stream.below(VALUES) for _ in range(traits))
        facts = _facts(guilty, telling, stream)
        innocent = _innocent(facts, parts.holders, traits)
        for _ in range(CASTS):
            cleared = _clearings_of_the_suspects(list(innocent), len(parts.others), len(facts), stream)
            if not cleared:
                break
            if profiles := _cast(parts, guilty, innocent, cleared, stream):
                suspects = [profiles[person] for person in parts.suspects]
                miss = abs(rank_of(list(profiles.values()), guilty, stream) - among_all)
                found.append((miss + 2 * abs(rank_of(suspects, guilty, stream) - among_suspects), profiles, facts))
        if len(found) >= CHOICES or any(not miss for miss, _, _ in found):
            break
    if not found:
        raise BadInput("No fair case fits rules/mystery.yaml on this board. Raise `traits`, or try another seed.")
    return min(found, key=lambda each: each[0])[1:]


def _facts(guilty: Profile, telling: list[bool], stream: Stream) -> list[Fact]:
    """The clues that tell most come first."""
    traits = stream.shuffled(range(len(guilty)))
    positive = min(max(sum(telling), 2), MOST_POSITIVE)
    has = [Fact(trait, guilty[trait], True) for trait in traits[:positive]]
    lacks = stream.shuffled(Fact(trait, (guilty[trait] + step) % VALUES, False) for trait in traits for step in (1, 2))
    return [*has, *lacks][: len(telling)]


def _innocent(facts: list[Fact], holders: list[int], traits: int) -> dict[Clearing, list[Profile]]:
    """The profiles that two holders clear, grouped by the clues that do."""
    groups: dict[Clearing, list[Profile]] = {frozenset(): [()]}
    for trait in range(traits):
        longer: dict[Clearing, list[Profile]] = defaultdict(list)
        for value in range(VALUES):
            clues = {n for n, fact in enumerate(facts) if fact.trait == trait and (fact.value == value) != fact.holds}
            for clearing, profiles in groups.items():
                longer[clearing | clues] += [(*profile, value) for profile in profiles]
        groups = longer
    return {clearing: profiles for clearing, profiles in groups.items() if len({holders[n] for n in clearing}) >= 2}


def _clearings_of_the_suspects(clearings: list[Clearing], count: int, clues: int, stream: Stream) -> list[Clearing]:
    """Nothing, if two clues would clear them all. Where it can be, no clue clears two of them."""
    near, chosen = [each for each in clearings if len(each) <= 3], list[Clearing]()
    for _ in range(count if near else 0):
        taken = frozenset[int]().union(*chosen)
        chosen.append(min(stream.shuffled(near), key=lambda each: (len(each & taken), len(each))))
    is_too_easy = any(all(each.intersection(pair) for each in chosen) for pair in combinations(range(clues), 2))
    return [] if is_too_easy else chosen


def _cast(
    parts: Parts, guilty: Profile, innocent: dict[Clearing, list[Profile]], cleared: list[Clearing], stream: Stream
) -> dict[int, Profile] | None:
    """Nothing, if two people are alike, or a clue clears nobody."""
    nearness = stream.uniform(-0.5, 1.5)
    weights = [len(profiles) * 2.0 ** (-nearness * len(clearing)) for clearing, profiles in innocent.items()]
    cleared = [*cleared, *(stream.weighted(list(innocent), weights) for _ in parts.witnesses)]
    profiles: dict[int, Profile] = {}
    for person, clearing in zip([*parts.others, *parts.witnesses], cleared):
        # The innocent suspects are made to resemble each other, or the culprit would be the middle of them.
        alike = [profiles[other] for other in parts.others if other in profiles and person in parts.others]
        choices = [stream.pick(innocent[clearing]) for _ in range(LOOKALIKES if person in parts.others else 1)]
        profiles[person] = max(
            choices, key=lambda each: sum(_shared(each, other) for other in alike) - 2 * _shared(each, guilty)
        )
    profiles[parts.culprit] = guilty
    is_all_used = len(frozenset[int]().union(*cleared)) == len(parts.holders)
    return dict(sorted(profiles.items())) if is_all_used and len(set(profiles.values())) == len(LINES) else None


def _shared(one: Profile, other: Profile) -> int:
    return sum(mine == theirs for mine, theirs in zip(one, other))
