"""Hand edits to a saved mystery. Any words may change, so long as the clues still leave the culprit alone."""

from collections.abc import Iterator

import networkx as nx

from pegcrawl.engine.errors import quoted, unknown
from pegcrawl.engine.floorplan.plan import Prop
from pegcrawl.engine.floorplan.props import prop_kinds
from pegcrawl.engine.kind import Fact
from pegcrawl.engine.world.references import Flaw
from pegcrawl.engine.world.saved import unknown_cast, unknown_ids
from pegcrawl.kinds.mystery.model import Inquiry, Mystery

_SOLUTION = "the clues, the lies and the timeline were all written to fit it. For another, use another seed."


def broken(mystery: Mystery) -> Iterator[Flaw]:
    named: dict[str, object] = {"facts.culprit": mystery.facts.culprit, "case.opening": mystery.case.opening}
    named |= {f"facts.clues[{n}].holder": clue.holder for n, clue in enumerate(mystery.facts.clues)}
    named |= {f"facts.suspects[{n}]": person for n, person in enumerate(mystery.facts.suspects)}
    yield from unknown_ids(mystery, named)
    if mystery.inquiry:
        yield from _broken_inquiry(mystery, mystery.inquiry)
    yield from unknown_cast(mystery, {f"graph.nodes[{n}].id": each.who for n, each in enumerate(mystery.suspects)})


def _broken_inquiry(mystery: Mystery, inquiry: Inquiry) -> Iterator[Flaw]:
    yield from unknown_ids(mystery, {f"inquiry.found_in.{person}": person for person in inquiry.found_in})
    named = {f"inquiry.locations[{n}].who": location.who for n, location in enumerate(inquiry.locations)}
    for n, card in enumerate(inquiry.cards):
        named[f"inquiry.cards[{n}].source"] = card.source
        named |= {f"inquiry.cards[{n}].points[{k}]": to for k, to in enumerate(card.points)}
        if card.clue is not None and not 0 <= card.clue < len(mystery.facts.clues):
            yield Flaw(f"inquiry.cards[{n}].clue", "There is no such clue in facts.clues. Put the number back.")
    yield from unknown_cast(mystery, {**named, "case.victim": "victim"})
    plan = inquiry.plan
    rooms = {inquiry.scene, *inquiry.victim_was, *(each.room for each in mystery.facts.night)}
    rooms |= {claim.room for claim in inquiry.claims}
    drawn, passages = {each.room for each in plan.chambers}, {each.id for each in plan.passages}
    is_joined = all(portal.room in drawn and portal.passage in passages for portal in plan.portals)
    is_furnished = all(each.kind in prop_kinds() for each in plan.overlays if isinstance(each, Prop))
    if not (is_joined and is_furnished and rooms <= drawn == {location.id for location in inquiry.locations}):
        yield Flaw("inquiry.plan", "The floor plan no longer has the rooms that the night passes in. Undo the edit.")


def facts(mystery: Mystery) -> Iterator[Fact]:
    yield Fact("board", "board", mystery.board and mystery.board.grids, "the case was read from it.")
    yield Fact("suspects", "graph.nodes", sorted(each.id for each in mystery.suspects), _SOLUTION)
    yield Fact("culprit", "facts.culprit", mystery.facts.culprit, _SOLUTION)
    yield Fact("opening", "case.opening", mystery.case.opening, "the timeline tells of it as it was.")
    told = "every statement and card was written from it."
    yield Fact("shape", "facts.shape", mystery.facts.shape, told)
    yield Fact("motives", "facts.suspects", mystery.facts.suspects, told)
    yield Fact("night", "facts.night", [(each.time, each.person, each.room) for each in mystery.facts.night], told)
    if inquiry := mystery.inquiry:
        yield Fact("hour", "inquiry.hour", (inquiry.hour, inquiry.times, inquiry.scene, inquiry.victim_was), told)
        yield Fact("claims", "inquiry.claims", inquiry.claims, told)
        yield Fact(
            "cards", "inquiry.cards", [(card.sort, card.source) for card in inquiry.cards], "the leads name them."
        )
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
