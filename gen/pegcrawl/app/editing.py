"""Rerolling and renaming. Each gives a new adventure, and leaves the one that it was given as it was."""

import copy
import unicodedata
from collections.abc import Collection, Iterable
from typing import Any

from pegcrawl.app.recipe import Parts, name_of
from pegcrawl.engine.errors import BadInput, warn
from pegcrawl.engine.kind import Kind, NodeId, Request
from pegcrawl.engine.tables.library import load_library
from pegcrawl.engine.workshop import Workshop
from pegcrawl.engine.world.adventure import Adventure
from pegcrawl.engine.world.naming import find_entity, requote, respell, why_unfit


def rename(adventure: Adventure, old: str, new: str, workshop: Workshop) -> Adventure:
    renamed = copy.deepcopy(adventure)
    entity, name = find_entity(renamed.cast, old), unicodedata.normalize("NFC", new.strip())
    if cause := why_unfit(name, entity, renamed.cast):
        raise BadInput(cause)
    former, entity.name = entity.name, name
    respell(renamed, {entity.id: former})
    requote(renamed, workshop.kind(renamed.kind).quotes(renamed))
    workshop.kind(renamed.kind).renamed(renamed)
    return renamed


def reroll(
    adventure: Adventure, rooms: Collection[NodeId], keep: Collection[NodeId], tables: Iterable[str], workshop: Workshop
) -> Adventure:
    kind, rerolled = workshop.kind(adventure.kind), copy.deepcopy(adventure)
    chosen = _chosen(kind, rerolled, rooms, keep)
    request = _request(kind, rerolled, tuple(tables), workshop)
    for node in chosen if rooms else ():
        if needs := kind.needed_for(rerolled, node):
            warn(f"{kind.node_word.capitalize()} {node} is needed by the plot: it has {needs}. That stays as it is.")
    rerolled.made.rerolls += 1
    kind.reroll(rerolled, chosen, request)
    requote(rerolled, kind.quotes(rerolled))
    return rerolled


def _chosen(kind: Kind[Any], adventure: Adventure, rooms: Collection[NodeId], keep: Collection[NodeId]) -> list[NodeId]:
    possible, word = kind.rerollable(adventure), kind.node_word
    if not possible:
        raise BadInput(kind.why_not_rerollable(adventure, None))
    asked, kept = ([_node(kind, adventure, typed) for typed in each] for each in (rooms, keep))
    for node in asked:
        if node in kept:
            raise BadInput(f"{word.capitalize()} {node} is both to be rerolled and kept. Choose one.")
        if node not in possible:
            raise BadInput(kind.why_not_rerollable(adventure, node))
    chosen = [node for node in possible if node in (asked or possible) and node not in kept]
    if not chosen:
        raise BadInput(f"Every {word} is kept, so there is nothing to reroll.")
    return chosen


def _node(kind: Kind[Any], adventure: Adventure, typed: NodeId) -> NodeId:
    node = kind.find_node(adventure, str(typed))
    if node is None:
        ids = [each.id for each in adventure.network.nodes]
        known = f"{min(ids)} to {max(ids)}" if isinstance(ids[0], int) else ", ".join(ids)
        raise BadInput(f"There is no {kind.node_word} {typed!s:.60}. The {kind.node_word}s are {known}.")
    return node


def _request(kind: Kind[Any], adventure: Adventure, tables: tuple[str, ...], workshop: Workshop) -> Request:
    packs, family = workshop.bookcase.open(tables), workshop.listings[adventure.kind].family
    request = Request(
        adventure.seed,
        {},
        adventure.made,
        packs,
        workshop,
        Parts(tables, adventure.made, name_of(adventure.kind, adventure.seed), workshop),
    )
    made_with = f" It was made with --tables {', '.join(adventure.made.packs)}." if adventure.made.packs else ""
    if family:
        theme = kind.theme_of(adventure)
        if theme not in packs.names(family):
            raise BadInput(f"The {family.option.key} {theme} is not built in.{made_with} Give its pack with --tables.")
        request.tables = load_library(packs, family, theme)
    if len(packs.layers) - 1 < len(adventure.made.packs):
        warn(f"The new contents come without some of this {adventure.kind}'s tables.{made_with}")
    return request
