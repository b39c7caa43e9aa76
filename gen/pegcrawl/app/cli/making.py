"""From the options as typed to a recipe and a look, and from what was written to a message."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from msgspec.structs import replace

from pegcrawl.app import editing, recipe
from pegcrawl.app.api import WORKSHOP
from pegcrawl.app.cli.options import Given, emit, say
from pegcrawl.app.folder import Report, open_folder
from pegcrawl.app.formats import atlas_of, parse_formats
from pegcrawl.app.pack import Origin, Pack, formats_in
from pegcrawl.app.registry import LISTINGS, every_option
from pegcrawl.app.saved import read_adventure, saved_file, saved_form
from pegcrawl.app.unlike import already_run
from pegcrawl.engine.files import folder_name
from pegcrawl.engine.handouts.looks import warn_of_newer_files
from pegcrawl.engine.options import LOOK
from pegcrawl.engine.tables.packs import choose_variants
from pegcrawl.engine.world.adventure import Adventure, Look


def recipe_of(kind: str, given: Given) -> recipe.Recipe:
    options = {}
    for option in every_option():
        value = given.get(option.name)
        if value is not None and option.type == "file":
            value = recipe.text_file(value)
        elif value is not None and option.type == "adventures":
            value = already_run(value, WORKSHOP)
        options[option.name] = tuple(value) if isinstance(value, list) else value
    return recipe.Recipe(
        kind=kind,
        seed=recipe.clean_seed(given["seed"]),
        options=options,
        rules=recipe.parse_rules(given["rules"]),
        tables=tuple(given["tables"] or ()),
    )


def look_of(given: Given, saved: Look | None = None) -> Look:
    return WORKSHOP.looks.changed(saved or Look(), **{option.name: given[option.name] for option in LOOK})


def _tell(adventure: Adventure, folder: Path, report: Report) -> None:
    for note in adventure.notes:
        say(f"Note: {note}")
    say(f"{adventure.title} ({adventure.kind}, seed {adventure.seed})")
    for words, files in (
        (f"Wrote to {folder}", report.written),
        ("Brought up to date", report.refreshed),
        ("Removed, as this adventure has none", report.removed),
    ):
        names = dict.fromkeys(file.name if file.parent == folder else f"{file.parent.name}/" for file in files)
        if names:
            say(f"{words}: {', '.join(names)}")
    for message in report.on_backups():
        say(message)


def _formats(given: Given, kind: str) -> list[str]:
    formats = [*parse_formats(given["formats"], LISTINGS[kind])]
    return [*formats, *parse_formats("booklet", LISTINGS[kind])] if given.get("booklet") else formats


def make(kind: str, given: Given) -> None:
    look, formats, WORKSHOP.tell = look_of(given), _formats(given, kind), say
    adventure = recipe.make(recipe_of(kind, given), WORKSHOP)
    adventure.look = look
    if given["json"]:
        if given["seed"] is None:
            say(f"Seed {adventure.seed}")
        emit(saved_form(adventure, WORKSHOP))
        return
    with open_folder(given["out"] or Path(folder_name(kind, adventure.seed))) as folder:
        report = Pack(atlas_of(adventure, WORKSHOP), folder).write(formats, given["force"])
    _tell(adventure, folder.path, report)


def as_it_is(adventure: Adventure, given: Given) -> Adventure:
    """Of the rules, only the units can change once an adventure is made."""
    asked = dict(recipe.parse_rules(given["rules"]))
    if not asked:
        return adventure
    rules = adventure.made.rules | choose_variants({"units": ["imperial", "metric"]}, asked)
    return replace(adventure, made=replace(adventure.made, rules=rules))


def rerolled(adventure: Adventure, given: Given) -> Adventure:
    return editing.reroll(adventure, given["room"] or [], given["keep"] or [], given["tables"] or [], WORKSHOP)


def renamed(adventure: Adventure, given: Given) -> Adventure:
    return editing.rename(adventure, given["old"], given["new"], WORKSHOP)


def again(given: Given, change: Callable[[Adventure, Given], Adventure]) -> None:
    """Print a saved adventure with this change, by default beside its file."""
    file = saved_file(given["file"])
    out: Path = given["out"] or file.parent
    WORKSHOP.tell = say
    is_in_place = not given["json"] and file.is_file() and out.resolve() == file.parent.resolve()
    with ExitStack() as held:
        # Locked before it is read, or of two rerolls at once, one would be lost.
        folder = held.enter_context(open_folder(out)) if is_in_place else None
        origin = Origin(file, read_adventure(file, WORKSHOP))
        adventure = replace(change(origin.adventure, given), look=look_of(given, origin.adventure.look))
        warn_of_newer_files(adventure.look)
        if given["json"]:
            emit(saved_form(adventure, WORKSHOP))
            return
        formats, atlas = _formats(given, adventure.kind), atlas_of(adventure, WORKSHOP)
        folder = folder or held.enter_context(open_folder(out))
        if given["formats"] is None:
            formats += formats_in(folder, atlas)
        if change is not as_it_is and is_in_place:
            formats = [each for each in formats if each != "json"]  # whatever the file is called, it is the one changed
        elif change is not as_it_is:
            formats.append("json")
        report = Pack(atlas, folder, origin).write(list(dict.fromkeys(formats)), given["force"])
    _tell(adventure, out, report)
