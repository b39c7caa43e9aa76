"""A GM's own people and sites: which of them `--include` names, and where each is put."""

from typing import NamedTuple

from pegcrawl.engine.errors import BadInput, quoted, unknown
from pegcrawl.engine.kind import Request
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.library import Library
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text import english
from pegcrawl.kinds.village.model import RELIC, Site

PEOPLE = ("village-people", "households")
PLACES = ("village-landmarks", "kickers")
FIXED_PLACES = {"village-churches": "church", "village-works": "boat-house"}


class Included(NamedTuple):
    """By site."""

    people: dict[str, Row]
    places: dict[str, Row]


def own_rows(library: Library, table: str) -> list[Row]:
    rows = library[table].rows if table in library.tables else []
    return [row for row in rows if row.name and row.place.file in library.own_files]


def new_rows(library: Library, table: str) -> list[Row]:
    """The GM's own, less any that are copies of ours."""
    ours = library.built_in.get(table)
    return [row for row in own_rows(library, table) if not (ours and ours.named(row.name))]


def name_of(row: Row) -> str:
    return row.get("name") or row.name


def _folded(name: str) -> str:
    return english.bare(" ".join(name.replace("’", "'").split())).casefold()


def rows_asked(request: Request) -> dict[Row, str]:
    """Each with its table. A pack's rows are found before ours."""
    library, found = request.library, dict[Row, str]()
    tables = [name for name in (*PEOPLE, *PLACES, *FIXED_PLACES) if name in library.tables]
    own = [(row, table) for table in tables for row in own_rows(library, table)]
    ours = [(row, table) for table in tables for row in library[table].rows if table.startswith("village-")]
    for typed in request.options["include"] or ():
        matches = [(row, table) for row, table in own + ours if _folded(name_of(row)) == _folded(typed)]
        if not matches and not own:
            raise BadInput(
                f"--include {quoted(typed)} needs a pack with people or sites for the setting {library.name}. "
                "Give it with --tables."
            )
        if not matches:
            raise BadInput(unknown("person or site in your pack", typed, [name_of(row) for row, _ in own]))
        found.update(matches[:1])
    return found


def place_included(request: Request, sites: list[Site]) -> Included:
    """Each goes where the board would have put it, if that site is there; or else to a site of the right sort."""
    included = Included({}, {})
    shuffled = Stream(request.seed, "include").shuffled(sites)
    homes = [site for site in shuffled if site.id not in (RELIC, "church", "boat-house")]
    asked = rows_asked(request)
    for row, table in asked.items():
        if table in PEOPLE:
            taken, fit = included.people, [site for site in (*homes, *shuffled) if site.card]
            fit.sort(key=lambda site: site.card != row.get("card"))
        elif table in PLACES:
            taken = included.places
            fit = sorted(homes, key=lambda site: (site.roll is None, "kicker" not in site.id))
        else:
            taken, fit = included.places, [site for site in sites if site.id == FIXED_PLACES[table]]
        site = next((site for site in fit if site.id not in taken), None)
        if not site:
            raise BadInput(f"This village has no site left for {quoted(name_of(row))}. Include fewer.")
        taken[site.id] = row
    return included
