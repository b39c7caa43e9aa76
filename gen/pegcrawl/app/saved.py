"""Opens a saved adventure of any kind and format."""

import re
from pathlib import Path

from pegcrawl.engine.errors import BadInput, Place, unknown
from pegcrawl.engine.handouts.looks import keep_own_files
from pegcrawl.engine.reading.json_file import JsonFile
from pegcrawl.engine.reading.text import read_text
from pegcrawl.engine.workshop import Workshop
from pegcrawl.engine.world.adventure import FORMAT, Adventure
from pegcrawl.engine.world.saved import from_json, to_json

SAVED = "adventure.json"


def saved_form(adventure: Adventure, workshop: Workshop) -> bytes:
    return to_json(adventure, workshop.kind(adventure.kind))


def saved_file(path: Path) -> Path:
    """A folder stands for the adventure in it."""
    return path / SAVED if path.is_dir() else path


def read_adventure(path: Path, workshop: Workshop) -> Adventure:
    adventure = parse_adventure(read_text(path), str(path), workshop)
    # A style that is only named was found from where the command ran, which was most often the folder above.
    keep_own_files(adventure.look, [Path(), path.parent, path.absolute().parent.parent])
    kind = workshop.kind(adventure.kind)
    files = {folder: file for folder in kind.folders_of(adventure) if (file := path.parent / folder / SAVED).is_file()}
    kind.adopt(
        adventure, {folder: parse_adventure(read_text(file), str(file), workshop) for folder, file in files.items()}
    )
    return adventure


def parse_adventure(text: str, name: str, workshop: Workshop) -> Adventure:
    file = JsonFile(text, name)
    version = _version(file)
    file.data["format"] = version
    if version == FORMAT:
        adventure: Adventure = from_json(file, workshop.kind(_kind(file, list(workshop.listings))))
        return adventure
    from pegcrawl.legacy import format1

    return format1.upgrade(file, workshop.kind(_kind(file, list(format1.KINDS))))


def _version(file: JsonFile) -> int:
    typed = str(file.data.get("format") if isinstance(file.data, dict) else None)
    if not re.fullmatch(r"0*[1-9][0-9]{0,5}(\.0)?", typed):
        cause = 'This is not a saved adventure: it has no "format" number. Name an adventure.json.'
        raise BadInput(cause, Place(file.name))
    version = int(float(typed))
    if version > FORMAT:
        cause = f"This adventure was saved in a newer format ({version}); this pegcrawl reads up to {FORMAT}."
        raise BadInput(f"{cause} Upgrade pegcrawl to open it.", Place(file.name))
    return version


def _kind(file: JsonFile, known: list[str]) -> str:
    kind = file.data.get("kind", "")
    if kind not in known:
        raise BadInput(unknown("kind", str(kind), known), file.place("kind"))
    return str(kind)
