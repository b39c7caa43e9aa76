"""A plan: a YAML list of jobs, each with the options of its kind's command."""

import os
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import replace

from pegcrawl.app.batch.jobs import MOST_ITEMS, Job, check_size, checked_job, counted, one_line
from pegcrawl.app.recipe import Recipe, clean_seed, parse_rules, text_file
from pegcrawl.app.registry import every_option
from pegcrawl.app.unlike import already_run
from pegcrawl.engine.errors import BadInput, Fault, Place, collecting, refuse, unknown
from pegcrawl.engine.files import folder_name
from pegcrawl.engine.handouts.looks import FILES
from pegcrawl.engine.options import LOOK
from pegcrawl.engine.reading.nodes import Node, read_yaml, tidy_key
from pegcrawl.engine.reading.templates import built_in
from pegcrawl.engine.reading.typed import Form, convert
from pegcrawl.engine.workshop import Workshop
from pegcrawl.engine.world.adventure import Look

FORMAT = 1

_AT_THE_TOP = ("jobs", "title", "copies", "format")


class _Entry(Form, frozen=True, kw_only=True):
    """What every job may say. The kinds' own options and the look's are added to it."""

    count: Annotated[int, msgspec.Meta(ge=1, le=MOST_ITEMS)] = 1
    seed: str | None = None
    rule: tuple[str, ...] = ()
    rules: dict[str, str] = msgspec.field(default_factory=dict)
    tables: tuple[str, ...] = ()
    format: tuple[str, ...] = ()
    label: str | None = None
    copies: int | None = None


def _entry_shape(workshop: Workshop) -> type[Any]:
    kind = ("kind", Literal[tuple(workshop.listings)])
    fields = [kind, *(option.field() for option in (*every_option(), *LOOK))]
    return msgspec.defstruct("Entry", fields, bases=(_Entry,), kw_only=True)  # type: ignore[arg-type]


def _read(root: Node) -> tuple[list[Node], dict[str, Node]]:
    """Its jobs, and what stands above them. A bare list is format 1."""
    keys: dict[str, Node] = {}
    if isinstance(root.value, dict) and "jobs" in root.fields("A plan"):
        keys = root.fields("A plan")
        if "format" in keys and convert(keys["format"], int) > FORMAT:
            raise BadInput("This plan is in a newer format. Upgrade pegcrawl to run it.", keys["format"].place)
        for key in keys.keys() - set(_AT_THE_TOP):
            is_a_jobs = key in (*_Entry.__struct_encode_fields__, *(each.key for each in (*every_option(), *LOOK)))
            cause = f"`{key}` belongs to a job. Move it into one." if is_a_jobs else unknown("key", key, _AT_THE_TOP)
            raise BadInput(cause, keys[key].place)
        root = keys["jobs"]
    if not root.items():
        raise BadInput("This plan has no jobs. Add one, such as `- kind: dungeon`.", root.place)
    jobs = [Node({"kind": node}, node.place) if isinstance(node.value, str) else node for node in root.items()]
    for job in jobs:
        if isinstance(job.value, dict) and (title := job.fields("A job").get("title")):
            cause = "A job has a `label`, and no `title`. The whole plan's `title:` goes at the top, above `jobs:`."
            raise BadInput(cause, title.place)
    return jobs, keys


def read_plan(
    path: Path, shared: Recipe, look: Look, formats: str | None, copies: int | None, workshop: Workshop
) -> list[Job]:
    """Checked whole. Jobs without a seed share one count from `shared`'s, and files are found beside the plan."""
    jobs: list[Job] = []
    faults: list[Fault] = []
    folders: dict[str, Place] = {}
    shape, unseeded = _entry_shape(workshop), 0
    entries, top = _read(read_yaml(path))
    if "title" in top and not look.event:
        with collecting(faults, top["title"].place):
            look = replace(look, event=one_line("title", top["title"].prose("The title")) or "")
    if "copies" in top and copies is None:
        copies = convert(top["copies"], int)
    for node in entries:
        with collecting(faults, node.place):
            entry = convert(_with_hashes(node, path.parent), shape)
            check_size(len(folders) + entry.count, booklet=False)
            if entry.seed is None:
                seed = counted(shared.seed, unseeded) if unseeded else shared.seed
                unseeded += entry.count
            else:
                seed = clean_seed(entry.seed)
            recipe = _recipe(entry, seed, path.parent, shared, workshop)
            own_look = _look(entry, path.parent, look, workshop)
            own_copies = copies if entry.copies is None else entry.copies
            job = checked_job(recipe, own_look, ",".join(entry.format) or formats, entry.count, own_copies, workshop)
            _claim_folders(job, node.place, folders)
            jobs.append(job)
    refuse(faults)
    return jobs


def _with_hashes(job: Node, home: Path) -> Node:
    """A # may be part of a label, of a seed that is text, or of the name of a file that is there."""

    def whole(node: Node, is_seed: bool) -> Node:
        if isinstance(node.value, list):
            return Node([whole(item, is_seed) for item in node.value], node.place)
        if not isinstance(node.value, str) or not node.tail_is_text:
            return node
        text = node.prose("This").strip()
        is_numbered = node.tail.strip()[1].isdigit()
        if is_seed:
            return Node(text, node.place) if is_numbered or not node.value.isdigit() else node
        return Node(text, node.place) if os.path.exists(_beside(home, text)) else node  # noqa: PTH110 - it never raises

    if not isinstance(job.value, dict):
        return job
    fields = {key: whole(node, tidy_key(key) == "seed") for key, node in job.value.items()}
    labels = {
        key: Node(node.prose("A label"), node.place) for key, node in job.value.items() if tidy_key(key) == "label"
    }
    return Node(fields | labels, job.place)


def _claim_folders(job: Job, place: Place, folders: dict[str, Place]) -> None:
    for seed in job.seeds():
        folder = folder_name(job.first.recipe.kind, seed)
        if folders.setdefault(folder, place) is not place:
            cause = f"This job and the one on line {folders[folder].line} both make {folder}."
            raise BadInput(f"{cause} Give one another seed.")


def _beside(home: Path, name: str) -> Path:
    return home / name.replace("\\", "/")


def _recipe(entry: Any, seed: str, home: Path, shared: Recipe, workshop: Workshop) -> Recipe:
    options = {}
    for option in every_option():
        value = getattr(entry, option.name)
        if option.type == "file" and value is not None:
            value = text_file(_beside(home, value))
        elif option.type == "adventures":
            value = already_run([_beside(home, name) for name in value], workshop)
        options[option.name] = value
    return Recipe(
        kind=entry.kind,
        seed=seed,
        options=options,
        rules=shared.rules + parse_rules(entry.rule) + parse_rules(entry.rules),
        tables=(*shared.tables, *(str(_beside(home, name)) for name in entry.tables)),
    )


def _look(entry: Any, home: Path, shared: Look, workshop: Workshop) -> Look:
    changes = {option.name: getattr(entry, option.name) for option in LOOK}
    for option, folder in FILES.items():
        if changes[option] is not None and changes[option].lower() not in built_in(folder):
            changes[option] = str(_beside(home, changes[option]))
    return workshop.looks.changed(shared, label=one_line("label", entry.label), **changes)
