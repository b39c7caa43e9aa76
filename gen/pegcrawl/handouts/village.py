"""The parts of a village's handouts."""

from pegcrawl.handouts.parts import CREDIT, Part, Source, bullets, notes, rumour_table, under
from pegcrawl.maps.toys import draw_board
from pegcrawl.model.village import Site, Village, card_face
from pegcrawl.tables.english import capital
from pegcrawl.typeset.blocks import Band, Block, Group, Heading, Paragraph, Picture, Run, Section, Table, Text, labelled

WHO = ("spider", "ivanovik", "magda")


def _figure_lines(village: Village) -> dict[str, str]:
    facts = village.facts

    def home(name: str | None) -> str:
        return (
            f"At {village.site(name).cell} ({village.site(name).title.partition(':')[0]})"
            if name
            else "Outside the village"
        )

    activity = "" if village.tale else f"activity {facts.ivanovik.activity}, "  # a tale says what it is

    def health(infected: bool) -> str:
        return "infected" if infected else "not infected"

    return {
        "score": f"{facts.dice_score}.",
        "spider": f"Hit dice {facts.spider.hit_dice}. {home(facts.spider.site)}.",
        "ivanovik": f"Level {facts.ivanovik.level}, {activity}{health(facts.ivanovik.infected)}. "
        f"{home(facts.ivanovik.site)}.",
        "magda": f"Level {facts.magda.level}, {health(facts.magda.infected)}. {home(facts.magda.site)}.",
    }


def table(source: Source[Village]) -> list[Band]:
    """All that is needed at the table."""
    village = source.adventure
    lines = _figure_lines(village)
    figures: list[Block] = [
        Paragraph(labelled(f"{capital(each.name)}{f' (p. {each.page})' * bool(each.page)}:", lines[who]), "after")
        for who, each in village.figures.items()
    ]
    cited = any(site.page for site in village.sites)
    rows: list[list[Text]] = [
        [
            [Run(site.title, "bold", f"site-{site.id}")],
            site.cell,
            card_face(site.card),
            str(site.roll or ""),
            "Infected" * site.infected,
            *[site.page] * cited,
            "",
        ]
        for site in village.sites
    ]
    headings = ["Site", "Cell", "Card", "Roll", "Infection", *["Page"] * cited, "Notes"]
    roster = Table([12, 3, 7, 3, 5, *[3.6] * cited, 16 if source.sheet.width > 500 else 6], rows, headings)
    return [
        Band([source.map(1)]),
        Band(figures, 2),
        Band([roster]),
        Band([Paragraph(note, "small") for note in village.notes]),
    ]


def tale(source: Source[Village]) -> list[Band]:
    village = source.adventure
    story = village.tale
    if not story:
        return []
    lines = _figure_lines(village)
    blocks: list[Block] = [
        Heading("The truth", bookmark=True),
        Paragraph(story.premise),
        Paragraph(labelled("The infection.", story.infection)),
    ]
    blocks += [Paragraph(labelled(f"Dice score {village.facts.dice_score}.", story.score)), Heading("Three to be met")]
    blocks += [
        Paragraph(labelled(f"{capital(each.name)}.", f"{lines[who]} {each.text}"))
        for who, each in village.figures.items()
        if who in WHO
    ]
    blocks += under("Families", [Paragraph(family, "bullet") for family in story.families])
    blocks += under("Hooks", [Paragraph(hook, "bullet") for hook in story.hooks])
    blocks += [Heading("Arriving"), Paragraph(story.arrival, "small"), *rumour_table(story.rumours)]
    return [Band([Heading(village.title, 1)]), Band(blocks, 0)]


def _entry(village: Village, site: Site) -> Group:
    facts = village.facts
    homes = {"spider": facts.spider.site, "ivanovik": facts.ivanovik.site, "magda": facts.magda.site}
    here = [figure.name for who, figure in village.figures.items() if homes.get(who) == site.id]
    card = f" ({card_face(site.card)})" if site.card else ""
    blocks = [
        Paragraph(labelled(f"{site.cell}. {site.title}{card}.", site.description), "entry", f"site-{site.id}"),
        *bullets(site.details),
    ]
    return Group(
        blocks
        + [
            Paragraph(
                labelled("Also here:", f"{' and '.join(here)}." + " See Three to be met." * bool(village.tale)),
                "bullet",
            )
        ]
        * bool(here)
    )


def households(source: Source[Village]) -> list[Band]:
    village = source.adventure
    sites = [site for site in village.sites if site.description or any(detail.text for detail in site.details)]
    return (
        [Band([Heading("The sites", bookmark=True)]), Band([_entry(village, site) for site in sites], 0)]
        if sites
        else []
    )


def working(source: Source[Village]) -> list[Band]:
    village = source.adventure
    cards: list[Block] = [
        Paragraph(labelled(f"{site.id.replace('-', ' ').capitalize()}:", f"{site.working}."), "bullet")
        for site in village.sites
        if site.working
    ]
    chosen = ", ".join(f"{rule}={value}" for rule, value in village.made.rules.items())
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
                Picture(draw_board(village.board, ("Left grid: the sites", "Right grid: the cards"))),
            ]
        ),
        Band(
            [
                Group(under("Figures", bullets(village.working))),
                Group(under("Cards and rolls", cards)),
                *notes(village),
            ],
            0,
        ),
        Band([Paragraph(house, "small"), Paragraph(f"{CREDIT}{book}.", "small")]),
    ]


def players_map(source: Source[Village]) -> list[Section]:
    return [Section([Band([source.map(1), Table([1], [[""]] * 6, ["Notes"], row_height=20)])], pages=1, bookmark="Map")]


PARTS: dict[str, Part[Village]] = {
    "table": table,
    "tale": tale,
    "households": households,
    "working": working,
    "map": players_map,
}
