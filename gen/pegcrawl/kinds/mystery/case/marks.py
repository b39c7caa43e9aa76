"""Who has which trait, and what each clue says: so that every innocent is cleared twice, and no two clues suffice."""

from itertools import combinations, product

from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.toys.board import LINES
from pegcrawl.kinds.mystery.case.parts import Parts
from pegcrawl.kinds.mystery.puzzle import VALUES, Fact, Profile, rank_of

ATTEMPTS = 400
CHOICES = 24  # of casts, from which the one is taken in which the culprit stands out least
MOST_POSITIVE = 3


def set_marks(parts: Parts, telling: list[bool], traits: int, stream: Stream) -> tuple[dict[int, Profile], list[Fact]]:
    """There is a fact for each of `parts.holders`; `telling` says which should be of what the culprit has."""
    everyone = list(product(range(VALUES), repeat=traits))
    # A cast of near misses would make the culprit its most typical member. So their rank in that is drawn at even odds.
    among_all, among_suspects = stream.below(len(LINES)), stream.below(len(parts.suspects))
    found: list[tuple[int, dict[int, Profile], list[Fact]]] = []
    for _ in range(ATTEMPTS):
        guilty = stream.pick(everyone)
        facts = _facts(guilty, telling, stream)
        clearing = {
            profile: frozenset(n for n, fact in enumerate(facts) if fact.clears(profile)) for profile in everyone
        }
        innocent = [each for each in everyone if len({parts.holders[n] for n in clearing[each]}) >= 2]
        for _ in range(4):
            if profiles := _cast(parts, guilty, innocent, clearing, stream):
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


def _cast(
    parts: Parts, guilty: Profile, innocent: list[Profile], clearing: dict[Profile, frozenset[int]], stream: Stream
) -> dict[int, Profile] | None:
    if len(innocent) < len(LINES):
        return None
    profiles, chosen = {parts.culprit: guilty}, list[frozenset[int]]()
    near = [profile for profile in innocent if len(clearing[profile]) <= 3]
    for person in parts.others:
        # Where it can be, no clue clears two of them.
        fresh = [each for each in near if all(clearing[each].isdisjoint(other) for other in chosen)]
        profiles[person] = stream.pick(fresh or near or innocent)
        chosen.append(clearing[profiles[person]])
    clues = range(len(parts.holders))
    if any(all(cleared.intersection(pair) for cleared in chosen) for pair in combinations(clues, 2)):
        return None
    nearness = stream.uniform(-0.5, 1.5)
    weights = [2.0 ** (-nearness * len(clearing[profile])) for profile in innocent]
    profiles |= {person: stream.weighted(innocent, weights) for person in parts.witnesses}
    is_all_used = set(clues) == {n for profile in profiles.values() for n in clearing[profile]}
    return dict(sorted(profiles.items())) if is_all_used and len(set(profiles.values())) == len(LINES) else None
