"""Gives each beat of a plot a node of its own, on any graph, so that as many of its wishes as can be are met."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

BEAM = 16  # so many part-made placings are carried on to the next beat
WORTH_OF_AN_OPTIONAL_BEAT = 12

Placing = Mapping[str, int]
Measure = Callable[[int, Placing], float]
"""From 0 to 1: how well a node meets a wish, given the beats already placed."""


class Beat(NamedTuple):
    name: str
    wishes: Sequence[tuple[float, Measure]]  # each with its weight
    musts: Sequence[Measure] = ()  # met in full, or the beat is dropped
    is_optional: bool = False


class _Try(NamedTuple):
    cost: float
    placing: Placing


def place(beats: Sequence[Beat], nodes: Sequence[int], fixed: Placing, most_beats: int) -> Placing:
    """In order. A tie goes to the earlier node. Optional beats are placed only while there are under `most_beats`."""
    tries = [_Try(0, fixed)]
    for number, beat in enumerate(beats):
        still_needed = sum(not later.is_optional for later in beats[number + 1 :])
        further: list[_Try] = []
        for cost, placing in tries:
            has_space = not beat.is_optional or len(placing) + still_needed < most_beats
            free = [node for node in nodes if has_space and node not in placing.values()]
            fit = [node for node in free if all(must(node, placing) == 1 for must in beat.musts)]
            for node in fit:
                missed = sum(weight * (1 - measure(node, placing)) for weight, measure in beat.wishes)
                further.append(_Try(cost + missed, {**placing, beat.name: node}))
            if beat.is_optional or not fit:
                further.append(_Try(cost + WORTH_OF_AN_OPTIONAL_BEAT, placing))
        tries = sorted(further, key=lambda each: each.cost)[:BEAM]
    return tries[0].placing
