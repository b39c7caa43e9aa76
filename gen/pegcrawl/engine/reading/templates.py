"""Map styles, page templates and game systems: built in, or the user's own file, which may extend another."""

from pathlib import Path

from pegcrawl.engine.errors import BadInput, Place, unknown
from pegcrawl.engine.reading.nodes import Node, overlay, read_yaml
from pegcrawl.engine.resources import TEMPLATES

_BASES = {"styles": "ink", "pages": "standard", "systems": "old-school"}
_WORDS = {"styles": "style", "pages": "template", "systems": "system"}


def built_in(folder: str) -> list[str]:
    return sorted(
        (path.stem for path in (TEMPLATES / folder).glob("*.yaml")), key=lambda name: (name != _BASES[folder], name)
    )


def read_template(folder: str, name: str) -> Node:
    """With all that it extends laid under it."""
    return _merged(folder, _find(folder, name, Path(), Place()), [])


def _find(folder: str, name: str, beside: Path, place: Place) -> Path:
    if name.lower() in built_in(folder):
        return TEMPLATES / folder / f"{name.lower()}.yaml"
    if (beside / name).is_file():
        return beside / name
    raise BadInput(
        f"{unknown(_WORDS[folder], name, built_in(folder))} Or give the path of a YAML file of your own.", place
    )


def _merged(folder: str, path: Path, heirs: list[Path]) -> Node:
    node = read_yaml(path)
    keys = node.fields(f"A {_WORDS[folder]}")
    if folder == "systems" and "extends" not in keys:  # one system is no base for another
        return node
    parent = keys.pop("extends", Node(_BASES[folder], node.place))
    if path == TEMPLATES / folder / f"{_BASES[folder]}.yaml":
        return node
    if path.resolve() in heirs:
        raise BadInput("This file extends itself. Change `extends`.", parent.place)
    base = _find(folder, parent.text("`extends`"), path.parent, parent.place)
    return overlay(_merged(folder, base, [*heirs, path.resolve()]), Node(keys, node.place))
