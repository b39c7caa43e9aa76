"""The people of a troubled village. Trade, forename and family are dealt apart from each other."""

from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text import english
from pegcrawl.engine.text.spans import Pause
from pegcrawl.engine.text.text import BLANK, Text, join, sentence, separated, without_stop
from pegcrawl.engine.world.cast import enlist
from pegcrawl.engine.world.details import Detail
from pegcrawl.engine.world.naming import respell
from pegcrawl.kinds.village.model import SUITS, Site, Village, householder, suit_of
from pegcrawl.kinds.village.own import new_rows
from pegcrawl.kinds.village.people import householder_id
from pegcrawl.kinds.village.sites import RANKS
from pegcrawl.kinds.village.trouble.stage import Stage


def name_the_families(roller: Roller) -> dict[str, str]:
    return {suit: str(roller.deal("village-surnames")) for suit in SUITS}


def choose_people(stage: Stage, included: dict[str, Row]) -> dict[str, Row]:
    """By site. A household that the GM has written for a card still lives at that card."""
    by_card = {row.get("card"): row for row in new_rows(stage.roller.library, "households")}
    stage.roller.drawn.update(included.values())
    people = {}
    for site in stage.homes:
        own = by_card.get(site.card or "")
        own = None if own in included.values() else own
        people[site.id] = included.get(site.id) or own or stage.roller.pick("village-people")
    return people


def is_named(row: Row) -> bool:
    """A GM's own person, who keeps their name and all that is written of them."""
    return "name" in row.fields or "card" in row.fields


def name_for(village: Village, site: Site, row: Row, surnames: dict[str, str], roller: Roller) -> str:
    if own := roller.say(row) if "card" in row.fields else roller.say(row, "name"):
        return str(own)
    surname = surnames[site.card[-1]] if site.card and suit_of(site.card) else outsiders_surname(roller)
    taken = {entity.name.partition(" ")[0] for entity in village.cast}
    sexes = row.tags & {"he", "she"} or {"he", "she"}
    forename = roller.pick(
        "village-forenames", lambda name: name.name not in taken, lambda name: bool(name.tags & sexes)
    )
    return f"{roller.say(forename)} {surname}"


def outsiders_surname(roller: Roller) -> Text:
    return roller.deal("village-surnames")


def enlist_householder(village: Village, site: Site, name: str) -> None:
    person = enlist(village.cast, householder_id(site), "person", name)
    site.details.insert(0, Detail(role="household", label=person.mention(), text=BLANK, who=person.id))


def describe_household(site: Site, row: Row, roller: Roller, has_a_part: bool) -> None:
    """At a named place, what is seen of that is kept in the household's `seen`, for a reroll."""
    household = site.household
    assert household
    household.row = row.get("card") or row.name
    trade = without_stop(roller.say(row, "trade") if "card" in row.fields else roller.say(row))
    manner = without_stop(roller.say(row, "manner"))
    if household.seen:
        site.title = join(site.title.before_pause(), Pause(": "), household.label)
        also = join("who is also ", english.article(str(trade)), " ", trade) if trade else BLANK
        who = separated("; ", [separated(", ", [join("Kept by ", household.label), also]), manner])
        site.description = separated(" ", [household.seen, sentence(who)])
    else:
        site.title = household.label
        who = separated("; ", [trade, manner])
        site.description = separated(" ", [sentence(who), sentence(roller.say(row, "home"))])
    told = [(label, roller.say(row, key)) for label, key in (("Wants", "want"), ("Secret", "secret"))]
    if (has_a_part or site.infected) and not is_named(row):
        del told[0]  # they have graver things on their minds
    site.details[1:1] = [Detail(label=join(label), text=sentence(text)) for label, text in told if text]


def families(stage: Stage, surnames: dict[str, str], people: dict[str, Row]) -> list[Text]:
    """The highest card of a suit is the head of its family."""
    lines = []
    for suit, surname in surnames.items():
        kin = [site for site in stage.homes if suit_of(site.card) == SUITS[suit]]
        kin = [site for site in kin if not is_named(people[site.id])]
        note = stage.roller.deal("village-kin")
        if len(kin) > 1:
            head = max(kin, key=lambda site: RANKS.index((site.card or "")[:-1]))
            lines.append(join(f"{surname} ({SUITS[suit]}), led by ", householder(head), ". ", sentence(note)))
    return lines


def move_in(village: Village, site: Site, gone: set[str], roller: Roller) -> None:
    """Another of the family takes the former's place, and so their part in the trouble."""
    assert site.household and village.plot
    present = {other.household.row for other in village.sites if other.household}
    names = {entity.name for entity in village.cast}
    spare = [row for row in roller.rows("village-people") if row.name not in present and row.get("name") not in names]
    if not spare:
        raise BadInput(f"The tables have no person left for {site.id}. Give a pack with more, with --tables.")
    row = roller.stream.pick([row for row in spare if row.name not in gone] or spare)
    gone.add(site.household.row)
    person = village.entity(site.household.who)
    former, person.name = person.name, name_for(village, site, row, village.plot.surnames, roller)
    respell(village, {person.id: former})
    site.details = [detail for detail in site.details if detail.fixed or detail.role == "household"]
    describe_household(site, row, roller, any(detail.role == "part" for detail in site.details))
