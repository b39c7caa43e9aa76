"""The batch command, and its progress bar."""

import sys
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pegcrawl.app.cli import options as o
from pegcrawl.app.registry import LISTINGS, every_option
from pegcrawl.engine.errors import BadInput, PegcrawlWarning

if TYPE_CHECKING:
    from pegcrawl.app.batch.jobs import Item, Job
    from pegcrawl.app.batch.workers import Outcome


Kind = Annotated[str | None, typer.Argument(help=f"{', '.join(LISTINGS)}.")]
Count = Annotated[int | None, typer.Option(metavar="N", help="How many to make.")]
Plan = Annotated[Path | None, typer.Option(metavar="FILE", readable=False, help="A YAML list of jobs.")]
Jobs = Annotated[int | None, typer.Option(metavar="N", help="Worker processes; by default, all cores.")]
Booklet = Annotated[bool, typer.Option("--booklet", help="Also bind them into booklets.")]
Title = Annotated[str | None, typer.Option(metavar="TEXT", help="The event's title, for covers and footers.")]
Label = Annotated[str | None, typer.Option(metavar="TEXT", help="A table or a time, for each adventure's pages.")]
Copies = Annotated[
    int | None, typer.Option(metavar="N", help="Also write handouts.pdf, with so many players' packs for each table.")
]
Seed = Annotated[str, typer.Option(metavar="TEXT", help="Numbers count up; text gains -1, -2 and so on.")]


def command() -> Callable[..., None]:
    parameters = [
        o.parameter("kind", Kind),
        o.parameter("count", Count),
        o.parameter("plan", Plan),
        o.parameter("jobs", Jobs),
        o.parameter("booklet", Booklet, False),
        o.parameter("title", Title),
        o.parameter("label", Label),
        o.parameter("copies", Copies),
        o.parameter("seed", Seed, "1"),
        *o.declared(every_option()),
        o.parameter("rules", o.Rules),
        o.parameter("tables", o.Tables),
        *o.printing(with_json=False),
    ]
    summary = "Many adventures at once, with an index. Run it again to make only what is missing."
    return o.command(summary, parameters, lambda given: _run(_jobs(given), given))


def _jobs(given: o.Given) -> "list[Job]":
    from pegcrawl.app.api import WORKSHOP
    from pegcrawl.app.batch.jobs import check_size, checked_job, one_line
    from pegcrawl.app.batch.plan import read_plan
    from pegcrawl.app.cli.making import look_of, recipe_of

    look = WORKSHOP.looks.changed(
        look_of(given), event=one_line("title", given["title"]), label=one_line("label", given["label"])
    )
    printing = look, given["formats"]
    if given["plan"] is None:
        if given["kind"] is None or given["count"] is None:
            raise BadInput("Say what to make: `pegcrawl batch dungeon --count 10`, or `pegcrawl batch --plan FILE`.")
        check_size(given["count"], given["booklet"] or bool(given["copies"]))
        return [checked_job(recipe_of(given["kind"], given), *printing, given["count"], given["copies"], WORKSHOP)]
    for name in ("kind", "count", *(option.name for option in every_option())):
        if given[name] not in (None, (), []):
            raise BadInput(f"With --plan, `{name.replace('_', '-')}` belongs in the plan's jobs. Move it there.")
    jobs = read_plan(given["plan"], recipe_of("", given), *printing, given["copies"], WORKSHOP)
    check_size(sum(job.size for job in jobs), given["booklet"] or any(job.first.copies for job in jobs))
    return jobs


def _run(jobs: "list[Job]", given: o.Given) -> None:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    from pegcrawl.app.api import WORKSHOP
    from pegcrawl.app.batch.run import run_batch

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
                WORKSHOP,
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
