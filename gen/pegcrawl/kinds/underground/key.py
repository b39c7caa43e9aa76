"""A dungeon's key: the entries of its rooms and trapped ways."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import Any

from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.handouts.bestiary import short_line
from pegcrawl.engine.handouts.parts import bullets, detail_runs
from pegcrawl.engine.text import english
from pegcrawl.engine.text.text import Text, with_stop
from pegcrawl.engine.typeset.blocks import Block, Group, Paragraph, Run, runs
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.underground.exits import exits_of
from pegcrawl.kinds.underground.model import Dungeon, Link, Room
from pegcrawl.kinds.underground.roster import roster_of

LONGEST_ENTRY = 110  # words, its figures aside; more is hard to take in at the table
LONGEST_OF_A_PLOT = 180  # a room with one of its scenes

# What moves out of a long entry into one of its own, in this order.
_MOVABLE = (
    ("trap", "special", "game"),
    ("paper", "magic"),
    ("treasure", "cache", "token", "prize"),
    ("key", "clue", "talk"),
    ("hint", "extra", "company", "warning", "betrayal", "note"),
    ("trace", "feature", "terrain"),
)
# And out of a room of the plot's.
_MOVABLE_FOR_A_PLOT = (_MOVABLE[0], _MOVABLE[-1], *_MOVABLE[1:-1])
_LAST_TO_MOVE = ("relic", "mechanism", "scene", "monster")  # a plot's people never do


def head_of(room: Room, zones: Sequence[Text] = ()) -> list[Run]:
    head = [Run(f"{room.id}. {with_stop(room.title) or '.'}", "bold")]
    if room.faction:
        head.append(Run(f" ({english.bare(str(room.faction))})", "italic"))
    if 0 < room.zone <= len(zones):
        head.append(Run(f" {zones[room.zone - 1]}", "italic"))
    return [*head, Run(" ")]


def _length(words: Sequence[Run]) -> int:
    return len("".join(run.text for run in words).split())


def _set_apart(room: Room, rest_of_entry: int, is_of_the_plot: bool) -> list[Detail]:
    """The details that follow the entry as 7a, 7b and so on, so that it stays short."""
    apart = [detail for detail in room.details if detail.apart]
    staying = [detail for detail in room.details if detail.text and not detail.apart]
    length = rest_of_entry + sum(_length(detail_runs(detail)) for detail in staying)
    longest, movable = (LONGEST_OF_A_PLOT, _MOVABLE_FOR_A_PLOT) if is_of_the_plot else (LONGEST_ENTRY, _MOVABLE)
    in_turn = [detail for roles in movable for detail in staying if detail.role in roles]
    in_turn += [detail for detail in reversed(staying) if detail.role in _LAST_TO_MOVE]
    for detail in in_turn:
        if length > longest:
            apart.append(detail)
            length -= _length(detail_runs(detail))
    return [detail for detail in room.details if any(detail is each for each in apart)]


def traps_from(dungeon: Dungeon, room: Room) -> list[tuple[Link, Detail]]:
    return [(link, link.trap) for link in dungeon.ways if link.source == room.id and link.trap]


class Key:
    def __init__(self, dungeon: Dungeon, atlas: Atlas[Any]) -> None:
        """`dungeon` is the GM's view or the players', which has no contents."""
        self.dungeon, self.atlas, self.speaker = dungeon, atlas, atlas.speaker
        self.encounters = {each.room: each for each in roster_of(dungeon).encounters}

    def exits(self, room: Room) -> Paragraph:
        return exits_of(self.dungeon, room, self.speaker)

    def figures(self, room: Room) -> list[Block]:
        """The fight's grade, and a line for each sort of creature in it."""
        if room.id not in self.encounters:
            return []
        _, all_foes, grade = self.encounters[room.id]
        line = [Run("DEADLY fight. ", "bold") if grade == "deadly" else Run(f"{grade.capitalize()} fight. ", "italic")]
        for foes in all_foes:
            line.append(Run(f"{foes.creature.name.before_pause()}: ", "italic"))
            line += [*short_line(self.speaker, foes, self.atlas.dice_for(foes.creature, room.id)), Run(" ")]
        return [Paragraph(line, "figures")]

    def entry(self, room: Room) -> list[Block]:
        head, ways = [*head_of(room, self.dungeon.story.zones), *runs(room.description)], self.exits(room)
        is_of_the_plot = room.id in self.dungeon.story.beats.values()
        apart = _set_apart(room, _length(head) + _length(runs(ways.text)), is_of_the_plot)[: len(ascii_lowercase)]
        within = [detail for detail in room.details if not any(detail is each for each in apart)]
        blocks: list[Block] = [
            Group([Paragraph(head, "entry", f"room-{room.id}"), *bullets(within), *self.figures(room), ways])
        ]
        for letter, detail in zip(ascii_lowercase, apart):
            blocks.append(Group([Paragraph([Run(f"{room.id}{letter}. ", "bold"), *detail_runs(detail)], "entry")]))
        return blocks

    def trapped_ways(self, room: Room) -> list[Block]:
        blocks: list[Block] = []
        for link, trap in traps_from(self.dungeon, room):
            where = f"{self.dungeon.side_of(link)} from {link.source}"
            if link.target:
                where = f"from {link.source} to {link.target}"
            blocks.append(Group([Paragraph([Run(f"Way {where}. {trap.label}: ", "bold"), *runs(trap.text)], "entry")]))
        return blocks

    def of_rooms(self, rooms: Sequence[int]) -> list[Block]:
        blocks: list[Block] = []
        for room in map(self.dungeon.room, rooms):
            blocks += [*self.entry(room), *self.trapped_ways(room)]
        return blocks
