"""Finds who and what a format 1 village is about."""

from pegcrawl.engine.text.spans import Pause, Quote
from pegcrawl.engine.world.linking import with_mark
from pegcrawl.engine.world.records import change_texts
from pegcrawl.kinds.village.model import RELIC, RESIDENTS, Site, Village
from pegcrawl.kinds.village.paths import way_in
from pegcrawl.kinds.village.people import householder_id
from pegcrawl.kinds.village.tale import haunts
from pegcrawl.legacy.roll_call import RollCall, with_marks

_STEPS = ("", "score", *RESIDENTS)  # what the steps of the working were about, in order


def find_village_cast(village: Village) -> None:
    roll = RollCall(village)
    roll.add("village", "place", village.title, written=True)
    if len(village.working) == len(_STEPS):
        for step, who in zip(village.working, _STEPS):
            step.row = who
    for site in village.sites:
        _site(site, roll)
    for who in RESIDENTS:
        if figure := village.figures.get(who):
            labels = [step.label for step in village.working if step.row == who]
            figure.is_placed = who in village.made.options
            kind = "creature" if who == "spider" else "person"
            entity = roll.add(who, kind, figure.name, *labels, written=True, shortens=True)  # type: ignore[arg-type]
            if labels and str(labels[0]).lower() != entity.name.lower():
                entity.row = str(labels[0])  # it was renamed here, and the tables still write the other
    if village.tale:
        village.facts.trouble = str(village.made.options.get("setting", "")) or None
        _mark_haunts(village)
    if _has_its_paths(village):
        village.way_in = way_in(village.sites, village.network.edges)
    roll.link_texts()


def _has_its_paths(village: Village) -> bool:
    """Any other is refused later, with its line."""
    ids = {site.id for site in village.sites}
    return len(ids) > 1 and all({path.source, path.target} <= ids for path in village.network.edges)


def _site(site: Site, roll: RollCall) -> None:
    place, colon, rest = str(site.title).partition(":")
    site.title = with_mark(site.title, Pause(": " if rest.startswith(" ") else colon))
    if place and (site.id in (RELIC, "church", "boat-house") or (site.roll is not None and site.description)):
        roll.add(site.id, "place", place, site.sign, written=True, shortens=site.id == RELIC)
    for detail in site.details:
        if detail.role == "household" and detail.label:
            detail.who = roll.add(householder_id(site), "person", detail.label).id


def _mark_haunts(village: Village) -> None:
    """The tale speaks of the relic for its own sake too, so its name is never taken for somebody's home."""
    ids = {None, *(site.id for site in village.sites)}
    if village.tale and set(village.homes.values()) <= ids:
        for (key, words), home in zip(haunts(village).items(), village.homes.values()):
            if home != RELIC:
                quote = Quote(words, key)
                for record in (village.tale, *village.figures.values()):
                    change_texts(record, lambda _, text: with_marks(text, quote))  # noqa: B023
