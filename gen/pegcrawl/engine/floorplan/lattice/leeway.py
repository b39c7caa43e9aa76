"""What an attempt at a level may do. Later attempts are allowed more."""

import math
from typing import NamedTuple

from pegcrawl.engine.streams import Stream

_GAPS = (0, 0, 1, 0, 1, 2)  # by patience, round and round
WIDEST_GAP = 6


class Leeway(NamedTuple):
    may_cross: bool
    gap: int  # kept clear round each room, for corridors to come
    longest: float  # corridor
    jitter: float  # how much chance counts in choosing a room's place
    keeps_ways_open: bool  # rings go the long way, so as to shut no room in

    @staticmethod
    def of(patience: int, may_cross: bool, stream: Stream) -> "Leeway":
        jitter = 1.8 if patience else 0.8
        if may_cross:
            return Leeway(True, min(patience, WIDEST_GAP), math.inf, jitter, keeps_ways_open=False)
        longest = 13 + 5 * patience  # no corridor that hugs the rim, while there is hope
        keeps_ways_open = patience > 1 and stream.chance(0.7)
        return Leeway(False, _GAPS[patience % len(_GAPS)], longest, jitter, keeps_ways_open)
