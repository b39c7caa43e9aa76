"""What a kind declares of itself before any of its work is loaded, so that `--help` is quick.

An option is declared once, here or beside its kind. Commands, plans, the page's form and routes, the checks and the
saved recipe are all derived from that.
"""

from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from pegcrawl.engine.errors import BadInput

if TYPE_CHECKING:
    from pegcrawl.engine.kind import Kind


class TextFile(NamedTuple):
    """The value of a `file` option: the text, and a name for messages."""

    text: str
    name: str


@dataclass(frozen=True)
class Option:
    name: str  # as Python has it: party_level
    type: Literal[
        "text", "number", "texts", "file", "adventures"
    ]  # the last are given as paths, and read for their marks
    metavar: str
    help: str
    limits: tuple[int, int] | None = None
    default: int | None = None  # left out, and with none of these, the kind decides
    usual: str = ""  # what it then decides, for the page's form

    @property
    def key(self) -> str:
        """As a plan and the saved recipe have it: party-level."""
        return self.name.replace("_", "-")

    def field(self) -> tuple[str, Any, Any]:
        """For the shape of a plan or a request: its name, its type, and the value that means it was left out."""
        if self.type in ("texts", "adventures"):
            return self.name, tuple[str, ...], ()
        return self.name, (int if self.type == "number" else str) | None, None

    def check(self, value: object) -> None:
        if self.type == "number":
            if not isinstance(value, int) or isinstance(value, bool):
                raise BadInput(f"{self.name} must be a whole number, not {value!r:.60}.")
            if self.limits and not self.limits[0] <= value <= self.limits[1]:
                raise BadInput(f"--{self.key} cannot be {value}. Choose {self.limits[0]} to {self.limits[1]}.")
        elif self.type == "text" and not isinstance(value, str):
            raise BadInput(f"{self.name} must be text, not {value!r:.60}.")
        elif self.type == "texts" and not (isinstance(value, tuple) and all(isinstance(one, str) for one in value)):
            raise BadInput(f"{self.name} must be text, or a list of texts, not {value!r:.60}.")


@dataclass(frozen=True)
class Family:
    """The themes or settings that can serve the same kinds, since they have the same tables."""

    name: str  # of its file in tables/forms/, and what an about.yaml says that it is `for`
    shelf: str  # its folder in a pack
    option: Option  # the one that chooses among them
    default: str = ""  # with none, the seed picks
    is_dealt: bool = False  # consecutive seeds run through them all, and do not pick by chance
    newer: tuple[str, ...] = ()  # names that a pack may have taken for its own before they were built in
    checks: str = ""  # a function that finds faults in its tables beyond what their forms say, as module:name


@dataclass(frozen=True)
class Listing:
    """A kind's line in the registry."""

    name: str
    summary: str
    kind: str  # its class, as module:name
    options: tuple[Option, ...] = ()
    family: Family | None = None
    has_walls: bool = False  # it has floor plans, and so can go to a virtual tabletop
    has_parts: bool = False  # other adventures, each in a folder within its own

    def load(self) -> "Kind[Any]":
        kind: Kind[Any] = resolve_name(self.kind)()
        return kind


BOARD = Option("board", "file", "FILE", "A board that you set up and typed in.")
PAPER = Option("paper", "text", "SIZE", "a4 (the default), letter or a5.")

# How a pack is printed. Each is a field of the saved `look`.
LOOK = (
    PAPER,
    Option("template", "text", "NAME", "standard, one-page, zine, battlemap, or a file."),
    Option("style", "text", "NAME", "ink, blueprint, parchment, toner, or a file."),
    Option("system", "text", "NAME", "The game system: old-school (the default), 5e, cairn, or a file."),
    Option("square_px", "number", "N", "Pixels to a square in PNGs: 70, or 100 for a tabletop.", limits=(10, 300)),
)
