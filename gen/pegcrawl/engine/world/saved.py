"""adventure.json, written and read."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec

from pegcrawl.engine.errors import BadInput, Fault, quoted, refuse, warn
from pegcrawl.engine.kind import Fact, Kind
from pegcrawl.engine.reading.json_file import JsonFile
from pegcrawl.engine.reading.typed import explain
from pegcrawl.engine.text.text import Text, join
from pegcrawl.engine.world.adventure import Adventure
from pegcrawl.engine.world.naming import requote
from pegcrawl.engine.world.records import Record
from pegcrawl.engine.world.references import Flaw, References, digest_of, restore, saved_texts

A = TypeVar("A", bound=Adventure)
T = TypeVar("T")

LONGEST_FACT = 16  # a longer one is saved as a digest

_PAIR = re.compile(rb"\[\n\s*(-?[\d.]+),\n\s*(-?[\d.]+)\n\s*\]")
_TEXTS = b'"texts": []'


class _Tail(Record, kw_only=True):
    references: References


def to_json(adventure: A, kind: Kind[A]) -> bytes:
    """The references come last, a text on each line, out of the way of whoever edits the rest."""
    names = {entity.id: entity.name for entity in adventure.cast}
    facts = {fact.key: _shown(fact) for fact in kind.facts(adventure)}
    tail = msgspec.json.encode(_Tail(references=References(names=names, facts=facts, texts=[])))
    whole = msgspec.json.encode(adventure, enc_hook=str)[:-1] + b"," + tail[1:]
    before, _, after = _PAIR.sub(rb"[\1, \2]", msgspec.json.format(whole, indent=2)).rpartition(_TEXTS)
    lines = b",".join(b"\n      " + msgspec.json.encode(saved) for saved in saved_texts(adventure))
    return before + _TEXTS[:-1] + lines + b"\n    ]" + after + b"\n"


def _shown(fact: Fact) -> str:
    value = msgspec.json.encode(fact.value, enc_hook=str, order="sorted").decode()
    return value if len(value) <= LONGEST_FACT else f"#{digest_of(value)}"


def _as_text(_: type, value: object) -> Text:
    if not isinstance(value, str):
        raise TypeError("Expected `str`, in double quotes")
    return join(value)


def convert(data: Any, shape: type[T], file: JsonFile) -> T:
    """Texts come out as plain words."""
    try:
        return msgspec.convert(data, shape, strict=False, dec_hook=_as_text)
    except msgspec.ValidationError as error:
        raise BadInput([explain(error, file.tree)]) from None


def from_json(file: JsonFile, kind: Kind[A]) -> A:
    """With every hand edit carried through; or refused, with the line of each that cannot be."""
    body = {key: value for key, value in file.data.items() if key != "references"}
    adventure = convert(body, kind.model, file)
    references = convert({key: file.data[key] for key in file.data.keys() - body.keys()}, _Tail, file).references
    refuse_flaws(restore(adventure, references, kind.name_fields), file)
    refuse_flaws(list(graph_flaws(adventure)), file)
    refuse_flaws(list(kind.broken(adventure)), file)
    _follow_facts(adventure, kind, references.facts, file)
    faults = list(kind.faults(adventure))
    refuse_flaws([flaw for flaw in faults if flaw.cause not in adventure.made.waived], file)
    for flaw in faults:
        warn(flaw.cause, file.place(flaw.path))
    requote(adventure, kind.quotes(adventure))
    return adventure


def refuse_flaws(flaws: list[Flaw], file: JsonFile) -> None:
    refuse([Fault(flaw.cause, file.place(flaw.path)) for flaw in flaws])


def _follow_facts(adventure: A, kind: Kind[A], saved: dict[str, str], file: JsonFile) -> None:
    changed = [fact for fact in kind.facts(adventure) if saved.get(fact.key, _shown(fact)) != _shown(fact)]
    flaws = []
    for fact in changed:
        if fact.why_fixed:
            undo = "Undo the edit" if saved[fact.key].startswith("#") else f"Put back {saved[fact.key]}"
            flaws.append(Flaw(fact.path, f"{fact.path} cannot be changed by hand. {undo}: {fact.why_fixed}"))
    refuse_flaws(flaws, file)
    if changed:
        kind.follow(adventure, {fact.key for fact in changed})


def graph_flaws(adventure: Adventure) -> Iterator[Flaw]:
    ids = [node.id for node in adventure.network.nodes]
    for n, node in enumerate(ids):
        if node in ids[:n]:
            yield Flaw(f"graph.nodes[{n}].id", f"The id {node} is used twice. Give each node its own.")
    for n, edge in enumerate(adventure.network.edges):
        yield from unknown_ids(
            adventure, {f"graph.edges[{n}].{end}": getattr(edge, end) for end in ("source", "target")}
        )
        if edge.source == edge.target:
            yield Flaw(f"graph.edges[{n}]", "This link leads back to where it starts. Correct it, or remove it.")


def unknown_ids(adventure: Adventure, named: dict[str, object]) -> Iterator[Flaw]:
    """Of these fields, by their paths, those that name no node."""
    ids = [node.id for node in adventure.network.nodes]
    for path, name in named.items():
        if name is not None and name not in ids:
            yield Flaw(path, f"Nothing has the id {quoted(name) if isinstance(name, str) else name}. Correct {path}.")


def unknown_cast(adventure: Adventure, named: dict[str, str]) -> Iterator[Flaw]:
    """Of these fields, by their paths, those that name nobody in the cast."""
    ids = {entity.id for entity in adventure.cast}
    for path, name in named.items():
        if name and name not in ids:
            yield Flaw(path, f"Nobody in the cast has the id {quoted(name)}. Correct {path}.")
