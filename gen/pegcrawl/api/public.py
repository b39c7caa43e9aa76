"""The public Python API. Every function raises BadInput for input that it cannot use."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from pegcrawl.api import output
from pegcrawl.api.recipe import Checked, PathLike, Recipe, Typed, clean_seed, parse_rules
from pegcrawl.api.reroll import reroll_rooms
from pegcrawl.files import write_file
from pegcrawl.model.adventure import Adventure as Adventure
from pegcrawl.model.saved import to_json

Seed = str | int | None
Rules = Mapping[str, str | int] | None
Tables = PathLike | Iterable[PathLike]


def _folders(tables: Tables) -> tuple[str, ...]:
    return tuple(map(str, tables)) if isinstance(tables, Iterable) and not isinstance(tables, str) else (str(tables),)


def _make(kind: str, seed: Seed, rules: Rules, tables: Tables, **options: Any) -> Adventure:
    return Checked(
        Recipe(kind=kind, seed=clean_seed(seed), rules=parse_rules(rules), tables=_folders(tables), **options)
    ).make()


def make_dungeon(
    seed: Seed = None,
    *,
    board: PathLike | None = None,
    theme: str | None = None,
    party_level: int = 1,
    rules: Rules = None,
    tables: Tables = (),
) -> Adventure:
    """A Battleship dungeon of twenty rooms, from a seed or a board file."""
    return _make("dungeon", seed, rules, tables, board=Typed.read(board), theme=theme, party_level=party_level)


def make_cube(
    seed: Seed = None,
    *,
    rooms: int | None = None,
    scrambles: str | Iterable[str] = (),
    cubes: PathLike | None = None,
    theme: str | None = None,
    party_level: int = 1,
    rules: Rules = None,
    tables: Tables = (),
) -> Adventure:
    """A dungeon of a room for each Rubik's Cube: those typed, then seeded ones."""
    typed = (scrambles,) if isinstance(scrambles, str) else tuple(scrambles)
    return _make(
        "cube",
        seed,
        rules,
        tables,
        rooms=rooms,
        scramble=typed,
        cubes=Typed.read(cubes),
        theme=theme,
        party_level=party_level,
    )


def make_village(
    seed: Seed = None,
    *,
    board: PathLike | None = None,
    setting: str | None = None,
    ivanovik: str | None = None,
    magda: str | None = None,
    spider: str | None = None,
    rules: Rules = None,
    tables: Tables = (),
) -> Adventure:
    """A village, from a seed or a board file."""
    return _make(
        "village",
        seed,
        rules,
        tables,
        board=Typed.read(board),
        setting=setting,
        ivanovik=ivanovik,
        magda=magda,
        spider=spider,
    )


def make_mystery(
    seed: Seed = None,
    *,
    board: PathLike | None = None,
    setting: str | None = None,
    rules: Rules = None,
    tables: Tables = (),
) -> Adventure:
    """A mystery of ten suspects, from a seed or a board file."""
    return _make("mystery", seed, rules, tables, board=Typed.read(board), setting=setting)


def load(path: PathLike) -> Adventure:
    """A saved adventure, from its file or its folder."""
    return output.read_adventure(Path(path))


def save(adventure: Adventure, path: PathLike) -> None:
    """Write the saved form to this file, replacing any that is there."""
    write_file(path, to_json(adventure))


def render(
    adventure: Adventure,
    out: PathLike,
    *,
    formats: str | Iterable[str] | None = None,
    paper: str | None = None,
    template: PathLike | None = None,
    style: PathLike | None = None,
    square_px: int | None = None,
    force: bool = False,
) -> list[Path]:
    """Write the pack into a folder, and return its files."""
    look = output.restyled(adventure.look, paper, template and str(template), style and str(style), square_px)  # type: ignore[arg-type]
    return output.write_pack(
        output.atlas_of(replace(adventure, look=look)), Path(out), output.parse_formats(formats, adventure.kind), force
    )


def reroll(
    adventure: Adventure, *, rooms: Iterable[int] = (), keep: Iterable[int] = (), tables: Tables = ()
) -> Adventure:
    """A copy of a dungeon with new contents in `rooms`; with none named, in all but `keep`."""
    return reroll_rooms(adventure, list(rooms), list(keep), _folders(tables))
