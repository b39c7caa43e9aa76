"""The command line: arguments and messages. Commands import their work when run, so that --help is quick."""

import atexit
import gc
import io
import os
import sys
import warnings
from collections.abc import Sequence
from typing import Annotated

import typer

from pegcrawl.app.cli import adventures, batch, games, tables
from pegcrawl.app.cli.options import say
from pegcrawl.engine.errors import BadInput, PegcrawlError, PegcrawlWarning
from pegcrawl.engine.memory import COLLECT_AFTER
from pegcrawl.engine.resources import RELEASE


def _version(asked: bool) -> None:
    if asked:
        print(f"pegcrawl {RELEASE}")
        raise typer.Exit


def pegcrawl(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Printable adventures from two Battleship grids or a Rubik's Cube. Start with: pegcrawl dungeon"""


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes any that is free.")] = 8047,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    packs: tables.Tables = None,
) -> None:
    """Open pegcrawl as a page in your browser, on this computer only."""
    try:
        from pegcrawl.app.web.server import serve_page
    except ModuleNotFoundError as error:
        raise PegcrawlError(
            f"The page needs the web extra ({error.name} is missing). In pegcrawl's folder, run: "
            'pipx install --force ".[web]" (or the same with uv tool, or pip)'
        ) from None
    serve_page(port, not no_open, tuple(packs or ()), say)


def _app() -> typer.Typer:
    app = typer.Typer(
        callback=pegcrawl,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name, command in {**adventures.commands(), "batch": batch.command()}.items():
        app.command(name)(command)
    for command in (*games.COMMANDS, serve):
        app.command()(command)
    app.add_typer(tables.app, name="tables")
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a narrow console must not turn a name into a crash
            stream.reconfigure(errors="replace")
    gc.set_threshold(COLLECT_AFTER)
    atexit.register(gc.freeze)  # or the exit would walk all the tables, only to throw them away
    told: set[str] = set()

    def show(message: Warning | str, *_: object, **__: object) -> None:
        if str(message) not in told:
            told.add(str(message))
            say(f"Warning: {message}")

    with warnings.catch_warnings():
        warnings.simplefilter("always", PegcrawlWarning)
        warnings.showwarning = show
        try:
            _app()(arguments, prog_name="pegcrawl")
        except PegcrawlError as error:
            say(str(error))
            sys.exit(2 if isinstance(error, BadInput) else 1)
        except OSError as error:
            say(f"{error.filename or 'Output'}: {error.strerror or error}. Check the disk and your permissions.")
            sys.stdout = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115 - or the exit would flush, and fail again
            sys.exit(1)
