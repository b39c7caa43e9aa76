"""Changing files whole or not at all, under names that every system accepts."""

import hashlib
import os
import re
import secrets
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pegcrawl.engine.errors import PegcrawlError


def folder_name(kind: str, seed: str) -> str:
    """KIND-SEED. A seed that had to be changed gains a digest, so that two seeds never share a folder.

    Capitals count as a change, since Windows and macOS ignore case. The kind in front defuses names such as CON.
    """
    plain = unicodedata.normalize("NFKD", seed).encode("ascii", "ignore").decode().lower()
    safe = re.sub(r"[^a-z0-9_-]+", "-", plain).strip("-")[:40]
    if safe != seed:
        safe = f"{safe}-{hashlib.sha256(seed.encode(errors='replace')).hexdigest()[:6]}".lstrip("-")
    return f"{kind}-{safe}"


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """A failure within is told by this path."""
    try:
        yield
    except OSError as error:
        raise PegcrawlError(
            f"Cannot write to {path}: {error.strerror or error}. Nothing was changed. Close it if it is open in "
            "another program, and check that you may write there and that the disk has room. Or choose another --out."
        ) from error


class Change:
    """Files are written beside their places, and moved in, in order, only when all are ready.

    What they replace is copied first, and not moved, so that a reader never finds a file missing.
    """

    def __init__(self, folder: Path, mark: str) -> None:
        self.folder, self._mark = folder, mark
        self._steps: dict[str, bool] = {}  # by name: whether there is a draft; with none, the file is to go

    def _beside(self, name: str, ending: str) -> Path:
        path = self.folder / name
        return path.with_name(f".{path.name[:120]}.{self._mark}.{ending}")

    def write(self, name: str, content: bytes) -> None:
        self._steps[name] = True
        with writing(self.folder / name):
            self._beside(name, "part").write_bytes(content)

    def remove(self, name: str) -> None:
        self._steps[name] = False

    def commit(self) -> None:
        last = next(reversed(self._steps), None)  # once that is in, there is nothing to undo
        former = {name for name in self._steps if name != last and (self.folder / name).is_file()}
        for name in former:
            with writing(self.folder / name):
                shutil.copy2(self.folder / name, self._beside(name, "was"))
        done: list[str] = []
        try:
            for name in self._steps:
                self._take_step(name)
                done.append(name)
        except BaseException:
            if last not in done:
                self._undo(done, former)
            raise

    def _take_step(self, name: str) -> None:
        with writing(self.folder / name):
            if self._steps[name]:
                self._beside(name, "part").replace(self.folder / name)
            else:
                (self.folder / name).unlink(missing_ok=True)

    def _undo(self, done: list[str], former: set[str]) -> None:
        """Backups come first, so they go last, and stay if anything could not be put back."""
        for name in reversed(done):
            try:
                if name in former:
                    self._beside(name, "was").replace(self.folder / name)
                else:
                    (self.folder / name).unlink(missing_ok=True)
            except OSError as error:
                cause = f"Cannot finish writing to {self.folder}, nor put back {name}: {error.strerror or error}."
                raise PegcrawlError(f"{cause} Close whatever has its files open, and run the command again.") from error

    def tidy(self) -> None:
        for name in self._steps:
            for ending in ("part", "was"):
                with suppress(OSError):
                    self._beside(name, ending).unlink()


@contextmanager
def changing(folder: Path, mark: str = "") -> Iterator[Change]:
    """Whoever holds the folder's lock may give the same `mark` each time, and so clears what a kill left."""
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    change = Change(folder, mark or secrets.token_hex(4))
    try:
        yield change
        change.commit()
    finally:
        change.tidy()


def write_file(path: str | os.PathLike[str], content: bytes) -> Path:
    target = Path(path)
    with changing(target.parent) as change:
        change.write(target.name, content)
    return target
