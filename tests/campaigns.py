"""What holds of every campaign."""

import re
from copy import copy
from itertools import pairwise

import networkx as nx

from inside import atlas_of
from invariants import check_labels, check_texts
from pegcrawl.engine.draw.shapes import Drawing
from pegcrawl.engine.handouts.build import document_of
from pegcrawl.engine.typeset.markdown import to_markdown
from pegcrawl.kinds.campaign.region import terrain_at


def words_of(atlas, handout):
    template = atlas.workshop.looks.standard
    atlas = copy(atlas)
    atlas.map = lambda *_: Drawing((0, 0, 1, 1))  # no time is spent on drawing
    text = to_markdown(document_of(atlas, handout, template, template.sheet("a4"))).decode()
    return re.sub(r"[*\\]", "", text)


def entry_in(text, heading):
    (entry,) = re.findall(rf"^### {re.escape(heading)}\. .*?(?=^#|\Z)", text, re.M | re.S)
    return entry


def check_campaign(campaign):
    atlas = atlas_of(campaign)
    parts = {folder: part.adventure for folder, part in atlas.parts.items()}
    sites = [place for place in campaign.places if place.role == "site"]
    assert (
        list(parts)
        == ["village", *(site.id for site in sites)]
        == [each.folder for each in campaign.places if each.folder]
    )
    check_region(campaign, atlas)
    check_leads(campaign, atlas, sites)
    dungeons = [parts[site.id] for site in sites]
    assert [each.facts.party_level for each in dungeons] == [campaign.facts.party_level + n for n in range(len(sites))]
    for field in ("theme", "plot", "peril", "history"):
        used = [value for each in dungeons if (value := getattr(each.facts, field))]
        assert len(set(used)) == len(used), field
    bearers = {}
    for folder, part in parts.items():
        check_texts(part)
        for entity in part.cast:
            assert campaign.entity(campaign.parts[folder].names[entity.id]).name.lower() == entity.name.lower()
            if entity.kind == "person" and not entity.id.startswith("campaign/"):
                assert bearers.setdefault(entity.name, folder) == folder, entity.name
    check_texts(campaign)
    for stage in campaign.plan.stages:
        dungeon = parts[stage.site]
        for key, name in (
            ("need", stage.need),
            ("agents", campaign.entity("faction").name),
            ("rival", campaign.entity("rival").name),
        ):
            assert any(str(each.label).lower() == str(name).lower() for each in dungeon.room(stage.rooms[key]).details)
        other = next(each for each in campaign.plan.stages if each.site == stage.use_in)
        assert any(str(each.text) == str(stage.use) for each in parts[other.site].room(other.rooms["use"]).details)
        assert any(str(each.text) == str(stage.stake) for each in parts["village"].site(stage.stake_at).details)
        told = {(str(each.text), each.true) for each in dungeon.story.rumours}
        assert all((str(each.text), each.true) in told for each in stage.rumours)


def check_region(campaign, atlas):
    assert nx.is_connected(campaign.graph) and len(campaign.places) == 15
    for way in campaign.network.edges:
        is_to_an_island = "lake" in (campaign.place(way.source).terrain, campaign.place(way.target).terrain)
        assert is_to_an_island or all(terrain_at(point, campaign.land.tracts) != "lake" for point in way.course), way
        assert way.hours > 0 and all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 0.5 for a, b in pairwise(way.course))
    for side in ("gm", "player"):
        check_labels(atlas.map(side, 1), "building")
    shown = words_of(atlas, "player") + " ".join(getattr(shape, "text", "") for shape in atlas.map("player", 1).shapes)
    secrets = [str(place.title) for place in campaign.places if not place.known]
    secrets += [campaign.entity(name).name for name in ("antagonist", "faction", "rival")]
    assert not [secret for secret in secrets if secret in shown]


def check_leads(campaign, atlas, sites):
    leads = atlas.gm.facts.leads
    assert all(len({lead.source for lead in leads if lead.to == site.id}) == 3 for site in sites)
    assert {site.id for site in sites} <= nx.descendants(
        nx.DiGraph((lead.source, lead.to) for lead in leads), "village"
    )
    keys = {folder: words_of(part, "gm") for folder, part in atlas.parts.items()}
    own = words_of(atlas, "gm")
    for lead in leads:
        place = campaign.place(lead.source)
        heading = campaign.village_cells[lead.at] if place.id == "village" else lead.at or place.cell
        assert str(lead.text) in entry_in(keys.get(place.id, own), heading), lead
        assert str(campaign.place(lead.to).title).upper() in str(lead.text).upper()
