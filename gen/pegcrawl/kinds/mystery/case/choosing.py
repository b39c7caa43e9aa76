"""Which shape and crime a seed is dealt; or none, where the tables have only a puzzle of traits."""

from pegcrawl.engine.errors import BadInput, choose
from pegcrawl.engine.kind import Request
from pegcrawl.engine.tables.dealing import cycle, position_of
from pegcrawl.engine.tables.library import Library
from pegcrawl.engine.tables.table import Row

OF_A_PUZZLE = ("traits", "crimes", "motives", "price", "lies")


def _crimes(library: Library) -> list[Row]:
    return [row for row in library["case-crimes"].rows if row.weight] if "case-crimes" in library.tables else []


def shapes_in(library: Library) -> list[str]:
    return sorted({row.get("shape") for row in _crimes(library)})


def older_tables(library: Library) -> list[str]:
    """Those of the puzzle that a pack has changed, if it says nothing of the night."""
    changed = [name for name, table in library.tables.items() if table.place.file in library.own_files]
    if not _crimes(library) or any(name in library.forms.tables and name.startswith("case-") for name in changed):
        return []
    return [name for name in OF_A_PUZZLE if name in changed]


def deal_crime(request: Request) -> Row | None:
    library, asked, position = request.library, request.options["shape"], position_of(request.seed)
    shapes = shapes_in(library)
    if asked is not None and not shapes:
        raise BadInput(f"The setting {library.name} has no shapes to choose from. Leave out --shape.")
    if not shapes or (asked is None and older_tables(library)):
        return None
    shape = cycle("shapes", shapes, position)[0] if asked is None else choose("shape", asked, shapes)
    crimes = [row for row in _crimes(library) if row.get("shape") == shape]
    return crimes[(position // len(shapes) if asked is None else position) % len(crimes)]
