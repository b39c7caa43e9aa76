"""A dungeon's key: the entries of its rooms and trapped ways, in full and terse."""

import re

from pegcrawl.handouts.parts import bullets, detail_runs, linked, room_link
from pegcrawl.model.dungeon import Creature, Dungeon, Link, Room
from pegcrawl.model.entry import exits_of
from pegcrawl.typeset.blocks import Block, Group, Paragraph, Run

_SCENERY = ("feature", "terrain", "trace", "hint", "paper", "extra", "company")


def _described(room: Room) -> list[Run]:
    """What is seen, with the things to touch in bold."""
    things = sorted((detail.label for detail in room.details if detail.text and detail.label), key=len, reverse=True)
    if not things:
        return linked(room.description)
    pieces = re.split(rf"(?i)\b({'|'.join(map(re.escape, things))})\b", room.description)
    seen, found = set(), []
    for n, piece in enumerate(pieces):
        found += [Run(piece, "bold")] if n % 2 and piece.lower() not in seen else linked(piece)
        seen.add(piece.lower())
    return found


def _head(room: Room) -> list[Run]:
    stop = "" if room.title.endswith((".", "!", "?")) else "."
    held = [Run(f" ({room.faction.removeprefix('the ')})", "italic")] if room.faction else []
    return [Run(f"{room.id}. {room.title}{stop}", "bold"), *held, Run(" ")]


def exits(dungeon: Dungeon, room: Room) -> Paragraph:
    ways: list[Run] = []
    for way in exits_of(dungeon, room):
        ways += [Run(f"{way.side}: {way.way}", "italic"), *([room_link(way.room)] if way.room else [])]
        if way.note:
            ways += [Run(f" ({way.note}", "italic"), *([room_link(way.key)] if way.key else []), Run(")", "italic")]
        ways.append(Run(". ", "italic"))
    return Paragraph(ways, "after")


def entry(dungeon: Dungeon, room: Room) -> list[Block]:
    head = Paragraph([*_head(room), *_described(room)], "entry", f"room-{room.id}")
    apart = [detail for detail in room.details if detail.apart]
    return [
        Group([head, *bullets(detail for detail in room.details if not detail.apart), exits(dungeon, room)]),
        *(
            Group([Paragraph([Run(f"{room.id}{chr(97 + n)}. ", "bold"), *detail_runs(detail)], "entry")])
            for n, detail in enumerate(apart)
        ),
    ]


def _trapped(link: Link) -> list[Block]:
    if not link.trap:
        return []
    where = f"from {link.source} to {link.target}" if link.target else f"{link.ends[0].side} from {link.source}"
    return [
        Group(
            [
                Paragraph(
                    [
                        Run(f"Way {where}. {link.trap.label}: ", "bold"),
                        *linked(link.trap.text),
                    ],
                    "entry",
                )
            ]
        )
    ]


def trapped_ways(dungeon: Dungeon, room: Room) -> list[Block]:
    return [block for link in dungeon.ways if link.source == room.id for block in _trapped(link)]


def level_key(dungeon: Dungeon, level: int) -> list[Block]:
    return [
        block for room in dungeon.on_level(level) for block in (*entry(dungeon, room), *trapped_ways(dungeon, room))
    ]


def terse_key(dungeon: Dungeon) -> list[Block]:
    """The first thing seen and what is in play. The map shows the exits."""
    blocks: list[Block] = []
    for room in dungeon.rooms:
        details = [detail for detail in room.details if detail.role not in _SCENERY]
        text = [] if details else linked(re.split(r"(?<=[.!?]) ", room.description)[0] + " ")
        for detail in details or [detail for detail in room.details if detail.text][:1]:
            label, *rest = detail_runs(detail)
            text += [label._replace(face="italic"), *rest, Run(" ")]
        blocks.append(Paragraph([*_head(room), *text], "after", f"room-{room.id}"))
        for link in dungeon.ways:
            if link.source == room.id and link.trap:
                way = f"to {link.target}" if link.target else link.ends[0].side
                blocks.append(
                    Paragraph(
                        [Run(f"Trapped way {way}: ", "italic"), *linked(link.trap.text.partition(" Avoid:")[0])],
                        "after",
                    )
                )
    return blocks


def stat_line(creature: Creature, terse: bool = False) -> list[Run]:
    if terse:
        name = creature.name.partition(",")[0]
        return [
            Run(name, "bold"),
            Run(f" {creature.hit_dice}, {creature.armour}, {creature.attack}, {creature.morale}. "),
        ]
    armour = "no armour" if creature.armour == "none" else f"armour as {creature.armour}"
    return [
        Run(f"{creature.name}.", "bold"),
        Run(f" HD {creature.hit_dice}, {armour}, {creature.attack}, morale {creature.morale}. "),
    ]
