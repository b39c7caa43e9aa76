"""What a batch is to make: jobs, from the command line or a plan, and their items."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from pegcrawl.api.output import parse_formats, restyled
from pegcrawl.api.recipe import Checked, Recipe, Typed, clean_seed, parse_rules
from pegcrawl.errors import BadInput, Fault, Place, refuse
from pegcrawl.files import folder_name
from pegcrawl.model.adventure import Look
from pegcrawl.reading.nodes import Node, read_yaml
from pegcrawl.reading.templates import built_in
from pegcrawl.reading.typed import Form, convert
from pegcrawl.tables.rows import collecting

FORMAT = 1
MOST_ITEMS = 100_000
MOST_IN_A_BOOKLET = 500

_NUMBER = re.compile(r"0|-?[1-9][0-9]*")  # 007 is text: counting up would lose its zeros


class Item(NamedTuple):
    recipe: Recipe
    look: Look
    formats: tuple[str, ...]

    @property
    def folder(self) -> str:
        return folder_name(self.recipe.kind, self.recipe.seed)


class Job(NamedTuple):
    first: Item  # its seed is the one to count from
    size: int

    def seeds(self) -> Iterator[str]:
        seed = self.first.recipe.seed
        return (_counted(seed, n) for n in range(self.size))

    def items(self) -> Iterator[Item]:
        return (self.first._replace(recipe=replace(self.first.recipe, seed=seed)) for seed in self.seeds())


def _counted(seed: str, by: int) -> str:
    return str(int(seed) + by) if _NUMBER.fullmatch(seed) else f"{seed}-{by + 1}"


def check_size(count: int, booklet: bool) -> None:
    if not 1 <= count <= MOST_ITEMS:
        raise BadInput(f"A batch cannot have {count:,} items. Choose 1 to {MOST_ITEMS:,}; more can be split by --seed.")
    if booklet and count > MOST_IN_A_BOOKLET:
        raise BadInput(f"A booklet cannot have {count:,} adventures. Choose {MOST_IN_A_BOOKLET} or fewer.")


def checked_job(recipe: Recipe, look: Look, formats: str | Sequence[str] | None, size: int) -> Job:
    kind = Checked(recipe).kind
    return Job(Item(replace(recipe, kind=kind), look, parse_formats(formats, kind)), size)


class _Entry(Form, frozen=True, kw_only=True):
    kind: Literal["dungeon", "village", "cube", "mystery"]
    count: Annotated[int, msgspec.Meta(ge=1, le=MOST_ITEMS)] = 1
    seed: str | None = None
    board: str | None = None
    cubes: str | None = None
    scramble: tuple[str, ...] = ()
    rooms: int | None = None
    theme: str | None = None
    setting: str | None = None
    party_level: int | None = None
    ivanovik: str | None = None
    magda: str | None = None
    spider: str | None = None
    rule: tuple[str, ...] = ()
    rules: dict[str, str] = msgspec.field(default_factory=dict)
    tables: tuple[str, ...] = ()
    format: tuple[str, ...] = ()
    paper: str | None = None
    template: str | None = None
    style: str | None = None
    square_px: int | None = None


def _entries(root: Node) -> list[Node]:
    """A bare list is format 1."""
    if isinstance(root.value, dict) and "jobs" in (keys := root.fields("A plan")):
        if "format" in keys and convert(keys["format"], int) > FORMAT:
            raise BadInput("This plan is in a newer format. Upgrade pegcrawl to run it.", keys["format"].place)
        for key in keys.keys() - {"jobs", "format"}:
            raise BadInput(f"A plan has `jobs` and `format`, but no `{key}`. Move it into a job.", keys[key].place)
        root = keys["jobs"]
    if not root.items():
        raise BadInput("This plan has no jobs. Add one, such as `- kind: dungeon`.", root.place)
    return [Node({"kind": node}, node.place) if isinstance(node.value, str) else node for node in root.items()]


def read_plan(path: Path, shared: Recipe, look: Look, formats: str | None) -> list[Job]:
    """Checked whole. Jobs without a seed share one count from `shared`'s, and files are found beside the plan."""
    jobs: list[Job] = []
    faults: list[Fault] = []
    folders: dict[str, Place] = {}
    unseeded = 0
    for node in _entries(read_yaml(path)):
        with collecting(faults, node.place):
            entry = convert(node, _Entry)
            check_size(len(folders) + entry.count, booklet=False)
            seed = clean_seed(entry.seed) if entry.seed is not None else _later(shared.seed, unseeded)
            unseeded += entry.count * (entry.seed is None)
            job = _job(entry, seed, path.parent, shared, look, formats)
            for each in job.seeds():
                folder = folder_name(entry.kind, each)
                if folders.setdefault(folder, node.place) is not node.place:
                    raise BadInput(
                        f"This job and the one on line {folders[folder].line} both make {folder}. "
                        "Give one another seed."
                    )
            jobs.append(job)
    refuse(faults)
    return jobs


def _later(seed: str, by: int) -> str:
    return _counted(seed, by) if by else seed


def _job(entry: _Entry, seed: str, home: Path, shared: Recipe, look: Look, formats: str | None) -> Job:
    def beside(name: str) -> str:
        return str(home / name.replace("\\", "/"))

    own = {
        name: getattr(entry, name)
        for name in ("kind", "scramble", "rooms", "theme", "setting", "party_level", "ivanovik", "magda", "spider")
    }
    recipe = Recipe(
        seed=seed,
        board=Typed.read(entry.board and beside(entry.board)),
        cubes=Typed.read(entry.cubes and beside(entry.cubes)),
        rules=shared.rules + parse_rules(entry.rule) + parse_rules(entry.rules),
        tables=(*shared.tables, *map(beside, entry.tables)),
        **own,
    )
    template, style = (
        name if name is None or name.lower() in built_in(folder) else beside(name)
        for name, folder in ((entry.template, "pages"), (entry.style, "styles"))
    )
    return checked_job(
        recipe,
        restyled(look, entry.paper, template, style, entry.square_px),
        ",".join(entry.format) or formats,
        entry.count,
    )
