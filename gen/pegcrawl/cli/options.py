"""The options that several commands share."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

_PRINT = "Files and printing"

Seed = Annotated[str | None, Option(metavar="TEXT", help="Any text or number. Left out, one is chosen and printed.")]
Board = Annotated[Path | None, Option(metavar="FILE", readable=False, help="A board that you set up and typed in.")]
Theme = Annotated[
    str | None,
    Option(metavar="NAME", help="crypt, mine, temple, laboratory, warren or caves. Left out, the seed picks."),
]
Setting = Annotated[
    str | None,
    Option(metavar="NAME", help="A village: dunnsmouth (the default) or fen. A mystery: village, manor or ship."),
]
PartyLevel = Annotated[int | None, Option(metavar="N", help="1 (the default) to 10.")]
Rooms = Annotated[int | None, Option(metavar="N", help="1 to 60. By default 12, or the number of cubes typed.")]
Scramble = Annotated[list[str] | None, Option(metavar="MOVES", help="A scramble, or 54 squares. May be repeated.")]
Cubes = Annotated[Path | None, Option(metavar="FILE", readable=False, help="A file of cubes, one on each line.")]
Home = Annotated[str | None, Option(metavar="SITE", help="Where this one lives: a site's id or cell.")]
Lair = Annotated[str | None, Option(metavar="SITE", help="Where the spider lives: a site's id or cell, or outside.")]
Rules = Annotated[list[str] | None, Option("--rule", metavar="NAME=VALUE", help="A rule variant. May be repeated.")]
Tables = Annotated[
    list[str] | None, Option("--tables", metavar="DIR", help="A table pack of your own. May be repeated.")
]

Out = Annotated[
    Path | None, Option(metavar="DIR", readable=False, help="The folder for the files.", rich_help_panel=_PRINT)
]
Formats = Annotated[
    str | None,
    Option(
        "--format",
        metavar="LIST",
        help="pdf,png,json (the default), svg, md, uvtt, foundry, graphml.",
        rich_help_panel=_PRINT,
    ),
]
Json = Annotated[bool, Option("--json", help="Print JSON and write no file.", rich_help_panel=_PRINT)]
Force = Annotated[
    bool, Option("--force", help="Overwrite a folder that holds a different adventure.", rich_help_panel=_PRINT)
]
Paper = Annotated[str | None, Option(metavar="SIZE", help="a4 (the default), letter or a5.", rich_help_panel=_PRINT)]
Template = Annotated[
    str | None, Option(metavar="NAME", help="standard, one-page, zine, battlemap, or a file.", rich_help_panel=_PRINT)
]
Style = Annotated[
    str | None, Option(metavar="NAME", help="ink, blueprint, parchment, toner, or a file.", rich_help_panel=_PRINT)
]
SquarePx = Annotated[
    int | None, Option(metavar="N", help="Pixels to a square in PNGs; 70 by default.", rich_help_panel=_PRINT)
]


def say(message: str) -> None:
    print(message, file=sys.stderr)


def emit(content: bytes) -> None:
    """As bytes, so that it is UTF-8 on every system."""
    sys.stdout.flush()
    sys.stdout.buffer.write(content)
    sys.stdout.buffer.flush()
