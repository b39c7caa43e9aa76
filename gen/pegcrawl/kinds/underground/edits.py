"""Hand edits to a saved dungeon: which are carried through, and which are refused, and why."""

from collections.abc import Iterator

from msgspec.structs import replace

from pegcrawl.engine.errors import unknown
from pegcrawl.engine.floorplan.plan import Bridge, Prop, Spread
from pegcrawl.engine.floorplan.props import prop_kinds
from pegcrawl.engine.floorplan.sketch import NOWHERE
from pegcrawl.engine.kind import Fact
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.world.details import Detail
from pegcrawl.engine.world.references import Flaw
from pegcrawl.engine.world.saved import unknown_cast, unknown_ids
from pegcrawl.kinds.underground.floors import props_wanted, set_out_props
from pegcrawl.kinds.underground.model import BETWEEN_LEVELS, Dungeon, Link
from pegcrawl.kinds.underground.situation import proof
from pegcrawl.kinds.underground.walking import able_to_return, reached_with_keys

_DRAWN = "the map was drawn from it."
_TOLD = "the story tells of it as it was."


def _ways(dungeon: Dungeon) -> list[tuple[str, Link]]:
    """Each with its path in the file."""
    ways: list[tuple[str, Link]] = [("entrance", dungeon.entrance)]
    ways += [(f"graph.edges[{n}]", link) for n, link in enumerate(dungeon.links)]
    return ways + [(f"rubble[{n}]", link) for n, link in enumerate(dungeon.rubble)]


def _details(dungeon: Dungeon) -> Iterator[tuple[str, int, Detail]]:
    """Each with its path and its room."""
    for n, room in enumerate(dungeon.rooms):
        for k, detail in enumerate(room.details):
            yield f"graph.nodes[{n}].details[{k}]", room.id, detail


def broken(dungeon: Dungeon) -> list[Flaw]:
    """The later checks rely on the earlier."""
    return list(_unknown_names(dungeon)) or list(_rooms_off_the_plan(dungeon)) or list(_ways_off_the_plan(dungeon))


def _unknown_names(dungeon: Dungeon) -> Iterator[Flaw]:
    story = dungeon.story
    rooms: dict[str, object] = {"story.boss.room": story.boss.room if story.boss else None}
    for path, link in _ways(dungeon):
        rooms |= {f"{path}.source": link.source, f"{path}.key": link.key}
    rooms |= {f"story.papers[{n}].room": paper.room for n, paper in enumerate(story.papers)}
    for n, faction in enumerate(story.factions):
        rooms[f"story.factions[{n}].seat"] = faction.seat
        rooms |= {f"story.factions[{n}].rooms[{k}]": room for k, room in enumerate(faction.rooms)}
    rooms |= {f"story.beats.{beat}": room for beat, room in story.beats.items()}
    for n, secret in enumerate(story.secrets):
        rooms |= {f"story.secrets[{n}].leads[{k}].room": lead.room for k, lead in enumerate(secret.leads)}
    for n, mechanism in enumerate(dungeon.facts.mechanisms):
        rooms[f"facts.mechanisms[{n}].worked_in"] = mechanism.worked_in
        rooms |= {f"facts.mechanisms[{n}].changes[{k}]": room for k, room in enumerate(mechanism.changes)}
    yield from unknown_ids(dungeon, rooms)
    cast = {f"{path}.who": detail.who for path, _, detail in _details(dungeon)}
    cast |= {f"story.bestiary[{n}].who": each.who for n, each in enumerate(story.bestiary)}
    cast |= {f"story.factions[{n}].prize": each.prize for n, each in enumerate(story.factions)}
    yield from unknown_cast(dungeon, cast | {f"story.wanderers[{n}]": who for n, who in enumerate(story.wanderers)})
    props = {f"{path}.prop": detail.prop for path, _, detail in _details(dungeon) if detail.prop}
    props |= {
        f"plan.overlays[{n}].kind": each.kind for n, each in enumerate(dungeon.plan.overlays) if isinstance(each, Prop)
    }
    props |= {f"graph.nodes[{n}].fittings": room.fittings for n, room in enumerate(dungeon.rooms) if room.fittings}
    for path, kind in props.items():
        if kind not in prop_kinds():
            yield Flaw(path, unknown("prop", kind, prop_kinds()))


def _rooms_off_the_plan(dungeon: Dungeon) -> Iterator[Flaw]:
    plan = dungeon.plan
    chambers = {chamber.room: chamber for chamber in plan.chambers}
    for n, room in enumerate(dungeon.rooms):
        if room.id not in chambers:
            yield Flaw(f"graph.nodes[{n}].id", f"The plan has no room {room.id}, and none can be added. Undo the edit.")
            continue
        drawn = {"level": chambers[room.id].level, "shape": chambers[room.id].shape, "terrain": plan.terrain(room.id)}
        for field, value in drawn.items():
            if getattr(room, field) != value:
                cause = f"The plan gives room {room.id} the {field} {value}, and cannot be drawn again. Undo the edit."
                yield Flaw(f"graph.nodes[{n}].{field}", cause)
    for number in sorted(chambers.keys() - {room.id for room in dungeon.rooms}):
        yield Flaw(
            "graph.nodes", f"Room {number} is on the plan, so it cannot be taken out. Put it back, and empty it."
        )
    passages = {passage.id for passage in plan.passages}
    for n, portal in enumerate(plan.portals):
        if portal.room not in chambers or portal.passage not in passages:
            yield Flaw(f"plan.portals[{n}]", "This portal joins no room to a passage. Undo the edit to the plan.")


def _ways_off_the_plan(dungeon: Dungeon) -> Iterator[Flaw]:
    opened = {(portal.way, portal.room) for portal in dungeon.plan.portals}
    names: set[str] = set()
    for path, link in _ways(dungeon):
        is_link = path.startswith("graph")
        if link.name in names or any((link.name, room) not in opened for room in link.rooms):
            yield Flaw(path, "The plan has no such way. A link can change its kind, but none can be added or moved.")
        elif is_link and dungeon.room(link.source).level != dungeon.room(link.target).level:
            if link.kind not in BETWEEN_LEVELS:
                advice = 'Choose stairs, chute or shaft; stairs may have "gate": "locked" or "secret".'
                yield Flaw(f"{path}.kind", f"A link between levels cannot be {link.kind}. {advice}")
        elif link.kind in BETWEEN_LEVELS or not (is_link or link.target == NOWHERE):
            yield Flaw(f"{path}.kind", "This way stays on its level. Choose passage, locked, secret or trapped.")
        if link.gate != "open" and link.kind != "stairs":
            yield Flaw(f"{path}.gate", 'Only stairs have a gate. Make it "open", and change "kind" instead.')
        names.add(link.name)


def facts(dungeon: Dungeon) -> Iterator[Fact]:
    plan, story = dungeon.plan, dungeon.story
    spreads = [each for each in plan.overlays if isinstance(each, Spread | Bridge)]
    squares = (plan.regions, [replace(portal, door="door") for portal in plan.portals], spreads)
    yield Fact("plan", "plan", squares, "titles, texts and kinds of link can be changed, but not the squares.")
    yield Fact("board", "board", dungeon.board and dungeon.board.grids, _DRAWN)
    yield Fact("corridors", "facts.corridors", dungeon.facts.corridors, _DRAWN)
    yield Fact("entrance", "entrance.kind", dungeon.entrance.kind, _DRAWN)
    stocked = "the monsters, traps and treasure were set for it. Make the dungeon again for the other party."
    yield Fact("party-level", "facts.party_level", dungeon.facts.party_level, stocked)
    yield Fact("party-size", "facts.party_size", dungeon.facts.party_size, stocked)
    for field in ("plot", "version", "peril", "history", "tone", "mechanisms"):
        yield Fact(field, f"facts.{field}", getattr(dungeon.facts, field), _TOLD)
    yield Fact("beats", "story.beats", story.beats, _TOLD)
    yield Fact("lair", "story.boss", story.boss and story.boss.room, _TOLD)
    for n, faction in enumerate(story.factions):
        yield Fact(f"rooms of {faction.row}", f"story.factions[{n}].rooms", faction.rooms, _TOLD)
        yield Fact(f"seat of {faction.row}", f"story.factions[{n}].seat", faction.seat, _TOLD)
    yield Fact("factions", "story.factions", sorted(faction.row for faction in story.factions), _TOLD)
    yield Fact("ways", "graph.edges", [(link.name, link.hidden) for link in dungeon.ways])
    for n, room in enumerate(dungeon.rooms):
        yield Fact(f"props {room.id}", f"graph.nodes[{n}].details", sorted(props_wanted(room)))
        yield Fact(f"holders {room.id}", f"graph.nodes[{n}].faction", room.faction.mentions(), _TOLD)


def follow(dungeon: Dungeon, changed: set[str]) -> None:
    if "ways" in changed:
        dungeon.plan = dungeon.plan.only({room.id for room in dungeon.rooms}, {link.name for link in dungeon.ways})
        for link in dungeon.ways:
            if not link.hidden:
                link.ends = []
    for room in dungeon.rooms:
        if f"props {room.id}" in changed:
            set_out_props(dungeon, room, Stream(dungeon.seed, f"edited/{room.id}"))


def faults(dungeon: Dungeon) -> Iterator[Flaw]:
    yield from _stranded_rooms(dungeon)
    yield from _locks_and_traps(dungeon)
    yield from _stale_mentions_of_ways(dungeon)
    yield from _missing_from_rooms(dungeon)
    yield from proof.faults(dungeon)


def _stranded_rooms(dungeon: Dungeon) -> Iterator[Flaw]:
    start = dungeon.entrance.source
    reached, returning = reached_with_keys(start, dungeon.links), able_to_return(start, dungeon.links)
    for n, room in enumerate(dungeon.rooms):
        if room.id not in reached:
            cause = "cannot be reached from the entrance. Put back the link to it, or the key to its lock."
        elif room.id not in returning:
            cause = "can be reached but never left. Put back a way out of it that is no chute."
        else:
            continue
        yield Flaw(f"graph.nodes[{n}]", f"Room {room.id} {cause}")


def _locks_and_traps(dungeon: Dungeon) -> Iterator[Flaw]:
    keys = {detail.way: room for _, room, detail in _details(dungeon) if detail.role == "key"}
    for path, link in _ways(dungeon):
        if link.key is not None and not link.locked:
            advice = f'Make "key" null, and take the key out of the details of room {link.key}.'
            yield Flaw(f"{path}.key", f"The way {link.name} is not locked, but has a key. {advice}")
        elif link.key is not None and keys.get(link.name) != link.key:
            detail = f'{{"role": "key", "label": "...", "text": "...", "way": "{link.name}", "fixed": true}}'
            advice = f'Move or add it to its details, as {detail}; or make "key" null.'
            yield Flaw(f"{path}.key", f"Room {link.key} holds no key for the way {link.name}. {advice}")
        if link.kind == "trapped" and not link.trap:
            advice = 'Give it "trap": {"label": "Trap (pit)", "text": "..."}, or another kind.'
            yield Flaw(f"{path}.kind", f"The way {link.name} is trapped, but has no trap. {advice}")
        if link.kind == "passage" and link.trap:
            yield Flaw(f"{path}.kind", f'The way {link.name} is a plain passage, but has a trap. Make "trap" null.')


def _stale_mentions_of_ways(dungeon: Dungeon) -> Iterator[Flaw]:
    ways = {link.name: link for link in dungeon.ways}
    for path, _, detail in _details(dungeon):
        link = ways.get(detail.way)
        if detail.way and (not link or (detail.role == "key" and link.key is None)):
            yield Flaw(path, f"This detail is about the way {detail.way}, which is gone or needs no key. Take it out.")
    for n, rumour in enumerate(dungeon.story.rumours):
        link = ways.get(rumour.way)
        if rumour.way and rumour.true and not (link and (link.hidden or link.trap)):
            cause = f'This rumour tells of a secret or a trap that the way {rumour.way} has lost. Make "true" false.'
            yield Flaw(f"story.rumours[{n}]", cause)


def _missing_from_rooms(dungeon: Dungeon) -> Iterator[Flaw]:
    for n, room in enumerate(dungeon.rooms):
        drawn = {prop.kind for prop in dungeon.plan.props(room.id)}
        for kind in sorted({wanted.kind for wanted in props_wanted(room) if not wanted.is_fitting} - drawn):
            cause = f'The map of room {room.id} lacks its {kind}, or has no floor for it. Take out that "prop".'
            yield Flaw(f"graph.nodes[{n}].details", cause)
    for n, paper in enumerate(dungeon.story.papers):
        if paper.room and not dungeon.room(paper.room).details_of("paper"):
            cause = f'Room {paper.room} has no detail with "role": "paper". Move this paper\'s detail there too.'
            yield Flaw(f"story.papers[{n}].room", cause)
