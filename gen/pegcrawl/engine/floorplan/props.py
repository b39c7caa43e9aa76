"""The kinds of prop, from templates/props.yaml: the floor that each takes, where it stands and how it is drawn."""

from functools import cache
from typing import Literal

from pegcrawl.engine.reading.nodes import read_yaml
from pegcrawl.engine.reading.typed import Form, convert
from pegcrawl.engine.resources import TEMPLATES


class PropKind(Form, frozen=True, kw_only=True):
    size: tuple[int, int] = (1, 1)
    stands: Literal["wall", "centre", "corner", "row", "head", "ranks"] = "wall"
    most: int = 1
    grand: bool = False
    light: int = 3  # in squares, if it is lit
    draw: tuple[str, ...]
    or_draw: tuple[tuple[str, ...], ...] = ()

    @property
    def drawings(self) -> tuple[tuple[str, ...], ...]:
        return (self.draw, *self.or_draw)


@cache  # a constant, read when it is first wanted
def prop_kinds() -> dict[str, PropKind]:
    return convert(read_yaml(TEMPLATES / "props.yaml"), dict[str, PropKind])
