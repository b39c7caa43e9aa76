"""Runs a batch from end to end."""

import os
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from pegcrawl.batch.booklet import write_booklets
from pegcrawl.batch.index import write_index
from pegcrawl.batch.jobs import Item, Job
from pegcrawl.batch.workers import Outcome, run_items
from pegcrawl.errors import BadInput, PegcrawlError
from pegcrawl.files import write_files
from pegcrawl.handouts.template import page_template

MOST_JOBS = 256
MOST_FAILURES_IN_A_ROW = 50


@dataclass
class Tally:
    made: int = 0
    skipped: int = 0
    failed: int = 0


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_batch(
    jobs: list[Job],
    out: Path,
    workers: int | None,
    paper: str,
    *,
    booklet: bool,
    force: bool,
    tell: Callable[[Item, Outcome], None],
) -> Tally:
    workers = cores() if workers is None else workers
    if not 1 <= workers <= MOST_JOBS:
        raise BadInput(f"Cannot run {workers} jobs. Choose --jobs from 1 to {MOST_JOBS}.")
    write_files(out, {})  # an unwritable folder is told once, not by every item
    tally, failed, in_a_row = Tally(), set(), 0
    with closing(run_items((item for job in jobs for item in job.items()), out, force, workers)) as outcomes:
        for item, outcome in outcomes:
            tell(item, outcome)
            if outcome.error:
                failed.add(item.folder)
            tally.made += outcome.made
            tally.skipped += not (outcome.made or outcome.error)
            if (in_a_row := in_a_row + 1 if outcome.error else 0) >= MOST_FAILURES_IN_A_ROW:
                raise PegcrawlError(
                    f"Stopped after {in_a_row} failures in a row. Mend the cause, and run the same command again."
                )
    tally.failed = len(failed)
    sheet = page_template("standard").sheet(paper)
    folders = [item.folder for job in jobs for item in job.items() if item.folder not in failed]
    write_index(out, folders, sheet)
    if booklet and folders:
        write_booklets(out, (item for job in jobs for item in job.items() if item.folder not in failed), paper, sheet)
    return tally
