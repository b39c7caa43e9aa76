"""The commands that make and remake one adventure. Their options reach the work as the context's `params`."""

from pathlib import Path
from typing import Annotated

import typer

from pegcrawl.cli import options as o

File = Annotated[Path, typer.Argument(readable=False, help="A saved adventure.json, or its folder.")]


def _make(context: typer.Context) -> None:
    from pegcrawl.cli.making import make

    make(str(context.command.name), context.params)


def _again(context: typer.Context) -> None:
    from pegcrawl.cli.making import again

    again(context.params, reroll=context.command.name == "reroll")


# fmt: off
def dungeon(
    context: typer.Context, seed: o.Seed = None, board: o.Board = None, theme: o.Theme = None,
    party_level: o.PartyLevel = None, rules: o.Rules = None, tables: o.Tables = None,
    out: o.Out = None, formats: o.Formats = None, json: o.Json = False, force: o.Force = False,
    paper: o.Paper = None, template: o.Template = None, style: o.Style = None, square_px: o.SquarePx = None,
) -> None:
    """A dungeon of twenty rooms on two levels, from two Battleship grids."""
    _make(context)


def village(
    context: typer.Context, seed: o.Seed = None, board: o.Board = None, setting: o.Setting = None,
    ivanovik: o.Home = None, magda: o.Home = None, spider: o.Lair = None, rules: o.Rules = None,
    tables: o.Tables = None,
    out: o.Out = None, formats: o.Formats = None, json: o.Json = False, force: o.Force = False,
    paper: o.Paper = None, template: o.Template = None, style: o.Style = None, square_px: o.SquarePx = None,
) -> None:
    """The Scenic Dunnsmouth set-up, or with --setting fen a village that needs no book."""
    _make(context)


def cube(
    context: typer.Context, seed: o.Seed = None, rooms: o.Rooms = None, scramble: o.Scramble = None,
    cubes: o.Cubes = None, theme: o.Theme = None, party_level: o.PartyLevel = None, rules: o.Rules = None,
    tables: o.Tables = None,
    out: o.Out = None, formats: o.Formats = None, json: o.Json = False, force: o.Force = False,
    paper: o.Paper = None, template: o.Template = None, style: o.Style = None, square_px: o.SquarePx = None,
) -> None:
    """A dungeon from Rubik's Cubes, a cube to a room."""
    _make(context)


def mystery(
    context: typer.Context, seed: o.Seed = None, board: o.Board = None, setting: o.Setting = None,
    rules: o.Rules = None, tables: o.Tables = None,
    out: o.Out = None, formats: o.Formats = None, json: o.Json = False, force: o.Force = False,
    paper: o.Paper = None, template: o.Template = None, style: o.Style = None, square_px: o.SquarePx = None,
) -> None:
    """A mystery of ten suspects that can always be solved."""
    _make(context)


def render(
    context: typer.Context, file: File,
    out: o.Out = None, formats: o.Formats = None, json: o.Json = False, force: o.Force = False,
    paper: o.Paper = None, template: o.Template = None, style: o.Style = None, square_px: o.SquarePx = None,
) -> None:
    """Make a saved adventure's files again, with your edits, beside it or in --out."""
    _again(context)


def reroll(
    context: typer.Context, file: File,
    room: Annotated[list[int] | None, typer.Option(metavar="ID", help="A room to reroll. May be repeated.")] = None,
    keep: Annotated[list[int] | None, typer.Option(metavar="ID", help="A room to keep; the rest are rerolled.")] = None,
    tables: o.Tables = None,
    out: o.Out = None, formats: o.Formats = None, json: o.Json = False, force: o.Force = False,
    paper: o.Paper = None, template: o.Template = None, style: o.Style = None, square_px: o.SquarePx = None,
) -> None:
    """Give some of a dungeon's rooms new contents, and keep the rest."""
    _again(context)
# fmt: on


def sheet(
    kind: Annotated[str, typer.Argument(help="dungeon, village, cube or mystery.")],
    rules: o.Rules = None,
    tables: o.Tables = None,
    out: o.Out = None,
    paper: o.Paper = None,
) -> None:
    """The method on one page, to do it by hand."""
    from pegcrawl.api.leaflets import sheet_pdf
    from pegcrawl.api.recipe import parse_rules
    from pegcrawl.files import write_file
    from pegcrawl.tables.packs import Packs

    pdf = sheet_pdf(kind, Packs.open(tables or ()), dict(parse_rules(rules)), paper or "a4")
    o.say(f"Wrote {write_file((out or Path()) / f'sheet-{kind.strip().lower()}.pdf', pdf)}")


COMMANDS = (dungeon, village, cube, mystery, render, reroll, sheet)
