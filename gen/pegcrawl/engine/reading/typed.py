"""Checks a tree against a type with msgspec, and puts its complaints in plain words with the line."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as types

from pegcrawl.engine.errors import BadInput, Fault, quoted, refuse, unknown
from pegcrawl.engine.reading.nodes import Node, tidy_key

T = TypeVar("T")

_WORDS = {
    "`int`": "a whole number",
    "`float`": "a number",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "names with values",
    "`null`": "nothing",
}
_TRUTH = {"yes": "true", "on": "true", "no": "false", "off": "false"}


class Form(msgspec.Struct, frozen=True, kw_only=True, rename="kebab", forbid_unknown_fields=True):
    """The base of whatever is read from a YAML file of settings."""


def convert(node: Node, shape: type[T]) -> T:
    faults: list[Fault] = []
    data = _prepare(node, types.type_info(shape), faults)
    refuse(faults)
    try:
        return msgspec.convert(data, shape, strict=False)
    except msgspec.ValidationError as error:
        raise BadInput([explain(error, node)]) from None


def _prepare(node: Node, shape: types.Type, faults: list[Fault]) -> Any:
    """Plain data for msgspec, which stops at its first fault: so unknown keys and bad values are all found here."""
    if isinstance(shape, types.UnionType) and len(shape.types) == 2 and shape.includes_none:
        shape = next(one for one in shape.types if not isinstance(one, types.NoneType))
    if isinstance(shape, types.StructType) and (isinstance(node.value, dict) or node.value == ""):
        known = {field.encode_name: field.type for field in shape.fields}
        data = {}
        for key, child in node.fields("This").items():
            if key in known:
                data[key] = _prepare(child, known[key], faults)
            else:
                faults.append(Fault(unknown("key", key, known), child.place))
        return data
    if isinstance(shape, types.DictType) and isinstance(node.value, dict):
        return {key: _prepare(child, shape.value_type, faults) for key, child in node.value.items()}
    if isinstance(shape, types.ListType | types.VarTupleType):
        return [_prepare(child, shape.item_type, faults) for child in node.items()]
    if isinstance(shape, types.TupleType) and len(node.items()) == len(shape.item_types):
        return [_prepare(child, part, faults) for child, part in zip(node.items(), shape.item_types)]
    if not isinstance(node.value, str):
        return node.plain()
    if isinstance(shape, types.BoolType):
        return _TRUTH.get(node.value.lower(), node.value)
    if isinstance(shape, types.LiteralType):
        if tidy_key(node.value) not in shape.values:
            faults.append(Fault(unknown("value", node.value, map(str, shape.values)), node.place))
        return tidy_key(node.value)
    if isinstance(shape, types.IntType | types.FloatType):
        if not re.fullmatch(r"[+-]?(\d{1,12}(\.\d*)?|\.\d+)", node.value, re.A):
            faults.append(Fault(f"{quoted(node.value)} is not a number. Write one like 3 or 0.5.", node.place))
            return 0
        return float(node.value) if "." in node.value else int(node.value)
    return node.value


def explain(error: msgspec.ValidationError, root: Node) -> Fault:
    cause, _, path = str(error).partition(" - at `")
    path = path.rstrip("`").removeprefix("$")
    stray = re.search(r"unknown field `(.*)`", cause)
    node = descend(root, f"{path}.{stray[1]}" if stray else path)
    for jargon, words in _WORDS.items():
        cause = cause.replace(jargon, words)
    cause = cause.replace("Object missing required field", "Missing").replace("Object contains u", "U")
    cause = cause.replace("Invalid enum value", "Unknown value")
    where = f" at {path.lstrip('.')}" if path else ""
    return Fault(f"{cause}{where}. Correct it and try again.", node.place)


def descend(node: Node, path: str) -> Node:
    """The node at a path such as .rooms[3].title, or as near to it as the tree goes."""
    for step in _steps(path):
        if isinstance(node.value, list) and step.isdigit() and int(step) < len(node.value):
            node = node.value[int(step)]
        elif isinstance(node.value, dict) and step in node.value:
            node = node.value[step]
        else:
            break
    return node


def _steps(path: str) -> Iterator[str]:
    return (step for step in re.split(r"[.\[\]]+", path.replace("[...]", ".?")) if step)
