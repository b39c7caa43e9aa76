"""A map style, from templates/styles/ or a user's file."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Any, Literal, TypeVar, cast

from msgspec import Meta

from pegcrawl.engine.draw.shapes import Stamp
from pegcrawl.engine.maps.hatching import Hatching
from pegcrawl.engine.reading.nodes import Node
from pegcrawl.engine.reading.typed import Form, convert

Role = Literal[
    "paper", "ink", "floor", "rock", "hatching", "shadow", "grid", "furniture", "shade", "dark", "water", "depth",
    "secret", "text", "marsh", "bank", "mere", "shallows", "ripple", "reed", "leaf", "timber", "bark", "wall",
    "thatch", "slate", "moss", "infected", "red",
]  # fmt: skip
Width = Annotated[float, Meta(ge=0.005, le=0.4)]

T = TypeVar("T")


class _StyleFile(Form, frozen=True, kw_only=True):
    colours: dict[Role, str]
    wall: Width
    stroke: Width
    hatch: Width
    pebbles: bool
    grid_lines: Literal["dotted", "solid"] = "dotted"
    texture: bool = False

    def __post_init__(self) -> None:
        for role, colour in self.colours.items():
            is_left_out = colour == "none" and role not in ("paper", "ink", "floor", "text")
            if not is_left_out and not re.fullmatch("#?[0-9a-fA-F]{6}", colour):
                raise ValueError(f"The colour `{role}` must be six hex digits with no # in front, such as 1f4e79")


class Style:
    """Its colours and widths, and the stamps that have been cut in them."""

    def __init__(self, settings: Node) -> None:
        file = convert(settings, _StyleFile)
        self.wall, self.stroke, self.hatch, self.pebbles = file.wall, file.stroke, file.hatch, file.pebbles
        self.grid_lines, self.texture = file.grid_lines, file.texture
        self._colours: dict[str, str] = {
            role: "" if colour == "none" else f"#{colour[-6:].lower()}" for role, colour in file.colours.items()
        }
        self.stamps: dict[tuple[str, tuple[str, ...], float, float], Stamp] = {}
        self._last: tuple[object, Any] = None, None

    def unless_just_drawn(self, subject: object, draw: Callable[[], T]) -> T:
        """The players' map is drawn next after the GM's, and may have much in common with it."""
        former, drawn = self._last
        if former != subject:
            self._last = subject, (drawn := draw())
        return cast(T, drawn)

    def __getitem__(self, role: str) -> str:
        """The colour, or a blank for none."""
        return self._colours.get(role, "")

    @cached_property
    def hatching(self) -> Hatching:
        return Hatching(self["hatching"], self.hatch)
