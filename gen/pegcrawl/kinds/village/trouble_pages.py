"""The pages that a trouble brings: what is going on, and what is needed to run it."""

from collections.abc import Iterator

from pegcrawl.engine.handouts.parts import Source, die_table, rumour_table, title, under
from pegcrawl.engine.text.spans import Mention
from pegcrawl.engine.text.text import Text, capital, join, listed
from pegcrawl.engine.typeset.blocks import (
    Band,
    Block,
    Group,
    Heading,
    Inline,
    Paragraph,
    Run,
    Section,
    Table,
    labelled,
    runs,
)
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.village.lines import figure_lines, yards
from pegcrawl.kinds.village.model import (
    LEAD_KINDS,
    RELIC,
    RESIDENTS,
    ROLES,
    SOULS_A_HOME,
    Plot,
    Site,
    Tale,
    Village,
    Ware,
    householder,
    souls_in,
)
from pegcrawl.kinds.village.paths import MINUTES_A_CELL, SLOWER_OFF_THE_PATHS, YARDS_A_CELL, minutes_between

_SECRETS = {"cause": "The cause", "place": "The place", "cure": "The cure"}


def _cell(site: Site) -> Run:
    return Run(site.cell, "bold", f"site-{site.id}")


def _with_cells(village: Village, text: Text) -> list[Run]:
    """Each householder and site that it names is followed, the first time, by where to find them."""
    sites = {site.household.who: site for site in village.sites if site.household}
    sites |= {entity: site for site in village.sites for entity in site.title.before_pause().mentions()}
    found: list[Run] = []
    for span, run, after in zip(text.spans, runs(text), [*text.spans[1:], ""]):
        found.append(run)
        is_possessive = isinstance(after, str) and after.startswith(("'", "’"))
        if isinstance(span, Mention) and span.entity in sites and not is_possessive:
            found += [Run(" ("), _cell(sites.pop(span.entity)), Run(")")]
    return found


def overview(source: Source[Village], tale: Tale, plot: Plot) -> Section:
    village, lines = source.adventure, figure_lines(source)
    blocks: list[Block] = [
        Heading("The truth"),
        Paragraph(_with_cells(village, tale.premise)),
        Paragraph(_with_cells(village, plot.guilt)),
        Paragraph(labelled(f"{capital(plot.affliction)}.", tale.infection)),
        Heading("Three to be met"),
    ]
    for who in RESIDENTS:
        figure = village.figures[who]
        blocks.append(Paragraph(labelled(f"{capital(figure.name)}.", join(lines[who], " ", figure.text))))
    blocks.append(Heading("How it may end"))
    for ending in plot.endings:
        text = join(ending.text, " ", ending.after, " Urged by ", householder(village.site(ending.backer)), ".")
        blocks.append(Paragraph(labelled(f"{ending.title}.", _with_cells(village, text))))
    blocks += under("Hooks", [Paragraph(_with_cells(village, hook), "bullet") for hook in tale.hooks])
    blocks += [Group([Heading("Arriving"), Paragraph(tale.arrival, "small")]), _who_is_who(village, plot)]
    return Section([*title(source), Band(blocks, 0)], pages=1)


def _who_is_who(village: Village, plot: Plot) -> Group:
    parts = {label: [village.site(plot.roles[role])] for role, label in ROLES.items() if role in plot.roles}
    parts["Afflicted"] = [site for site in village.sites if site.infected and site.household]
    rows: list[list[Inline]] = [
        [[Run(label, "bold")], _with_cells(village, listed(map(householder, sites)))]
        for label, sites in parts.items()
        if sites
    ]
    households = (
        f"About {souls_in(village)} people live here, {SOULS_A_HOME} to a home. A householder who is done a favour "
        "tells what they have found, and lends their secret."
    )
    return Group([Heading("Who is who"), Table([2, 3], rows), Paragraph(households, "small")])


def _leads(village: Village) -> Iterator[tuple[Detail, Site | None, Text]]:
    """Each with where it is, and who has it."""
    for site in village.sites:
        yield from ((detail, site, site.title.before_pause()) for detail in site.details if detail.role in LEAD_KINDS)
    for who, home in village.homes.items():
        figure = village.figures[who]
        yield from ((detail, village.site(home) if home else None, capital(figure.name)) for detail in figure.details)


def _index(village: Village, plot: Plot) -> list[Block]:
    blocks: list[Block] = []
    for secret in plot.secrets:
        rows: list[list[Inline]] = [
            [[_cell(site)] if site else "", holder, join(lead.label, f" ({lead.role})")]
            for lead, site, holder in _leads(village)
            if lead.row == secret.about
        ]
        said = Paragraph(labelled(f"{_SECRETS[secret.about]}.", _with_cells(village, secret.text)))
        blocks.append(Group([said, Table([1.3, 5, 7], rows)] if rows else [said]))
    return blocks


def _clock(village: Village, plot: Plot) -> list[Block]:
    days = [Paragraph(labelled(f"Day {day.day}.", _with_cells(village, day.text))) for day in plot.clock]
    return under("If nobody acts", days)


def _walking(source: Source[Village], plot: Plot) -> Group:
    village, minutes = source.adventure, minutes_between(source.adventure)
    wanted = [plot.roles["host"], "church", "boat-house", *village.homes.values(), RELIC]
    sites = [village.site(name) for name in dict.fromkeys(wanted) if name in minutes]
    rows: list[list[Inline]] = [
        [
            [_cell(site), Run(f" {site.title.before_pause()}")],
            *(str(minutes[site.id].get(other.id) or "") for other in sites[:-1]),
        ]
        for site in sites[1:]
    ]
    pace = (
        f"A square is {yards(source, YARDS_A_CELL)}: {MINUTES_A_CELL} minutes by path, "
        f"{MINUTES_A_CELL * SLOWER_OFF_THE_PATHS} off it, and double in the dark."
    )
    if village.way_in and village.way_in.hours:
        pace += f" {village.way_in.sign} is {village.way_in.hours} hours off, to the {village.way_in.edge}."
    table = Table([5.5, *[1.3] * (len(sites) - 1)], rows, ["", *(site.cell for site in sites[:-1])])
    return Group([Heading("Minutes on foot"), Paragraph(pace, "after"), table])


def hidden_ways(village: Village) -> Iterator[str]:
    for path in (path for path in village.network.edges if RELIC in (path.source, path.target)):
        start = village.site(path.target if path.source == RELIC else path.source)
        yield f"{minutes_between(village)[RELIC][start.id]} minutes of rough going, from behind {start.cell}."


def _for_sale(heading: str, note: Inline, wares: list[Ware]) -> Group:
    table = [Table([9, 2.2], [[ware.name, ware.price] for ware in wares])] if wares else []
    return Group([Heading(heading), Paragraph(note, "after"), *table])


def tools(source: Source[Village], tale: Tale, plot: Plot) -> list[Section]:
    village = source.adventure
    inn, shop = village.site(plot.roles["host"]), village.site(plot.roles["shopkeeper"])
    finding_out = [*under("Leads", _index(village, plot)), *_clock(village, plot), *rumour_table(tale.rumours)]
    finding_out += die_table("Anyone may say", plot.sayings)
    getting_about = [
        *die_table("Met by day", [_with_cells(village, text) for text in plot.by_day]),
        *die_table("Met by night", [_with_cells(village, text) for text in plot.by_night]),
        _walking(source, plot),
        _for_sale("The inn", _with_cells(village, join(inn.title.before_pause(), ". ", plot.custom)), plot.fare),
        _for_sale("The shop", _with_cells(village, join("Kept by ", householder(shop), ".")), plot.wares),
        *under("Families", [Paragraph(_with_cells(village, family), "bullet") for family in tale.families]),
    ]
    when = Paragraph("Roll on each walk of over ten minutes, and once a night.", "small")
    return [
        Section([Band([Heading("Finding out", 1, bookmark=True)]), Band(finding_out, 0)], pages=1),
        Section([Band([Heading("Getting about", 1, bookmark=True), when]), Band(getting_about, 0)], pages=1),
    ]
