"""Drawings are many small tuples with no cycles, and collecting as often as Python does costs a tenth of the time."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

COLLECT_AFTER = 400_000  # new objects


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """For work in another's program, whose own setting comes back afterwards."""
    usual = gc.get_threshold()[0]
    if not 0 < usual < COLLECT_AFTER:
        yield
        return
    gc.set_threshold(COLLECT_AFTER)
    try:
        yield
    finally:
        gc.set_threshold(usual)
