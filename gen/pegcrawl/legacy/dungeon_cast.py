"""Finds who and what a format 1 dungeon is about. This is the one place where its prose is read for facts."""

import re

from pegcrawl.engine.text import english
from pegcrawl.engine.text.spans import Mention, Pause, Stress
from pegcrawl.engine.text.text import join
from pegcrawl.engine.world.cast import Entity
from pegcrawl.engine.world.details import Detail
from pegcrawl.engine.world.linking import with_mark
from pegcrawl.engine.world.records import change_texts
from pegcrawl.kinds.underground.landmarks import quote_of
from pegcrawl.kinds.underground.model import Dungeon
from pegcrawl.legacy.roll_call import RollCall, with_marks

_FIRST_SENTENCE = re.compile(r"(.*?[.!?]) (.*)", re.S)


def find_dungeon_cast(dungeon: Dungeon) -> None:
    roll = RollCall(dungeon)
    dungeon.made.options.setdefault("party-size", dungeon.facts.party_size)
    dungeon.facts.history = str(dungeon.story.names.pop("history", "")) or None
    _mark_landmarks(dungeon)
    _people(dungeon, roll)
    _factions(dungeon, roll)
    _things(dungeon, roll)
    _creatures(dungeon, roll)
    _mark_entries(dungeon)
    for room in dungeon.rooms:
        for treasure in room.details_of("treasure"):
            treasure.hoard = room.stock == "boss"
    roll.link_texts()
    _mark_plurals(dungeon)
    _tie_to_ways(dungeon)
    for line in dungeon.story.bestiary:
        line.name = with_mark(line.name, Pause(", "))
    for entity in dungeon.cast:
        if entity.id in dungeon.story.names:
            dungeon.story.names[entity.id] = entity.mention()


def _details(dungeon: Dungeon, *roles: str) -> list[Detail]:
    return [detail for room in dungeon.rooms for detail in room.details_of(*roles)]


def _mark_landmarks(dungeon: Dungeon) -> None:
    story = dungeon.story
    for quote in (quote_of(room) for room in dungeon.rooms if room.landmark and room.title):
        story.hooks = [with_marks(hook, quote) for hook in story.hooks]
        for paper in story.papers:
            paper.text = with_marks(paper.text, quote)
        for rumour in story.rumours:
            rumour.text = with_marks(rumour.text, quote)


def _people(dungeon: Dungeon, roll: RollCall) -> None:
    story = dungeon.story
    if founder := story.names.get("founder"):
        roll.add("founder", "person", founder)
    details = _details(dungeon, "boss")
    names = [story.boss.name if story.boss else None, story.names.get("boss"), *(each.label for each in details)]
    if spellings := list(filter(None, names)):
        _claim(dungeon, roll, roll.add("boss", "person", *spellings), details)
    if place := story.names.get("place"):
        roll.add("place", "place", place)
    for paper in story.papers:
        if paper.room is None and (patron := str(paper.signed).partition(", ")[0]):
            roll.add("patron", "person", patron)
    for hook in story.hooks:
        heir, claims, _ = str(hook).partition(", who claims descent from ")
        if claims:
            roll.add("heir", "person", heir)


def _claim(dungeon: Dungeon, roll: RollCall, person: Entity, details: list[Detail]) -> None:
    """Their bullets, and their line in the bestiary."""
    for detail in details:
        detail.who = person.id
    for line in dungeon.story.bestiary:
        if any(f"{line.name},".lower().startswith(f"{name.lower()},") for name in roll.spellings(person)):
            line.who = person.id


def _factions(dungeon: Dungeon, roll: RollCall) -> None:
    for faction in dungeon.story.factions:
        held = [room for room in dungeon.rooms if room.id in faction.rooms]
        roll.add("faction", "faction", faction.name, *(room.faction for room in held), written=True)
        details = [detail for room in held for detail in room.details_of("leader")]
        _claim(dungeon, roll, roll.add("leader", "person", faction.leader, *(each.label for each in details)), details)


def _things(dungeon: Dungeon, roll: RollCall) -> None:
    """A label has a capital that its thing may lack; what an oracle would say of it has the name as it was."""
    truths = " ".join(map(str, dungeon.story.truths))
    for detail in _details(dungeon, "key", "token", "prize"):
        if detail.label:
            told = re.search(re.escape(f"the {detail.label}"), truths, re.I)
            name = told[0] if told else detail.label
            detail.who = roll.add(detail.role, "thing", name, written=detail.role != "key").id


def _creatures(dungeon: Dungeon, roll: RollCall) -> None:
    story, details = dungeon.story, _details(dungeon, "monster", "company", "hint")
    rows = list(dict.fromkeys(filter(None, [*(detail.row for detail in details), *story.wanderers])))
    lines = {str(line.name).lower(): line for line in story.bestiary if not line.who}
    lost = [row for row in rows if row.lower() not in lines]
    strays = [name for name in lines if name not in map(str.lower, rows)]
    was_renamed = len(lost) == len(strays) == 1 and "," not in strays[0]
    ids = {}
    for row in rows:
        name = row
        if was_renamed and row in lost:
            typed = str(lines[strays[0]].name)
            name = typed.lower() if typed == english.capital(typed.lower()) else typed
        entity = roll.add("-".join(row.lower().split()) or "creature", "creature", name, row)
        entity.row, ids[row] = row, entity.id
        if name.lower() in lines:
            lines[name.lower()].who = entity.id
    story.wanderers = [ids[row] for row in story.wanderers if row]
    for detail in details:
        detail.who, detail.row = ids.get(detail.row, ""), ""


def _mark_entries(dungeon: Dungeon) -> None:
    """The things in bold, and what stands for the whole on one page."""
    for room in dungeon.rooms:
        if sentences := _FIRST_SENTENCE.fullmatch(str(room.description)):
            room.description = join(sentences[1], Pause(" "), sentences[2])
        labels = {str(detail.label) for detail in room.details if detail.text}
        for label in sorted(labels, key=lambda label: (-len(label), label)):
            room.description = with_mark(room.description, Stress(label), any_case=True)
    for link in dungeon.ways:
        if link.trap:
            link.trap.text = with_mark(link.trap.text, Pause(" Avoid:"))


def _mark_plurals(dungeon: Dungeon) -> None:
    """Those that a table gave in its own way, such as heads of cattle."""
    for detail in _details(dungeon, "monster"):
        number, _, words = str(detail.label).partition(" ")
        is_unlinked = detail.who and number.isdigit() and not detail.label.mentions()
        if is_unlinked and words[:3].lower() == dungeon.entity(detail.who).row[:3].lower():
            plural = Mention(words, detail.who, plural=number != "1")
            change_texts(dungeon, lambda _, text: with_marks(text, plural))  # noqa: B023


def _tie_to_ways(dungeon: Dungeon) -> None:
    """By the rooms that each text names."""
    for room in dungeon.rooms:
        keys = room.details_of("key")
        locks = [link for link in dungeon.links if link.key == room.id]
        keys.sort(key=lambda key: key.text.rooms() or [0])
        for key, link in zip(keys, sorted(locks, key=lambda link: link.rooms)):
            key.way = link.name
        for hint in room.details_of("hint"):
            ways = (link for link in dungeon.ways_of(room.id) if link.other(room.id) in hint.text.rooms())
            hint.way = next((link.name for link in ways), "")
    for prize in _details(dungeon, "prize"):
        for faction in dungeon.story.factions:
            if faction.seat in prize.text.rooms():
                faction.prize = prize.who
    for rumour in dungeon.story.rumours:
        risky = [link for link in dungeon.links if (link.hidden or link.trap) and link.source in rumour.text.rooms()]
        if rumour.true and len(risky) == 1:
            rumour.way = risky[0].name
