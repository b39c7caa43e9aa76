"""The players' view of a village: its buildings and paths, with only the names that are signposted."""

from pegcrawl.engine.world.adventure import Network, Provenance
from pegcrawl.kinds.village.model import RELIC, Ivanovik, Magda, Site, Spider, Village, VillageFacts


def players_view(village: Village) -> Village:
    sites = [
        Site(id=site.id, cell=site.cell, peg="white", sign=site.sign, icon=site.icon)
        for site in village.sites
        if site.id != RELIC
    ]
    paths = [path for path in village.network.edges if not path.secret and RELIC not in (path.source, path.target)]
    facts = VillageFacts(
        dice_score=0,
        spider=Spider(site=None, hit_dice=0),
        ivanovik=Ivanovik(site="", infected=False, level=0, activity=0),
        magda=Magda(site="", infected=False, level=0),
    )
    return Village(
        seed="",
        title=village.title,
        made=Provenance(rules={"units": village.made.rules.get("units", "")}),
        facts=facts,
        network=Network(nodes=sites, edges=paths),
        figures={},
        working=[],
        land=village.land,
        way_in=village.way_in,
        thickets=village.thickets,
        scenery=village.scenery,
        board=None,
    )
