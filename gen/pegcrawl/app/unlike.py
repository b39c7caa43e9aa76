"""What a GM has already run, read from saved adventures for `--unlike`."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from pegcrawl.app.saved import read_adventure
from pegcrawl.engine.errors import BadInput, Place
from pegcrawl.engine.tables.dealing import mark_of
from pegcrawl.engine.workshop import Workshop
from pegcrawl.engine.world.adventure import Adventure

MOST_ADVENTURES = 200


def already_run(paths: Iterable[Path], workshop: Workshop) -> tuple[str, ...]:
    """The marks of each one's rows. They are read once, so a batch is not changed by what it writes."""
    files = {file.resolve(): file for path in paths for file in _files_at(path)}
    if len(files) > MOST_ADVENTURES:
        raise BadInput(f"--unlike takes {MOST_ADVENTURES} adventures at most. Name only those that you have run.")
    return tuple(sorted(marks_of(read_adventure(file, workshop), workshop) for file in files.values()))


def marks_of(adventure: Adventure, workshop: Workshop) -> str:
    rows = workshop.kind(adventure.kind).rows_of(adventure)
    return adventure.made.dealt or " ".join(sorted(set(map(mark_of, rows))))


def _files_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    shown = (file for file in path.rglob("adventure.json") if not _is_hidden(file.relative_to(path)))
    files = sorted(islice(shown, MOST_ADVENTURES + 1))
    if not files:
        raise BadInput("There is no adventure.json in this folder, or below it. Name another.", Place(str(path)))
    return files


def _is_hidden(path: Path) -> bool:
    return any(part.startswith(".") for part in path.parts)
