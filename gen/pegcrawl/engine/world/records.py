"""The base of all that is saved, and a walk through the texts in it."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import msgspec

from pegcrawl.engine.text.text import Text

T = TypeVar("T")

Change = Callable[[str, Text], Text]
"""Given where a text stands, such as graph.nodes[2].title, and the text: what is to stand there now."""


class Record(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """A misspelt key in a hand edit is an error, never an edit quietly lost."""


def change_texts(record: Record, change: Change, path: str = "") -> None:
    for field, saved_as in zip(record.__struct_fields__, record.__struct_encode_fields__):
        value = getattr(record, field)
        if isinstance(value, _HOLDERS):
            setattr(record, field, _changed(value, change, f"{path}.{saved_as}" if path else saved_as))


_HOLDERS = (Text, Record, list, dict)


def _changed(value: Any, change: Change, path: str) -> Any:
    if isinstance(value, Text):
        return change(path, value)
    if isinstance(value, Record):
        change_texts(value, change, path)
    elif isinstance(value, list):
        for n, item in enumerate(value):
            if isinstance(item, _HOLDERS):
                value[n] = _changed(item, change, f"{path}[{n}]")
    elif isinstance(value, dict):
        for key, item in value.items():
            value[key] = _changed(item, change, f"{path}.{key}")
    return value


def texts_in(record: Record) -> dict[str, Text]:
    """By where each stands."""
    found: dict[str, Text] = {}
    change_texts(record, found.setdefault)
    return found


def with_texts(value: T, change: Callable[[Text], Text], unless: type[Record]) -> T:
    """A copy with other texts. What holds no text is shared, and so are records of the sort `unless`."""
    copy: Any = value
    if isinstance(value, Text):
        copy = change(value)
    elif isinstance(value, Record) and not isinstance(value, unless):
        fields = ((field, getattr(value, field)) for field in value.__struct_fields__)
        changed = {field: with_texts(item, change, unless) for field, item in fields if isinstance(item, _HOLDERS)}
        copy = msgspec.structs.replace(value, **changed)
    elif isinstance(value, list):
        copy = [with_texts(item, change, unless) if isinstance(item, _HOLDERS) else item for item in value]
    elif isinstance(value, dict):
        copy = {key: with_texts(item, change, unless) for key, item in value.items()}
    return cast(T, copy)
