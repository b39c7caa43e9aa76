"""What must hold of a mystery's tables beyond their forms, so that a fault shows with its line and not on some seed."""

from collections.abc import Iterator, Mapping

from pegcrawl.engine.errors import Fault, unknown
from pegcrawl.engine.tables.table import Row, Table
from pegcrawl.kinds.mystery.case.grounds import LOCATIONS, is_hub

_FOR_A_PUZZLE = {"traits": 6, "crimes": 1, "motives": 1, "price": 1, "lies": 1}
_FOR_A_NIGHT = {
    "case-ground": 1,
    "case-places": LOCATIONS,
    "case-motives": 1,
    "case-traits": 6,
    "case-voices": 1,
    "case-phrases": 1,
}


def faults_in(tables: Mapping[str, Table]) -> Iterator[Fault]:
    has_a_night = "case-crimes" in tables
    needed = dict(_FOR_A_NIGHT) if has_a_night else {}
    if not has_a_night or "crimes" in tables:
        needed |= _FOR_A_PUZZLE
    short = [name for name, least in needed.items() if name not in tables or len(tables[name].rows) < least]
    for name in short:
        cause = f"This setting needs {needed[name]} or more rows of {name}. Write them, or build on another setting."
        yield Fault(cause, (tables.get(name) or tables["name"]).place)
    if has_a_night and not short:
        yield from _places(tables["case-places"])
        for crime in tables["case-crimes"].rows:
            yield from _crime(crime, tables["case-places"])
        for ground in tables["case-ground"].rows:
            if len({row.name for row in ground.rows_of("times")}) != 4:
                yield Fault("A night has four `times`, each different.", ground.place)


def _places(places: Table) -> Iterator[Fault]:
    hubs = [row.name.lower() for row in places.rows if is_hub(row)]
    if not 3 <= len(hubs) <= 4:
        yield Fault("Tag three or four places `hub`.", places.place)
    for row in (row for row in places.rows if not is_hub(row)):
        for hub in set(row.words("off")) - set(hubs):
            yield Fault(unknown("hub", hub, hubs), row.place)
        if not row.rows_of("errands"):
            yield Fault("A place that is no hub needs `errands`: what someone might do there in secret.", row.place)


def _crime(crime: Row, places: Table) -> Iterator[Fault]:
    scene = places.named(crime.get("scene"))
    if scene and (scene.tags & {"hub", "papers"} or scene is places.named(crime.get("store"))):
        yield Fault(
            "The `scene` cannot be a hub, the place of the papers, or the `store`. Choose another.", crime.place
        )
    if (crime.get("shape") == "wrong-victim") != ("target" in crime.fields):
        yield Fault("A crime has a `target` if its shape is wrong-victim, and not otherwise.", crime.place)
    for lead in crime.rows_of("leads"):
        wanted = {"scene": "store", "store": "teller", "teller": "there"}.get(lead.get("at"))
        if wanted and not lead.uses(wanted):
            yield Fault(f"Each lead points to the next. Name ${wanted} in this one.", lead.place)
        if lead.get("at") == "paper" and "lines" not in lead.fields:
            yield Fault("A paper needs its `lines`.", lead.place)
