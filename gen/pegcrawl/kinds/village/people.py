"""What a setting's tables say of the sites, and of the households that live at them."""

from typing import cast as as_type

from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.spans import Pause
from pegcrawl.engine.text.text import BLANK, Text, join, sentence, separated, without_stop
from pegcrawl.engine.world.cast import Entity, enlist
from pegcrawl.engine.world.details import Detail
from pegcrawl.engine.world.naming import respell
from pegcrawl.kinds.village.model import RELIC, Icon, Site, Village, card_face, suit_of

_ICONS: dict[str, Icon] = {RELIC: "relic", "church": "church", "boat-house": "boat-house"}


def row_with(roller: Roller, table: str, **fields: object) -> Row | None:
    rows = roller.library.tables[table].rows if table in roller.library.tables else []
    return next((row for row in rows if all(row.get(key) == str(value) for key, value in fields.items())), None)


def add_detail(site: Site, label: str, text: Text, role: str = "feature") -> None:
    if text:
        site.details.append(Detail(role=role, label=join(label), text=sentence(text)))


def describe(
    site: Site, cast: list[Entity], pages: dict[str, str], roller: Roller, household: Row | None, own: Row | None = None
) -> None:
    """A blank in the tables leaves the site with its plain name. `own` is a place that the GM has asked for."""
    is_home = site.id not in _ICONS and site.roll is None
    site.title, site.description, site.details = join(site.id.replace("-", " ").capitalize()), BLANK, []
    site.icon = _ICONS.get(site.id, site.icon)
    site.page = "" if is_home else pages.get(site.id, "")
    if own or site.roll is not None:
        place = own or row_with(roller, "kickers", kicker=site.id.partition("-")[0], roll=site.roll)
        site.icon = as_type(Icon, place and place.get("icon")) or site.icon
    elif is_home and not site.card:
        place, site.icon = row_with(roller, "places", site="derelict"), "ruin"
    else:
        place = row_with(roller, "places", site=site.id)
    if place:
        _describe_place(site, cast, roller, place)
    if site.card and not suit_of(site.card):
        site.page = pages.get("extras", "")
    if household:
        _describe_household(site, cast, roller, household, at_a_place=bool(place))


def _entity(cast: list[Entity], entity_id: str) -> Entity | None:
    return next((entity for entity in cast if entity.id == entity_id), None)


def _describe_place(site: Site, cast: list[Entity], roller: Roller, place: Row) -> None:
    name = roller.say(place)
    if name and place.get("site") != "derelict":  # a village may have several of those
        known = _entity(cast, site.id)
        name = (known or enlist(cast, site.id, "place", name, written=True, shortens=site.id == RELIC)).mention()
    site.title, site.page = name or site.title, place.get("page") or site.page
    site.description = sentence(roller.say(place, "seen"))
    # A name from an owner's book is the GM's to reveal; only what the tables describe is signposted.
    if site.id in ("church", "boat-house") or ("kicker" in place.fields and site.description):
        site.sign = site.title
    add_detail(site, "Look closer", roller.say(place, "hides"))
    if site.infected:
        add_detail(site, "Infected", roller.say(place, "infected"))


def _describe_household(site: Site, cast: list[Entity], roller: Roller, row: Row, at_a_place: bool) -> None:
    if page := row.get("page"):
        site.page = f"{site.page}, {page}" if at_a_place and site.page else page
    if not (name := roller.say(row, "name") or roller.say(row)):
        return
    person = _entity(cast, householder_id(site)) or enlist(cast, householder_id(site), "person", name)
    person.name = str(name)
    site.title = join(site.title, Pause(": "), person.mention()) if at_a_place else person.mention()
    site.details.insert(
        0, Detail(role="household", label=person.mention(), text=BLANK, who=person.id, row=row.get("card"))
    )
    who = separated("; ", [without_stop(roller.say(row, key)) for key in ("trade", "manner")])
    if at_a_place and who:
        who = join("Kept by ", person.mention(), ", ", who)
    site.description = separated(" ", [site.description, sentence(who)])
    add_detail(site, "Wants", roller.say(row, "want"))
    add_detail(site, "Secret", roller.say(row, "secret"))
    if site.infected:
        add_detail(site, "Infected", roller.say(row, "infected"))


def householder_id(site: Site) -> str:
    return f"{site.id}-householder"


def move_in(village: Village, site: Site, gone: set[str], pages: dict[str, str], roller: Roller) -> None:
    """Another household takes the former's place in the cast, and so its ties, its game and its part in the tale."""
    assert site.household
    person = village.entity(site.household.who)
    former, kept = person.name, [detail for detail in site.details if detail.role in ("tie", "game")]
    row = _newcomers(village, site, gone, roller)
    gone.add(site.household.row)
    place = _entity(village.cast, site.id)
    own = roller.library["kickers"].named(place.row) if place and "kickers" in roller.library.tables else None
    describe(site, village.cast, pages, roller, row, own)
    site.details += kept
    site.working = join(site.working.before_pause(), Pause("; "), f"rerolled, as {card_face(row.get('card'))}")
    respell(village, {person.id: former})


def _newcomers(village: Village, site: Site, gone: set[str], roller: Roller) -> Row:
    """Of the same family, if any is left, so that the suit of the site's card stays true."""
    dealt = {other.household.row for other in village.sites if other.household}
    names = {entity.name for entity in village.cast}
    rows = roller.rows("households") if "households" in roller.library.tables else []
    spare = [row for row in rows if row.name and row.get("card") not in dealt and row.name not in names]
    if not spare:
        raise BadInput(f"The tables have no household left for {site.id}. Give a pack with more, with --tables.")
    spare = [row for row in spare if suit_of(row.get("card")) == suit_of(site.card)] or spare
    return roller.stream.pick([row for row in spare if row.get("card") not in gone] or spare)
