"""A second thread, for work that leaves the interpreter free, as encoding a PNG does."""

import os
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

MOST_WAITING = 2  # each holds a picture


class Helper:
    def __init__(self) -> None:
        self.is_wanted = (os.cpu_count() or 1) > 1 and sys.platform != "emscripten"
        self._waiting: deque[Future[bytes]] = deque(maxlen=MOST_WAITING)

    def do(self, work: Callable[[], bytes]) -> Future[bytes]:
        if not self.is_wanted:
            done: Future[bytes] = Future()
            done.set_result(work())
            return done
        if len(self._waiting) == MOST_WAITING:
            self._waiting[0].result()
        thread = ThreadPoolExecutor(1)  # one for each, so that none is left for a forked program to inherit
        self._waiting.append(future := thread.submit(work))
        thread.shutdown(wait=False)
        return future
