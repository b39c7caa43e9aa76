"""The parts of a campaign's own book."""

from collections.abc import Callable, Sequence

from pegcrawl.engine.handouts.parts import Part, Source, bullets, die_table, notes, rumour_table, under
from pegcrawl.engine.maps.toys import draw_board
from pegcrawl.engine.text import english
from pegcrawl.engine.text.text import Text, capital, join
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
    runs,
)
from pegcrawl.engine.world.details import Rumour
from pegcrawl.kinds.campaign.diagram import draw_leads
from pegcrawl.kinds.campaign.map import in_hours
from pegcrawl.kinds.campaign.model import VILLAGE, Campaign, Lead, Place, Plan, Stage
from pegcrawl.kinds.campaign.region import hours_between

HOW_TO_RUN = (
    "Begin with the village's own trouble. However that ends, the plan goes on, and the next of kin takes up the stake "
    "of anyone who has died. The sites may be taken in any order, and each is worth a level, whatever the party has "
    "earned. What is won there can be used anywhere, and on the last day too."
)
THE_DATE = (
    "Keep the date: beside the hours of travel, count a day for each delve and a week of rest after it. Each site that "
    "the party wins makes the enemy hurry: bring every other site's day forward by five. The last day does not move."
)
TRAVEL = (
    "Eight hours are a day's march. Off the roads and trails a cell takes three hours. Roll for what is met on the way "
    "once for each journey, and once for each night in the open, in the worst terrain that is crossed."
)


def _page(source: Source[Campaign], key: str) -> str:
    """In a bound book."""
    page = source.atlas.page_of.get(key) or source.atlas.page_of.get(key.partition("/")[0])
    return f", p. {page}" if page else ""


def _room(source: Source[Campaign], folder: str, room: int | str | None) -> str:
    return f"room {room}{_page(source, f'{folder}/room-{room}')}" if room else "no room now"


def _home(source: Source[Campaign], site: str) -> str:
    return f"its map's {source.adventure.village_cells.get(site, site)}{_page(source, f'{VILLAGE}/site-{site}')}"


def _named(place: Place) -> Run:
    return Run(english.capital(str(place.title)), "bold", f"place-{place.id}")


def story(source: Source[Campaign], plan: Plan) -> list[Band]:
    campaign, facts = source.adventure, source.adventure.facts
    summary = (
        f"A village and {len(plan.stages)} sites, for {facts.party_size} characters, from level {facts.party_level} to "
        f"{plan.stages[-1].level}. Each has its own book, in the folder of that name."
    )
    rows: list[list[Inline]] = [
        [[_named(campaign.place(VILLAGE))], "The home village", "", VILLAGE + _page(source, VILLAGE)]
    ]
    for stage in plan.stages:
        site = campaign.place(stage.site)
        rows.append(
            [
                [_named(site)],
                join(f"{stage.size}, with ", stage.need),
                str(stage.level),
                stage.site + _page(source, stage.site),
            ]
        )
    blocks: list[Block] = [Heading("The plan"), Paragraph(plan.premise), Heading("Who is about it")]
    blocks += [Paragraph(labelled(f"{each.label}.", each.text)) for each in plan.people]
    blocks += [
        Heading("How it begins"),
        Paragraph(plan.opening),
        Paragraph(HOW_TO_RUN, "small"),
        *notes(campaign, campaign.board),
    ]
    table = Table([5, 9, 1.6, 4], rows, ["Place", "What it is", "Level", "Folder"])
    return [Band([Paragraph(summary, "small"), table]), Band(blocks, 0)]


def calendar(source: Source[Campaign], plan: Plan) -> list[Band]:
    days: list[list[Inline]] = [
        [[Run(str(stage.day), "bold")], [_named(source.adventure.place(stage.site)), Run(". "), *runs(stage.ignored)]]
        for stage in plan.stages
    ]
    days.append([[Run(str(plan.last_day), "bold")], labelled("The end.", plan.finale)])
    table = Table([1, 16], days, ["Day", "Unless the party has been there first"])
    endings = [Paragraph(labelled(f"{capital(each.label)}.", each.text)) for each in plan.endings]
    return [Band([Heading("The calendar", bookmark=True), table]), Band([*endings, Paragraph(THE_DATE, "small")], 0)]


def region(source: Source[Campaign], plan: Plan) -> list[Section]:
    campaign = source.adventure
    hours = hours_between(campaign.places, campaign.network.edges)
    stops = [campaign.place(name) for name in (VILLAGE, *(stage.site for stage in plan.stages))]
    rows: list[list[Inline]] = [
        [
            [_named(one), Run(f" ({one.cell})")],
            *(in_hours(hours[one.id][other.id]) if hours[one.id].get(other.id) else "" for other in stops[:-1]),
        ]
        for one in stops[1:]
    ]
    table = Table(
        [5, *[3.2] * (len(stops) - 1)],
        rows,
        ["Hours on foot", *(english.capital(str(each.title)) for each in stops[:-1])],
    )
    note = Paragraph(TRAVEL, "small")
    return [Section([Band([source.map(1)]), Band([Group([table, note])])], pages=1, bookmark="The region")]


def _where(source: Source[Campaign], lead: Lead) -> list[Run]:
    place = source.adventure.place(lead.source)
    within = (
        _home(source, lead.at)
        if place.id == VILLAGE
        else _room(source, place.id, lead.at)
        if place.folder
        else place.cell
    )
    return [_named(place), Run(f" ({within}): ")]


def _site(source: Source[Campaign], stage: Stage) -> list[Block]:
    campaign, site = source.adventure, source.adventure.place(stage.site)
    used = next((each for each in campaign.plan.stages if each.site == stage.use_in), stage) if campaign.plan else stage
    heading = f"{site.cell}. {english.capital(str(site.title))}."

    def room(key: str) -> str:
        return _room(source, stage.site, stage.rooms.get(key))

    told: list[tuple[Text | str, Inline]] = [
        (f"{capital(stage.need)} ({room('need')}):", stage.why),
        (
            "Of use:",
            [
                Run("Anywhere, and above all in "),
                _named(campaign.place(used.site)),
                Run(f" ({_room(source, used.site, used.rooms.get('use'))}). "),
                *runs(stage.use),
            ],
        ),
        (f"In the village ({_home(source, stage.stake_at)}):", stage.stake),
        ("If they succeed:", stage.won),
        ("If they fail:", stage.lost),
        ("If they never go:", f"See day {stage.day}."),
    ]
    blocks: list[Block] = [
        Paragraph(labelled(heading, join(f"Level {stage.level}. ", stage.story)), "entry", f"place-{site.id}")
    ]
    blocks += [Paragraph(labelled(label, text), "bullet") for label, text in told]
    return [*blocks, *bullets(site.details)]


def sites(source: Source[Campaign], plan: Plan) -> list[Band]:
    return [
        Band([Heading("The sites", bookmark=True)]),
        Band([Group(_site(source, stage)) for stage in plan.stages], 0),
    ]


def leads(source: Source[Campaign], plan: Plan) -> list[Band]:
    campaign, groups = source.adventure, list[Block]()
    for stage in plan.stages:
        own = [lead for lead in campaign.facts.leads if lead.to == stage.site]
        lines = [Paragraph([*_where(source, lead), *runs(lead.text)], "bullet") for lead in own]
        groups.append(Group([Paragraph([Run("To ", "bold"), _named(campaign.place(stage.site))], "entry"), *lines]))
    diagram = Picture(draw_leads(campaign, plan, source.atlas.style))
    return [Band([Heading("The leads", bookmark=True), diagram]), Band(groups, 0)]


def cast(source: Source[Campaign], plan: Plan) -> list[Band]:
    campaign = source.adventure
    headings = [
        "Where they are met",
        *(f"{campaign.entity(name).name}" for name in ("faction", "rival")),
        "Its own chief foe",
    ]
    rows: list[list[Inline]] = []
    for stage in plan.stages:
        agents, rival, boss = (_room(source, stage.site, stage.rooms.get(key)) for key in ("agents", "rival", "boss"))
        rows.append(
            [
                [_named(campaign.place(stage.site))],
                agents,
                rival,
                join(capital(stage.boss), f": {boss}") if stage.boss else "",
            ]
        )
    said = [
        Rumour(text=join("Of ", campaign.place(stage.site).title, ": ", rumour.text), true=rumour.true)
        for stage in plan.stages
        for rumour in stage.rumours
    ]
    dice = max((sides for sides in (4, 6, 8, 10, 12) if sides <= len(said)), default=len(said))
    table = Table([4, 4, 4, 6], rows, list(map(english.capital, headings)))
    return [
        Band([Heading("The cast", bookmark=True), table]),
        Band(rumour_table(said[:dice])),
        Band(die_table("In a week of rest", plan.news)),
    ]


def _minor(place: Place) -> Group:
    heading = labelled(f"{place.cell}. {english.capital(str(place.title))}.", place.description)
    return Group([Paragraph(heading, "entry", f"place-{place.id}"), *bullets(place.details)])


def minor_places(source: Source[Campaign], _: Plan) -> list[Band]:
    places = sorted((place for place in source.adventure.places if not place.folder), key=lambda place: place.cell)
    return [Band([Heading("Landmarks and lairs", bookmark=True)]), Band(list(map(_minor, places)), 0)]


def encounters(source: Source[Campaign], plan: Plan) -> list[Band]:
    names = {tract.terrain: english.capital(str(tract.name)) for tract in source.adventure.land.tracts}
    tables = [
        block
        for terrain, rows in plan.encounters.items()
        for block in die_table(names.get(terrain, "Open country"), rows)
    ]
    return [Band([Heading("On the way", bookmark=True)]), Band(tables, 0)]


def board(source: Source[Campaign], _: Plan) -> list[Band]:
    picture = Picture(draw_board(source.adventure.board, ("The region",)), height=0.24)
    credit = Paragraph(
        "Reading a region from a Battleship grid is a house rule, after Goblin's Henchman's methods.", "small"
    )
    return [Band([Group([Heading("The board", bookmark=True), picture, credit])])]


def known_region(source: Source[Campaign]) -> list[Section]:
    known = [place for place in source.adventure.places if place.description and not place.folder]
    entries = [
        Paragraph(labelled(f"{english.capital(str(each.title))} ({each.cell}).", each.description)) for each in known
    ]
    return [
        Section([Band([source.map(1)]), Band(under("What the village knows", entries), 0)], pages=1, bookmark="Map")
    ]


def _for_the_gm(part: Callable[[Source[Campaign], Plan], Sequence[Band | Section]]) -> Part[Campaign]:
    return lambda source: part(source, source.adventure.plan) if source.adventure.plan else []


PARTS: dict[str, Part[Campaign]] = {
    "story": _for_the_gm(story),
    "calendar": _for_the_gm(calendar),
    "region": _for_the_gm(region),
    "sites": _for_the_gm(sites),
    "leads": _for_the_gm(leads),
    "cast": _for_the_gm(cast),
    "places": _for_the_gm(minor_places),
    "encounters": _for_the_gm(encounters),
    "board": _for_the_gm(board),
    "map": known_region,
}
