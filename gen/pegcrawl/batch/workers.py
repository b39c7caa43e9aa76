"""Worker processes that stay warm. Each holds one item at a time, so one that dies costs only that item.

The standard pools cannot do that: a dead worker breaks them whole, and does not say what it held.
"""

import gc
import multiprocessing
import os
import signal
import threading
import warnings
from collections.abc import Generator, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from pegcrawl.batch.item import make_item
from pegcrawl.batch.jobs import Item
from pegcrawl.errors import PegcrawlError, PegcrawlWarning

GRACE = 5.0  # seconds for a worker to finish the item in hand
PICTURE_BLOCK = 1 << 20  # bytes; small blocks fit the holes that earlier pictures left, so memory does not creep up


class Outcome(NamedTuple):
    made: bool = False
    error: str = ""
    warnings: tuple[str, ...] = ()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(pipe: "Connection[Any, Any]", out: Path, force: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    gc.disable()
    Image.core.set_block_size(PICTURE_BLOCK)  # type: ignore[attr-defined]
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            item = pipe.recv()
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always", PegcrawlWarning)
                try:
                    outcome = Outcome(made=make_item(item, out, force))
                except Exception as error:  # whatever goes wrong belongs to this item alone
                    outcome = Outcome(error=str(error) if isinstance(error, PegcrawlError) else repr(error))
            pipe.send(
                outcome._replace(
                    warnings=tuple(str(each.message) for each in caught if each.category is PegcrawlWarning)
                )
            )
            gc.collect(0)  # once an item: its garbage is all young then, so none piles up and the tables are not walked


def run_items(items: Iterator[Item], out: Path, force: bool, jobs: int) -> Generator[tuple[Item, Outcome], None, None]:
    context = multiprocessing.get_context("spawn")
    processes: dict[Any, BaseProcess] = {}
    holding: dict[Any, Item] = {}

    def hand_on(pipe: Any) -> None:
        if (item := next(items, None)) is None:
            return
        if pipe is None:
            pipe, theirs = context.Pipe()
            processes[pipe] = context.Process(target=_work, args=(theirs, out, force), daemon=True)
            processes[pipe].start()
            theirs.close()
        holding[pipe] = item
        with suppress(OSError):  # if it has just died, the read will say so
            pipe.send(item)

    try:
        for _ in range(jobs):
            hand_on(None)
        while holding:
            ready: list[Any] = wait(list(holding))
            for pipe in ready:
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
