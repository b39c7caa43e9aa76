"""Worker processes that stay warm. Each holds one item at a time, so one that dies costs only that item.

The standard pools cannot do that: a dead worker breaks them whole, and does not say what it held.
"""

import gc
import multiprocessing
import os
import signal
import threading
import warnings
from collections.abc import Generator, Iterator, Mapping
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, NamedTuple

from pegcrawl.app.batch.item import make_item
from pegcrawl.app.batch.jobs import Item
from pegcrawl.engine.errors import PegcrawlError, PegcrawlWarning
from pegcrawl.engine.options import Listing
from pegcrawl.engine.workshop import Workshop

GRACE = 5.0  # seconds for a worker to finish the item in hand
MOST_PIPES_A_WAIT = 60  # Windows cannot wait on more than 63 things at once
GLANCE = 0.01  # seconds, at each group of pipes in turn


class Outcome(NamedTuple):
    made: bool = False
    error: str = ""
    warnings: tuple[str, ...] = ()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(pipe: "Connection[Any, Any]", out: Path, force: bool, listings: Mapping[str, Listing]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    gc.disable()
    workshop = Workshop(listings)
    workshop.helper.is_wanted = False  # --jobs says how many cores to use
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            item = pipe.recv()
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always", PegcrawlWarning)
                try:
                    outcome = Outcome(made=make_item(item, out, force, workshop))
                except Exception as error:  # whatever goes wrong belongs to this item alone
                    outcome = Outcome(error=str(error) if isinstance(error, PegcrawlError) else repr(error))
            pipe.send(
                outcome._replace(
                    warnings=tuple(str(each.message) for each in caught if each.category is PegcrawlWarning)
                )
            )
            gc.collect(0)  # once an item: its garbage is all young then, so none piles up and the tables are not walked


def _ready(pipes: list[Any]) -> list[Any]:
    """Those with an answer; perhaps none, if there are too many to wait on together."""
    if len(pipes) <= MOST_PIPES_A_WAIT:
        return wait(pipes)
    groups = [pipes[start : start + MOST_PIPES_A_WAIT] for start in range(0, len(pipes), MOST_PIPES_A_WAIT)]
    return [pipe for group in groups for pipe in wait(group, GLANCE)]


def run_items(
    items: Iterator[Item], out: Path, force: bool, jobs: int, listings: Mapping[str, Listing]
) -> Generator[tuple[Item, Outcome], None, None]:
    # Read by each worker's Pillow. Small blocks fit the holes that earlier pictures left, so memory does not creep up.
    os.environ.setdefault("PILLOW_BLOCK_SIZE", "1m")
    context = multiprocessing.get_context("spawn")
    processes: dict[Any, BaseProcess] = {}
    holding: dict[Any, Item] = {}

    def hand_on(pipe: Any) -> None:
        if (item := next(items, None)) is None:
            return
        if pipe is None:
            pipe, theirs = context.Pipe()
            processes[pipe] = context.Process(target=_work, args=(theirs, out, force, listings), daemon=True)
            processes[pipe].start()
            theirs.close()
        holding[pipe] = item
        with suppress(OSError):  # if it has just died, the read will say so
            pipe.send(item)

    try:
        for _ in range(jobs):
            hand_on(None)
        while holding:
            for pipe in _ready(list(holding)):
                item = holding.pop(pipe)
                try:
                    outcome = pipe.recv()
                except (EOFError, OSError):
                    outcome = Outcome(error="Its worker process died. Run the same command again to retry it.")
                    hand_on(None)
                else:
                    hand_on(pipe)
                yield item, outcome
    finally:
        for pipe in processes:
            pipe.close()
        for process in processes.values():
            if process.pid:
                process.join(GRACE)
                process.kill()
                process.join()
