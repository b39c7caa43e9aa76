"""The last line of an entry: the room's ways out, clockwise from the north."""

from pegcrawl.engine.floorplan.plan import Passage, Plan, Portal
from pegcrawl.engine.floorplan.sketch import NOWHERE
from pegcrawl.engine.systems.speaker import Speaker
from pegcrawl.engine.text.text import BLANK, Text, join, room_number, separated
from pegcrawl.engine.typeset.blocks import Paragraph, runs
from pegcrawl.kinds.underground.floors import door_of
from pegcrawl.kinds.underground.model import BETWEEN_LEVELS, Dungeon, Exit, Link, Room

_OPENINGS = {"narrow": "squeeze", "usual": "passage", "wide": "wide passage"}
_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def _wall(portal: Portal, plan: Plan) -> str:
    """Ways out of one wall are told apart by the compass, which reads the same on the map and in the room."""
    on_it = [each for each in plan.portals_of(portal.room) if each.side == portal.side]
    side, place = portal.side.capitalize(), on_it.index(portal)
    first, last = ("west", "east") if portal.side in ("north", "south") else ("north", "south")
    if len(on_it) == 1:
        return side
    if place in (0, len(on_it) - 1):
        return f"{side}, {last if place else first} end"
    if len(on_it) == 3:
        return f"{side}, middle"
    return f"{side}, {_ORDINALS[place - 1] if place <= len(_ORDINALS) else f'number {place + 1}'} from {first}"


def _gate(link: Link) -> str:
    if link.hidden:
        return "secret "
    if link.locked:
        return "locked "
    return "trapped " if link.trap else ""


def _way(link: Link, exit_: Exit, passage: Passage) -> str:
    is_down = exit_.portal.room == link.source
    if link.kind == "chute":
        return "chute down to" if is_down else "chute from"
    if link.kind == "shaft":
        return f"hidden shaft {'down' if is_down else 'up'} to"
    if link.kind == "stairs":
        return f"{_gate(link)}stairs {'down' if is_down else 'up'} to"
    words = {"opening": _OPENINGS[passage.breadth], "arch": "arch", "portcullis": "portcullis"}
    return f"{_gate(link)}{words.get(door_of(link, exit_.portal), 'door')} to"


def _note(link: Link, room: int) -> Text:
    if link.kind == "chute":
        return join("one way")
    if link.tell_in(room):
        return link.tell_in(room)
    if link.key is None:
        return join("no key") if link.locked else BLANK
    return join(link.lock, " lock; " if link.lock else "", "key in ", room_number(link.key))


def _fittings(dungeon: Dungeon, exit_: Exit) -> str:
    link, portal = exit_
    if door_of(link, portal) == "portcullis" and link.is_corridor:
        return "down; winches both sides"
    leads_down = link.kind in BETWEEN_LEVELS and portal.room == link.source
    return "over a raised lip" if leads_down and dungeon.room(portal.room).terrain == "water" else ""


def _exit(dungeon: Dungeon, exit_: Exit, speaker: Speaker) -> Text:
    link, portal = exit_
    side, passage = _wall(portal, dungeon.plan), dungeon.plan.passage(portal.passage)
    if link is dungeon.entrance:
        return join(f"{side}: the way outside. ")
    beyond = join("a cave-in") if link.target == NOWHERE else room_number(link.other(portal.room))
    words = speaker.words
    to_get_through = speaker.fill(words.secret if link.hidden else words.lock if link.locked else "")
    steps = f"steps {'down' if portal.room == link.source else 'up'}" if passage.steps else ""
    note = separated("; ", [_note(link, portal.room), _fittings(dungeon, exit_), to_get_through, steps])
    return join(f"{side}: {_way(link, exit_, passage)} ", beyond, join(" (", note, ")") if note else "", ". ")


def exits_of(dungeon: Dungeon, room: Room, speaker: Speaker) -> Paragraph:
    ways = runs(join(*(_exit(dungeon, each, speaker) for each in dungeon.exits(room.id))))
    return Paragraph([run if run.link else run._replace(face="italic") for run in ways], "after")
