"""The built-in tables, read when the wheel is built: they load in a tenth of the time that their YAML takes.

Each folder's are kept under its fingerprint, so a checkout, or a folder that has been edited, is read from YAML.
"""

import hashlib
import pickle
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from pegcrawl.engine.resources import READY
from pegcrawl.engine.tables.rows import Change


def fingerprint(files: Sequence[Path]) -> str:
    return hashlib.sha256(b"\0".join(file.read_bytes() for file in files)).hexdigest()[:32]


def write_ready(changes: list[Change], files: Sequence[Path], folder: Path) -> None:
    with (folder / fingerprint(files)).open("wb") as ready:
        _Writer(ready, files).dump(changes)


def read_ready(files: Sequence[Path]) -> list[Change] | None:
    path = READY / fingerprint(files)
    if not path.is_file():
        return None
    with path.open("rb") as ready:
        changes: list[Change] = _Reader(ready, files).load()
    return changes


class _Writer(pickle.Pickler):
    """A row knows its file, which will be elsewhere once it is installed, so that is written as a number."""

    def __init__(self, ready: BinaryIO, files: Sequence[Path]) -> None:
        super().__init__(ready, protocol=5)
        self.numbers = {str(file): number for number, file in enumerate(files)}

    def persistent_id(self, value: object) -> int | None:
        return self.numbers.get(value) if isinstance(value, str) else None


class _Reader(pickle.Unpickler):
    def __init__(self, ready: BinaryIO, files: Sequence[Path]) -> None:
        super().__init__(ready)
        self.names = [str(file) for file in files]

    def persistent_load(self, number: int) -> str:
        return self.names[number]
