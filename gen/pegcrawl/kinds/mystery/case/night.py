"""The night itself: where everyone is at each of four times, and where the liars will say that they were.

Each innocent liar is alone on a secret errand at the hour of the crime, and someone next door hears it. The culprit has
an errand too, in the room by the scene's side door, but at another hour. At that of the crime, a witness is there.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.streams import Stream
from pegcrawl.kinds.mystery.case.grounds import Grounds
from pegcrawl.kinds.mystery.case.parts import Parts

TIMES = range(4)
VICTIM = 0
ATTEMPTS = 200
STAYS = 0.25  # the chance that someone does not move on


@dataclass
class Night:
    hour: int  # of the crime
    errand_hour: int  # of the culprit's errand
    rooms: dict[int, list[int]] = field(default_factory=dict)  # by person, at each time
    errands: dict[int, int] = field(default_factory=dict)  # the room of each liar's, the culprit's too
    claims: dict[int, int] = field(default_factory=dict)

    def in_room(self, room: int, time: int) -> list[int]:
        return sorted(person for person, rooms in self.rooms.items() if rooms[time] == room)


def pass_the_night(grounds: Grounds, parts: Parts, shape: str, stream: Stream) -> Night:
    """Of those that can be, one in which an innocent suspect too comes by the side door."""
    nights = _nights(grounds, parts, shape, stream)
    fallback = None
    for night in nights:
        if any(grounds.side in night.rooms[person] for person in parts.others):
            return night
        fallback = fallback or night
    if not fallback:
        raise BadInput("No night fits these places. Give the hubs more places to share, or try another seed.")
    return fallback


def _nights(grounds: Grounds, parts: Parts, shape: str, stream: Stream) -> Iterator[Night]:
    for _ in range(ATTEMPTS):
        hour = stream.between(1, 2 if shape == "false-time" else 3)
        night = Night(hour, hour + 1 if hour < 3 and shape != "false-time" and stream.chance(0.4) else hour - 1)
        at_the_hour = _place_at_the_hour(night, grounds, parts, stream)
        if at_the_hour and _walk(night, at_the_hour, grounds, parts, shape, stream):
            _choose_lies(night, grounds, parts, stream)
            if _can_be_solved(night, grounds, parts, shape):
                yield night


def _place_at_the_hour(night: Night, grounds: Grounds, parts: Parts, stream: Stream) -> dict[int, int] | None:
    private = [room for room in grounds.rows if not grounds.is_hub(room) and room not in (grounds.scene, grounds.side)]
    where = dict(zip(parts.liars, stream.shuffled(private)))
    night.errands = {**where, parts.culprit: grounds.side}
    closed, free = {grounds.scene, *where.values()}, stream.shuffled(parts.honest)
    free.sort(key=lambda person: person in parts.others)
    kept = [grounds.side]  # the rooms that someone honest must be in
    for room in where.values():
        if set(kept).isdisjoint(grounds.beside(room)):
            kept.append(stream.pick([each for each in grounds.beside(room) if each not in closed]))
    if len(kept) > len(parts.witnesses):
        return None
    near_the_scene = [room for room in grounds.beside(grounds.scene) if room not in closed]
    anywhere = [room for room in grounds.rows if room not in closed]
    for number, person in enumerate(free):
        # An honest suspect has company, and so an alibi.
        likely = kept if person in parts.others else [*kept, *kept, *near_the_scene * 2, stream.pick(anywhere)]
        where[person] = kept[number] if number < len(kept) else stream.pick(likely)
    return {**where, parts.culprit: grounds.scene}


def _walk(
    night: Night, at_the_hour: dict[int, int], grounds: Grounds, parts: Parts, shape: str, stream: Stream
) -> bool:
    """Onward and back from the hour of the crime, a door at a time. People would rather be with others."""
    honest_rooms = [at_the_hour[person] for person in parts.honest]
    at_the_hour[VICTIM] = stream.pick(honest_rooms) if shape == "theft" else grounds.scene
    night.rooms = {person: [room] * len(TIMES) for person, room in at_the_hour.items()}
    for time in (*range(night.hour - 1, -1, -1), *range(night.hour + 1, len(TIMES))):
        step, taken = (1 if time < night.hour else -1), list[int]()
        for person in stream.shuffled(night.rooms):
            last = night.rooms[person][time + step]
            barred = (grounds.scene, grounds.side) if time == night.errand_hour else (grounds.scene,)
            choices = [room for room in grounds.beside(last) if room not in barred]
            if person == VICTIM and time > night.hour and shape != "theft":
                choices = [grounds.scene]
            elif person == parts.culprit and time == night.errand_hour:
                choices = [grounds.side]
            elif last not in barred and last != night.errands.get(person) and (not choices or stream.chance(STAYS)):
                choices = [last]
            if not choices:
                return False
            night.rooms[person][time] = stream.weighted(choices, (1 + 3 * (room in taken) for room in choices))
            taken.append(night.rooms[person][time])
    return True


def _choose_lies(night: Night, grounds: Grounds, parts: Parts, stream: Stream) -> None:
    """A room that the liar could have reached, and where somebody honest in fact was."""
    occupied = sorted({night.rooms[person][night.hour] for person in parts.honest})
    for liar in stream.shuffled(night.errands):
        around = [night.rooms[liar][time] for time in (night.hour - 1, night.hour + 1) if time in TIMES]
        rooms = stream.shuffled(room for room in occupied if room != night.errands[liar])
        faults = [
            sum(each not in (room, *grounds.beside(room)) for each in around)
            + 0.7 * list(night.claims.values()).count(room) ** 2
            for room in rooms
        ]
        if rooms:
            night.claims[liar] = rooms[faults.index(min(faults))]


def _can_be_solved(night: Night, grounds: Grounds, parts: Parts, shape: str) -> bool:
    if len(night.claims) < len(night.errands):
        return False
    for room in (night.claims[parts.culprit], grounds.side):
        if set(night.in_room(room, night.hour)).isdisjoint(parts.witnesses):
            return False
    if shape == "false-time":  # the culprit has chosen the hour at which to be seen
        return not set(night.in_room(night.rooms[parts.culprit][night.hour + 1], night.hour + 1)).isdisjoint(
            parts.witnesses
        )
    return True
