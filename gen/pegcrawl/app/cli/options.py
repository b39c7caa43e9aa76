"""The options that several commands share, and commands built from declared options."""

import sys
from collections.abc import Callable, Iterable, Mapping
from inspect import Parameter, Signature
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from pegcrawl.app.registry import DEFAULT_FORMATS, FORMATS
from pegcrawl.engine.options import LOOK, PAPER
from pegcrawl.engine.options import Option as DeclaredOption

_PRINT = "Files and printing"
_OTHER_FORMATS = ", ".join(name for name in FORMATS if name not in DEFAULT_FORMATS)
_FORMAT_HELP = f"{','.join(DEFAULT_FORMATS)} (the default), {_OTHER_FORMATS}."

Seed = Annotated[str | None, Option(metavar="TEXT", help="Any text or number. Left out, one is chosen and printed.")]
Rules = Annotated[list[str] | None, Option("--rule", metavar="NAME=VALUE", help="A rule variant. May be repeated.")]
Tables = Annotated[
    list[str] | None, Option("--tables", metavar="DIR", help="A table pack of your own. May be repeated.")
]

Out = Annotated[
    Path | None, Option(metavar="DIR", readable=False, help="The folder for the files.", rich_help_panel=_PRINT)
]
Formats = Annotated[str | None, Option("--format", metavar="LIST", help=_FORMAT_HELP, rich_help_panel=_PRINT)]
Json = Annotated[bool, Option("--json", help="Print JSON and write no file.", rich_help_panel=_PRINT)]
Force = Annotated[
    bool, Option("--force", help="Overwrite a folder that holds a different adventure.", rich_help_panel=_PRINT)
]
Paper = Annotated[str | None, Option(metavar=PAPER.metavar, help=PAPER.help, rich_help_panel=_PRINT)]

Given = Mapping[str, Any]
"""What was typed, by the name of each parameter."""

_TYPES = {
    "text": str | None,
    "number": int | None,
    "texts": list[str] | None,
    "file": Path | None,
    "adventures": list[Path] | None,
}


def parameter(name: str, annotation: object, default: object = None) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, annotation=annotation, default=default)


def declared(options: Iterable[DeclaredOption], panel: str | None = None) -> list[Parameter]:
    parameters = []
    for option in options:
        flag = Option(
            f"--{option.key}", metavar=option.metavar, help=option.help, readable=False, rich_help_panel=panel
        )
        parameters.append(parameter(option.name, Annotated[_TYPES[option.type], flag]))
    return parameters


def printing(with_json: bool = True) -> list[Parameter]:
    parameters = [parameter("out", Out), parameter("formats", Formats)]
    if with_json:
        parameters.append(parameter("json", Json, False))
    return [*parameters, parameter("force", Force, False), *declared(LOOK, _PRINT)]


def command(summary: str, parameters: list[Parameter], run: Callable[[Given], None]) -> Callable[..., None]:
    """A function from which typer can read these parameters."""

    def function(**given: Any) -> None:
        run(given)

    function.__doc__ = summary
    function.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    function.__annotations__ = {each.name: each.annotation for each in parameters}
    return function


def say(message: str) -> None:
    print(message, file=sys.stderr)


def emit(content: bytes) -> None:
    """As bytes, so that it is UTF-8 on every system."""
    sys.stdout.flush()
    sys.stdout.buffer.write(content)
    sys.stdout.buffer.flush()
