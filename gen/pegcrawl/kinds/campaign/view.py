"""The players' view of a campaign: the region as the villagers know it."""

from collections.abc import Container

from pegcrawl.engine.text.text import BLANK
from pegcrawl.engine.world.adventure import Network, Provenance
from pegcrawl.kinds.campaign.model import Campaign, CampaignFacts, Place


def players_view(campaign: Campaign, found: Container[object] = ()) -> Campaign:
    known = [
        Place(
            id=each.id, cell=each.cell, title=each.title, role=each.role, icon=each.icon, description=each.description
        )
        for each in campaign.places
        if each.known or each.id in found
    ]
    ids = {place.id for place in known}
    roads = [way for way in campaign.network.edges if way.kind == "road" and {way.source, way.target} <= ids]
    return Campaign(
        seed="",
        title=campaign.title,
        made=Provenance(rules={"units": campaign.made.rules.get("units", "")}),
        facts=CampaignFacts(antagonist=BLANK),
        network=Network(nodes=known, edges=roads),
        land=campaign.land,
        board=None,
    )
