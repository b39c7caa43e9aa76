"""The graph as GraphML."""

import json
from typing import Any

import networkx as nx

from pegcrawl.engine.handouts.atlas import Atlas, Files
from pegcrawl.engine.world.adventure import Adventure


def graphml_files(atlas: Atlas[Any]) -> Files:
    yield "graph.graphml", _to_graphml(atlas.adventure)


def _to_graphml(adventure: Adventure) -> bytes:
    """GraphML has no null, list or mapping, and one type to an attribute: those that need more are JSON text."""
    graph = adventure.graph
    for records in ([data for _, data in graph.nodes(data=True)], [data for *_, data in graph.edges(data=True)]):
        _flatten(records)
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', *nx.generate_graphml(graph), ""]).encode()


def _flatten(records: list[dict[str, Any]]) -> None:
    nested = {key for record in records for key, value in record.items() if not isinstance(value, str | int | float)}
    for record in records:
        record.update({key: json.dumps(record[key], ensure_ascii=False) for key in record if key in nested})
