"""What a batch is to make: jobs, and their items."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from pegcrawl.app.formats import parse_formats
from pegcrawl.app.recipe import Recipe, check, listing_of
from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.files import folder_name
from pegcrawl.engine.workshop import Workshop
from pegcrawl.engine.world.adventure import Look

MOST_ITEMS = 100_000
MOST_IN_A_BOOKLET = 500
MOST_COPIES = 50
LONGEST_TITLE = 120

_NUMBER = re.compile(r"0|-?[1-9][0-9]*")  # 007 is text: counting up would lose its zeros


class Item(NamedTuple):
    recipe: Recipe
    look: Look
    formats: tuple[str, ...]
    copies: int = 0  # of its players' pack, in handouts.pdf

    @property
    def folder(self) -> str:
        return folder_name(self.recipe.kind, self.recipe.seed)


class Job(NamedTuple):
    first: Item  # its seed is the one to count from
    size: int

    def seeds(self) -> Iterator[str]:
        seed = self.first.recipe.seed
        return (counted(seed, n) for n in range(self.size))

    def items(self) -> Iterator[Item]:
        return (self.first._replace(recipe=replace(self.first.recipe, seed=seed)) for seed in self.seeds())


def counted(seed: str, by: int) -> str:
    return str(int(seed) + by) if _NUMBER.fullmatch(seed) else f"{seed}-{by + 1}"


def check_size(count: int, booklet: bool) -> None:
    if not 1 <= count <= MOST_ITEMS:
        raise BadInput(f"A batch cannot have {count:,} items. Choose 1 to {MOST_ITEMS:,}; more can be split by --seed.")
    if booklet and count > MOST_IN_A_BOOKLET:
        raise BadInput(
            f"A booklet or handouts.pdf cannot have {count:,} adventures. Choose {MOST_IN_A_BOOKLET} or fewer."
        )


def one_line(what: str, text: str | None) -> str | None:
    """A title or a label."""
    if text and len(text) > LONGEST_TITLE:
        raise BadInput(f"A {what} is limited to {LONGEST_TITLE} characters, to fit a page's foot. Shorten it.")
    return text and " ".join("".join(each for each in text if each.isprintable() or each.isspace()).split())


def checked_job(
    recipe: Recipe, look: Look, formats: str | None, size: int, copies: int | None, workshop: Workshop
) -> Job:
    if copies is not None and not 1 <= copies <= MOST_COPIES:
        raise BadInput(f"Cannot make {copies:,} copies for a table. Choose 1 to {MOST_COPIES}.")
    check(recipe, workshop)
    listing = listing_of(recipe.kind, workshop)
    return Job(Item(replace(recipe, kind=listing.name), look, parse_formats(formats, listing), copies or 0), size)
