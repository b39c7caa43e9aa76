"""Which trouble a seed is dealt; or none, where the tables have only a set-up or a tale of their own."""

from typing import cast

from pegcrawl.engine.errors import BadInput, choose
from pegcrawl.engine.kind import Request
from pegcrawl.engine.tables.dealing import cycle, position_of
from pegcrawl.engine.tables.library import Library
from pegcrawl.engine.tables.table import Row
from pegcrawl.kinds.village.model import Land

TROUBLES = "village-troubles"
OF_ONE_TALE = (
    "figures", "places", "families", "set-pieces", "activities", "witch-activities", "horror-activities", "scores",
    "premise", "infection", "arrival", "hooks", "ties", "rumours",
)  # fmt: skip


def land_of(library: Library) -> Land:
    return cast(Land, library["village-land"].rows[-1].name) if "village-land" in library.tables else "fen"


def troubles_in(library: Library) -> dict[str, Row]:
    """Those that suit its land, by name."""
    rows = library[TROUBLES].rows if TROUBLES in library.tables else []
    land = frozenset([land_of(library)])
    return {row.name.lower(): row for row in rows if row.weight and row.when.holds(land)}


def deal_trouble(request: Request) -> Row | None:
    library, asked = request.library, request.options["trouble"]
    troubles = troubles_in(library)
    if asked is not None and not troubles:
        raise BadInput(f"The setting {library.name} has no troubles to choose from. Add --setting fen or upland.")
    if asked is not None:
        return troubles[choose(f"trouble for the setting {library.name}", asked, troubles)]
    if not troubles:
        return None
    if older := older_tables(library):
        is_retold = any(name in OF_ONE_TALE for name in older)
        return None if is_retold else next((row for row in troubles.values() if "told" in row.tags), None)
    return troubles[cycle("troubles", sorted(troubles), position_of(request.seed))[0]]


def older_tables(library: Library) -> list[str]:
    """Those that a pack has changed for the setting's one tale, if it says nothing of troubles."""
    if "premise" not in library.tables or not troubles_in(library):
        return []
    of_troubles = [name for name in library.forms.tables if name.startswith("village-") and name != "village-name"]
    if any(_is_changed(library, name) for name in of_troubles):
        return []
    return [name for name in (*OF_ONE_TALE, "households", "kickers") if _is_changed(library, name)]


def _is_changed(library: Library, name: str) -> bool:
    return name in library.tables and library[name].place.file in library.own_files


def turn_of(request: Request) -> int:
    """How often its trouble has come round before, by which it is given another culprit."""
    position = position_of(request.seed)
    return position if request.options["trouble"] else position // len(troubles_in(request.library))
