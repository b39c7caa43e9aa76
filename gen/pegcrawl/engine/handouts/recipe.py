"""The command that makes an adventure again, for the GM's last page."""

import re
import shlex
from collections.abc import Iterator
from pathlib import PureWindowsPath
from typing import Any

from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.options import LOOK
from pegcrawl.engine.resources import RELEASE
from pegcrawl.engine.toys.board_file import on_one_line
from pegcrawl.engine.typeset.blocks import Block, Group, Paragraph, Run
from pegcrawl.engine.world.adventure import Look


def command_of(atlas: Atlas[Any]) -> str:
    flags = [f"--{name}{'=' if value.startswith('-') else ' '}{_quoted(value)}" for name, value in flags_of(atlas)]
    return " ".join(["pegcrawl", atlas.adventure.kind, *flags])


def recipe(atlas: Atlas[Any], brief: bool = False) -> list[Block]:
    """A part's is that of the whole, which planted its leads in it."""
    whole = atlas.whole or atlas
    made = whole.adventure.made
    head = f"Made with pegcrawl {made.release or RELEASE}. To make it again:"
    notes = []
    if made.part_of:
        notes.append(f"That gives it alone, without its part in the {made.part_of}.")
    if "unlike" in made.options:
        notes.append("Give --unlike the same adventures as before.")
    if made.rerolls or made.edited:
        notes.append("It has been changed since, and adventure.json has it as it is now.")
    line = [Run(f"{head} ", "italic"), Run(command_of(whole), "body" if brief else "bold")]
    if notes:
        line.append(Run("\n" + " ".join(notes), "italic"))
    return [Group([Paragraph(line, "credit" if brief else "recipe")])]


def flags_of(atlas: Atlas[Any]) -> Iterator[tuple[str, str]]:
    adventure = atlas.adventure
    made, look = adventure.made, adventure.look
    yield "seed", adventure.seed
    for option in atlas.workshop.listings[adventure.kind].options:
        value = made.options.get(option.key, option.default)
        if option.type in ("text", "number") and value != option.default and option.key != made.dealt_option:
            yield option.key, str(value)
        elif option.type == "texts" and isinstance(value, str):
            yield from ((option.key, each) for each in value.split(", "))
    if made.options.get("board") == "typed" and (board := getattr(adventure, "board", None)):
        yield "board", on_one_line(board)
    yield from atlas.kind.typed(adventure)
    for rule, value in made.rules.items():
        is_changed = made.changed_rules is None or rule in made.changed_rules
        if made.is_metric if rule == "units" else is_changed:
            yield "rule", f"{rule}={value}"
    yield from (("tables", pack) for pack in made.packs)
    for option in LOOK:
        value = getattr(look, option.name)
        if value != getattr(Look(), option.name) or (option.name == "square_px" and look.is_square_px_given):
            yield option.key, PureWindowsPath(str(value)).name  # a file's folder is no business of the reader's


def _quoted(value: str) -> str:
    """Double quotes where they will do, since Windows has no others."""
    if re.fullmatch(r"[\w.=:+/-]+", value, re.ASCII):
        return value
    return shlex.quote(value) if re.search(r'["$`\\!]', value) else f'"{value}"'
