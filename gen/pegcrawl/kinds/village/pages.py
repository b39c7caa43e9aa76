"""The parts of a village's handouts."""

from collections.abc import Sequence

from msgspec.structs import replace

from pegcrawl.engine.handouts.bestiary import bestiary
from pegcrawl.engine.handouts.parts import CREDIT, Part, Source, bullets, notes, rumour_table, title, under
from pegcrawl.engine.handouts.props.cards import paper_cards
from pegcrawl.engine.handouts.title import billing
from pegcrawl.engine.maps.locator import locate_places
from pegcrawl.engine.maps.toys import draw_board
from pegcrawl.engine.text.text import BLANK, Text, capital, join, listed, separated
from pegcrawl.engine.toys.board import Cell
from pegcrawl.engine.typeset.blocks import (
    Band,
    Block,
    Group,
    Heading,
    Inline,
    Paragraph,
    Picture,
    Run,
    Section,
    Table,
    labelled,
)
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.village.fighters import fighter
from pegcrawl.kinds.village.lines import figure_lines
from pegcrawl.kinds.village.map.layout import centre
from pegcrawl.kinds.village.model import LEAD_KINDS, RELIC, RESIDENTS, Site, Village, card_face
from pegcrawl.kinds.village.trouble_pages import hidden_ways, overview, tools


def _roster(village: Village, is_wide: bool) -> Table:
    cites_pages = any(site.page for site in village.sites)
    headings, widths = ["Site", "Cell", "Card", "Roll", "Infection"], [12.0, 3, 7, 3, 5]
    if cites_pages:
        headings.append("Page")
        widths.append(3.6)
    rows = []
    for site in village.sites:
        row: list[Inline] = [[Run(str(site.title), "bold", f"site-{site.id}")], site.cell, card_face(site.card)]
        row += [str(site.roll or ""), "Infected" if site.infected else ""]
        if cites_pages:
            row.append(site.page)
        rows.append([*row, ""])
    return Table([*widths, 16 if is_wide else 6], rows, [*headings, "Notes"])


def table(source: Source[Village]) -> list[Band]:
    """All that is needed at the table."""
    village, lines = source.adventure, figure_lines(source)
    figures: list[Block] = []
    for who, figure in village.figures.items():
        page = f" (p. {figure.page})" if figure.page else ""
        figures.append(Paragraph(labelled(f"{capital(figure.name)}{page}:", lines[who]), "after"))
    return [
        Band([source.map(1)]),
        Band([] if source.for_players else [Paragraph([Run(billing(source.atlas), "bold")], "centred")]),
        Band(figures, 2),
        Band([_roster(village, not source.sheet.is_small)]),
        Band([Paragraph(note, "small") for note in village.notes]),
    ]


def in_brief(source: Source[Village]) -> list[Band]:
    """The truth, the hooks and who is met, to go under the map and the roster."""
    tale, plot = source.adventure.tale, source.adventure.plot
    if not tale:
        return []
    topics = [
        ("The truth.", [tale.premise, *([plot.guilt] if plot else [])]),
        ("Hooks.", tale.hooks[: 1 if source.brevity else 2]),
    ]
    if plot:
        topics.append(("The cause, the place and the cure.", [secret.text for secret in plot.secrets]))
        topics += [
            ("By day.", plot.by_day[: 1 if source.brevity > 1 else 2]),
            ("By night.", plot.by_night[: 1 if source.brevity > 1 else 2]),
        ]
    return [Band([Paragraph(labelled(label, separated(" ", texts)), "terse") for label, texts in topics if texts], 0)]


def set_up(source: Source[Village]) -> list[Band]:
    """A troubled village opens with its story, and has its map beside its key."""
    return [] if source.adventure.plot else table(source)


def tale(source: Source[Village]) -> Sequence[Band | Section]:
    village = source.adventure
    story = village.tale
    if not story:
        return []
    if village.plot:
        return [overview(source, story, village.plot), *tools(source, story, village.plot)]
    lines = figure_lines(source)
    blocks: list[Block] = [
        Heading("The truth", bookmark=True),
        Paragraph(story.premise),
        Paragraph(labelled("The infection.", story.infection)),
    ]
    blocks += [Paragraph(labelled(f"Dice score {village.facts.dice_score}.", story.score)), Heading("Three to be met")]
    for who in RESIDENTS:
        figure = source.atlas.adventure.figures[who]
        text = source.atlas.speaker.of(fighter(village, who)).say(figure.text)  # to agree with its own figures
        blocks.append(Paragraph(labelled(f"{capital(figure.name)}.", join(lines[who], " ", text))))
    blocks += under("Families", [Paragraph(family, "bullet") for family in story.families])
    blocks += under("Hooks", [Paragraph(hook, "bullet") for hook in story.hooks])
    blocks += [Heading("Arriving"), Paragraph(story.arrival, "small"), *rumour_table(story.rumours)]
    return [*title(source), Band(blocks, 0)]


def _entry(village: Village, site: Site) -> Group:
    card = f" ({card_face(site.card)})" if site.card and not village.plot else ""
    blocks = [
        Paragraph(labelled(f"{site.cell}. {site.title}{card}.", site.description), "entry", f"site-{site.id}"),
        *bullets(map(_as_printed, site.details)),
    ]
    if village.plot and site.id == RELIC:
        blocks += [Paragraph(labelled("Hidden way:", line), "bullet") for line in hidden_ways(village)]
    if village.plot and site.id == village.plot.roles["shopkeeper"]:
        blocks.append(Paragraph(labelled("Shop:", "See Getting about."), "bullet"))
    if here := [village.figures[who] for who, home in village.homes.items() if home == site.id]:
        pointer = " See Three to be met." if village.tale else ""
        names = listed(figure.name for figure in here)
        blocks.append(
            Paragraph(
                labelled("Camps or lurks nearby:" if village.plot else "Also here:", join(names, ".", pointer)),
                "bullet",
            )
        )
        for figure in here:
            blocks += bullets(_as_printed(lead, figure.name) for lead in figure.details)
    return Group(blocks)


def _as_printed(detail: Detail, holder: Text = BLANK) -> Detail:
    """A lead says what it leads to."""
    if detail.role not in LEAD_KINDS:
        return detail
    text = join(capital(holder), ". ", detail.text) if holder else detail.text
    return replace(detail, label=join(detail.label, f" (lead to the {detail.row})"), text=text)


def households(source: Source[Village]) -> list[Band]:
    village = source.adventure
    sites = [site for site in village.sites if site.description or any(detail.text for detail in site.details)]
    if not sites:
        return []
    return [Band([Heading("The sites", bookmark=True)]), Band([_entry(village, site) for site in sites], 0)]


def key(source: Source[Village]) -> Sequence[Band | Section]:
    """In the order of the map's rows, so that a cell is quickly found."""
    village = source.adventure
    if not village.plot:
        return households(source)
    sites = sorted(village.sites, key=lambda site: Cell.named(site.cell))
    ways = [(centre(village.site(path.source)), centre(village.site(path.target))) for path in village.network.edges]
    locator = Picture(locate_places({site.cell: centre(site) for site in sites}, ways), height=0.24)
    entries = Band([_entry(village, site) for site in sites], 0, locator)
    plan = source.map(1, 0.62)._replace(yields=False)  # any smaller, and its names cannot be read
    return [Section([Band([plan]), entries], pages=2, bookmark="The map and the sites", facing=True)]


def papers(source: Source[Village]) -> list[Band]:
    return paper_cards(source.atlas, source.adventure.plot.papers, source.sheet) if source.adventure.plot else []


def _on_the_board(village: Village, site: Site) -> str:
    if village.plot and site.id == "boat-house":
        return str(site.title.before_pause())
    return site.id.replace("-", " ").capitalize()


def working(source: Source[Village]) -> list[Band]:
    village = source.adventure
    cards: list[Block] = [
        Paragraph(labelled(f"{_on_the_board(village, site)}:", f"{site.working}."), "bullet")
        for site in village.sites
        if site.working
    ]
    boards = draw_board(village.board, ("Left grid: the sites", "Right grid: the cards"))
    chosen = ", ".join(f"{rule}={value}" for rule, value in village.made.rules.items() if rule != "units")
    house = (
        "House rules: the paths; where the three live; the order of dealing; that the destroyer leaves a rank alone; "
        "that a flat kicker has no card and is not infected; that an upright kicker's rank is its row. Variants: "
        f"{chosen}."
    )
    book = "" if village.tale else ", for Scenic Dunnsmouth by Zzarchov Kowolski, whose pages are cited"
    return [
        Band(
            [
                Heading("The boards, and the working", bookmark=True),
                Picture(boards, height=0.22 if village.plot else 0.26),
            ]
        ),
        Band(
            [
                Group(under("Figures", bullets(village.working))),
                Group(under("Cards and rolls", cards)),
                *notes(village, village.board),
            ],
            0,
        ),
        Band([Paragraph(house, "small"), Paragraph(f"{CREDIT}{book}.", "small")]),
    ]


def figures(source: Source[Village]) -> list[Band]:
    note = "House figures, from the levels that the board gave. Where the book has its own, use those."
    return bestiary(source) if source.adventure.tale else bestiary(source, Paragraph(note, "small"))


def players_map(source: Source[Village]) -> list[Section]:
    return [Section([Band([source.map(1), Table([1], [[""]] * 6, ["Notes"], row_height=20)])], pages=1, bookmark="Map")]


PARTS: dict[str, Part[Village]] = {
    "table": table,
    "in-brief": in_brief,
    "set-up": set_up,
    "tale": tale,
    "key": key,
    "papers": papers,
    "households": households,
    "bestiary": figures,
    "working": working,
    "map": players_map,
}
