"""The commands that make and remake one adventure."""

from collections.abc import Callable
from functools import partial
from inspect import Parameter
from pathlib import Path
from typing import Annotated

import typer

from pegcrawl.app.cli import options as o
from pegcrawl.app.registry import LISTINGS
from pegcrawl.engine.options import Listing

File = Annotated[Path, typer.Argument(readable=False, help="A saved adventure.json, or its folder.")]
Room = Annotated[
    list[str] | None, typer.Option(metavar="ID", help="A room, site or suspect to reroll. May be repeated.")
]
Keep = Annotated[list[str] | None, typer.Option(metavar="ID", help="One to keep; the rest are rerolled.")]
Units = Annotated[list[str] | None, typer.Option("--rule", metavar="units=VALUE", help="imperial or metric.")]
Booklet = Annotated[bool, typer.Option("--booklet", help="Also bind a campaign and its parts as one book.")]
Old = Annotated[str, typer.Argument(help="The name as it is now.")]
New = Annotated[str, typer.Argument(help="The name that it is to have.")]


def _make(kind: str, given: o.Given) -> None:
    from pegcrawl.app.cli import making

    making.make(kind, given)


def _again(change: str, given: o.Given) -> None:
    from pegcrawl.app.cli import making

    making.again(given, getattr(making, change))


def _making(listing: Listing) -> Callable[..., None]:
    parameters = [o.parameter("seed", o.Seed), *o.declared(listing.options)]
    parameters += [o.parameter("rules", o.Rules), o.parameter("tables", o.Tables), *o.printing()]
    parameters += [o.parameter("booklet", Booklet, False)] if listing.has_parts else []
    return o.command(listing.summary, parameters, partial(_make, listing.name))


def _remaking(summary: str, change: str, *own: Parameter) -> Callable[..., None]:
    return o.command(
        summary, [o.parameter("file", File, Parameter.empty), *own, *o.printing()], partial(_again, change)
    )


def sheet(
    kind: Annotated[str, typer.Argument(help=f"{', '.join(LISTINGS)}.")],
    rules: o.Rules = None,
    tables: o.Tables = None,
    out: o.Out = None,
    paper: o.Paper = None,
) -> None:
    """The method on one page, to do it by hand."""
    from pegcrawl.app.api import WORKSHOP
    from pegcrawl.app.leaflets import sheet_pdf
    from pegcrawl.app.recipe import parse_rules
    from pegcrawl.engine.files import write_file

    pdf = sheet_pdf(kind, WORKSHOP.bookcase.open(tables or ()), dict(parse_rules(rules)), paper or "a4", WORKSHOP)
    o.say(f"Wrote {write_file((out or Path()) / f'sheet-{kind.strip().lower()}.pdf', pdf)}")


def commands() -> dict[str, Callable[..., None]]:
    return {
        **{name: _making(listing) for name, listing in LISTINGS.items()},
        "render": _remaking(
            "Make a saved adventure's files again, with your edits, beside it or in --out.",
            "as_it_is",
            o.parameter("rules", Units),
            o.parameter("booklet", Booklet, False),
        ),
        "reroll": _remaking(
            "Give some rooms, sites or suspects new contents, and keep the rest.",
            "rerolled",
            o.parameter("room", Room),
            o.parameter("keep", Keep),
            o.parameter("tables", o.Tables),
        ),
        "rename": _remaking(
            "Give a person, faction, creature, thing or place a new name, everywhere.",
            "renamed",
            o.parameter("old", Old, Parameter.empty),
            o.parameter("new", New, Parameter.empty),
        ),
        "sheet": sheet,
    }
