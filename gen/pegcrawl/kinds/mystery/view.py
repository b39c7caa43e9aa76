"""The players' view of a mystery: who is there, and the ties that everybody knows of."""

from pegcrawl.engine.world.adventure import Network, Provenance
from pegcrawl.kinds.mystery.model import Case, Inquiry, Location, Mystery, MysteryFacts, Suspect, Tie


def players_view(mystery: Mystery) -> Mystery:
    suspects = [
        Suspect(id=one.id, name=one.name, role=one.role, place=one.place, traits={}, at=one.public_at)
        for one in mystery.suspects
    ]
    ties = [
        Tie(source=tie.source, target=tie.target, kind=tie.kind, label=tie.label, text=tie.text)
        for tie in mystery.network.edges
        if not tie.hidden
    ]
    case = mystery.case
    return Mystery(
        seed="",
        title=mystery.title,
        made=Provenance(rules={"units": mystery.made.rules.get("units", "")}),
        facts=MysteryFacts(culprit=0, clues=[]),
        network=Network(nodes=suspects, edges=ties),
        case=Case(victim=case.victim, brief=case.brief, opening=case.opening, traits=case.traits),
        inquiry=mystery.inquiry and _the_place(mystery.inquiry),
        board=None,
    )


def _the_place(inquiry: Inquiry) -> Inquiry:
    return Inquiry(
        ground=inquiry.ground,
        locations=[Location(id=each.id, who=each.who, name=each.name) for each in inquiry.locations],
        doors=inquiry.doors,
        plan=inquiry.plan,
        scenery=inquiry.scenery,
        times=inquiry.times,
        scene=inquiry.scene,
    )
