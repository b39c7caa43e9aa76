"""The public Python API. Every function raises BadInput for input that it cannot use."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from pegcrawl.app import arguments, editing, recipe
from pegcrawl.app.folder import open_folder
from pegcrawl.app.formats import atlas_of, parse_formats
from pegcrawl.app.pack import Pack
from pegcrawl.app.registry import LISTINGS
from pegcrawl.app.saved import read_adventure, saved_file, saved_form
from pegcrawl.app.unlike import already_run
from pegcrawl.engine.errors import warn
from pegcrawl.engine.files import write_file
from pegcrawl.engine.memory import collecting_seldom
from pegcrawl.engine.workshop import Workshop
from pegcrawl.engine.world.adventure import Adventure as Adventure

PathLike = str | os.PathLike[str]
Seed = str | int | None
Rules = Mapping[str, str | int] | None
Tables = PathLike | Iterable[PathLike]

WORKSHOP = Workshop(LISTINGS)
"""These functions keep no other state. It lasts as long as the program, and all that it holds is bounded."""


def _make(kind: str, seed: Seed, rules: Rules, tables: Tables, **options: Any) -> Adventure:
    for option in LISTINGS[kind].options:
        if option.type == "file" and options[option.name] is not None:
            options[option.name] = recipe.text_file(arguments.path(option.name, options[option.name]))
        elif option.type == "texts":
            options[option.name] = arguments.texts(option.name, options[option.name])
        elif option.type == "adventures":
            options[option.name] = already_run(arguments.paths(option.name, options[option.name]), WORKSHOP)
    asked = recipe.Recipe(
        kind=kind,
        seed=arguments.seed(seed),
        options=options,
        rules=arguments.rules(rules),
        tables=arguments.folders(tables),
    )
    with collecting_seldom():
        return recipe.make(asked, WORKSHOP)


def make_dungeon(
    seed: Seed = None,
    *,
    board: PathLike | None = None,
    theme: str | None = None,
    party_level: int = 1,
    party_size: int = 4,
    levels: int | None = None,
    tone: str | None = None,
    plot: str | None = None,
    peril: str | None = None,
    unlike: PathLike | Iterable[PathLike] = (),
    include: str | Iterable[str] = (),
    rules: Rules = None,
    tables: Tables = (),
) -> Adventure:
    """A Battleship dungeon of ten rooms a level, from a seed or a board file. It has two levels unless told."""
    return _make(
        "dungeon",
        seed,
        rules,
        tables,
        board=board,
        theme=theme,
        party_level=party_level,
        party_size=party_size,
        levels=levels,
        tone=tone,
        plot=plot,
        peril=peril,
        unlike=unlike,
        include=include,
    )


def make_cube(
    seed: Seed = None,
    *,
    rooms: int | None = None,
    scrambles: str | Iterable[str] = (),
    cubes: PathLike | None = None,
    theme: str | None = None,
    party_level: int = 1,
    party_size: int = 4,
    tone: str | None = None,
    plot: str | None = None,
    peril: str | None = None,
    unlike: PathLike | Iterable[PathLike] = (),
    include: str | Iterable[str] = (),
    rules: Rules = None,
    tables: Tables = (),
) -> Adventure:
    """A dungeon of a room for each Rubik's Cube: those typed, then seeded ones."""
    typed = arguments.texts("scrambles", scrambles)
    return _make(
        "cube",
        seed,
        rules,
        tables,
        rooms=rooms,
        scramble=typed,
        cubes=cubes,
        theme=theme,
        party_level=party_level,
        party_size=party_size,
        tone=tone,
        plot=plot,
        peril=peril,
        unlike=unlike,
        include=include,
    )


def make_village(
    seed: Seed = None,
    *,
    board: PathLike | None = None,
    setting: str | None = None,
    ivanovik: str | None = None,
    magda: str | None = None,
    spider: str | None = None,
    trouble: str | None = None,
    include: str | Iterable[str] = (),
    rules: Rules = None,
    tables: Tables = (),
) -> Adventure:
    """A village, from a seed or a board file."""
    return _make(
        "village",
        seed,
        rules,
        tables,
        board=board,
        setting=setting,
        ivanovik=ivanovik,
        magda=magda,
        spider=spider,
        trouble=trouble,
        include=include,
    )


def make_mystery(
    seed: Seed = None,
    *,
    board: PathLike | None = None,
    setting: str | None = None,
    shape: str | None = None,
    rules: Rules = None,
    tables: Tables = (),
) -> Adventure:
    """A mystery of ten suspects, from a seed or a board file."""
    return _make("mystery", seed, rules, tables, board=board, setting=setting, shape=shape)


def make_campaign(
    seed: Seed = None,
    *,
    board: PathLike | None = None,
    setting: str | None = None,
    sites: int = 4,
    party_level: int = 1,
    party_size: int = 4,
    rules: Rules = None,
    tables: Tables = (),
) -> Adventure:
    """A region, its village and its dungeons, from a seed or a board file."""
    options = {"sites": sites, "party_level": party_level, "party_size": party_size}
    return _make("campaign", seed, rules, tables, board=board, setting=setting, **options)


def load(path: PathLike) -> Adventure:
    """A saved adventure, from its file or its folder."""
    return read_adventure(saved_file(arguments.path("path", path)), WORKSHOP)


def save(adventure: Adventure, path: PathLike) -> None:
    """Write the saved form to this file, replacing any that is there."""
    write_file(arguments.path("path", path), saved_form(arguments.adventure(adventure), WORKSHOP))


def render(
    adventure: Adventure,
    out: PathLike,
    *,
    formats: str | Iterable[str] | None = None,
    paper: str | None = None,
    template: PathLike | None = None,
    style: PathLike | None = None,
    system: PathLike | None = None,
    square_px: int | None = None,
    force: bool = False,
) -> list[Path]:
    """Write the pack into a folder, and return its files."""
    adventure, folder = arguments.adventure(adventure), arguments.path("out", out)
    if formats is not None:
        formats = ",".join(arguments.texts("formats", formats))
    chosen, force = parse_formats(formats, LISTINGS[adventure.kind]), arguments.flag("force", force)
    look = WORKSHOP.looks.changed(
        adventure.look,
        paper=paper,
        template=None if template is None else str(arguments.path("template", template)),
        style=None if style is None else str(arguments.path("style", style)),
        system=None if system is None else str(arguments.path("system", system)),
        square_px=square_px,
    )
    atlas = atlas_of(replace(adventure, look=look), WORKSHOP)
    with collecting_seldom(), open_folder(folder) as opened:
        report = Pack(atlas, opened).write(chosen, force)
    for message in report.on_backups():
        warn(message)
    return report.written


def reroll(
    adventure: Adventure, *, rooms: Iterable[int | str] = (), keep: Iterable[int | str] = (), tables: Tables = ()
) -> Adventure:
    """A copy with new contents in these rooms, sites or suspects; with none named, in all but `keep`."""
    asked, kept = arguments.ids("rooms", rooms), arguments.ids("keep", keep)
    return editing.reroll(arguments.adventure(adventure), asked, kept, arguments.folders(tables), WORKSHOP)


def rename(adventure: Adventure, old: str, new: str) -> Adventure:
    """A copy in which a person, faction, creature, thing or place has a new name, everywhere."""
    return editing.rename(
        arguments.adventure(adventure), arguments.text("old", old), arguments.text("new", new), WORKSHOP
    )
