"""Hand edits to a saved mystery. Any words may change, so long as the clues still leave the culprit alone."""

from collections.abc import Iterator

import networkx as nx

from pegcrawl.engine.errors import quoted, unknown
from pegcrawl.engine.kind import Fact
from pegcrawl.engine.world.references import Flaw
from pegcrawl.engine.world.saved import unknown_cast, unknown_ids
from pegcrawl.kinds.mystery.model import Mystery

_SOLUTION = "the clues, the lies and the timeline were all written to fit it. For another, use another seed."


def broken(mystery: Mystery) -> Iterator[Flaw]:
    named: dict[str, object] = {"facts.culprit": mystery.facts.culprit, "case.opening": mystery.case.opening}
    named |= {f"facts.clues[{n}].holder": clue.holder for n, clue in enumerate(mystery.facts.clues)}
    yield from unknown_ids(mystery, named)
    yield from unknown_cast(mystery, {f"graph.nodes[{n}].id": each.who for n, each in enumerate(mystery.suspects)})


def facts(mystery: Mystery) -> Iterator[Fact]:
    yield Fact("board", "board", mystery.board and mystery.board.grids, "the case was read from it.")
    yield Fact("suspects", "graph.nodes", sorted(each.id for each in mystery.suspects), _SOLUTION)
    yield Fact("culprit", "facts.culprit", mystery.facts.culprit, _SOLUTION)
    yield Fact("opening", "case.opening", mystery.case.opening, "the timeline tells of it as it was.")
    yield Fact("clues", "facts.clues", len(mystery.facts.clues), "each holder's entry names its clue.")
    for n, clue in enumerate(mystery.facts.clues):
        for field in ("holder", "trait", "value", "holds"):
            why = "the clue's card and its holder's entry were written to fit it."
            yield Fact(f"clue {n} {field}", f"facts.clues[{n}].{field}", getattr(clue, field), why)


def faults(mystery: Mystery) -> list[Flaw]:
    return list(_unknown_traits(mystery)) or [*_wrongly_cleared(mystery), *_out_of_reach(mystery)]


def _unknown_traits(mystery: Mystery) -> Iterator[Flaw]:
    values = {trait.name: trait.values for trait in mystery.case.traits}
    for n, suspect in enumerate(mystery.suspects):
        path = f"graph.nodes[{n}].traits"
        if suspect.traits.keys() != values.keys():
            yield Flaw(path, f"Suspect {suspect.id} must have just the traits in case.traits: {', '.join(values)}.")
            continue
        for trait, value in suspect.traits.items():
            if value not in values[trait]:
                yield Flaw(path, unknown(f"value of {quoted(trait)} for suspect {suspect.id}", value, values[trait]))


def _wrongly_cleared(mystery: Mystery) -> Iterator[Flaw]:
    for n, suspect in enumerate(mystery.suspects):
        holders = {clue.holder for clue in mystery.facts.clues if clue.clears(suspect)}
        if suspect.id == mystery.facts.culprit and holders:
            cause = f"With these traits, a clue clears the culprit, suspect {suspect.id}."
        elif suspect.id != mystery.facts.culprit and len(holders) < 2:
            cause = f"With these traits, fewer than two clues clear suspect {suspect.id}, who is innocent."
        else:
            continue
        yield Flaw(f"graph.nodes[{n}].traits", f"{cause} Change them back.")


def _out_of_reach(mystery: Mystery) -> Iterator[Flaw]:
    known: nx.Graph[int] = nx.Graph((tie.source, tie.target) for tie in mystery.network.edges if not tie.hidden)
    known.add_node(mystery.case.opening)
    reached = nx.node_connected_component(known, mystery.case.opening)
    holders = {clue.holder for clue in mystery.facts.clues}
    for n, suspect in enumerate(mystery.suspects):
        if suspect.id in holders - reached:
            cause = f"Suspect {suspect.id} holds a clue, but no warm or bitter tie leads there. Put one back."
            yield Flaw(f"graph.nodes[{n}]", cause)
