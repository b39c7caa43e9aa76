"""A campaign's parts as adventures of their own, and the one cast that they share with it."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.kind import Kind
from pegcrawl.engine.reading.json_file import JsonFile
from pegcrawl.engine.text.spans import Mechanic, Mention, Quote, RoomNumber, Span
from pegcrawl.engine.text.text import Text, join
from pegcrawl.engine.world.adventure import Adventure, Look
from pegcrawl.engine.world.cast import Entity, enlist
from pegcrawl.engine.world.naming import requote, respell, respelt
from pegcrawl.engine.world.references import digest_of
from pegcrawl.engine.world.saved import from_json, to_json
from pegcrawl.kinds import cube, dungeon, village
from pegcrawl.kinds.campaign.model import Campaign, Part

MOST_OUTDATED = 30

_LISTINGS = {each.LISTING.name: each.LISTING for each in (village, dungeon, cube)}


def _kind(name: str) -> Kind[Any]:
    kind: Kind[Any] = _LISTINGS[name].load()
    return kind


def opened(campaign: Campaign, folder: str) -> Adventure:
    part = campaign.parts[folder]
    file = JsonFile(part.saved, f"The campaign's copy of {folder}")
    if not isinstance(file.data, dict):
        raise BadInput(f"The campaign's copy of {folder} is no adventure. Undo the edit, and edit {folder}/ instead.")
    adventure: Adventure = from_json(file, _kind(part.kind))
    return adventure


def as_kept(part: Adventure) -> str:
    """Without its look and units, which are the campaign's; and on one line."""
    made = replace(part.made, rules=part.made.rules | {"units": "imperial"})
    lines = to_json(replace(part, look=Look(), made=made), _kind(part.kind)).decode().split("\n")
    return "".join(line.strip() for line in lines)


def keep(campaign: Campaign, folder: str, part: Adventure, outdates: bool = True) -> None:
    """`outdates`: the file in the part's folder is now behind, and must not be taken for an edit."""
    kept, saved = campaign.parts[folder], as_kept(part)
    if outdates and kept.saved not in ("", saved):
        kept.outdated = [*kept.outdated[-MOST_OUTDATED:], digest_of(kept.saved)]
    kept.saved = saved


def enrol(campaign: Campaign, folder: str, part: Adventure) -> None:
    """Bring the campaign's cast up to date with the part's. Those of one name are one entity."""
    kept = campaign.parts.setdefault(folder, Part(kind=part.kind, names={}, saved=""))  # type: ignore[arg-type]
    present = {entity.id for entity in part.cast}
    gone = [name for own, name in kept.names.items() if own not in present]
    kept.names = {own: name for own, name in kept.names.items() if own in present}
    borne = {name for each in campaign.parts.values() for name in each.names.values()}
    campaign.cast = [each for each in campaign.cast if each.id in borne or each.id not in gone or "/" not in each.id]
    for entity in (entity for entity in part.cast if entity.id not in kept.names):
        shared = named(campaign, entity.name)
        if not shared:
            shared = enlist(campaign.cast, f"{folder}/{entity.id}", entity.kind, entity.name)
        kept.names[entity.id] = shared.id


def named(campaign: Campaign, name: str) -> Entity | None:
    return next((entity for entity in campaign.cast if entity.name.casefold() == name.casefold()), None)


def rename_in(part: Adventure, names: dict[str, str]) -> bool:
    """`names` are by id. Whether any was new."""
    former = {entity.id: entity.name for entity in part.cast if names.get(entity.id, entity.name) != entity.name}
    for entity_id in former:
        part.entity(entity_id).name = names[entity_id]
    if former:
        respell(part, former)
        requote(part, _kind(part.kind).quotes(part))
    return bool(former)


def push_names(campaign: Campaign) -> None:
    names = {entity.id: entity.name for entity in campaign.cast}
    for folder, kept in campaign.parts.items():
        part = opened(campaign, folder)
        wanted = {own: names[name] for own, name in kept.names.items() if name in names}
        differing = {
            each.id: wanted[each.id]
            for each in part.cast
            if wanted.get(each.id, each.name).casefold() != each.name.casefold()
        }
        if rename_in(part, differing):
            keep(campaign, folder, part)


def pull_names(campaign: Campaign, folder: str, before: Adventure, after: Adventure) -> bool:
    """Take up the names that have changed in a part. Whether any has."""
    were, links = {entity.id: entity.name for entity in before.cast}, campaign.parts[folder].names
    known, former = {entity.id: entity for entity in campaign.cast}, {}
    for entity in after.cast:
        shared = known.get(links.get(entity.id, ""))
        if shared and were.get(entity.id, entity.name) != entity.name:
            former[shared.id], shared.name = shared.name, entity.name
    respell(campaign, former)
    return bool(former)


def _with_mentions(text: Text, id_of: Callable[[str], str | None]) -> Text:
    """A room's number or title means nothing outside its own part, and so becomes plain words."""
    spans: list[Span] = []
    for span in text.spans:
        if isinstance(span, Mention):
            entity = id_of(span.entity)
            spans.append(replace(span, entity=entity) if entity else span.words)
        else:
            spans.append(span.words if isinstance(span, RoomNumber | Quote) else span)
    return join(*spans)


def at_level(text: Text, level: int) -> Text:
    """So that its sums and difficulties are the same in every book that has it."""
    return join(*(replace(span, party_level=level) if isinstance(span, Mechanic) else span for span in text.spans))


def lifted(campaign: Campaign, folder: str, text: Text) -> Text:
    """A part's text, as the campaign's, with the names that the campaign has now."""
    names = {entity.id: entity.name for entity in campaign.cast}
    return respelt(_with_mentions(text, campaign.parts[folder].names.get), names)


def lowered(campaign: Campaign, folder: str, part: Adventure, text: Text) -> Text:
    """The campaign's text, as a part's. Whomever it names joins the part's cast."""
    links = campaign.parts[folder].names

    def own_id(name: str) -> str:
        if name not in links.values():
            part.cast.append(replace(campaign.entity(name), id=f"campaign/{name}"))
            links[part.cast[-1].id] = name
        return next(own for own, each in links.items() if each == name)

    return _with_mentions(text, own_id)
