"""Runs a batch from end to end."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile

from pegcrawl.app.batch.booklet import booklet_files
from pegcrawl.app.batch.index import index_files, receipts_of
from pegcrawl.app.batch.jobs import MOST_IN_A_BOOKLET, Item, Job
from pegcrawl.app.batch.kit import KIT, kit_files
from pegcrawl.app.batch.workers import Outcome, run_items
from pegcrawl.app.folder import Ledger, open_folder
from pegcrawl.engine.errors import BadInput, PegcrawlError, warn
from pegcrawl.engine.files import writing
from pegcrawl.engine.tables.packs import digest
from pegcrawl.engine.workshop import Workshop

LEDGER = ".pegcrawl-batch.json"
MOST_JOBS = 256
MOST_FAILURES_IN_A_ROW = 50

_INDEX = re.compile(r"index\.csv|index(-\d+)?\.pdf")
_BOOKLET = re.compile(r"booklet-(gm|player|cutouts)\.pdf")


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
    workshop: Workshop,
    *,
    booklet: bool,
    force: bool,
    tell: Callable[[Item, Outcome], None],
) -> Tally:
    workers = cores() if workers is None else workers
    if not 1 <= workers <= MOST_JOBS:
        raise BadInput(f"Cannot run {workers} jobs. Choose --jobs from 1 to {MOST_JOBS}.")
    with writing(out):  # an unwritable folder is told once, not by every item
        out.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=out).close()
    tally, failed, in_a_row = Tally(), set(), 0
    with closing(run_items(_items(jobs, set()), out, force, workers, workshop.listings)) as outcomes:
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
    _gather(jobs, failed, out, paper, booklet, workshop)
    return tally


def _items(jobs: list[Job], failed: set[str]) -> Iterator[Item]:
    return (item for job in jobs for item in job.items() if item.folder not in failed)


def _gather(jobs: list[Job], failed: set[str], out: Path, paper: str, booklet: bool, workshop: Workshop) -> None:
    """The index; and the booklets and handouts, if they were asked for, or if those that lie there are out of date."""
    sheet = workshop.looks.standard.sheet(paper)
    folders = [item.folder for item in _items(jobs, failed)]
    with open_folder(out, LEDGER) as folder:
        ledger = Ledger(content=digest(paper, [(each.asked, each.saved) for each in receipts_of(out, folders)]))
        ours = [name for name in folder.names() if not folder.ledger or name in folder.ledger.files]
        stale = {name for name in ours if _INDEX.fullmatch(name)}
        if not folder.ledger or folder.ledger.content != ledger.content or booklet:
            booklets = {name for name in ours if _BOOKLET.fullmatch(name)}
            stale, booklet = stale | booklets, booklet or bool(booklets)
            stale |= {KIT} & set(ours)
        files = index_files(out, folders, sheet, jobs[0].first.look.event)
        if tables := [item for item in _items(jobs, failed) if item.copies]:
            files = chain(files, kit_files(out, tables, paper, workshop))
        if booklet and 0 < len(folders) <= MOST_IN_A_BOOKLET:
            files = chain(files, booklet_files(out, list(_items(jobs, failed)), paper, workshop))
        with folder.updating(ledger) as update:
            for name, content in files:
                update.write(name, content if isinstance(content, bytes) else content.result())
                stale.discard(name)
            for name in sorted(stale):
                update.remove(name)
    for message in update.report.on_backups():
        warn(message)
