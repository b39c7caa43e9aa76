"""What must hold of troubles beyond their forms, so that a fault shows with its line and not on some seed."""

from collections.abc import Iterator, Mapping

from pegcrawl.engine.errors import Fault, unknown
from pegcrawl.engine.tables.table import Row, Table
from pegcrawl.kinds.village.model import LEAD_KINDS

HANDOUTS = 2

_FOR_A_SET_UP = {"figures": 3, "places": 4}
_FOR_TROUBLES = (
    "land", "people", "forenames", "surnames", "kin", "ties", "towns", "churches", "works", "landmarks", "ruins",
    "inns", "fare", "wares", "days", "nights", "sayings",
)  # fmt: skip


def faults_in(tables: Mapping[str, Table]) -> Iterator[Fault]:
    troubles = tables.get("village-troubles")
    needed = {f"village-{name}": 1 for name in _FOR_TROUBLES} if troubles else {}
    if not troubles or "premise" in tables:
        needed |= _FOR_A_SET_UP
    for name, least in needed.items():
        table = tables.get(name)
        if not table or sum(bool(row.weight) for row in table.rows) < least:
            cause = f"This setting needs {least} or more rows of {name}. Write them, or build on fen with `extends`."
            yield Fault(cause, (table or tables["village-name"]).place)
    for trouble in troubles.rows if troubles else ():
        yield from _leads(trouble)
        foes = [row.name for row in (*trouble.rows_of("foes"), *_rows(tables, "village-foes"))]
        for encounter in (*trouble.rows_of("by-day"), *trouble.rows_of("by-night")):
            if encounter.get("foe") and encounter.get("foe").lower() not in map(str.lower, foes):
                yield Fault(unknown("foe", encounter.get("foe"), foes), encounter.place)
        for day in trouble.rows_of("clock")[:-1]:
            if not day.uses("victim"):
                yield Fault("Each day but the last names who falls next. Put $victim in it.", day.place)


def _rows(tables: Mapping[str, Table], name: str) -> list[Row]:
    return tables[name].rows if name in tables else []


def _leads(trouble: Row) -> Iterator[Fault]:
    leads = [lead for secret in trouble.rows_of("secrets") for lead in secret.rows_of("leads")]
    for lead in leads:
        if len(lead.tags.intersection(LEAD_KINDS)) != 1:
            yield Fault("Tag this lead as one of talk, trace and paper.", lead.place)
    if sum("paper" in lead.fields for lead in leads) < HANDOUTS:
        yield Fault(f"A trouble has {HANDOUTS} handouts. Give that many leads a `paper`.", trouble.place)
