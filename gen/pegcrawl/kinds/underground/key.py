"""A dungeon's key: the entries of its rooms and trapped ways, in full and terse."""

from collections.abc import Sequence
from string import ascii_lowercase

from pegcrawl.engine.floorplan.sketch import NOWHERE
from pegcrawl.engine.handouts.parts import bullets, detail_runs
from pegcrawl.engine.text import english
from pegcrawl.engine.text.text import BLANK, Text, join, room_number, with_stop
from pegcrawl.engine.typeset.blocks import Block, Group, Paragraph, Run, runs
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.underground.floors import door_of
from pegcrawl.kinds.underground.model import Creature, Dungeon, Exit, Link, Room

LONGEST_ENTRY = 110  # words; more is hard to take in at the table

# What moves out of a long entry into one of its own, in this order.
_MOVABLE = (
    ("trap", "special", "game"),
    ("paper",),
    ("treasure", "token", "prize"),
    ("key",),
    ("hint", "extra", "company"),
    ("trace", "feature", "terrain"),
)
_SCENERY = ("feature", "terrain", "trace", "hint", "paper", "extra", "company")


def _head(room: Room) -> list[Run]:
    head = [Run(f"{room.id}. {with_stop(room.title) or '.'}", "bold")]
    if room.faction:
        head.append(Run(f" ({english.bare(str(room.faction))})", "italic"))
    return [*head, Run(" ")]


def _gate(link: Link) -> str:
    if link.hidden:
        return "secret "
    if link.locked:
        return "locked "
    return "trapped " if link.trap else ""


def _way(link: Link, exit_: Exit) -> str:
    is_down = exit_.portal.room == link.source
    if link.kind == "chute":
        return "chute down to" if is_down else "chute from"
    if link.kind == "shaft":
        return f"hidden shaft {'down' if is_down else 'up'} to"
    if link.kind == "stairs":
        return f"{_gate(link)}stairs {'down' if is_down else 'up'} to"
    words = {"opening": "passage", "arch": "arch", "portcullis": "portcullis"}
    return f"{_gate(link)}{words.get(door_of(link, exit_.portal), 'door')} to"


def _note(link: Link, room: int) -> Text:
    if link.kind == "chute":
        return join("one way")
    if link.tell_in(room):
        return link.tell_in(room)
    if link.key is None:
        return join("no key") if link.locked else BLANK
    return join(link.lock, " lock; " if link.lock else "", "key in ", room_number(link.key))


def _exit(dungeon: Dungeon, exit_: Exit) -> Text:
    link, portal = exit_
    side = portal.side.capitalize()
    if link is dungeon.entrance:
        return join(f"{side}: the way outside. ")
    beyond = join("a cave-in") if link.target == NOWHERE else room_number(link.other(portal.room))
    note = _note(link, portal.room)
    return join(f"{side}: {_way(link, exit_)} ", beyond, join(" (", note, ")") if note else "", ". ")


def exits(dungeon: Dungeon, room: Room) -> Paragraph:
    ways = runs(join(*(_exit(dungeon, each) for each in dungeon.exits(room.id))))
    return Paragraph([run if run.link else run._replace(face="italic") for run in ways], "after")


def _length(words: Sequence[Run]) -> int:
    return len("".join(run.text for run in words).split())


def _set_apart(room: Room, rest_of_entry: int) -> list[Detail]:
    """The details that follow the entry as 7a, 7b and so on, so that it stays short."""
    apart = [detail for detail in room.details if detail.apart]
    staying = [detail for detail in room.details if detail.text and not detail.apart]
    length = rest_of_entry + sum(_length(detail_runs(detail)) for detail in staying)
    for detail in (detail for roles in _MOVABLE for detail in staying if detail.role in roles):
        if length > LONGEST_ENTRY:
            apart.append(detail)
            length -= _length(detail_runs(detail))
    return [detail for detail in room.details if any(detail is each for each in apart)]


def entry(dungeon: Dungeon, room: Room) -> list[Block]:
    head, ways = [*_head(room), *runs(room.description)], exits(dungeon, room)
    apart = _set_apart(room, _length(head) + _length(runs(ways.text)))[: len(ascii_lowercase)]
    within = [detail for detail in room.details if not any(detail is each for each in apart)]
    blocks: list[Block] = [Group([Paragraph(head, "entry", f"room-{room.id}"), *bullets(within), ways])]
    for letter, detail in zip(ascii_lowercase, apart):
        blocks.append(Group([Paragraph([Run(f"{room.id}{letter}. ", "bold"), *detail_runs(detail)], "entry")]))
    return blocks


def _traps_from(dungeon: Dungeon, room: Room) -> list[tuple[Link, Detail]]:
    return [(link, link.trap) for link in dungeon.ways if link.source == room.id and link.trap]


def trapped_ways(dungeon: Dungeon, room: Room) -> list[Block]:
    blocks: list[Block] = []
    for link, trap in _traps_from(dungeon, room):
        where = f"from {link.source} to {link.target}" if link.target else f"{dungeon.side_of(link)} from {link.source}"
        blocks.append(Group([Paragraph([Run(f"Way {where}. {trap.label}: ", "bold"), *runs(trap.text)], "entry")]))
    return blocks


def level_key(dungeon: Dungeon, level: int) -> list[Block]:
    blocks: list[Block] = []
    for room in dungeon.on_level(level):
        blocks += [*entry(dungeon, room), *trapped_ways(dungeon, room)]
    return blocks


def terse_key(dungeon: Dungeon) -> list[Block]:
    """The first thing seen, or what is in play. The map shows the exits."""
    blocks: list[Block] = []
    for room in dungeon.rooms:
        line = _head(room)
        details = [detail for detail in room.details if detail.role not in _SCENERY]
        if not details:
            line += runs(join(room.description.before_pause(), " "))
            details = [detail for detail in room.details if detail.text][:1]
        for detail in details:
            label, *rest = detail_runs(detail)
            line += [label._replace(face="italic"), *rest, Run(" ")]
        blocks.append(Paragraph(line, "after", f"room-{room.id}"))
        for link, trap in _traps_from(dungeon, room):
            way = f"to {link.target}" if link.target else dungeon.side_of(link)
            briefly = with_stop(trap.text.before_pause())
            blocks.append(Paragraph([Run(f"Trapped way {way}: ", "italic"), *runs(briefly)], "after"))
    return blocks


def stat_line(creature: Creature) -> list[Run]:
    armour = "no armour" if creature.armour == "none" else f"armour as {creature.armour}"
    figures = join(f" HD {creature.hit_dice}, {armour}, ", creature.attack, f", morale {creature.morale}. ")
    return [Run(f"{creature.name}.", "bold"), *runs(figures), *runs(creature.trick)]


def terse_stat_line(creature: Creature) -> list[Run]:
    figures = join(f" {creature.hit_dice}, {creature.armour}, ", creature.attack, f", {creature.morale}. ")
    return [Run(str(creature.name.before_pause()), "bold"), *runs(figures)]
