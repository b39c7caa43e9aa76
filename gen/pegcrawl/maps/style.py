"""A map style, from templates/styles/ or a user's file."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from msgspec import Meta

from pegcrawl.reading.templates import load_template
from pegcrawl.reading.typed import Form

Role = Literal[
    "paper", "ink", "floor", "rock", "hatching", "shadow", "grid", "furniture", "shade", "dark", "water", "depth",
    "secret", "text", "marsh", "bank", "mere", "shallows", "ripple", "reed", "leaf", "timber", "bark", "wall",
    "thatch", "slate", "moss", "infected", "red",
]  # fmt: skip
ROLES: tuple[str, ...] = get_args(Role)
Width = Annotated[float, Meta(ge=0.005, le=0.4)]


class _StyleFile(Form, frozen=True, kw_only=True):
    colours: dict[Role, str]
    wall: Width
    stroke: Width
    hatch: Width
    pebbles: bool

    def __post_init__(self) -> None:
        for role, colour in self.colours.items():
            optional = role not in ("paper", "ink", "floor", "text")
            if not re.fullmatch("#?[0-9a-fA-F]{6}" + "|none" * optional, colour):
                raise ValueError(f"The colour `{role}` must be six hex digits with no # in front, such as 1f4e79")


@dataclass(frozen=True)
class Style:
    colours: tuple[str, ...]
    wall: float
    stroke: float
    hatch: float
    pebbles: bool

    def __getitem__(self, role: str) -> str:
        """The colour, or a blank for none."""
        return self.colours[ROLES.index(role)]


def load_style(name: str) -> Style:
    file = load_template("styles", name, _StyleFile)
    colours = (file.colours[role] for role in get_args(Role))
    return Style(
        tuple("" if each == "none" else "#" + each[-6:].lower() for each in colours),
        file.wall,
        file.stroke,
        file.hatch,
        file.pebbles,
    )
