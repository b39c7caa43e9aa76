"""adventure.json, written and read."""

import json
import re
from collections.abc import Iterator
from typing import Any

import msgspec

from pegcrawl.errors import BadInput, Fault, Place, quoted, refuse, unknown
from pegcrawl.model.adventure import FORMAT, Adventure
from pegcrawl.model.dungeon import BETWEEN_LEVELS, CubeDungeon, Dungeon
from pegcrawl.model.mystery import Mystery
from pegcrawl.model.props import prop_kinds
from pegcrawl.model.village import Village
from pegcrawl.reading.nodes import Node, parse_yaml
from pegcrawl.reading.typed import descend, explain

AnyAdventure = Dungeon | CubeDungeon | Village | Mystery

_PAIR = re.compile(rb"\[\n\s*(-?[\d.]+),\n\s*(-?[\d.]+)\n\s*\]")
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F][0-9a-fA-F]{2}")
_CONTROL = re.compile(r"(?<!\\)(?:\\\\)*\\(u00(0[0-8bcef]|1[0-9a-f])|[bf])", re.I)


def to_json(adventure: Adventure) -> bytes:
    return _PAIR.sub(rb"[\1, \2]", msgspec.json.format(msgspec.json.encode(adventure), indent=2)) + b"\n"


def schema() -> dict[str, Any]:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "pegcrawl adventure.json"}
    return dialect | msgspec.json.schema(AnyAdventure)


def from_json(text: str, file: str) -> Adventure:
    data = _parse(text, file)
    version = data.get("format") if isinstance(data, dict) else None
    if not re.fullmatch(r"[0-9]{1,6}(\.0)?", str(version)):
        raise BadInput('This is not a saved adventure: it has no "format" number. Name an adventure.json.', Place(file))
    if (version := int(float(str(version)))) > FORMAT:
        cause = f"This adventure was saved in a newer format ({version}); this pegcrawl reads up to {FORMAT}."
        raise BadInput(f"{cause} Upgrade pegcrawl to open it.", Place(file))
    try:
        adventure: Adventure = msgspec.convert(data | {"format": version}, AnyAdventure, strict=False)
    except msgspec.ValidationError as error:
        raise BadInput([explain(error, _lines(text, file))]) from None
    if broken := list(_broken_references(adventure)):
        lines = _lines(text, file)
        refuse([Fault(f"{cause} Correct {path}.", descend(lines, path).place) for path, cause in broken])
    return adventure


def _parse(text: str, file: str) -> Any:
    def once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            parse_yaml(_SURROGATE.sub("?", text), file)  # names the key and its lines
            raise BadInput("A key is given twice. Remove one.", Place(file))
        return found

    if control := _CONTROL.search(text):
        place = Place(file, text.count("\n", 0, control.start()) + 1)
        raise BadInput(f"{quoted(control[0])} is a control character. For a backslash, write two.", place)
    try:
        data = json.loads(text, object_pairs_hook=once)
        if _SURROGATE.search(text):
            json.dumps(data, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        cause = f"This is not valid JSON at column {error.colno} ({error.msg})."
        remedy = (
            "Look for a comment, or a missing or extra comma or quote; inside text, "
            'write \\" for a quote and \\n for a new line.'
        )
        raise BadInput(f"{cause} {remedy}", Place(file, error.lineno)) from None
    except (RecursionError, ValueError):
        raise BadInput("This is nested too deep, or holds a broken number or character.", Place(file)) from None
    return data


def _lines(text: str, file: str) -> Node:
    try:
        return parse_yaml(_SURROGATE.sub("?", text), file)
    except BadInput:
        return Node("", Place(file))


def _broken_references(adventure: Adventure) -> Iterator[tuple[str, str]]:
    ids = [node.id for node in adventure.network.nodes]
    named: list[tuple[str, object]] = []
    for n, node in enumerate(ids):
        if node in ids[:n]:
            yield f"graph.nodes[{n}].id", f"The id {node} is used twice."
    for n, edge in enumerate(adventure.network.edges):
        named += [(f"graph.edges[{n}].source", edge.source), (f"graph.edges[{n}].target", edge.target)]
        if edge.source == edge.target:
            yield f"graph.edges[{n}]", "This link leads back to where it starts."
    if isinstance(adventure, Dungeon):
        yield from _broken_plan(adventure)
        named += [(f"graph.edges[{n}].key", link.key) for n, link in enumerate(adventure.links)]
        named += [("entrance", adventure.entrance.source), *(("rubble", link.source) for link in adventure.rubble)]
        named += [("story.papers", paper.room) for paper in adventure.story.papers]
        named += [("story.factions", room) for faction in adventure.story.factions for room in faction.rooms]
        named += [("story.boss.room", adventure.story.boss.room if adventure.story.boss else None)]
    elif isinstance(adventure, Village):
        facts = adventure.facts
        named += [("facts", site) for site in (facts.spider.site, facts.ivanovik.site, facts.magda.site)]
        if len(adventure.figures) < 4:
            yield "figures", "The score, spider, ivanovik and magda are all needed."
    elif isinstance(adventure, Mystery):
        named += [("facts.culprit", adventure.facts.culprit), ("case.opening", adventure.case.opening)]
        named += [(f"facts.clues[{n}].holder", clue.holder) for n, clue in enumerate(adventure.facts.clues)]
    for path, name in named:
        if name is not None and name not in ids:
            yield path, f"Nothing has the id {name}."


def _broken_plan(dungeon: Dungeon) -> Iterator[tuple[str, str]]:
    for n, room in enumerate(dungeon.rooms):
        for prop in room.props:
            if prop.kind not in prop_kinds():
                yield f"graph.nodes[{n}].props", unknown("prop", prop.kind, prop_kinds())
    ways = [(f"graph.edges[{n}]", link, [link.source, link.target]) for n, link in enumerate(dungeon.links)]
    ways += [(f"rubble[{n}]", link, [link.source]) for n, link in enumerate(dungeon.rubble)]
    for path, link, rooms in [*ways, ("entrance", dungeon.entrance, [dungeon.entrance.source])]:
        leaves = len(rooms) == 1 or link.kind in BETWEEN_LEVELS
        if [end.room for end in link.ends] != rooms:
            yield path, "The ends of this way are not the rooms that it links."
        elif bool(link.corridor) == leaves or any(len(end.stub) != 2 * leaves for end in link.ends):
            yield path, "A way on one level needs a corridor, and one that leaves the level a stub at each end."
