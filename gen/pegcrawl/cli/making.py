"""From the options as typed to the API's terms, and from what was made to a message."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pegcrawl.api import output
from pegcrawl.api.recipe import ALL_OPTIONS, Checked, Recipe, Typed, clean_seed, parse_rules
from pegcrawl.api.reroll import reroll_rooms
from pegcrawl.cli.options import emit, say
from pegcrawl.files import folder_name
from pegcrawl.model.adventure import Adventure, Look
from pegcrawl.model.saved import to_json

Given = Mapping[str, Any]


def recipe_of(kind: str, given: Given) -> Recipe:
    options: dict[str, Any] = {name: given.get(name) for name in ALL_OPTIONS}
    options |= {
        "board": Typed.read(options["board"]),
        "cubes": Typed.read(options["cubes"]),
        "scramble": tuple(options["scramble"] or ()),
    }
    return Recipe(
        kind=kind,
        seed=clean_seed(given["seed"]),
        rules=parse_rules(given["rules"]),
        tables=tuple(given["tables"] or ()),
        **options,
    )


def look_of(given: Given, saved: Look | None = None) -> Look:
    return output.restyled(saved or Look(), given["paper"], given["template"], given["style"], given["square_px"])


def _report(adventure: Adventure, folder: Path, files: list[Path]) -> None:
    for note in adventure.notes:
        say(f"Note: {note}")
    say(f"{adventure.title} ({adventure.kind}, seed {adventure.seed})")
    say(f"Wrote to {folder}: {', '.join(file.name for file in files)}")


def make(kind: str, given: Given) -> None:
    look, formats = look_of(given), output.parse_formats(given["formats"], kind)
    adventure = Checked(recipe_of(kind, given)).make()
    adventure.look = look
    if given["json"]:
        if given["seed"] is None:
            say(f"Seed {adventure.seed}")
        emit(to_json(adventure))
        return
    folder = Path(given["out"] or folder_name(kind, adventure.seed))
    _report(adventure, folder, output.write_pack(output.atlas_of(adventure), folder, formats, given["force"]))


def again(given: Given, reroll: bool) -> None:
    """Render a saved adventure, by default beside its file, which only a reroll rewrites."""
    file = Path(given["file"])
    file = file / output.SAVED if file.is_dir() else file
    adventure = output.read_adventure(file)
    if reroll:
        adventure = reroll_rooms(adventure, given["room"] or [], given["keep"] or [], given["tables"] or [])
    adventure.look = look_of(given, adventure.look)
    if given["json"]:
        emit(to_json(adventure))
        return
    folder = Path(given["out"] or file.parent)
    formats = output.parse_formats(
        given["formats"] if given["formats"] is not None else output.formats_in(folder), adventure.kind
    )
    if reroll:
        files, backup = output.write_rerolled(adventure, file, folder, formats, given["force"])
        _report(adventure, folder, files)
        if backup:
            say(f"The former file is {backup}")
        return
    in_place = (folder / output.SAVED).resolve() == file.resolve()
    formats = tuple(name for name in formats if not (in_place and name == "json"))
    _report(adventure, folder, output.write_pack(output.atlas_of(adventure), folder, formats, given["force"]))
