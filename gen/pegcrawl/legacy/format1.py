"""adventure.json of format 1, which spelt every name out and had no cast. Every text keeps the words that it had."""

from collections.abc import Callable
from typing import Any, cast

from pegcrawl.engine.errors import warn
from pegcrawl.engine.kind import Kind
from pegcrawl.engine.reading.json_file import JsonFile
from pegcrawl.engine.world.adventure import FORMAT, Adventure
from pegcrawl.engine.world.saved import convert, graph_flaws, refuse_flaws
from pegcrawl.legacy.dungeon_cast import find_dungeon_cast
from pegcrawl.legacy.dungeon_plan import split_off_plan
from pegcrawl.legacy.mystery import find_mystery_cast
from pegcrawl.legacy.village import find_village_cast

_FIND_CAST: dict[str, Callable[[Any], None]] = {
    "dungeon": find_dungeon_cast,
    "cube": find_dungeon_cast,
    "village": find_village_cast,
    "mystery": find_mystery_cast,
}
KINDS = tuple(_FIND_CAST)


def upgrade(file: JsonFile, kind: Kind[Any]) -> Adventure:
    data = file.data | {"format": FORMAT}
    adventure: Adventure
    if data["kind"] in ("dungeon", "cube"):
        adventure = split_off_plan(data, kind.model, file)
    else:
        adventure = convert(data, kind.model, file)
        refuse_flaws(list(graph_flaws(adventure)), file)
    adventure.made.rules.setdefault("units", "imperial")
    _FIND_CAST[adventure.kind](adventure)
    refuse_flaws(list(kind.broken(adventure)), file)
    # Format 1 let some edits be half made. Such a file must still open, so they are warned of from now on.
    for flaw in kind.faults(adventure):
        adventure.made.waived.append(flaw.cause)
        warn(flaw.cause, file.place(flaw.path))
    return cast(Adventure, adventure)
