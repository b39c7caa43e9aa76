"""The guarantees that make a case an investigation, beside the four that make it a puzzle."""

from itertools import combinations

import networkx as nx

from pegcrawl.kinds.mystery.model import Card, Inquiry, Mystery


def trail(cards: list[Card]) -> "nx.DiGraph[str]":
    """Which person or place points to which."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(card.source for card in cards)
    graph.add_edges_from((card.source, to) for card in cards for to in card.points if to != card.source)
    return graph


def flaws_of_the_night(mystery: Mystery, inquiry: Inquiry) -> list[str]:
    facts, culprit = mystery.facts, mystery.facts.culprit
    others = [mystery.suspect(person) for person in facts.suspects if person != culprit]
    liars, reached = (
        {claim.person for claim in inquiry.claims},
        {"scene", *nx.descendants(trail(inquiry.cards), "scene")},
    )

    def bearing(person: int) -> tuple[bool, bool, bool]:
        suspect = mystery.suspect(person)
        holds = any(card.sort == "clue" and card.source == suspect.who for card in inquiry.cards)
        return holds, person in liars, any(detail.role == "threat" for detail in suspect.details)

    checks = {
        "no two clues name the culprit": not any(
            all(one.clears(each) or other.clears(each) for each in others)
            for one, other in combinations(facts.clues, 2)
        ),
        "each question has three sources, of two kinds": all(
            len({lead.source for lead in leads}) >= 3 and len({lead.kind for lead in leads}) >= 2
            for leads in facts.leads.values()
        ),
        "the opening scene leads to every lead": all(
            lead.source in reached for leads in facts.leads.values() for lead in leads
        ),
        "an innocent suspect behaves as the culprit does": any(bearing(each.id) == bearing(culprit) for each in others),
    }
    return [guarantee for guarantee, kept in checks.items() if not kept]
