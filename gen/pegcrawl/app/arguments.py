"""Checks what a program passes to the API, so that a mistake is told at once and nothing is written."""

import os
from collections.abc import Iterable, Mapping
from numbers import Integral
from pathlib import Path

from pegcrawl.app.recipe import clean_seed, parse_rules
from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.kind import NodeId
from pegcrawl.engine.world.adventure import Adventure


def _wrong(name: str, wanted: str, value: object) -> BadInput:
    return BadInput(f"{name} must be {wanted}, not {value!r:.60}.")


def _is_whole(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool)


def _several(name: str, wanted: str, values: object) -> list[object]:
    if not isinstance(values, Iterable) or isinstance(values, str | bytes):
        raise _wrong(name, wanted, values)
    return list(values)


def adventure(value: object) -> Adventure:
    if not isinstance(value, Adventure):
        raise _wrong("adventure", "what `load` or a function such as `make_dungeon` returned", value)
    text("The adventure's title", value.title)
    text("The adventure's seed", value.seed)
    for note in _several("The adventure's notes", "a list of texts", value.notes):
        text("Each of the adventure's notes", note)
    return value


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise _wrong(name, "text", value)
    return value


def texts(name: str, values: object) -> tuple[str, ...]:
    """One may stand for a list of itself."""
    if isinstance(values, str):
        return (values,)
    return tuple(text(f"Each of {name}", each) for each in _several(name, "text, or a list of texts", values))


def flag(name: str, value: object) -> bool:
    if value not in (True, False, None):
        raise _wrong(name, "True or False", value)
    return bool(value)


def path(name: str, value: object) -> Path:
    typed = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(typed, str) or "\0" in typed:
        raise _wrong(name, "a path", value)
    return Path(typed)


def folders(values: object) -> tuple[str, ...]:
    if isinstance(values, str | os.PathLike):
        values = [values]
    return tuple(
        str(path("Each of tables", each)) for each in _several("tables", "a folder, or a list of them", values)
    )


def paths(name: str, values: object) -> list[Path]:
    if isinstance(values, str | os.PathLike):
        values = [values]
    return [path(f"Each of {name}", each) for each in _several(name, "a path, or a list of them", values)]


def seed(value: object) -> str:
    if value is None:
        return clean_seed(None)
    if not (isinstance(value, str) or _is_whole(value)):
        raise _wrong("seed", "text or a whole number", value)
    return clean_seed(str(value))


def rules(values: object) -> tuple[tuple[str, str], ...]:
    if values is None:
        return ()
    if isinstance(values, Mapping):
        return parse_rules({text("The name of a rule", name): value for name, value in values.items()})
    return parse_rules(texts("rules", _several("rules", 'a mapping, such as {"games": "off"}', values)))


def ids(name: str, values: object) -> list[NodeId]:
    found = _several(name, "a list of ids, such as [7]", values)
    for each in found:
        if not (isinstance(each, str) or _is_whole(each)):
            raise _wrong(f"Each of {name}", "an id: a whole number or text", each)
    return [str(each) for each in found]
