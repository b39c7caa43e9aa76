"""Writes docs/adventure.schema.json from the models. Run `make schema` after a change to any of them."""

import json
from functools import cache
from types import UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

import msgspec

from pegcrawl.app.registry import LISTINGS
from pegcrawl.engine.text.text import Text
from pegcrawl.engine.world.references import References
from samples import ROOT


@cache
def as_saved(shape):
    """The same type with every text a plain string, as it is in the file."""
    origin, arguments = get_origin(shape), get_args(shape)
    if isinstance(origin or shape, type) and issubclass(origin or shape, msgspec.Struct):
        return record_as_saved(shape)
    if origin is Annotated:
        return Annotated[as_saved(arguments[0]), *arguments[1:]]
    if origin in (Union, UnionType):
        return Union[*map(as_saved, arguments)]
    if origin and origin is not Literal:
        return origin[*map(as_saved, arguments)]
    return str if shape is Text else shape


def record_as_saved(shape, *more):
    record = get_origin(shape) or shape
    fields = []
    for each in msgspec.structs.fields(shape):
        default = "" if isinstance(each.default, Text) else each.default
        saved = msgspec.field(name=each.encode_name, default=default, default_factory=each.default_factory)
        fields.append((each.name, as_saved(each.type), saved))
    name = record.__name__ + "".join(each.__name__ for each in get_args(shape))
    options = ("tag", "tag_field", "array_like", "forbid_unknown_fields")
    config = {option: getattr(record.__struct_config__, option) for option in options}
    # Where two kinds have a record of one name, the schema tells them apart by this.
    config["module"] = record.__module__.split(".")[2]
    return msgspec.defstruct(name, [*fields, *more], kw_only=True, namespace={"__doc__": record.__doc__}, **config)


def schema():
    kinds = [record_as_saved(listing.load().model, ("references", References)) for listing in LISTINGS.values()]
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "pegcrawl adventure.json"}
    return dialect | msgspec.json.schema(Union[*kinds])


if __name__ == "__main__":
    (ROOT / "docs/adventure.schema.json").write_text(json.dumps(schema(), indent=1) + "\n", encoding="utf-8")
