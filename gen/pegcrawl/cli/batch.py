"""The batch command, and its progress bar."""

import sys
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pegcrawl.cli import options as o
from pegcrawl.errors import BadInput, PegcrawlWarning

if TYPE_CHECKING:
    from pegcrawl.batch.jobs import Item, Job
    from pegcrawl.batch.workers import Outcome


# fmt: off
def batch(
    context: typer.Context,
    kind: Annotated[str | None, typer.Argument(help="dungeon, village, cube or mystery.")] = None,
    count: Annotated[int | None, typer.Option(metavar="N", help="How many to make.")] = None,
    plan: Annotated[Path | None, typer.Option(metavar="FILE", readable=False, help="A YAML list of jobs.")] = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", help="Worker processes; by default, all cores.")] = None,
    booklet: Annotated[bool, typer.Option("--booklet", help="Also bind them into booklets.")] = False,
    seed: Annotated[str, typer.Option(metavar="TEXT", help="Numbers count up; text gains -1, -2 and so on.")] = "1",
    board: o.Board = None, theme: o.Theme = None, setting: o.Setting = None, party_level: o.PartyLevel = None,
    rooms: o.Rooms = None, scramble: o.Scramble = None, cubes: o.Cubes = None,
    ivanovik: o.Home = None, magda: o.Home = None, spider: o.Lair = None, rules: o.Rules = None,
    tables: o.Tables = None, out: o.Out = None, formats: o.Formats = None, force: o.Force = False,
    paper: o.Paper = None, template: o.Template = None, style: o.Style = None, square_px: o.SquarePx = None,
) -> None:
    """Many adventures at once, with an index. Run it again to make only what is missing."""
    _run(_jobs(context.params), context.params)
# fmt: on


def _jobs(given: dict[str, Any]) -> "list[Job]":
    from pegcrawl.api.recipe import ALL_OPTIONS
    from pegcrawl.batch.jobs import check_size, checked_job, read_plan
    from pegcrawl.cli.making import look_of, recipe_of

    if given["plan"] is None:
        if given["kind"] is None or given["count"] is None:
            raise BadInput("Say what to make: `pegcrawl batch dungeon --count 10`, or `pegcrawl batch --plan FILE`.")
        check_size(given["count"], given["booklet"])
        return [checked_job(recipe_of(given["kind"], given), look_of(given), given["formats"], given["count"])]
    for name in ("kind", "count", *ALL_OPTIONS):
        if given[name] not in (None, (), []):
            raise BadInput(f"With --plan, `{name.replace('_', '-')}` belongs in the plan's jobs. Move it there.")
    jobs = read_plan(Path(given["plan"]), recipe_of("", given), look_of(given), given["formats"])
    check_size(sum(job.size for job in jobs), given["booklet"])
    return jobs


def _run(jobs: "list[Job]", given: dict[str, Any]) -> None:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    from pegcrawl.batch.run import run_batch

    out = Path(given["out"] or "batch")
    columns = (BarColumn(), MofNCompleteColumn(), TextColumn("{task.fields[rate]}"), TimeRemainingColumn(), "left")
    with Progress(*columns, console=Console(stderr=True), disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task("", total=sum(job.size for job in jobs), rate="")

        def tell(item: "Item", outcome: "Outcome") -> None:
            for warning in outcome.warnings:
                warnings.warn(warning, PegcrawlWarning, stacklevel=1)
            if outcome.error:
                o.say(f"The {item.recipe.kind} with seed {item.recipe.seed} failed: {outcome.error}")
            progress.update(task, advance=1, rate=f"{progress.tasks[0].speed or 0:.1f} a second")

        try:
            tally = run_batch(
                jobs,
                out,
                given["jobs"],
                given["paper"] or "a4",
                booklet=given["booklet"],
                force=given["force"],
                tell=tell,
            )
        except KeyboardInterrupt:
            o.say("Stopped. What was finished is whole: run the same command again for the rest.")
            raise typer.Exit(130) from None
    o.say(f"{tally.made} made, {tally.skipped} already there, {tally.failed} failed. See {out / 'index.csv'}")
    if tally.failed:
        raise typer.Exit(1)
